"""What every AI is."""

from collections.abc import Generator

from game.ai.steps import by_habit
from game.components.battle import Stream
from game.core.dice import derive
from game.core.view import View
from game.model.orders import Decision, Fate, Orders

Pondering = Generator[None, None, Orders]


class Tactic:
    """Chooses from a side's view and its own seed, and remembers nothing: a saved fight needn't hold its mind."""

    looks_ahead = False  # needs the view's `position`
    effort = 1  # roughly how long it thinks, beside a fixed tactic
    keeps_habits = False  # a fighter's own habits come before its judgement

    def __init__(self, seed: int = 0) -> None:
        self.seed = seed

    def choose(self, view: View, decision: Decision) -> Orders:
        """All of a round's orders, or the next action of a turn (none ends it)."""
        raise NotImplementedError

    def decide(self, view: View, decision: Decision) -> Orders:
        if decision.question == "fate":
            return (Fate(),)
        return (self.keeps_habits and by_habit(view, decision, self.seed)) or self.choose(view, decision)

    def ponder(self, view: View, decision: Decision) -> Pondering:
        """`decide` in short steps, so that a screen can draw between them."""
        yield from ()
        return self.decide(view, decision)

    def luck(self, view: View, decision: Decision) -> Stream:
        return Stream("", derive(self.seed, "ai", decision.fighter, view.step, len(decision.given)))
