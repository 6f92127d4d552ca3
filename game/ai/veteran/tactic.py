"""The second level: weighs a few plans by what each is expected to win and lose."""

from game.ai.tactic import Tactic
from game.ai.temperament import flight
from game.ai.veteran.plans import Plan
from game.ai.veteran.round_plans import RoundPlanner
from game.ai.veteran.situation import Situation
from game.ai.veteran.turn_plans import TurnPlanner, better_stance, slog
from game.core.view import View
from game.model.orders import Approach, Assignable, Decision, Defend, Heal, Orders, Roll, Stance
from game.rulesets.legality import is_legal


def plans_for(view: View, decision: Decision) -> list[Plan]:
    """The best first. For a turn, each is all that is left of it."""
    if fleeing := flight(view, decision, view.fighters[decision.fighter]):
        return [(0.0, fleeing)]
    situation = Situation(view, decision)
    if situation.sealed:
        return RoundPlanner(situation).think()
    if Stance in view.ruleset.orders and not situation.me.spent and (stance := better_stance(situation)):
        return [(0.0, (stance,))]
    return slog(situation) or TurnPlanner(situation).think()


def worth_a_look(view: View, decision: Decision, plans: list[Plan]) -> bool:
    """Whether to roll before assigning: the best plan starts with a roll, and a poor one has another use."""
    best = plans[0][1]
    if Roll not in view.ruleset.orders or decision.held or not best or not isinstance(best[0], Assignable):
        return False
    if any(type(orders[0]) in (Approach, Heal) for _, orders in plans[:3] if orders):
        return True
    return type(best[0]) is Defend and bool(view.adjacent_enemies(view.decider(decision)))


class Veteran(Tactic):
    effort = 40

    def choose(self, view: View, decision: Decision) -> Orders:
        if decision.given:  # somebody else began this round's orders
            return (Defend(),) if decision.held else ()
        plans = plans_for(view, decision)
        sealed = decision.question == "orders"
        if sealed and worth_a_look(view, decision, plans):
            return (Roll(),)
        for _, plan in plans:
            orders = plan if sealed else plan[:1]
            if is_legal(view, decision, orders):
                return orders
        return (Defend(),) if decision.held else ()
