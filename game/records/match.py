"""A fight in progress, with the record of all that was decided in it."""

from collections.abc import Callable, Mapping
from functools import cache
from hashlib import blake2b
from typing import Self

import msgspec
from msgspec import Struct, structs

from game.ai.seats import tactic_of, view_for
from game.ai.tactic import Tactic
from game.components.combatant import Combatant, PastOrders
from game.components.gear import Item
from game.core.battle import Battle, Snapshot
from game.core.table import Table
from game.core.view import Entities, View
from game.model.events import Event, Faces, Summoned
from game.model.orders import Decision, Orders
from game.model.scene import Scene
from game.rulesets import begin, resume


class Round(Struct):
    start: Entities = ()
    before_rulings: Entities = ()  # only if there were any
    rulings: list[Event] = []  # what a referee changed before it began
    dice: dict[int, Faces] = {}
    commits: list[tuple[int, Orders]] = []
    events: list[Event] = []
    check: str = ""  # of the state that it ended in; empty while it lasts
    remarks: list[Event] = []  # answers to written orders, which the rules never saw

    @property
    def told(self) -> list[Event]:
        """In the order of telling: remarks go under the round's heading."""
        return [*self.rulings, *self.events[:1], *self.remarks, *self.events[1:]]


@cache
def _defaults(cls: type[Struct]) -> list[tuple[str, object]]:
    return [(field.name, field.default) for field in structs.fields(cls)]


def _canonical(value: object) -> object:
    """Fields at their defaults are left out, so that a new one changes no check.

    msgspec leaves them out by identity, which differs between a battle and its reloaded twin.
    """
    if type(value) is int or type(value) is str:  # most are, and isinstance is slow to say no to a Struct
        return value
    if isinstance(value, Struct):
        own = zip(_defaults(type(value)), structs.astuple(value), strict=True)
        return type(value).__name__, {name: _canonical(now) for (name, default), now in own if now != default}
    return [*map(_canonical, value)] if isinstance(value, tuple) else value


def state_check(entities: Entities) -> str:
    """Specs never change during a fight, and no rule reads past orders, so they are left out."""
    rows = [
        sorted(msgspec.json.encode(_canonical(c)) for c in row if type(c) not in (Combatant, Item, PastOrders))
        for row in entities
    ]
    return blake2b(b"\n".join(b"".join(row) for row in rows), digest_size=8).hexdigest()


class Match:
    def __init__(
        self, scene: Scene, seed: int, battle: Battle, rounds: list[Round], leaders: Mapping[str, str] | None = None
    ) -> None:
        self.scene, self.seed, self.battle, self.rounds = scene, seed, battle, rounds
        self.coming = Round()
        self.leaders: dict[str, str] = {}  # by side, over what the scene says; empty for a human
        self.seats: dict[int, Tactic] = {}
        self.lead(leaders or {})
        self.on_decision: Callable[[], object] = lambda: None  # a human's

    @classmethod
    def begin(cls, scene: Scene, seed: int) -> Self:
        return cls(scene, seed, begin(scene, seed), [])

    def lead(self, leaders: Mapping[str, str]) -> None:
        leaders = {**self.leaders, **leaders}
        specs = {sheet.id: sheet.spec for sheet in self.battle.view().fighters.values()}
        names: dict[int, str] = {}
        for id_, spec in specs.items():  # a summoner comes before those whom they summon
            names[id_] = (spec.ai or names[spec.summoner]) if spec.summoner else leaders.get(spec.side, spec.ai)
        kinds = {id_: tactic_of(structs.replace(specs[id_], ai=ai), self.scene.rules) for id_, ai in names.items()}
        self.leaders, self.seats = leaders, {id_: kind(self.seed) for id_, kind in kinds.items() if kind}

    @property
    def over(self) -> bool:
        return self.battle.over

    @property
    def events(self) -> list[Event]:
        return [event for round_ in (*self.rounds, self.coming) for event in round_.told]

    @property
    def human_sides(self) -> list[str]:
        return sorted({sheet.side for sheet in self.battle.view().fighters.values() if sheet.id not in self.seats})

    def human_decisions(self) -> list[Decision]:
        return [decision for decision in self.battle.pending if decision.fighter not in self.seats]

    def next_round(self, dice: Mapping[int, Faces] | None = None) -> list[Event]:
        round_ = structs.replace(self.coming, start=self.battle.snapshot().entities, dice=dict(dice or {}))
        self.rounds.append(round_)
        self.coming = Round()
        for fighter, faces in round_.dice.items():
            self.battle.enter_dice(fighter, faces)
        return self._note(self.battle.next_round())

    def commit(self, fighter: int, orders: Orders) -> list[Event]:
        return self.commit_all({fighter: orders})

    def commit_all(self, chosen: Mapping[int, Orders]) -> list[Event]:
        """A whole company's orders are one decision, and so one autosave."""
        events: list[Event] = []
        for fighter, orders in chosen.items():
            happened = self.battle.submit(fighter, orders)
            self.rounds[-1].commits.append((fighter, orders))
            events += self._note(happened)
        if chosen.keys() - self.seats.keys():
            self.on_decision()
        return events

    def let_ai_decide(self, decision: Decision) -> list[Event]:
        tactic = self.seats[decision.fighter]
        return self.commit(decision.fighter, tactic.decide(view_for(self.battle, decision, tactic), decision))

    def play_out(self) -> None:
        """Until it ends, or a human must decide."""
        while not self.battle.over:
            if not (pending := self.battle.pending):
                self.next_round()
            elif decision := next((d for d in pending if d.fighter in self.seats), None):
                self.let_ai_decide(decision)
            else:
                return

    def _note(self, events: list[Event]) -> list[Event]:
        self.rounds[-1].events += events
        if any(type(event) is Summoned for event in events):
            self.lead({})
        if self.battle.over or not self.battle.pending:
            self.battle.finish_dice()
            self.rounds[-1].check = state_check(self.battle.snapshot().entities)
        return events

    def overrule(self, change: Callable[[Table], object]) -> list[Event]:
        """Between rounds."""
        before = self.coming.before_rulings or self.battle.snapshot().entities
        events = self.battle.apply(change)
        self.coming = structs.replace(self.coming, before_rulings=before, rulings=self.coming.rulings + events)
        self.lead({})
        return events

    def battle_at(self, position: Entities) -> Battle:
        return resume(Snapshot(self.scene.rules, position))

    def rewound(self, rounds: int) -> Self:
        """A copy with only so many rounds played. The dice to come are those that came."""
        whole = rounds >= len(self.rounds)
        battle = self.battle.fork() if whole else self.battle_at(self.rounds[rounds].start)
        played = [structs.replace(r, commits=[*r.commits], events=[*r.events]) for r in self.rounds[:rounds]]
        copy = type(self)(self.scene, self.seed, battle, played, self.leaders)
        coming = self.coming if whole else self.rounds[rounds]
        copy.coming = Round(before_rulings=coming.before_rulings, rulings=[*coming.rulings])
        return copy

    def view_after(self, rounds: int) -> View:
        """As so many rounds left things, before any rulings that followed."""
        following = self.rounds[rounds] if rounds < len(self.rounds) else self.coming
        if position := following.before_rulings or following.start:
            with self.battle_at(position) as battle:
                return battle.view()
        return self.battle.view()
