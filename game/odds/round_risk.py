"""What a fighter risks from the free attacks of a move, or from a round in which every enemy in reach attacks."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from typing import NamedTuple

import esper
import numpy as np

from game.components.effects import Channel, Poison
from game.components.gear import Durability, Loading
from game.core.field import distance
from game.core.figure import Figure
from game.core.table import Table
from game.core.view import View
from game.model import orders as o
from game.model.gear import Weapon, has_property, reach_of
from game.model.orders import MOVES
from game.model.values import Cell
from game.odds.attack import (
    Circumstances,
    blow_rolls,
    guard_rolls,
    on_scratch_table,
    pool_hits,
    trial_blows,
    weapon_used,
    working_odds,
)
from game.odds.dice import exploding, within_the_possible
from game.odds.outcomes import FUMBLE, Changes, Floats, Ordeal, Rolls, Threat
from game.questions.ailments import immune, inflicted
from game.questions.contests import chosen_defence
from game.questions.protection import guard_total, load_penalty
from game.questions.psi import affordable

_BITS = {"bleeding": 1, "poison": 2, "stun": 4}
_THICK = 10**9
_MOST_ATTACKERS = 30  # each takes a bit of one number


class Peril(NamedTuple):
    death: float
    hurt: float
    exact: bool
    attackers: int


def round_peril(view: View, fighter: int, orders: Sequence[o.Order], then_at: Cell, early: Sequence[int] = ()) -> Peril:
    """`then_at`: where the fighter's move, if any, ends. `early`: for each order, a roll already seen, or 0.

    It takes the enemy to stand still, and leaves out fate.
    """
    return on_scratch_table(view, lambda table: _Reckoning(view, table, fighter, orders, early).whole_round(then_at))


def move_peril(view: View, fighter: int, before: Sequence[o.Order], at: Cell, early: Sequence[int] = ()) -> Peril:
    """Of the free attacks alone, for a move from `at` that follows the orders `before`."""
    return on_scratch_table(view, lambda table: _Reckoning(view, table, fighter, before, early).free_attacks_at(at))


class _Reckoning:
    def __init__(self, view: View, table: Table, fighter: int, orders: Sequence[o.Order], early: Sequence[int]) -> None:
        self.view, self.table, self.me = view, table, table.figures[fighter]
        self.orders, self.early = [o.bare(order) for order in orders], dict(enumerate(early))
        self.enemies = [enemy for enemy in table.enemies(self.me) if "stun" not in enemy.effects]
        self.guard_beats = [beat for beat, order in enumerate(self.orders) if isinstance(order, o.Defend)]
        self.attackers: dict[int, int] = {}
        self.explodes = False
        self.doubtful = False  # an effect that this round's blows may cause could change the result
        sheet = view.fighters[fighter]
        ailing = sum(bit for name, bit in _BITS.items() if name in sheet.effects)
        self.ordeal = Ordeal.begin(table.house, sheet.hp, sheet.body, sheet.helmet, ailing, self._guards())

    def _guards(self) -> list[Floats]:
        house, totals = self.table.house, self.me.totals
        guards = guard_rolls(self.table, self.me, len(self.guard_beats))
        for index, beat in enumerate(self.guard_beats):
            if seen := self.early.get(beat):
                load = load_penalty(house, len(self.view.fighters[self.me.id].weapons))
                total = guard_total(seen, totals.guard, 0 if index else totals.shield, load)
                guards[index] = np.bincount([total], [1.0]).astype(np.float64)
        if house.defence == "first":
            return [np.concatenate(([0.0], guard)) for guard in guards]
        if len(guards) > 1 and not any(isinstance(order, MOVES) for order in self.orders):
            self.guard_beats = self.guard_beats[:1]
            return [reduce(np.convolve, guards)]
        return guards

    def _result(self) -> Peril:
        ordeal, hp = self.ordeal, self.view.fighters[self.me.id].hp
        death, hurt = (
            within_the_possible(n, self.explodes, bool(self.guard_beats)) for n in (ordeal.death, ordeal.hp_below(hp))
        )
        return Peril(death, hurt, ordeal.exact and not self.doubtful, len(self.attackers))

    def free_attacks_at(self, at: Cell) -> Peril:
        self.me.position.at = at
        self._free_attacks(len(self.orders), last=True)
        return self._result()

    def _free_attacks(self, beat: int, last: bool = False) -> None:
        if self.table.house.free_attacks and not self.me.totals.slippery:
            beside = [e for e in self.enemies if distance(e.position.at, self.me.position.at) <= 1]
            beside = [enemy for enemy in beside if not esper.has_component(enemy.id, Channel)]
            if self.table.ruleset.blow:
                self._blows(beside, sum(guard < beat for guard in self.guard_beats), last)
            else:
                for enemy in beside:
                    self._pool_attack(enemy, Circumstances(single=True, close=True))

    def _actions(self, enemy: Figure) -> int:
        winding = self.view.fighters[enemy.id].winding
        return 0 if winding else max(1, self.table.house.actions + enemy.totals.actions)

    def _strikes(self, enemy: Figure, action: int) -> bool:
        return action < self._actions(enemy) and not (action == 0 and self._casts(enemy)) and self._can_strike(enemy)

    def whole_round(self, then_at: Cell) -> Peril:
        (self._in_beats if self.table.ruleset.blow else self._in_turns)(then_at)
        return self._result()

    def _in_beats(self, then_at: Cell) -> None:
        beats = max(*map(self._actions, self.enemies), len(self.orders), 0)
        for beat in range(beats):
            order = self.orders[beat] if beat < len(self.orders) else None
            self._bandage(order, beat)
            striking = [enemy for enemy in self.enemies if self._strikes(enemy, beat)]
            self._blows(striking, len(self.guard_beats), last=beat == beats - 1 and not isinstance(order, MOVES))
            self._move(order, beat, then_at)
        self._ticks()

    def _in_turns(self, then_at: Cell) -> None:
        """The rest of the fighter's turn, and then everybody else's."""
        for beat, order in enumerate(self.orders):
            self._bandage(order, beat)
            self._move(order, beat, then_at)
        # A failed Toughness roll may bleed, which counts only if this very turn's end is still to come.
        defence = chosen_defence(self.me.totals, self.me.guard.standing, False)[0]
        self.doubtful |= bool(self.attackers) and defence == "toughness"
        self._ticks()
        order_of = {id_: place for place, id_ in enumerate(self.view.turn_order)}
        mine = order_of.get(self.me.id, 0)
        for enemy in sorted(self.enemies, key=lambda one: (order_of.get(one.id, 0) < mine, order_of.get(one.id, 0))):
            for action in range(self._actions(enemy)):
                if self._strikes(enemy, action):
                    self._pool_attack(enemy, Circumstances())

    def _move(self, order: o.Order | None, beat: int, then_at: Cell) -> None:
        if isinstance(order, MOVES):
            self._free_attacks(beat)
            self.me.position.at = then_at

    def _bandage(self, order: o.Order | None, beat: int) -> None:
        if not isinstance(order, o.Heal) or order.target not in (0, self.me.id):
            return
        die, seen, most = self.table.house.heal_die, self.early.get(beat), self.me.health.max_hp
        gains: Changes = defaultdict(float)
        for faces, chance in [((seen,), 1.0)] if seen else exploding(die):
            gains[max(0, min(sum(faces) + self.me.totals.healing, most)) if die else 0, 0] += chance
        self.ordeal.change_hp(lambda _: gains, most, cures=_BITS["bleeding"])

    def _ticks(self) -> None:
        house, poison = self.table.house, esper.try_component(self.me.id, Poison)
        due = ((poison.turns if poison else 0) + 1) % house.poison_period == 0

        def tick(ailing: int) -> Changes:
            bleeds, festers = bool(ailing & _BITS["bleeding"]), due and bool(ailing & _BITS["poison"])
            return {(-house.bleeding * bleeds - house.poison * festers, 0): 1.0}

        self.ordeal.change_hp(tick, self.me.health.max_hp)

    def _caught(self, ailments: Iterable[str]) -> int:
        """Of these, as bits, the ones that would take hold and could tell before the fighter's next orders."""
        house, caught = self.table.house, {one for one in ailments if not immune(self.me.totals, one)}
        self.doubtful |= "stun" in caught and esper.has_component(self.me.id, Channel)  # what it keeps up would end
        telling = {"bleeding": True, "poison": house.poison_period == 1, "stun": not self.table.ruleset.blow}
        return sum(bit for name, bit in _BITS.items() if name in caught and telling[name])

    def _casts(self, enemy: Figure) -> bool:
        """A mage's first action is the most damaging spell that they can land."""
        spells = [
            spell
            for spell in enemy.spec.spells
            if spell.hostile and spell.damage and affordable(self.table.house, spell.cost, enemy.psi.pool)
            if self.table.field.reaches(enemy.position.at, self.me.position.at, spell.range)
        ]
        if spells:
            spell = max(spells, key=lambda spell: spell.damage)
            self.doubtful |= bool(spell.push or spell.bonus.parts())
            damage, caught = working_odds(self.view, enemy.id, spell, self.me.id).damage, self._caught(spell.inflict)
            self._harm(enemy, lambda _: {(-size, caught if size else 0): chance for size, chance in damage.items()})
        return bool(spells)

    def _harm(self, enemy: Figure, changes_for: Callable[[int], Changes]) -> None:
        self.attackers.setdefault(enemy.id, len(self.attackers))
        self.ordeal.change_hp(changes_for, self.me.health.max_hp)

    def _pool_attack(self, enemy: Figure, how: Circumstances) -> None:
        weapon = weapon_used(self.table, enemy, how.close)

        def changes_for(ailing: int) -> Changes:
            self.me.effects = ("stun",) if ailing & _BITS["stun"] else ()  # the stunned can't dodge
            hits = pool_hits(self.table, enemy, self.me, how)[0]
            changes: Changes = defaultdict(float, {(0, 0): max(0.0, 1 - sum(hit.chance for hit in hits))})
            for hit in hits:
                changes[-hit.size, self._caught(inflicted(weapon, hit.keen, True))] += hit.chance
            return changes

        self._harm(enemy, changes_for)

    def _can_strike(self, enemy: Figure) -> bool:
        """Loading, if that is what the action must go on."""
        weapon = weapon_used(self.table, enemy, None)
        if not self.table.field.reaches(enemy.position.at, self.me.position.at, reach_of(weapon)):
            return False
        if weapon is None or not weapon.reload:
            return True
        loading = esper.component_for_entity(enemy.kit.weapon, Loading)
        loading.left = loading.left - 1 if loading.left else weapon.reload
        return loading.left == weapon.reload

    def _blows(self, enemies: list[Figure], guards: int, last: bool) -> None:
        table, threats = self.table, []
        # A shield that breaks on the way takes the breaker's bonus with it.
        shield = self.view.fighters[self.me.id].worn("shield")
        may_break = bool(guards and shield and shield.full and shield.left <= self.me.totals.shield)
        for enemy in enemies[:_MOST_ATTACKERS]:
            weapon = weapon_used(table, enemy, None)
            self.doubtful |= may_break and has_property(weapon, "shield_breaker")
            # Once disarmed, whoever isn't next to the fighter has nothing to hit them with.
            beside = distance(enemy.position.at, self.me.position.at) <= 1
            number = self.attackers.setdefault(enemy.id, len(self.attackers) % _MOST_ATTACKERS)
            threats.append(Threat(number, self._rolls(enemy, weapon), self._rolls(enemy, None) if beside else _NOTHING))
            self.explodes |= bool(threats[-1].armed.crits.any())
        if threats:
            self.ordeal.endure(threats, guards, last)

    def _rolls(self, enemy: Figure, weapon: Weapon | None) -> Rolls:
        rolls, fumble = blow_rolls(self.table, enemy, self.me, weapon, Circumstances())
        caught = [self._caught(inflicted(weapon, keen, True)) for keen in (False, True)]
        falls = [(roll.size, roll.crit, caught[roll.keen], roll.chance) for roll in rolls]
        falls += [(FUMBLE, False, 0, fumble)] if fumble else []
        for piece in filter(None, (self.me.kit.body, self.me.kit.helmet)):
            esper.component_for_entity(piece, Durability).left = _THICK
        trial, largest = trial_blows(self.table, enemy, self.me, weapon), max(fall[0] for fall in falls)
        cover = trial(max(0, largest), False).cover
        blows = [trial(size + cover, False) for size in range(max(0, largest - cover) + 1)]
        size, crit, ailments, chance = map(np.array, zip(*falls, strict=True))
        to_armour, past_armour = np.array([b.body + b.helmet for b in blows]), np.array([b.left for b in blows])
        return Rolls(size, crit, ailments.astype(np.int8), chance, cover, to_armour, past_armour)


_NOTHING = Rolls(
    np.array([FUMBLE]), np.array([False]), np.zeros(1, np.int8), np.ones(1), 0, np.array([0]), np.array([0])
)
