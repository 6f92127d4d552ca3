"""A fight in progress, with the record of all that was decided in it."""

from collections.abc import Callable
from hashlib import blake2b
from typing import Self

import msgspec
from msgspec import Struct

from game.ai.seats import seat, view_for
from game.components.combatant import Combatant
from game.components.gear import Item
from game.core.battle import Battle, Snapshot
from game.core.view import Entities, View
from game.model.events import Event, Faces
from game.model.orders import Decision, Orders
from game.model.scene import Scene
from game.rulesets import begin, resume


class Round(Struct):
    start: Entities
    rulings: list[Event] = []  # what a referee changed before it began
    dice: dict[int, Faces] = {}
    commits: list[tuple[int, Orders]] = []
    events: list[Event] = []
    check: str = ""  # of the state that it ended in; empty while it lasts


def state_check(entities: Entities) -> str:
    """Specs never change during a fight, so they are left out."""
    rows = [sorted(msgspec.json.encode(c) for c in row if not isinstance(c, Combatant | Item)) for row in entities]
    return blake2b(b"\n".join(b"".join(row) for row in rows), digest_size=8).hexdigest()


class Match:
    def __init__(self, scene: Scene, seed: int, battle: Battle, rounds: list[Round]) -> None:
        self.scene, self.seed, self.battle, self.rounds = scene, seed, battle, rounds
        self.seats = seat(battle.view(), seed)
        self.on_decision: Callable[[], object] = lambda: None

    @classmethod
    def begin(cls, scene: Scene, seed: int) -> Self:
        return cls(scene, seed, begin(scene, seed), [])

    @property
    def events(self) -> list[Event]:
        return [event for round_ in self.rounds for event in (*round_.rulings, *round_.events)]

    @property
    def human_sides(self) -> list[str]:
        return sorted({sheet.side for sheet in self.battle.view().fighters.values() if sheet.id not in self.seats})

    def human_decisions(self) -> list[Decision]:
        return [decision for decision in self.battle.pending if decision.fighter not in self.seats]

    def next_round(self) -> list[Event]:
        self.rounds.append(Round(self.battle.snapshot().entities))
        return self._note(self.battle.next_round())

    def commit(self, fighter: int, orders: Orders) -> list[Event]:
        events = self.battle.submit(fighter, orders)
        self.rounds[-1].commits.append((fighter, orders))
        self._note(events)
        self.on_decision()
        return events

    def play_out(self) -> None:
        """Until it ends, or a human must decide."""
        battle = self.battle
        while not battle.over:
            if not battle.pending:
                self.next_round()
            elif decision := next((d for d in battle.pending if d.fighter in self.seats), None):
                tactic = self.seats[decision.fighter]
                self.commit(decision.fighter, tactic.decide(view_for(battle, decision, tactic), decision))
            else:
                return

    def _note(self, events: list[Event]) -> list[Event]:
        self.rounds[-1].events += events
        if self.battle.over or not self.battle.pending:
            self.rounds[-1].check = state_check(self.battle.snapshot().entities)
        return events

    def battle_before(self, round_index: int) -> Battle:
        """Past the last round, the battle as it stands."""
        if round_index >= len(self.rounds):
            return self.battle.fork()
        return resume(Snapshot(self.scene.rules, self.rounds[round_index].start))

    def view_before(self, round_index: int) -> View:
        with self.battle_before(round_index) as battle:
            return battle.view()
