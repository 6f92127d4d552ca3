"""How likely conditions are to hold, when some of them turn on orders that are still sealed."""

from functools import lru_cache

from game.ai.weights import WEIGHTS
from game.core.sheet import Sheet
from game.core.view import View
from game.model.fighter import Step
from game.model.magic import Ability, Conditions, Trigger
from game.model.orders import Attack, Defend
from game.questions.conditions import conditions_hold

ORDERED = {"defending": Defend, "attacking": Attack}  # the conditions that a view can't answer


@lru_cache(maxsize=256)
def _split(wanted: Conditions, unwanted: Conditions) -> tuple[Step, list[tuple[str, bool]]]:
    """Those that can be seen; and the rest, each with whether it must hold."""
    named = [(name, True) for name in wanted] + [(name, False) for name in unwanted]
    hidden = [one for one in named if one[0].removeprefix("other.") in ORDERED]
    if_, unless = (tuple(one[0] for one in named if one[1] is must and one not in hidden) for must in (True, False))
    return Step(orders="", if_=if_, unless=unless), hidden


def hidden_conditions(entry: Ability | Trigger) -> list[tuple[str, bool]]:
    return _split(entry.if_, entry.unless)[1]


def order_chance(view: View, who: Sheet | None, condition: str) -> float:
    """That they are defending, or attacking, in this round."""
    if who is None or not view.has_order(Defend) or who.marked or who.channel or "stun" in who.effects:
        return 0.0
    return WEIGHTS.defends if condition == "defending" else WEIGHTS.attacks


def chance_to_hold(view: View, entry: Ability | Trigger, who: Sheet, other: Sheet | None, own: bool = True) -> float:
    """Without `own`, what turns on their own orders is left for the caller to see to."""
    if not (entry.if_ or entry.unless):
        return 1.0
    seen, hidden = _split(entry.if_, entry.unless)
    chance = float(conditions_hold(view, seen, who, other))
    for name, must in hidden:
        if own or name not in ORDERED:
            holds = order_chance(view, who if name in ORDERED else other, name.removeprefix("other."))
            chance *= holds if must else 1 - holds
    return chance
