"""What a fighter risks from the free attacks of a move, or from a round in which every enemy in reach attacks."""

from collections import defaultdict
from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

import esper
import numpy as np

from game.components.effects import Channel, Poison
from game.components.gear import Durability, Loading
from game.core.field import distance
from game.core.table import Figure, Table
from game.core.view import View
from game.model import orders as o
from game.model.gear import Weapon, has_property
from game.model.values import Cell
from game.odds.attack import (
    Circumstances,
    blow_rolls,
    guard_rolls,
    on_scratch_table,
    pool_damage,
    trial_blows,
    weapon_used,
    working_odds,
)
from game.odds.dice import exploding, within_the_possible
from game.odds.ordeal import FUMBLE, Floats, Ordeal, Rolls, Threat
from game.systems.aim import reach_of
from game.systems.casting import affordable
from game.systems.guard import guard_total, load_penalty
from game.systems.movement import MOVES
from game.systems.pool_attacks import chosen_defence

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
        self.enemies = [enemy for enemy in table.enemies(self.me) if "stun" not in enemy.totals.effects]
        self.guard_beats = [beat for beat, order in enumerate(self.orders) if isinstance(order, o.Defend)]
        self.attackers: dict[int, int] = {}
        self.explodes = False
        self.doubtful = False  # an effect that this round's blows may cause could change the result
        sheet = view.fighters[fighter]
        self.ordeal = Ordeal.begin(table.house, sheet.hp, sheet.body, sheet.helmet, self._guards())

    def _guards(self) -> list[Floats]:
        house, totals = self.table.house, self.me.totals.bonus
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
        if self.table.house.free_attacks and not self.me.totals.bonus.slippery:
            beside = [e for e in self.enemies if distance(e.position.at, self.me.position.at) <= 1]
            beside = [enemy for enemy in beside if not esper.has_component(enemy.id, Channel)]
            self._attacks(beside, sum(guard < beat for guard in self.guard_beats), last)

    def whole_round(self, then_at: Cell) -> Peril:
        house = self.table.house
        actions = {
            enemy.id: 0 if self.view.fighters[enemy.id].winding else max(1, house.actions + enemy.totals.bonus.actions)
            for enemy in self.enemies
        }
        beats = max(*actions.values(), len(self.orders), 0)
        for beat in range(beats):
            order = self.orders[beat] if beat < len(self.orders) else None
            if isinstance(order, o.Heal) and order.target in (0, self.me.id):
                self._bandage(beat)
            acting = [enemy for enemy in self.enemies if beat < actions[enemy.id]]
            striking = [enemy for enemy in acting if not (beat == 0 and self._casts(enemy)) and self._can_strike(enemy)]
            self._attacks(striking, len(self.guard_beats), last=beat == beats - 1 and not isinstance(order, MOVES))
            if isinstance(order, MOVES):
                self._free_attacks(beat)
                self.me.position.at = then_at
        self._ticks()
        return self._result()

    def _bandage(self, beat: int) -> None:
        if die := self.table.house.heal_die:
            seen, gains = self.early.get(beat), defaultdict[int, float](float)
            for faces, chance in [((seen,), 1.0)] if seen else exploding(die):
                gains[max(0, min(sum(faces) + self.me.totals.bonus.healing, self.me.health.max_hp))] += chance
            self.ordeal.change_hp(gains, self.me.health.max_hp)
        self.me.totals.effects = tuple(effect for effect in self.me.totals.effects if effect != "bleeding")

    def _ticks(self) -> None:
        house, poison = self.table.house, esper.try_component(self.me.id, Poison)
        loss = house.bleeding * ("bleeding" in self.me.totals.effects)
        loss += house.poison if poison and (poison.turns + 1) % house.poison_period == 0 else 0
        self.ordeal.change_hp({-loss: 1.0}, self.me.health.max_hp)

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
            self.doubtful |= bool(spell.inflict or spell.push or spell.bonus.parts())
            self._harm(enemy, working_odds(self.view, enemy.id, spell, self.me.id).damage)
        return bool(spells)

    def _harm(self, enemy: Figure, damage: dict[int, float]) -> None:
        self.attackers.setdefault(enemy.id, len(self.attackers))
        self.ordeal.change_hp({-amount: chance for amount, chance in damage.items()}, self.me.health.max_hp)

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

    def _attacks(self, enemies: list[Figure], guards: int, last: bool) -> None:
        table, threats = self.table, []
        for enemy in enemies[:_MOST_ATTACKERS]:
            weapon = weapon_used(table, enemy, None)
            if not table.ruleset.blow:
                enduring = chosen_defence(self.me.totals.bonus, self.me.guard.standing, False)[0] == "toughness"
                self.doubtful |= enduring or has_property(weapon, "thunder") or has_property(weapon, "sharpened")
                self._harm(enemy, pool_damage(table, enemy, self.me, Circumstances())[0])
                continue
            self.doubtful |= has_property(weapon, "sharpened") or bool(
                self.me.kit.shield and has_property(weapon, "shield_breaker")
            )
            # Once disarmed, whoever isn't next to the fighter has nothing to hit them with.
            beside = distance(enemy.position.at, self.me.position.at) <= 1
            number = self.attackers.setdefault(enemy.id, len(self.attackers) % _MOST_ATTACKERS)
            threats.append(Threat(number, self._rolls(enemy, weapon), self._rolls(enemy, None) if beside else _NOTHING))
            self.explodes |= bool(threats[-1].armed.crits.any())
        if threats:
            self.ordeal.endure(threats, guards, last)

    def _rolls(self, enemy: Figure, weapon: Weapon | None) -> Rolls:
        sizes, fumble = blow_rolls(self.table, enemy, self.me, weapon, Circumstances())
        falls = [(size, crit, chance) for crit in sizes for size, chance in sizes[crit].items()]
        falls += [(FUMBLE, False, fumble)] if fumble else []
        for piece in filter(None, (self.me.kit.body, self.me.kit.helmet)):
            esper.component_for_entity(piece, Durability).left = _THICK
        trial, largest = trial_blows(self.table, enemy, self.me, weapon), max(size for size, _, _ in falls)
        cover = trial(max(0, largest), False).cover
        blows = [trial(size + cover, False) for size in range(max(0, largest - cover) + 1)]
        size, crit, chance = map(np.array, zip(*falls, strict=True))
        return Rolls(
            size, crit, chance, cover, np.array([b.body + b.helmet for b in blows]), np.array([b.left for b in blows])
        )


_NOTHING = Rolls(np.array([FUMBLE]), np.array([False]), np.ones(1), 0, np.array([0]), np.array([0]))
