"""The round that a forecast supposes: one side gives its orders, and the enemy stands and attacks one of them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from typing import NamedTuple

import esper
from msgspec import structs

from game.components.effects import FateRoll
from game.core.battle import Battle
from game.core.field import distance
from game.core.figure import Figure
from game.core.table import Rule, RuleSet, Table
from game.core.view import View
from game.model.events import Event, Faces, TurnBegan
from game.model.gear import reach_of
from game.model.house import Rules
from game.model.orders import MOVES, Attack, Cast, Focus, Order, Orders, Release, Reload, Roll, Use, Wait, bare
from game.model.values import mean_of
from game.questions.actions import beats_for
from game.questions.moves import steps_for
from game.questions.psi import affordable
from game.questions.reach import can_strike, weapon_now
from game.questions.workings import spell_named, working_of
from game.systems.rounds import EndOfBeat
from game.systems.turns import NextTurn


class Drafted(NamedTuple):
    """One fighter's orders, each with the roll that has been seen for it, if any."""

    orders: Orders = ()
    seen: tuple[Faces, ...] = ()

    def seal(self, figure: Figure) -> None:
        # A roll that is yet to be seen and assigned does nothing so far.
        figure.plan.orders = tuple(Wait() if type(order) is Roll else order for order in self.orders)
        figure.plan.rolls = (*self.seen, *[()] * len(self.orders))[: len(self.orders)]


class _StopAtTurnOf(Rule):
    def __init__(self, fighter: int) -> None:
        self.fighter = fighter

    def process(self, table: Table) -> None:
        if table.events[-1:] == [TurnBegan(self.fighter)]:
            table.clock.outcome = "stalemate"  # any end will do


@dataclass(frozen=True)
class SupposedRound:
    """With turns, it is the rest of the fighter's turn and then everybody else's. Fate is left out."""

    view: View  # with its position, and a decision pending
    fighter: int
    drafts: Mapping[int, Drafted]
    opposed: bool = True  # or else the enemy makes only free attacks, and the round ends with the orders

    def imagine(self, ruleset: RuleSet, rules: Rules) -> Battle:
        if self.view.turn_order:
            phase = ruleset.phases[name := ruleset.phase_with(NextTurn)]
            ruleset = ruleset.with_phase(name, (*phase.rules, _StopAtTurnOf(self.fighter)), phase.then)
        elif not self.opposed:
            ruleset = ending_with_the_beats(ruleset)
        battle = Battle.imagine(structs.replace(self.view, ruleset=ruleset, rules=rules), 0)
        battle.apply(lambda table: [esper.try_remove_component(id_, FateRoll) for id_ in table.figures])
        return battle

    def play(self, battle: Battle) -> Iterator[list[Event]]:
        """What follows from each decision."""
        if not self.view.turn_order:
            yield battle.run_after(self._seal)
            return
        whose, left = 0, list[Order]()
        while not battle.over:
            if not (pending := battle.pending):
                yield battle.next_round()
                continue
            if whose != pending[0].fighter:
                whose = pending[0].fighter
                left = [*battle.ask(partial(self.turn, whose))]
            if not (left or self.opposed):
                return
            yield battle.run_after(partial(_act, whose, tuple(left[:1])))
            del left[:1]

    def sealed(self, table: Table) -> dict[int, Drafted]:
        """Everybody's orders, the enemy's too."""
        me, own = table.figures[self.fighter], self.drafts.get(self.fighter, Drafted()).orders
        roaming = [*accumulate((_farthest(table, me, bare(o)) for o in own if type(o) is not Release), initial=0)]
        enemies = [enemy for enemy in table.enemies(me) if self.opposed and enemy.id not in self.drafts]
        return {enemy.id: Drafted(_as_told(table, enemy, me, roaming)) for enemy in enemies} | dict(self.drafts)

    def _seal(self, table: Table) -> None:
        for fighter, drafted in self.sealed(table).items():
            drafted.seal(table.figures[fighter])

    def turn(self, whose: int, table: Table) -> Orders:
        figure, me = table.figures[whose], table.figures[self.fighter]
        if figure.side != me.side and me in table.standing:
            return _assault(table, figure, me, [0])
        return self.drafts.get(whose, Drafted()).orders


def ending_with_the_beats(ruleset: RuleSet) -> RuleSet:
    name = ruleset.phase_with(EndOfBeat)
    return ruleset.with_phase(name, ruleset.phases[name].rules, "")


def _act(whose: int, orders: Orders, table: Table) -> None:
    table.ruleset.accept(table, table.figures[whose], orders)


def _farthest(table: Table, me: Figure, order: Order) -> int:
    """The cells that an order can carry its maker, short of a second explosion."""
    if isinstance(order, MOVES):
        return steps_for(table.house, me.totals, 2 * table.house.die)
    return working.range if isinstance(order, Cast | Use) and (working := working_of(me, order)).blink else 0


def _as_told(table: Table, enemy: Figure, victim: Figure, roaming: list[int]) -> Orders:
    """One who has shown an order gives it, and then attacks: whomever that order named, or else the victim."""
    if not enemy.turn.told:
        return _assault(table, enemy, victim, roaming)
    (first,) = enemy.turn.told
    if type(first) is Focus or (type(first) is Cast and spell_named(enemy.spec, first.spell).upkeep):
        return (first,)
    named = table.figures.get(getattr(first, "target", 0), victim)
    target = named if named.side != enemy.side else victim
    then = Reload() if type(first) is Attack and enemy.weapon and enemy.weapon.reload else Attack(target.id)
    return first, *[then] * (enemy.actions - beats_for(enemy, first))


def _assault(table: Table, enemy: Figure, victim: Figure, roaming: list[int]) -> Orders:
    """A mage opens with their most damaging spell. `roaming`: how far the victim may have gone, by beat."""
    if enemy.channel:
        return ()
    spells = [
        spell
        for spell in enemy.spec.spells
        if spell.hostile and spell.damage and affordable(table.house, spell.cost, enemy.psi.pool)
        if table.field.reaches(enemy.at, victim.at, spell.range)
    ]
    orders: list[Order] = []
    if spells:
        spell = max(spells, key=lambda spell: mean_of(spell.damage))
        orders.append(Cast(spell.name, victim.id))
        if spell.upkeep:
            return tuple(orders[: enemy.actions])
    weapon, near = weapon_now(table, enemy), can_strike(table, enemy, victim.at)
    reload, state = (weapon.reload, enemy.gear[enemy.kit.weapon][1]) if weapon else (0, None)
    loading = state.left if state else 0
    for beat in range(len(orders), enemy.actions):
        gone = roaming[min(beat, len(roaming) - 1)]
        if loading:
            orders.append(Reload())
            loading -= 1
        elif near or (gone and distance(enemy.at, victim.at) <= gone + reach_of(enemy.weapon)):
            orders.append(Attack(victim.id))
            loading = reload
        else:
            orders.append(Wait())
    while orders and type(orders[-1]) is Wait:
        orders.pop()
    return tuple(orders[: enemy.actions])
