"""The veteran's choice: the best of its plans that is legal."""

from collections.abc import Callable
from functools import lru_cache

from msgspec import structs

from game.ai.footwork import in_reach
from game.ai.guesses import HUNCHES, tricks_of
from game.ai.tactic import Tactic
from game.ai.temperament import flight
from game.ai.veteran.memory import Asked, Latest, may_recur
from game.ai.veteran.plans import Plan
from game.ai.veteran.round_plans import RoundPlanner
from game.ai.veteran.situation import Situation
from game.ai.veteran.turn_plans import TurnPlanner, better_stance
from game.ai.weights import WEIGHTS
from game.core.dice import face
from game.core.paths import steps_between
from game.core.sheet import Sheet
from game.core.view import View
from game.model.orders import Approach, Assignable, Attack, Decision, Defend, Heal, Move, Orders, Roll, Stance
from game.questions.abilities import ready_abilities
from game.questions.moves import steps_for
from game.questions.reach import engaged
from game.rulesets.legality import is_legal

_SHEETS_KEPT = 24_000  # in the views of remembered plans: about 15 MB
_before_the_roll = Latest[RoundPlanner]()


def plans_for(view: View, decision: Decision, thorough: bool = False, hunch: int = 0) -> list[Plan]:
    """The best first. Unless `thorough`, one who has the fight at hand gets one plan, or a turn's first action."""
    if fleeing := flight(view, decision, view.fighters[decision.fighter]):
        return [(0.0, fleeing)]
    if decision.question == "orders":
        key = decision.fighter, decision.actions, hunch, view
        planner = _before_the_roll.get(key) or RoundPlanner(Situation(view, decision, hunch), decision.actions)
        return _before_the_roll.keep(key, planner).think(sum(decision.held), thorough)
    situation = Situation(view, decision)
    if not situation.me.spent and view.has_order(Stance) and (stance := better_stance(situation)):
        return [(0.0, (stance,))]
    return TurnPlanner(situation, decision.actions).think(thorough)


def worth_a_look(view: View, decision: Decision, plans: list[Plan]) -> bool:
    """Whether to roll before assigning: the best plan starts with a roll, and a poor one has another use."""
    best = plans[0][1] if plans else ()
    if decision.held or not best or not isinstance(best[0], Assignable) or not view.has_order(Roll):
        return False
    if any(type(orders[0]) in (Approach, Heal) for _, orders in plans[:3] if orders):
        return True
    return type(best[0]) is Defend and engaged(view, view.decider(decision))


def best_plan(view: View, decision: Decision, hunch: int = 0) -> Orders:
    """In a batch of fights the same positions come up again and again."""
    if may_recur(view):
        return _remembering(len(view.fighters))(Asked(view, decision, hunch))
    return _think(view, decision, hunch) if decision.question == "orders" else _of_late(Asked(view, decision, hunch))


@lru_cache(maxsize=2)
def _remembering(fighters: int) -> Callable[[Asked], Orders]:
    return lru_cache(maxsize=_SHEETS_KEPT // fighters)(_best_plan)


def _best_plan(asked: Asked) -> Orders:
    return _think(asked.view, asked.decision, asked.hunch)


_of_late = lru_cache(maxsize=8)(_best_plan)  # enough for `_rest_of_walk`


def _think(view: View, decision: Decision, hunch: int) -> Orders:
    if (rest := _rest_of_walk(view, decision)) is not None and is_legal(view, decision, rest[:1]):
        return rest
    sealed = decision.question == "orders"
    for thorough in (False, True):  # a short cut's one plan may turn out illegal
        plans = plans_for(view, decision, thorough, hunch)
        if sealed and worth_a_look(view, decision, plans):
            return (Roll(),)
        for _, plan in plans:
            if is_legal(view, decision, plan if sealed else plan[:1]):
                return plan
    return (Defend(),) if decision.held else ()


def _rest_of_walk(view: View, decision: Decision) -> Orders | None:
    """What is left of the plan that brought them here, if they have been walking in this turn.

    A veteran remembers nothing, so it asks again as from where the walk began. The cache has that answer.
    """
    me = view.fighters[decision.fighter]
    if decision.question != "action" or me.at == me.origin:
        return None
    moves = -(-steps_between(view.field, me.origin, me.at) // max(1, steps_for(view.house, me.totals, 0)))
    if not 0 < moves <= me.spent or view.occupant(me.origin) or (moves < me.spent and in_reach(view, me, me.weapon)):
        return None
    before = structs.replace(me, at=me.origin, spent=me.spent - moves, actions=me.actions + moves)
    then = structs.replace(view, fighters={**view.fighters, me.id: before})
    plan = best_plan(then, structs.replace(decision, actions=decision.actions + moves))
    walk, rest = plan[:moves], plan[moves:]
    if len(walk) < moves or type(last := walk[-1]) is not Move or len(set(walk)) > 1:
        return None
    if last.to == me.at:
        return rest if rest or not in_reach(view, me, me.weapon) else None
    # A plan is weighed at its end, so one who comes by an enemy on the way there thinks again.
    return rest if rest[:1] == (last,) and not in_reach(view, me, me.weapon) else None


def _fights_on(view: View, me: Sheet) -> Sheet | None:
    """The one enemy in reach, for the rest of a turn. A bandage or a draught that was due came at its start."""
    if not me.weapon or me.twin or me.channel or me.totals.routed or me.dropped or (me.psi and not me.cast):
        return None
    temper, near = me.spec.temperament, in_reach(view, me, me.weapon)
    if len(near) != 1 or (me.moved and (me.totals.slippery or me.reach > 1 or me.psi)):
        return None  # a walk may be leading them past
    if (temper and temper.flee_below) or (me.abilities and ready_abilities(me)):
        return None
    answers = any(feature.when for feature in near[0].features) or any(one.marked for one in view.fighters.values())
    return None if answers else near[0]


def _is_a_guessing_game(view: View, me: Sheet) -> bool:
    return bool(in_reach(view, me, me.weapon) and tricks_of(me))


def _heeded(view: View, me: Sheet) -> View:
    """Without what a veteran doesn't look at, and with its impatience growing by threes: more positions then repeat."""
    # With turns, whoever loses patience a round early walks up to be hit first.
    exact = view.round <= WEIGHTS.patience or (view.turn_order and view.quiet == view.round - 1)
    round_ = view.round if exact else view.round // 3 * 3 + 1
    for ability in me.abilities if round_ != view.round else ():
        if "round" in " ".join(ability.if_ + ability.unless):
            round_ = view.round
    return structs.replace(view, round=round_, step=0, turn_order=(), early={}, position=None)


class Veteran(Tactic):
    effort = 15
    keeps_habits = True

    def choose(self, view: View, decision: Decision) -> Orders:
        if decision.given:  # somebody else began this round's orders
            return (Defend(),) if decision.held else ()
        me = view.fighters[decision.fighter]
        if me.spent and decision.question == "action" and (enemy := _fights_on(view, me)):
            return (Attack(enemy.id),)
        bluffs = me.abilities and decision.question == "orders" and _is_a_guessing_game(view, me)
        plan = best_plan(_heeded(view, me), decision, face(self.luck(view, decision), HUNCHES) if bluffs else 0)
        return plan if decision.question == "orders" else plan[:1]
