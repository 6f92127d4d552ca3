"""The spell, supply or ability that would do most good just now."""

from game.ai.guesses import chance_to_hold, hidden_conditions
from game.ai.rough_prices import RoughPrices
from game.core.view import View
from game.model.gear import shoots
from game.model.magic import Ability, Working
from game.model.orders import Decision, Order
from game.questions.abilities import ready_abilities
from game.questions.reach import weapon_now
from game.questions.workings import order_for, supply_named
from game.rulesets.legality import is_legal


def best_working(view: View, decision: Decision, chosen: list[Order]) -> tuple[float, Order | None]:
    """With its worth in HP. An ability counts only if it is plain, and does more than attacks would in its time."""
    me = view.decider(decision)
    workings: list[Working] = [*me.spec.spells, *(supply_named(me.spec, name) for name in dict.fromkeys(me.supplies))]
    workings += [one for one in ready_abilities(me) if not (one.windup or hidden_conditions(one))]
    best: tuple[float, Order | None] = (0.0, None)
    prices, attack = RoughPrices(view, me), 0.0
    if me.abilities:
        attack = max(-prices.strike(enemy, 100, shoots(weapon_now(view, me))) for enemy in view.enemies(me))
    for working in workings:
        for other in [me] if working.target == "self" else view.standing():
            if view.field.reaches(me.at, other.at, working.range):
                order = order_for(working, 0 if other is me else other.id)
                if not is_legal(view, decision, (*chosen, order)):
                    continue
                value = prices.worth(working, other.at)
                if type(working) is Ability:
                    value *= chance_to_hold(view, working, me, None if other is me else other)
                    value *= value > attack * working.actions
                if value > best[0]:
                    best = (value, order)
    return best
