"""One fighter's situation as they choose: who is where, what is at stake, and what comrades have settled on."""

from game.ai.footwork import in_reach
from game.ai.veteran.averages import Spread, blow, burn, share, strides, usual
from game.ai.veteran.cell_sets import cell_sets_of
from game.ai.veteran.fighter_value import actions_of, values_of
from game.ai.weights import WEIGHTS
from game.core.field import distance
from game.core.paths import route, walk
from game.core.sheet import Sheet
from game.core.view import View
from game.model.fighter import Temperament
from game.model.gear import Weapon
from game.model.orders import Approach, Attack, Cast, Decision, Move, Orders, bare
from game.model.values import NO_BONUS, Bonus, Cell
from game.questions.contests import multiplier
from game.questions.totals import item_bonus
from game.questions.workings import spell_named

_EVEN_TEMPER = Temperament(name="")
_MOST_HEEDED = 6  # of a crowd, the nearest so many on each side
NOTHING: Spread = (0.0, 0.0)


def _nearest(me: Sheet, others: list[Sheet]) -> list[Sheet]:
    if len(others) <= _MOST_HEEDED:
        return others
    return sorted(others, key=lambda other: distance(me.at, other.at))[:_MOST_HEEDED]


def keeps_back(sheet: Sheet) -> bool:
    return bool(sheet.spec.spells or (sheet.weapon and sheet.weapon.range))


class Situation:
    def __init__(self, view: View, decision: Decision) -> None:
        self.view, self.decision, self.house, self.field = view, decision, view.rules.house, view.field
        self.me = me = view.fighters[decision.fighter]
        self.sealed = decision.question == "orders"
        self.stakes, self.ground = values_of(view), cell_sets_of(view.field)
        self.enemies, self.allies = _nearest(me, view.enemies(me)), _nearest(me, view.allies(me))
        self.temper = me.spec.temperament or _EVEN_TEMPER
        self.roll = sum(decision.held)
        self.round = self.stakes.round[me.id]
        self.actions = actions_of(view, me.totals)
        self.strides = strides(self.house, me.totals.speed, self.sealed)
        self.stride = usual(self.strides)
        # Without this, two who each gain by guarding or backing off would do so for ever.
        self.fear = self.temper.caution / 100 * min(1.0, WEIGHTS.weariness / view.round) ** 2
        self.places = {ally.id: ally.at for ally in self.allies}  # where comrades will be
        self.dealt: dict[int, Spread] = {}  # and the share of each enemy that they will take
        for ally in self.allies:
            if orders := view.sealed.get(ally.id) if self.sealed else None:
                self._count_on(ally, orders)
        hostile = self.ground.mask([sheet.at for sheet in self.stakes.standing if sheet.side != me.side])
        self.beside_enemy = self.ground.spread(hostile)
        self.taken = hostile | self.ground.mask(self.places.values())
        self.beside_ally = self.ground.spread(self.taken ^ hostile)
        self.engaged = bool(self.beside_enemy & self.ground.bit(me.at))
        if self.engaged and self._plugs_doorway():
            self.fear /= 1 + len(self.allies)  # a guard buys time for comrades' blows, and these can strike none
        self.wards = [] if keeps_back(me) else [ally for ally in self.allies if keeps_back(ally)]
        self._blows: dict[tuple[int, int, bool, int, bool, bool], Spread] = {}

    def _plugs_doorway(self) -> bool:
        ground = self.ground
        if not ground.doorways & ground.bit(self.me.at) or len(self.allies) < len(self.enemies):
            return False
        return all(one.reach == 1 and not self.beside_enemy & ground.bit(one.at) for one in self.allies)

    def _count_on(self, ally: Sheet, orders: Orders) -> None:
        view, targets = self.view, in_reach(self.view, ally, ally.weapon)
        for order in map(bare, orders):
            if type(order) is Move:
                self.places[ally.id] = order.to
            elif type(order) is Approach:
                target, taken = view.fighters[order.target], view.taken()
                steps = usual(strides(self.house, ally.totals.speed, True))
                path = walk(self.field, route(self.field, ally.at, target.at, taken), steps, taken)
                self.places[ally.id] = at = path[-1] if path else ally.at
                targets = [target] if self.field.reaches(at, target.at, ally.reach) else []
            elif type(order) is Attack and (target := view.fighters[order.target]) in targets:
                close = distance(ally.at, target.at) <= 1
                self._deal(target, share(blow(view, ally.totals, ally.weapon, target, close), target))
            elif type(order) is Cast and (victim := view.fighters.get(order.target) or self._standing_at(order.at)):
                spell = spell_named(ally.spec, order.spell)
                self._deal(victim, share(burn(self.house, ally.totals, spell, victim.totals), victim))

    def _standing_at(self, cell: Cell | None) -> Sheet | None:
        return self.view.occupant(cell) if cell else None

    def _deal(self, target: Sheet, more: Spread) -> None:
        mean, variance = self.dealt.get(target.id, NOTHING)
        self.dealt[target.id] = mean + more[0], variance + more[1]

    def totals_with(self, weapon: Weapon | None) -> Bonus:
        me, rules = self.me, self.view.rules
        if weapon is me.weapon or not weapon:
            return me.totals
        return me.totals + item_bonus(rules, weapon) - (item_bonus(rules, me.weapon) if me.weapon else NO_BONUS)

    def blow(self, weapon: Weapon | None, target: Sheet, at: Cell, added: int = 0, both: bool = False) -> Spread:
        """The share of an enemy's life that one attack from that cell takes. `both`: weapons of a twin grip."""
        close = cover = False
        if weapon and weapon.range:
            close, cover = bool(self.beside_enemy & self.ground.bit(at)), self.field.shelters(target.at, at)
        key = id(weapon), target.id, close, added, cover, both
        if (known := self._blows.get(key)) is None:
            if weapon and weapon.flank and not close and self.beside_ally & self.ground.bit(target.at):
                added += weapon.flank
            harm = blow(self.view, self.totals_with(weapon), weapon, target, close, added, cover)
            if both and not close:
                times = multiplier(self.house, False, True)
                harm = harm[0] * times, harm[1] * times**2, harm[2]
            known = self._blows[key] = share(harm, target)
        return known

    def reach(self, weapon: Weapon | None, at: Cell) -> int:
        if weapon and weapon.range:
            return 1 if self.beside_enemy & self.ground.bit(at) else weapon.range
        return weapon.reach if weapon else 1

    def grudge(self, enemy: Sheet) -> float:
        """How much more than its plain worth this fighter makes of a blow at that enemy."""
        grudge = 1.0
        if self.temper.protects and any(distance(ward.at, enemy.at) <= 2 for ward in self.wards):
            grudge += 2 * WEIGHTS.protects
        if self.temper.surrounds and self.beside_ally & self.ground.bit(enemy.at):
            grudge += WEIGHTS.surrounds
        return grudge
