"""Moving: who sets out, how far they may go, and how movers advance together."""

from dataclasses import dataclass, field
from typing import Literal

from game.core.dice import explode, face
from game.core.field import reading_order
from game.core.figure import Figure
from game.core.paths import FAR, refuge, route
from game.core.table import Rule, Table
from game.model.events import Faces, Fled, Lapsed, Moved
from game.model.orders import MOVES, Approach, Flee, Move
from game.model.values import Cell
from game.questions.moves import close_enough, free_attackers, hindrance, steps_for, way_to

MANNERS: dict[type, Literal["move", "approach", "flee", "back"]] = {Move: "move", Approach: "approach", Flee: "flee"}


@dataclass(eq=False, slots=True)
class Stride:
    """A move under way."""

    who: Figure
    order: Move | Approach | Flee
    steps: int
    faces: Faces = ()
    left: int = 0
    goal: Cell = (0, 0)
    post: Cell | None = None  # where to stand, when the target of an approach can't be walked up to
    path: list[Cell] = field(default_factory=list)
    ahead: list[Cell] = field(default_factory=list)
    bumped: bool = False
    fled: bool = False


class SetOut(Rule):
    heeds = MOVES

    def process(self, table: Table) -> None:
        for kind in MANNERS:
            for who, order, early in table.acts.get(kind, ()):
                if why := hindrance(table, who, order):
                    table.events.append(Lapsed(who.id, order, why))
                else:
                    stride = Stride(who, order, steps_for(table.house, who.totals, 0))
                    table.acts.setdefault(Stride, []).append((who, stride, early))


class RollStrides(Rule):
    heeds = MOVES

    def process(self, table: Table) -> None:
        for who, stride, early in table.acts.get(Stride, ()):
            stride.faces = early or explode(who.dice, table.house.die)
            stride.steps = steps_for(table.house, who.totals, sum(stride.faces))


def provokers(table: Table) -> list[tuple[Figure, Figure]]:
    """Each enemy who gets a free attack, with the mover it falls on."""
    movers = sorted([who for who, _, _ in table.acts.get(Stride, ())], key=lambda figure: reading_order(figure.at))
    pairs = [(enemy, mover) for mover in movers for enemy in free_attackers(table, mover)]
    return sorted(pairs, key=lambda pair: reading_order(pair[0].at)) if table.watched else pairs


class Advance(Rule):
    """Movers go a cell at a time, all at once, until none can go farther."""

    heeds = MOVES

    def process(self, table: Table) -> None:
        if Stride not in table.acts:
            return
        strides: list[Stride] = [
            stride for who, stride, _ in table.acts[Stride] if who.health.hp and not who.totals.rooted
        ]
        for stride in strides:
            self._take_aim(table, stride)
        going = strides
        while going:
            wishes = self._wishes(table, going)
            going = list(wishes)
            granted = self._settle(table, wishes)
            if not granted and all(stride.bumped for stride in going):
                break
            for stride in going:
                if stride in granted:
                    cell = stride.who.position.at = stride.ahead.pop(0)
                    stride.path.append(cell)
                    stride.left -= table.field.steps[cell]
                else:
                    stride.bumped, stride.ahead = True, []
        for stride in strides:
            self._arrive(table, stride)

    def _take_aim(self, table: Table, stride: Stride) -> None:
        stride.left = stride.steps
        if isinstance(stride.order, Move):
            stride.goal = stride.order.to
        elif isinstance(stride.order, Flee):
            who = stride.who
            enemies = [enemy.position.at for enemy in table.enemies(who)]
            taken = {figure.position.at for figure in table.standing}
            stride.goal = refuge(table.field, who.position.at, stride.steps, enemies, taken, stride.order.stay)
        else:
            target = table.figures[stride.order.target]
            if (way := way_to(table, stride.who, target)) != target.position.at:
                stride.post = way

    def _wishes(self, table: Table, going: list[Stride]) -> dict[Stride, Cell]:
        going = [stride for stride in going if stride.left > 0 and not self._finished(table, stride)]
        if not going:
            return {}
        everyone = {figure.position.at for figure in table.standing}
        still = everyone - {stride.who.position.at for stride in going}
        wishes = {}
        for stride in going:
            # Until they bump into one, a mover counts on the other movers to get out of the way.
            taken = everyone if stride.bumped else still
            if not stride.ahead or stride.ahead[-1] != stride.goal or stride.ahead[0] in taken:
                stride.ahead = route(table.field, stride.who.position.at, stride.goal, taken)
            if stride.ahead and table.field.steps.get(stride.ahead[0], FAR) <= stride.left:
                wishes[stride] = stride.ahead[0]
        return wishes

    def _finished(self, table: Table, stride: Stride) -> bool:
        who = stride.who
        if isinstance(stride.order, Approach):
            target = table.figures[stride.order.target]
            stride.goal = stride.post or target.position.at
            return target not in table.standing or close_enough(table, who, target)
        if who.position.at != stride.goal:
            return False
        if isinstance(stride.order, Flee) and not stride.order.stay and stride.goal in table.field.ways_out:
            stride.fled = True
            table.remove(who, fled=True)
        return True

    def _settle(self, table: Table, wishes: dict[Stride, Cell]) -> set[Stride]:
        holders = {figure.position.at: figure for figure in table.standing}
        if len(cells := set(wishes.values())) == len(wishes) and cells.isdisjoint(holders):
            return set(wishes)
        rivals: dict[Cell, list[Stride]] = {}
        for stride, cell in wishes.items():
            rivals.setdefault(cell, []).append(stride)
        granted = {
            claims[0] if len(claims) == 1 else max(claims, key=lambda s: (sum(s.faces), face(table.lots, 2**30)))
            for claims in rivals.values()
        }
        while True:
            leaving = {stride.who: wishes[stride] for stride in granted}
            blocked = {
                stride
                for stride in granted
                if (holder := holders.get(wishes[stride]))
                and (
                    holder not in leaving
                    or (leaving[holder] == stride.who.position.at and holder.side != stride.who.side)
                )
            }
            if not blocked:
                return granted
            granted -= blocked

    def _arrive(self, table: Table, stride: Stride) -> None:
        who, manner = stride.who, MANNERS[type(stride.order)]
        if isinstance(stride.order, Flee) and stride.order.stay:
            manner = "back"
        who.turn.charging = manner == "approach"
        table.events.append(Moved(who.id, tuple(stride.path), stride.faces, stride.steps, manner))
        for cell in stride.path:
            table.note_ground("enter", who, at=cell)
        if stride.path and not stride.fled:
            table.note("moved", who)
        if stride.fled:
            table.events.append(Fled(who.id))
