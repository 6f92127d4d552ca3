"""What each fighter is worth to their side.

By Lanchester's square law a side is as strong as the harm it does before it falls. So a fighter's life is worth the
harm of all who would outlast them, and the enemy does best to start with the most harm for the least life.
"""

from math import exp, log1p, sqrt

from game.ai.veteran.averages import LOGISTIC, blow, burn, gathered, life_against
from game.ai.weights import WEIGHTS
from game.core.sheet import Sheet
from game.core.view import View
from game.model.gear import Weapon
from game.model.magic import Spell
from game.model.values import Bonus

_LEAST = 1e-6  # even the harmless must be worth killing


def actions_of(view: View, totals: Bonus) -> int:
    return max(1, view.rules.house.actions + totals.actions)


def _bulk(sheet: Sheet) -> int:
    return sheet.hp + sheet.body + sheet.helmet


def ready_weapon(sheet: Sheet) -> Weapon | None:
    """The one in hand, or the one about to be drawn."""
    return sheet.weapon or next(iter(sheet.weapons), None)


def war_spell(sheet: Sheet) -> Spell | None:
    harmful = [spell for spell in sheet.spec.spells if spell.damage and spell.hostile]
    return max(harmful, key=lambda spell: spell.damage / (spell.cost + 4), default=None)


def pace(view: View, sheet: Sheet, totals: Bonus, target: Sheet, theirs: Bonus | None = None) -> tuple[float, bool]:
    """The share of a life that a round takes, and whether armour is no help against it."""
    weapon, actions = ready_weapon(sheet), actions_of(view, totals)
    mean, _, past_armour = blow(view, totals, weapon, target, theirs=theirs)
    life = life_against(target, past_armour)
    steel = mean * actions / life / (weapon.reload + 1 if weapon else 1)
    if sheet.spec.spells and (spell := war_spell(sheet)):
        house = view.rules.house
        casts = max(sheet.psi, gathered(house, totals.sorcery, totals.focus)) / (spell.cost + 1)
        fire = burn(house, totals, spell, theirs or target.totals)[0] / (target.hp or 1) + steel / actions / 2
        fire *= casts / (casts + (0.5 if sheet.psi >= spell.cost else 1.5))
        if fire > steel:
            return fire, True
    return steel, life < _bulk(target)


class FighterValues:
    def __init__(self, view: View) -> None:
        self.standing = standing = view.standing()
        self.harm: dict[int, float] = {}  # damage in a round
        self.life: dict[int, float] = {}  # the stake on all that is left of a life
        self.death: dict[int, float] = {}  # and on its end
        self.point: dict[int, float] = {}  # one HP, as a share of that life
        self.round: dict[int, float] = {}  # what a round of their attacks is worth
        self.strength: dict[str, float] = {}
        paces: dict[int, list[tuple[int, float]]] = {}
        # For each victim: the attackers' harm, their pace, and the part of it that passes armour by.
        suffered = {sheet.id: [_LEAST, _LEAST, 0.0] for sheet in standing}
        for sheet in standing:
            row, harm = [], _LEAST
            for other in standing:
                if other.side != sheet.side:
                    rate, direct = pace(view, sheet, sheet.totals, other)
                    if direct and other.hp < _bulk(other):
                        rate = min(rate, 1.0)  # or a last HP would count as many times the armour around it
                    row.append((other.id, rate))
                    harm += rate * _bulk(other)
                    if direct:
                        suffered[other.id][2] += rate
            paces[sheet.id], self.harm[sheet.id] = row, harm / (len(row) or 1)
            for victim, rate in row:
                suffered[victim][0] += self.harm[sheet.id]
                suffered[victim][1] += rate
        lasts = {id_: harm / rate for id_, (harm, rate, _) in suffered.items()}
        urgency = {id_: (self.harm[id_] / lasts[id_]) ** WEIGHTS.focus for id_ in lasts}
        for sheet in standing:
            id_, outlasting = sheet.id, 0.0
            for other in standing:
                if other.side == sheet.side:
                    order = 1 if other is sheet else urgency[id_] / (urgency[id_] + urgency[other.id])
                    outlasting += self.harm[other.id] * order
            harm, rate, bypassing = suffered[id_]
            # The floor keeps a side that can do no harm worth finishing.
            self.life[id_] = lasts[id_] * (outlasting + harm / 20)
            self.death[id_] = WEIGHTS.kill * self.harm[id_] * harm
            hp, bare = sheet.hp or 1, bypassing / rate
            self.point[id_] = bare / hp + (1 - bare) / (_bulk(sheet) or 1)
            self.strength[sheet.side] = self.strength.get(sheet.side, 0.0) + self.life[id_] + self.death[id_]
        for id_, row in paces.items():
            self.round[id_] = max([min(rate, 1.0) * self.life[victim] for victim, rate in row], default=0.0) + _LEAST

    def toll(self, victim: int, mean: float, variance: float) -> float:
        """What it is worth to take so great a share of a life. Nothing past its end counts."""
        scale = sqrt(variance) / LOGISTIC + 0.02
        over = (mean - 1) / scale
        if over < -9 or mean <= 0:
            return self.life[victim] * mean
        if over > 30:
            return self.life[victim] + self.death[victim]
        odds = exp(over)
        return self.life[victim] * max(0.0, mean - scale * log1p(odds)) + self.death[victim] * odds / (1 + odds)

    def lead_in(self, later: View, side: str) -> float:
        """One side's strength less all the others', in a position that has come of this one."""
        strength = values_of(later).strength
        if len(strength) > 1:
            return 2 * strength.get(side, 0.0) - sum(strength.values())
        # With nobody to fight, strength has no measure: the winner keeps what they had, less their wounds.
        kept = 0.0
        for old in self.standing:
            if (one := later.fighters[old.id]).present:
                kept += self.death[one.id] + self.life[one.id] * _bulk(one) / (_bulk(old) or 1)
        return kept if side in strength else -kept


_last: list[tuple[dict[int, Sheet], FighterValues]] = []


def values_of(view: View) -> FighterValues:
    """Everybody who gives orders in one round looks at the same sheets."""
    if not _last or _last[0][0] is not view.fighters:
        _last[:] = [(view.fighters, FighterValues(view))]
    return _last[0][1]
