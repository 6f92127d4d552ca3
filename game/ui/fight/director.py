"""Moves a match along: begins rounds, lets the AI think, and says which humans must decide."""

from time import perf_counter

from game.ai.seats import view_for
from game.ai.tactic import Pondering
from game.model.events import Event
from game.model.orders import Decision, Defend, Orders
from game.records.match import Match

_SLICE = 0.005  # seconds of thought between two frames
Seat = tuple[str, str]  # a side, and in hotseat the `player` of some of its fighters


class Director:
    def __init__(self, match: Match, clock: int = 0) -> None:
        self.match, self.clock = match, clock
        self.hotseat = len(match.human_sides) > 1
        self.seated: Seat | None = None  # in hotseat, who has the keyboard
        self.time_left = float(clock)
        self.last_orders: dict[int, Orders] = {}
        self._pondering: tuple[int, Pondering] | None = None

    @property
    def thinking(self) -> bool:
        battle = self.match.battle
        return not battle.over and any(decision.fighter in self.match.seats for decision in battle.pending)

    def think(self) -> list[Event]:
        """A slice of the AI's time. Sealed orders can't see each other, so it thinks while the player does."""
        battle, until = self.match.battle, perf_counter() + _SLICE
        while self.thinking and perf_counter() < until:
            if self._pondering is None:
                decision = next(decision for decision in battle.pending if decision.fighter in self.match.seats)
                tactic = self.match.seats[decision.fighter]
                self._pondering = (decision.fighter, tactic.ponder(view_for(battle, decision, tactic), decision))
            fighter, pondering = self._pondering
            try:
                next(pondering)
            except StopIteration as decided:
                self._pondering = None
                if events := self.match.commit(fighter, decided.value):
                    return events
        return []

    def seat_of(self, decision: Decision) -> Seat:
        battle = self.match.battle
        player = battle.view().decider(decision).spec.player if self.hotseat else ""
        return battle.side_of(decision.fighter), player

    def asked(self) -> list[Decision]:
        """The decisions of one human: the seated one, while they have any."""
        decisions = [] if self.match.battle.over else self.match.human_decisions()
        seats = {self.seat_of(decision) for decision in decisions}
        seat = self.seated if self.seated in seats else min(seats, default=None)
        return [decision for decision in decisions if self.seat_of(decision) == seat]

    def handover_to(self) -> Seat | None:
        """Who must take the keyboard before secret orders are shown, if anybody."""
        asked = self.asked()
        seat = self.seat_of(asked[0]) if self.hotseat and asked and asked[0].question == "orders" else None
        return seat if seat != self.seated else None

    def seat(self, seat: Seat) -> None:
        self.seated, self.time_left = seat, float(self.clock)

    def commit(self, chosen: dict[int, Orders]) -> list[Event]:
        self.last_orders |= chosen
        return self.match.commit_all(chosen)

    def too_slow(self) -> dict[int, Orders]:
        """They stand frozen. A roll that was seen can't be dropped, so it guards."""
        return {d.fighter: (Defend(),) if d.held else () for d in self.asked() if d.question != "fate"}
