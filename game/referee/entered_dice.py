"""Dice written beside orders, put into the one list that the rules take them from.

Which roll comes when depends on the other players' orders and on the dice themselves. So the round is rehearsed: each
rule is handed the faces of the order that it carries out, and what it took is noted. Any other roll is the seed's.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial

from game.components.battle import Stream
from game.core.dice import explode
from game.core.figure import Figure
from game.core.table import Phase, Rule, Table
from game.model.events import AND_SO_ON, Faces
from game.model.orders import Defend, Order, Orders, bare
from game.systems.d6_attacks import FreePoolAttacks
from game.systems.d100_attacks import FreeAttacks
from game.systems.guard import RaiseGuards
from game.systems.triggers import React

OTHER_ROLLS = -1  # in place of an order's place
_SEEDED = (0,) * 2000  # more than any one rule rolls


@dataclass
class Hand:
    """One fighter's written dice, and where they went."""

    orders: Orders = ()  # each its own object, since an order is told from its twin by identity
    beside: list[Faces] = field(default_factory=list)
    bare: Faces = ()
    every_roll: bool = False  # the bare dice go to every roll, foreseen or not, and must come out even
    entered: Faces = ()
    got: dict[int, Faces] = field(default_factory=dict)  # by the order's place
    written: list[Faces] = field(default_factory=list)  # `beside`, before any is taken
    _lent: tuple[int, Faces] = (OTHER_ROLLS, ())

    def place_of(self, order: Order) -> int:
        return next((place for place, own in enumerate(self.orders) if bare(own) is order), OTHER_ROLLS)

    def lend(self, dice: Stream, place: int) -> None:
        faces = self.bare * self.every_roll if place == OTHER_ROLLS else self.beside[place] or self.bare
        if not self.every_roll or AND_SO_ON in faces:
            so_on = (AND_SO_ON,) * (AND_SO_ON in faces)
            faces = tuple(face for face in faces if face != AND_SO_ON) + _SEEDED + so_on
        self._lent, dice.entered = (place, faces), faces

    def collect(self, dice: Stream) -> None:
        (place, lent), left, self._lent = self._lent, dice.entered or (), (OTHER_ROLLS, ())
        excused = left[-1:] == (AND_SO_ON,) != lent[-1:]  # by a rule that cut an attack short
        if taken := lent[: len(lent) - len(left) + excused]:
            self.entered += taken
            self.got[place] = self.got.get(place, ()) + taken
            if place != OTHER_ROLLS and self.beside[place]:
                self.beside[place] = self.beside[place][len(taken) :]
            elif self.every_roll or place != OTHER_ROLLS:
                self.bare = self.bare[len(taken) :] or (AND_SO_ON,) * (AND_SO_ON in self.bare)
        if excused and AND_SO_ON not in self.bare:
            self.bare += (AND_SO_ON,)


def watch_dice(table: Table, hands: Mapping[int, Hand]) -> None:
    """For a battle that is played once and thrown away."""
    if not isinstance(table.phases["round"], _Watched):
        table.phases = {name: _Watched(phase, hands) for name, phase in table.phases.items()}


class _Watched(Phase):
    def __init__(self, phase: Phase, hands: Mapping[int, Hand]) -> None:
        super().__init__(phase.rules, phase.then)
        self.always, self.hands = None, hands

    def __missing__(self, kinds: tuple[type, ...]) -> list[Callable[[Table], None]]:
        rules = [rule for rule in self.rules if not rule.heeds or set(rule.heeds) & set(kinds)]
        return [partial(_run, rule, self.hands) for rule in rules]


def _run(rule: Rule, hands: Mapping[int, Hand], table: Table) -> None:
    for fighter, hand in hands.items():
        figure = table.figures[fighter]
        hand.collect(figure.dice)  # the fate roll is made between rules, as it is ordered
        if isinstance(rule, RaiseGuards) and figure in table.standing:
            figure.dice.entered = _guards(table, figure, hand) + _SEEDED
        else:
            hand.lend(figure.dice, _carried_out(rule, table, figure, hand))
    rule.process(table)
    for fighter, hand in hands.items():
        hand.collect(table.figures[fighter].dice)
        hand.lend(table.figures[fighter].dice, OTHER_ROLLS)
    watch_dice(table, hands)  # a summons may have brought other phases


def _carried_out(rule: Rule, table: Table, figure: Figure, hand: Hand) -> int:
    if isinstance(rule, FreeAttacks | FreePoolAttacks):  # these heed the mover's order, and roll the enemy's dice
        return OTHER_ROLLS
    if isinstance(rule, React):  # a trigger takes what was left over beside the last order that rolled
        return max((place for place in hand.got if place != OTHER_ROLLS and hand.beside[place]), default=OTHER_ROLLS)
    acts = (act for kind in rule.heeds for act in table.acts.get(kind, ()))
    return next((hand.place_of(order) for who, order, _ in acts if who is figure), OTHER_ROLLS)


def _guards(table: Table, figure: Figure, hand: Hand) -> Faces:
    """One rule rolls all of a fighter's guards, so they are tried one by one on a copy of the dice."""
    dice, start = figure.dice.__copy__(), len(hand.entered)
    for order in map(bare, figure.plan.orders):
        if isinstance(order, Defend):
            hand.lend(dice, hand.place_of(order))
            for _ in range(2 if figure.totals.defence_twice else 1):
                explode(dice, table.house.die)
            hand.collect(dice)
    return hand.entered[start:]
