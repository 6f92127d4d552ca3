"""A tactic that a rules file gives."""

from game.ai.steps import by_steps
from game.ai.tactic import Pondering, Tactic
from game.ai.temperament import rout
from game.core.view import View
from game.model.fighter import Step
from game.model.orders import Decision, Orders


class FollowsRoutine(Tactic):
    def __init__(self, seed: int, steps: tuple[Step, ...], otherwise: Tactic) -> None:
        super().__init__(seed)
        self.steps, self.otherwise, self.looks_ahead = steps, otherwise, otherwise.looks_ahead

    def choose(self, view: View, decision: Decision) -> Orders:
        orders = self._by_steps(view, decision)
        return self.otherwise.decide(view, decision) if orders is None else orders

    def ponder(self, view: View, decision: Decision) -> Pondering:
        orders = self._by_steps(view, decision)
        return (yield from self.otherwise.ponder(view, decision)) if orders is None else orders

    def _by_steps(self, view: View, decision: Decision) -> Orders | None:
        if decision.question == "fate" or decision.given or decision.held:
            return None
        return rout(view, decision, view.decider(decision)) or by_steps(view, decision, self.steps, self.seed)


class RoutineKind:
    """Stands where a Tactic's class does, and can be sent to a worker."""

    def __init__(self, name: str, steps: tuple[Step, ...], otherwise: type[Tactic]) -> None:
        self.__name__, self.steps, self.otherwise, self.effort = name, steps, otherwise, otherwise.effort

    def __call__(self, seed: int = 0) -> Tactic:
        return FollowsRoutine(seed, self.steps, self.otherwise(seed))
