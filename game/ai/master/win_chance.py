"""A side's chance of winning from a position: what a master judges its rollouts by.

It is a logistic model of a few features, each counted from the rules in force. tools/win_chance.py fits their weights.
"""

from math import exp, log

from game.ai.footwork import in_reach, usual_steps
from game.ai.veteran.averages import rolled
from game.ai.veteran.blows import blow
from game.ai.veteran.overview import Overview, overview_of
from game.ai.veteran.profiles import loadout_of
from game.ai.weights import WEIGHTS
from game.components.effects import AILMENTS
from game.core.paths import steps_between
from game.core.sheet import Sheet
from game.core.view import View
from game.model.orders import Defend

FEATURES = (
    "strength", "numbers", "guard", "bandages", "fate", "ailments", "psi", "spare",
    "reach", "idle", "far", "blind", "loading", "pinned", "unarmed",
)  # fmt: skip
_FARTHEST = 3  # rounds of walking
_MOST_CASTS = 4
_LEAST_DOUBT = 0.05
_CERTAIN = 30.0  # log odds


def features(view: View, side: str) -> dict[str, float]:
    """Each is the side's less that of all the others. Both must have somebody standing."""
    overview = overview_of(view)
    values = overview.values
    ours = [sheet for sheet in overview.standing if sheet.side == side]
    theirs = [sheet for sheet in overview.standing if sheet.side != side]
    found = dict.fromkeys(FEATURES, 0.0)
    for sign, company in ((1, ours), (-1, theirs)):
        strength = sum(values.life[sheet.id] + values.death[sheet.id] for sheet in company)
        harm = sum(values.harm[sheet.id] for sheet in company)
        found["strength"] += sign * log(strength)
        found["numbers"] += sign * log(len(company))
        for sheet in company:
            found["spare"] += sign * _better_spare(overview, sheet) * values.harm[sheet.id] / harm
            for name, worth in (_means(view, overview, sheet) | _tempo(view, overview, sheet)).items():
                found[name] += sign * worth / strength
    return found


def _better_spare(overview: Overview, sheet: Sheet) -> float:
    """By what share the best blade in the belt beats the weapon in hand."""
    profile = overview.profiles[sheet.id]
    if not sheet.weapon or not (spares := [one for _, one in loadout_of(profile, sheet).spares if not one.shoots]):
        return 0.0
    enemy = next(other for other in overview.profiles.values() if other.side != sheet.side)
    held = blow(profile, enemy)[0] / (profile.reload + 1)
    return min(1.0, max(0.0, max(blow(spare, enemy)[0] for spare in spares) / max(held, 1.0) - 1))


def _means(view: View, overview: Overview, sheet: Sheet) -> dict[str, float]:
    """What strength leaves out of a life."""
    values, profile = overview.values, overview.profiles[sheet.id]
    house, life, round_ = view.house, values.life[sheet.id], values.round[sheet.id]
    healing = min(sheet.bandages * rolled(house.heal_die, sheet.totals.healing)[0], sheet.max_hp - sheet.hp)
    spell, guard = profile.spell, loadout_of(profile, sheet).later_guard[0]
    return {
        "guard": life * (2 * guard / house.die - 1) if view.has_order(Defend) else 0.0,
        "bandages": life * min(1.0, healing * values.point[sheet.id]),
        "fate": round_ * sheet.fate,
        "ailments": life * len(AILMENTS.keys() & sheet.effects),
        "psi": round_ * min(_MOST_CASTS, sheet.psi / (spell.cost + 1)) if spell else 0.0,
    }


def _tempo(view: View, overview: Overview, sheet: Sheet) -> dict[str, float]:
    """What stands between a fighter and their next blow."""
    profile = overview.profiles[sheet.id]
    round_, actions, shoots = overview.values.round[sheet.id], profile.actions, bool(sheet.weapon) and profile.shoots
    found = {
        "loading": round_ * (sheet.loading / actions + sheet.winding),
        "unarmed": round_ * bool(sheet.weapons and not sheet.weapon),
    }
    if view.adjacent_enemies(sheet):
        return found | {"pinned": round_ * shoots}
    if in_reach(view, sheet, sheet.weapon):
        return found | {"reach": round_ * (not shoots)}
    if profile.spell:
        return found
    if shoots:
        return found | {"blind": round_}
    steps = min(steps_between(view.field, sheet.at, enemy.at) for enemy in view.enemies(sheet)) - sheet.reach
    return found | {"idle": round_, "far": round_ * min(_FARTHEST, steps / (usual_steps(view, sheet) * actions or 1))}


def _weights(view: View) -> dict[str, float]:
    """A rule set with none of its own gets those of the one whose rules it reads, or else of one with like blows."""
    names = view.ruleset.name, view.rules.base, "combined" if view.ruleset.blow else "d6"
    return next(WEIGHTS.features[name] for name in names if name in WEIGHTS.features)


def chance(view: View, side: str, temper: float = 1.0) -> float:
    """A `temper` above 1 draws it towards an even chance."""
    sides = {sheet.side for sheet in view.standing()}
    if side not in sides or len(sides) == 1:
        return float(side in sides) if sides else 0.5
    weights = _weights(view)
    lean = sum(weights[name] * value for name, value in features(view, side).items()) / temper
    return 1 / (1 + exp(-max(-_CERTAIN, min(_CERTAIN, lean))))


class PositionValue:
    """Prices the positions that come of this one, in the same coin as its fighters' values."""

    def __init__(self, view: View) -> None:
        self.overview, self.side = overview_of(view), view.side
        self.values = self.overview.values
        now = chance(view, view.side, WEIGHTS.temper)
        rate = max(_LEAST_DOUBT, now * (1 - now)) * _weights(view)["strength"] / WEIGHTS.temper
        self.victory = sum(self.values.strength.values()) / 2 / rate  # at the rate at which strength buys it here

    def on(self, later: View) -> float:
        won = chance(later, self.side, WEIGHTS.temper) * self.victory
        return won + WEIGHTS.lead * (self._lead(later) - won)

    def _lead(self, later: View) -> float:
        """Our side's strength less all the others'."""
        strength = overview_of(later).values.strength
        if len(strength) > 1:
            return 2 * strength.get(self.side, 0.0) - sum(strength.values())
        # With nobody to fight, strength has no measure: the winner keeps what they had, less their wounds.
        kept = 0.0
        for old in self.overview.standing:
            if (one := later.fighters[old.id]).present:
                left = (one.hp + one.body + one.helmet) / (old.hp + old.body + old.helmet or 1)
                kept += self.values.death[one.id] + self.values.life[one.id] * left
        return kept if self.side in strength else -kept
