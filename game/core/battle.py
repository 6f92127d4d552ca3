"""The battle loop: it says who must decide, takes orders and returns events."""

from collections.abc import Callable, Iterable, Sequence
from itertools import count
from typing import Self, TypeVar

import esper
from msgspec import Struct, structs

from game.components.base import Component
from game.components.battle import Clock, Stream
from game.components.combatant import Combatant, Plan
from game.core.dice import reseed, stream
from game.core.sheet import KeptSheets, Sheet, sheet_of
from game.core.table import RuleSet, Table
from game.core.view import Entities, View
from game.model.errors import BadInput, IllegalOrder
from game.model.events import AND_SO_ON, Event, Faces, Outcome
from game.model.house import Rules
from game.model.orders import Decision, Order

T = TypeVar("T")
LOTS = "*lots"  # the owner of the dice that settle ties
_serial = count()


class Snapshot(Struct, frozen=True):
    rules: Rules
    entities: Entities


class Battle:
    """One fight, in an esper world of its own. Between rounds nothing is pending until `next_round`."""

    def __init__(self, ruleset: RuleSet, rules: Rules, entities: Iterable[Iterable[Component]]) -> None:
        self._build(ruleset, rules, entities)

    def _build(self, ruleset: RuleSet, rules: Rules, entities: Iterable[Iterable[Component]]) -> None:
        self._world = f"battle-{next(_serial)}"
        esper.switch_world(self._world)
        for components in entities:
            esper.create_entity(*components)
        self._table = Table(ruleset, rules)
        self._clock = self._table.clock
        self._sheets: dict[int, Sheet] = {}
        self._kept = KeptSheets()
        self._views: dict[str, View] = {}  # by side, until something that they show changes

    @classmethod
    def restore(cls, ruleset: RuleSet, snapshot: Snapshot) -> Self:
        return cls(ruleset, snapshot.rules, ([c.__copy__() for c in row] for row in snapshot.entities))

    @classmethod
    def imagine(cls, view: View, seed: int) -> Self:
        """A battle made of nothing but a view, with fresh dice and nobody's orders given."""
        if view.position is None:
            raise ValueError("the view was taken without position=True")
        return cls(view.ruleset, view.rules, (_with_fresh_secrets(row, seed) for row in view.position))

    def close(self) -> None:
        if self._world:
            if esper.current_world == self._world:
                esper.switch_world("default")
            esper.delete_world(self._world)
            self._world = ""

    __del__ = close

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _enter(self) -> Table:
        if esper.current_world != self._world:
            if not self._world:
                raise ValueError("the battle is closed")
            esper.switch_world(self._world)
        return self._table

    @property
    def ruleset(self) -> RuleSet:
        return self._table.ruleset

    @property
    def round(self) -> int:
        return self._clock.round

    @property
    def outcome(self) -> Outcome:
        return self._clock.outcome

    @property
    def winner(self) -> str | None:
        return self._clock.winner

    @property
    def over(self) -> bool:
        return self._clock.outcome != "ongoing"

    @property
    def pending(self) -> list[Decision]:
        figures, question, decisions = self._table.figures, self._clock.question, []
        for entity in self._clock.waiting:
            figure = figures[entity]
            decisions.append(Decision(entity, question, figure.turn.actions, figure.plan.orders, figure.plan.held))
        return decisions

    def side_of(self, entity: int) -> str:
        return self._table.figures[entity].side

    def view(self, side: str = "", *, position: bool = False) -> View:
        view = self._views.get(side) or self._take_view(side)
        if position and view.position is None:
            view = self._views[side] = structs.replace(view, position=self._public_position())
        return view

    def _take_view(self, side: str) -> View:
        table, clock = self._enter(), self._clock
        if not (sheets := self._sheets) and len(table.turns.fighters) > 2:
            sheets = self._sheets = self._kept.sheets_of(table.figures, table.standing)
        elif not sheets:  # a duel's action or a round of sealed orders changes everybody, so keeping wouldn't pay
            for entity, figure in table.figures.items():
                sheets[entity] = sheet_of(figure, figure in table.standing)
        sealed, early = {}, {}
        for figure in table.standing:
            if figure.plan.orders and figure.side == side:
                sealed[figure.id], early[figure.id] = figure.plan.orders, figure.plan.rolls
        view = self._views[side] = View(
            side, table.ruleset, table.rules, table.field, clock.round, max(0, clock.round - clock.last_hurt - 1),
            clock.step, clock.outcome, clock.winner, sheets, table.turns.fighters, sealed, early,
        )  # fmt: skip
        return view

    def _public_position(self) -> Entities:
        rows = [[c for c in row if not c.secret] for row in self.snapshot().entities]
        if self._clock.question == "orders":
            # Who has sealed their orders already is a secret too, and so is all but the first of a tell's.
            asked = tuple(figure.id for figure in self._table.standing if figure.turn.actions)
            rows[0] = [
                structs.replace(c, waiting=asked, phase="reveal") if type(c) is Clock and c.waiting else c
                for c in rows[0]
            ]
        return tuple(map(tuple, rows))

    def play_out(self, decide: Callable[[View, Decision], Sequence[Order]], position: bool = False) -> list[Event]:
        """To the end, with `decide` answering every decision from its own side's view."""
        table, clock, events = self._table, self._clock, []
        while clock.outcome == "ongoing":
            if clock.waiting:
                figure = table.figures[clock.waiting[0]]
                view = self.view(figure.side, position=True) if position else self._take_view(figure.side)
                decision = Decision(
                    figure.id, clock.question, figure.turn.actions, figure.plan.orders, figure.plan.held
                )
                events += self._answer(view, decision, decide(view, decision))
            else:
                events += self.next_round()
        return events

    def next_round(self) -> list[Event]:
        if self._clock.phase or self._clock.waiting or self._clock.outcome != "ongoing":
            raise ValueError("the last round has not ended, or the battle has")
        self._clock.phase = "round"
        return self._run(self._enter())

    def check(self, decision: Decision, orders: Sequence[Order]) -> None:
        self.ruleset.check(self.view(self.side_of(decision.fighter)), decision, orders)

    def submit(self, fighter: int, orders: Sequence[Order]) -> list[Event]:
        """Answer one pending decision. An illegal answer raises IllegalOrder and changes nothing."""
        for decision in self.pending:
            if decision.fighter == fighter:
                return self._answer(self.view(self.side_of(fighter)), decision, orders)
        raise IllegalOrder("order-not-asked")

    def _answer(self, view: View, decision: Decision, orders: Sequence[Order]) -> list[Event]:
        table, clock = self._enter(), self._clock
        figure = table.figures[decision.fighter]
        table.ruleset.check(view, decision, orders)
        table.ruleset.accept(table, figure, tuple(orders))
        if not figure.plan.held:
            place = clock.waiting.index(figure.id)
            clock.waiting = clock.waiting[:place] + clock.waiting[place + 1 :]
        if not clock.waiting:
            return self._run(table)
        self._views.pop(figure.side, None)
        return []

    def _run(self, table: Table) -> list[Event]:
        clock = self._clock
        if self._sheets:
            self._views, self._sheets = {}, {}
        clock.step += 1
        while clock.phase and not clock.waiting and clock.outcome == "ongoing":
            phase = table.phases[clock.phase]
            clock.phase = phase.then
            for process in phase.always or phase[tuple(table.acts)]:
                process(table)
        events, table.events = table.events, []
        return events

    def ask(self, question: Callable[[Table], T]) -> T:
        return question(self._enter())

    def apply(self, change: Callable[[Table], object]) -> list[Event]:
        """Run a rule outside the round's own order, as setting up and a referee do."""
        table = self._enter()
        self._views, self._sheets = {}, {}
        change(table)
        events, table.events = table.events, []
        return events

    def run_after(self, change: Callable[[Table], object]) -> list[Event]:
        """For an imagined battle: `change` stands in for whoever must decide, unchecked, and the rules go on."""
        table = self._enter()
        change(table)
        self._clock.waiting = ()
        return self._run(table)

    def deal_dice(self, seed: int) -> None:
        """For an imagined battle: two lines of play that parted earlier meet the same luck from here on."""
        for figure in self._table.standing:
            reseed(figure.dice, seed)

    def enter_dice(self, fighter: int, faces: Faces) -> None:
        self._table.figures[fighter].dice.entered = faces

    def finish_dice(self) -> None:
        """Go back to the seed. Faces that were entered and never rolled are an error."""
        for figure in self._table.figures.values():
            left, figure.dice.entered = figure.dice.entered or (), None
            if any(left) and left[-1] != AND_SO_ON:
                raise BadInput("error-dice-many", name=figure.spec.name, faces=" ".join(str(f) for f in left if f))

    def snapshot(self) -> Snapshot:
        rules = self._enter().rules
        rows: list[tuple[Component, ...]] = [esper.components_for_entity(entity) for entity in esper.get_entities()]
        return Snapshot(rules, tuple(tuple(c.__copy__() for c in row) for row in rows))

    def rewind(self, start: Snapshot, seed: int) -> None:
        """Back to a snapshot of its own, with other dice. Building a world afresh would be a sixth of a duel's cost."""
        table = self._enter()
        if esper.entity_exists(len(start.entities) + 1):  # somebody has joined since, and ids can't be taken back
            self.close()
            self._build(table.ruleset, table.rules, ([c.__copy__() for c in row] for row in start.entities))
            table = self._table
        for entity, row in enumerate(start.entities, 1):
            now: tuple[Component, ...] = esper.components_for_entity(entity)
            if now == row:
                continue
            if [*map(type, now)] != [*map(type, row)]:
                now = _with_kinds_of(entity, now, row)
            for component, was in zip(now, row, strict=True):
                if type(component) is not Stream and component != was:
                    for name in was.__struct_fields__:
                        setattr(component, name, getattr(was, name))
        for dice in (table.lots, *[figure.dice for figure in table.figures.values()]):
            reseed(dice, seed)
        table.look_up_all()
        self._views, self._sheets = {}, {}

    def fork(self) -> Self:
        return self.restore(self.ruleset, self.snapshot())


def _with_kinds_of(entity: int, now: Sequence[Component], row: Sequence[Component]) -> tuple[Component, ...]:
    """Gives the entity just the kinds of component that the row has, and returns them in the row's order."""
    kept = {type(component): component for component in now}
    for kind in kept.keys() - set(map(type, row)):
        esper.remove_component(entity, kind)
    for was in row:
        if type(was) not in kept:
            esper.add_component(entity, kept.setdefault(type(was), was.__copy__()))
    return tuple([kept[type(was)] for was in row])


def _with_fresh_secrets(row: Sequence[Component], seed: int) -> list[Component]:
    components = [component.__copy__() for component in row]
    first = row[0]
    if type(first) is Combatant:
        components += (Plan(), stream(seed, first.spec.name))
    elif type(first) is Clock:
        components.append(stream(seed, LOTS))
    return components
