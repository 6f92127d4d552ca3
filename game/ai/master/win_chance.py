"""A side's chance of winning from a position: what a master judges its rollouts by.

It is a logistic model of a few omens, each counted from the rules in force. tools/omens.py fits their weights.
"""

from math import exp, log

from game.ai.footwork import in_reach, usual_steps
from game.ai.veteran.averages import blow, guard, rolled
from game.ai.veteran.fighter_value import FighterValues, actions_of, values_of, war_spell
from game.ai.weights import WEIGHTS
from game.components.effects import AILMENTS
from game.core.paths import steps_between
from game.core.sheet import Sheet
from game.core.view import View
from game.model.orders import Defend

OMENS = (
    "strength", "numbers", "guard", "bandages", "fate", "ailments", "psi", "spare",
    "reach", "idle", "far", "blind", "loading", "pinned", "unarmed",
)  # fmt: skip
_FARTHEST = 3  # rounds of walking
_MOST_CASTS = 4
_LEAST_DOUBT = 0.05
_CERTAIN = 30.0  # log odds


def omens(view: View, side: str) -> dict[str, float]:
    """Each is the side's less that of all the others. Both must have somebody standing."""
    stakes = values_of(view)
    ours = [sheet for sheet in stakes.standing if sheet.side == side]
    theirs = [sheet for sheet in stakes.standing if sheet.side != side]
    found = dict.fromkeys(OMENS, 0.0)
    for sign, company in ((1, ours), (-1, theirs)):
        strength = sum(stakes.life[sheet.id] + stakes.death[sheet.id] for sheet in company)
        harm = sum(stakes.harm[sheet.id] for sheet in company)
        found["strength"] += sign * log(strength)
        found["numbers"] += sign * log(len(company))
        for sheet in company:
            found["spare"] += sign * _better_spare(view, sheet) * stakes.harm[sheet.id] / harm
            for name, worth in (_means(view, stakes, sheet) | _tempo(view, stakes, sheet)).items():
                found[name] += sign * worth / strength
    return found


def _better_spare(view: View, sheet: Sheet) -> float:
    """By what share the best blade in the belt beats the weapon in hand."""
    if not sheet.weapon or not (spares := [w for w in sheet.weapons if w is not sheet.weapon and not w.range]):
        return 0.0
    enemy = view.enemies(sheet)[0]
    held = blow(view, sheet.totals, sheet.weapon, enemy)[0] / (sheet.weapon.reload + 1)
    best = max(blow(view, sheet.totals, spare, enemy)[0] for spare in spares)
    return min(1.0, max(0.0, best / max(held, 1.0) - 1))


def _means(view: View, stakes: FighterValues, sheet: Sheet) -> dict[str, float]:
    """What strength leaves out of a life."""
    house, life, round_ = view.house, stakes.life[sheet.id], stakes.round[sheet.id]
    healing = min(sheet.bandages * rolled(house.heal_die, sheet.totals.healing)[0], sheet.max_hp - sheet.hp)
    spell = war_spell(sheet)
    return {
        "guard": life * (2 * guard(house, sheet, False)[0] / house.die - 1) if Defend in view.ruleset.orders else 0.0,
        "bandages": life * min(1.0, healing * stakes.point[sheet.id]),
        "fate": round_ * sheet.fate,
        "ailments": life * len(AILMENTS.keys() & sheet.effects),
        "psi": round_ * min(_MOST_CASTS, sheet.psi / (spell.cost + 1)) if spell else 0.0,
    }


def _tempo(view: View, stakes: FighterValues, sheet: Sheet) -> dict[str, float]:
    """What stands between a fighter and their next blow."""
    round_, actions = stakes.round[sheet.id], actions_of(view, sheet.totals)
    shoots = bool(sheet.weapon and sheet.weapon.range)
    found = {
        "loading": round_ * (sheet.loading / actions + sheet.winding),
        "unarmed": round_ * bool(sheet.weapons and not sheet.weapon),
    }
    if view.adjacent_enemies(sheet):
        return found | {"pinned": round_ * shoots}
    if in_reach(view, sheet, sheet.weapon):
        return found | {"reach": round_ * (not shoots)}
    if war_spell(sheet):
        return found
    if shoots:
        return found | {"blind": round_}
    steps = min(steps_between(view.field, sheet.at, enemy.at) for enemy in view.enemies(sheet)) - sheet.reach
    return found | {"idle": round_, "far": round_ * min(_FARTHEST, steps / (usual_steps(view, sheet) * actions or 1))}


def chance(view: View, side: str, temper: float = 1.0) -> float:
    """A `temper` above 1 draws it towards an even chance."""
    sides = {sheet.side for sheet in view.standing()}
    if side not in sides or len(sides) == 1:
        return float(side in sides) if sides else 0.5
    weights = WEIGHTS.omens[view.ruleset.name]
    lean = sum(weights[name] * omen for name, omen in omens(view, side).items()) / temper
    return 1 / (1 + exp(-max(-_CERTAIN, min(_CERTAIN, lean))))


class PositionValue:
    """Prices the positions that come of this one, in the same coin as its stakes."""

    def __init__(self, view: View) -> None:
        self.stakes, self.side = values_of(view), view.side
        now = chance(view, view.side, WEIGHTS.temper)
        rate = max(_LEAST_DOUBT, now * (1 - now)) * WEIGHTS.omens[view.ruleset.name]["strength"] / WEIGHTS.temper
        self.victory = sum(self.stakes.strength.values()) / 2 / rate  # at the rate at which strength buys it here

    def on(self, later: View) -> float:
        won = chance(later, self.side, WEIGHTS.temper) * self.victory
        return won + WEIGHTS.lead * (self.stakes.lead_in(later, self.side) - won)
