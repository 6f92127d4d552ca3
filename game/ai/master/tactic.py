"""The third level: tries its plans out, under the real rules, on a battle rebuilt from its own view."""

from collections import deque

from game.ai.master.expectation import Joint
from game.ai.master.plain_duel import checked
from game.ai.master.regret import draw
from game.ai.master.round_search import RoundSearch
from game.ai.master.turn_search import TurnSearch
from game.ai.steps import by_habit
from game.ai.tactic import Pondering
from game.ai.veteran.tactic import Veteran
from game.components.battle import Stream
from game.core.dice import derive
from game.core.view import View
from game.model.orders import Decision, Orders, Roll

# A side's plan is settled once for all its fighters. This only saves settling it again, the same, for each.
_settled: deque[tuple[tuple[object, ...], Joint, Joint]] = deque(maxlen=4)


class Master(Veteran):
    looks_ahead = True
    effort = 1500

    def choose(self, view: View, decision: Decision) -> Orders:
        pondering = self.ponder(view, decision)
        while True:
            try:
                next(pondering)
            except StopIteration as decided:
                orders: Orders = decided.value
                return orders

    def ponder(self, view: View, decision: Decision) -> Pondering:
        if decision.question == "fate":
            return self.decide(view, decision)
        if habit := by_habit(view, decision, self.seed):
            return habit
        seed = derive(self.seed, "ai", view.side, view.step)
        if decision.question == "action":
            return (yield from TurnSearch(view, decision, seed).deliberate())
        if decision.held or decision.given:
            return super().choose(view, decision)
        key = (seed, view.ruleset, view.rules, view.position)
        settled = next((entry for entry in _settled if entry[0] == key), None)
        if settled is None:
            search = RoundSearch(view, seed, self.seed)
            mix = yield from search.deliberate()
            settled = key, mix[draw(Stream("", seed), [chance for _, chance in mix])][0], search.veterans_plan
            _settled.append(settled)
        orders, veterans = (plan[decision.fighter] for plan in settled[1:])
        orders = yield from checked(view, decision.fighter, orders, self.luck(view, decision))
        # Where it agrees with the veteran, it too looks at a roll before assigning it.
        return (Roll(),) if orders == veterans and super().choose(view, decision) == (Roll(),) else orders
