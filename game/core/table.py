"""What a processor works on: one battle's esper world, its rules, and the events so far."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, Self

import esper

from game.components.battle import Clock, Ground, Stream, TurnOrder
from game.components.combatant import Combatant, Gone
from game.components.effects import AILMENTS
from game.core.board import SheetBoard
from game.core.field import Field, field_under
from game.core.figure import Figure
from game.model.events import Event, Faces, Pool
from game.model.gear import Weapon
from game.model.house import Rules
from game.model.magic import ECHOES, Feature, Occasion
from game.model.orders import Decision, Order, Orders
from game.model.scene import TILES
from game.model.values import NO_NUMBERS, Cell, Numbers

BATTLE = 1  # the entity that holds the clock and the ground


Act = tuple[Figure, Any, Faces]  # who, their order, and the roll that came first


class Rule(esper.Processor):
    """One rule. It keeps nothing itself, so one instance serves every battle."""

    heeds: tuple[type, ...] = ()  # if any, it runs only when one of these orders is being carried out
    needs = ""  # if anything, it runs only in a battle that `uses` this, so that the others needn't pay for it

    def needing(self, use: str) -> Self:
        self.needs = use
        return self

    def process(self, table: "Table") -> None:
        raise NotImplementedError

    def idle(self, table: "Table") -> bool:
        """True if nobody in this battle could set it off. A forecast that doesn't know the rule then stays exact."""
        return False


class Phase(dict[tuple[type, ...], list[Callable[["Table"], None]]]):
    """Rules that run in order. As a mapping: those that have anything to do, for the kinds of order at hand."""

    def __init__(self, rules: tuple[Rule, ...], then: str) -> None:
        self.rules = rules
        self.then = then  # the next phase, unless a rule names another; empty ends the round
        self.always = None if any(rule.heeds for rule in rules) else [rule.process for rule in rules]

    def __missing__(self, kinds: tuple[type, ...]) -> list[Callable[["Table"], None]]:
        self[kinds] = [rule.process for rule in self.rules if not rule.heeds or set(rule.heeds) & set(kinds)]
        return self[kinds]


@dataclass(frozen=True, eq=False)
class RuleSet:
    name: str
    phases: Mapping[str, Phase]  # a round starts at "round"
    orders: frozenset[type]
    check: Callable[[SheetBoard, Decision, Sequence[Order]], None]
    accept: Callable[["Table", Figure, Orders], None]
    test: Callable[["Table", Figure, str, int], Pool]
    blow: tuple[esper.Processor, ...] = ()  # what a d100 blow passes through

    @cached_property
    def _phases_by_use(self) -> dict[frozenset[str], dict[str, Phase]]:
        return {}

    def phases_for(self, uses: frozenset[str]) -> dict[str, Phase]:
        if uses not in self._phases_by_use:
            kept = {
                name: tuple(r for r in p.rules if not r.needs or r.needs in uses) for name, p in self.phases.items()
            }

            def onward(name: str) -> str:
                return onward(self.phases[name].then) if name and not kept[name] else name

            self._phases_by_use[uses] = {name: Phase(kept[name], onward(p.then)) for name, p in self.phases.items()}
        return self._phases_by_use[uses]

    def phase_with(self, kind: type[Rule]) -> str:
        return next(name for name, phase in self.phases.items() if any(isinstance(r, kind) for r in phase.rules))

    def with_phase(self, name: str, rules: tuple[Rule, ...], then: str) -> "RuleSet":
        return replace(self, phases={**self.phases, name: Phase(rules, then)})


FEATURES, AILING = "features", "ailing"  # what a battle may use: triggers, abilities or effects; any ailment
_PLAIN_GROUND = ("", "floor", "water", "cover", "wall")
_EVERYTHING = frozenset({FEATURES, AILING})
_RAISED_BY_TRIGGERS = frozenset({"kill", "ally_falls", "dying", "death", *ECHOES})


class Raised(NamedTuple):
    """Something has happened that triggers may answer. They wait for the end of the step."""

    on: Occasion
    bearer: Figure
    other: Figure | None
    features: tuple[Feature, ...]  # as they were then: a blow may break the very thing that answers it
    numbers: Numbers
    whose: str = "own"  # or else it has happened to `other`, an ally or an enemy


class Stir(NamedTuple):
    """An element has reached a cell. It waits for the end of the step, as triggers do."""

    element: str
    cell: Cell
    by: Figure | None


class Table:
    def __init__(self, ruleset: RuleSet, rules: Rules) -> None:
        get = esper.component_for_entity
        self.ruleset = ruleset
        self.rules = rules
        self.house = rules.house
        self.clock = get(BATTLE, Clock)
        self.turns = get(BATTLE, TurnOrder)
        self.lots = get(BATTLE, Stream)
        self.field = field_under(rules, get(BATTLE, Ground).rows)
        self.events: list[Event] = []
        self.acts: dict[type, list[Act]] = {}  # what is being done in this beat or action
        self.raised: list[Raised] = []
        self.stirred: list[Stir] = []
        self.reacting = False  # what a trigger does raises only kills, deaths and echoes
        self.overdue = False  # the round's turn ends have been counted already
        self.watched = False  # somebody has a trigger on what happens to others
        self.held: Counter[tuple[str, str, int]] | None = None  # the lab's count of standing bonuses, by whose entry
        self.uses: frozenset[str] = frozenset()
        self.phases = ruleset.phases_for(self.uses)
        self.figures: dict[int, Figure] = {}
        self.standing: list[Figure] = []
        # Query order depends on a world's history; id order doesn't.
        for entity in sorted([entity for entity, _ in esper.get_component(Combatant)]):
            self.seat(entity)

    def look_up_all(self) -> None:
        """After components have been changed behind its back."""
        if (rows := esper.component_for_entity(BATTLE, Ground).rows) is not self.field.rows:
            self.field = field_under(self.rules, rows)
        self.standing = []
        for figure in self.figures.values():
            figure.look_up()
            if not esper.has_component(figure.id, Gone):
                self.standing.append(figure)

    def seat(self, entity: int) -> Figure:
        figure = self.figures[entity] = Figure(entity, self.rules)
        self.notice(figure)
        if not esper.has_component(entity, Gone):
            self.standing.append(figure)
        return figure

    def notice(self, figure: Figure) -> None:
        """Turns on the rules that this fighter could ever set off."""
        if figure.features and not self.watched:
            self.watched = any(one.whose != "own" for feature in figure.features for one in feature.when)
        if self.uses == _EVERYTHING:
            return
        if (
            self.field.eventful
            or figure.features
            or figure.kit.dropped
            or figure.totals.tell
            or _may_bring_features(figure)
        ):
            self.uses = _EVERYTHING
        elif not self.uses and (figure.effects or figure.spec.supplies):
            self.uses = frozenset({AILING})
        self.phases = self.ruleset.phases_for(self.uses)

    def note(
        self,
        on: Occasion,
        bearer: Figure,
        other: Figure | None = None,
        numbers: Numbers = NO_NUMBERS,
        armed: bool = True,
    ) -> None:
        """`armed`: false of a punch, which the weapon in hand has no part in."""
        if self.reacting and on not in _RAISED_BY_TRIGGERS:
            return
        if bearer.has_triggers:
            features = bearer.features if armed else tuple([one for one in bearer.features if type(one) is not Weapon])
            self.raised.append(Raised(on, bearer, other, features, numbers))
        if self.watched:
            self.raised += self.onlookers(on, bearer, numbers)

    def onlookers(self, on: Occasion, figure: Figure, numbers: Numbers) -> list[Raised]:
        """What happens to one fighter, as it is raised for each of the others."""
        return [
            Raised(on, one, figure, one.features, numbers, "ally" if one.side == figure.side else "enemy")
            for one in self.standing
            if one.has_triggers and one is not figure
        ]

    def note_ground(self, on: Occasion, bearer: Figure, other: Figure | None = None, at: Cell | None = None) -> None:
        """For the ground that they stand on, or have passed over."""
        terrain = self.rules.terrain.get(TILES[self.field.tiles[at or bearer.at]])
        if terrain and any(trigger.on == on for trigger in terrain.when) and FEATURES in self.uses:
            raised = Raised(on, bearer, other, (terrain,), NO_NUMBERS)
            self.raised += [raised] if raised not in self.raised else []

    @property
    def round(self) -> int:
        return self.clock.round

    def remove(self, figure: Figure, fled: bool) -> None:
        esper.add_component(figure.id, Gone(fled))
        self.standing = [other for other in self.standing if other is not figure]

    def restore(self, figure: Figure) -> None:
        """To the field, if they had left it or fallen."""
        if esper.try_remove_component(figure.id, Gone):
            figure.plan.orders = figure.plan.rolls = ()
            self.standing = sorted([*self.standing, figure], key=lambda one: one.id)

    def present(self, entity: int) -> Figure | None:
        return None if esper.has_component(entity, Gone) else self.figures[entity]

    def everyone(self) -> list[Figure]:
        return self.standing

    def enemies(self, figure: Figure) -> list[Figure]:
        return [other for other in self.standing if other.side != figure.side]

    def reshape(self, field: Field) -> None:
        self.field = field
        for figure in self.standing[:1]:
            self.notice(figure)
        esper.component_for_entity(BATTLE, Ground).rows = field.rows


def _may_bring_features(figure: Figure) -> bool:
    spec = figure.spec
    for item, _ in figure.gear.values():
        if item.when or item.abilities:
            return True
    dangers = [spell.school.danger for spell in spec.spells if spell.school and spell.school.danger]
    return any(
        one.parts or one.ground not in _PLAIN_GROUND or not AILMENTS.keys() >= set(one.inflict)
        for one in (*spec.spells, *spec.supplies, *dangers)
    )
