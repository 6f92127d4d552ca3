"""The conditions of triggers, abilities and tactics, and the bonuses that hang on them."""

from collections.abc import Callable, Collection
from typing import Any

from game.core.board import Board, P, Participant
from game.core.field import distance
from game.model.fighter import Step
from game.model.gear import shoots
from game.model.magic import Ability, Feature, Trigger
from game.model.orders import Attack, Defend, Use
from game.model.scene import WATER
from game.model.values import CHARACTERISTICS, NO_BONUS, NO_NUMBERS, Bonus, Numbers
from game.questions.numbers import SIGNS, beside, comparison_in, is_or_has, measure, term_in
from game.questions.past_orders import ORDERED
from game.questions.reach import can_strike, engaged

Test = Callable[[Board[Any], Participant, Participant | None], bool]


OF_THE_PAST = ("defended", "went_all_out")  # for steps alone: no rule may turn on what an AI remembers


def _last_round(who: Participant) -> set[str]:
    return {word for way in who.past[:1] for word in way}


# Each is asked of one fighter, with the other party if there is one. Its words are `condition-NAME`.
CONDITIONS: dict[str, Test] = {
    "wounded": lambda board, who, other: who.hp * 2 <= who.max_hp,
    "near_death": lambda board, who, other: who.hp * 4 <= who.max_hp,
    "unhurt": lambda board, who, other: who.hp >= who.max_hp,
    "beside_ally": lambda board, who, other: beside(board, who, allies=True) > 0,
    "alone": lambda board, who, other: sum(one.side == who.side and one.id != who.id for one in board.everyone()) == 0,
    "engaged": lambda board, who, other: engaged(board, who),
    "outnumbered": lambda board, who, other: beside(board, who, allies=False) > 1,
    "armoured": lambda board, who, other: who.armoured,
    "shielded": lambda board, who, other: who.shielded,
    "unarmed": lambda board, who, other: who.weapon is None,
    "shooting": lambda board, who, other: shoots(who.weapon),
    "crushing": lambda board, who, other: who.weapon is not None and who.weapon.style == "crush",
    "in_water": lambda board, who, other: board.field.tiles[who.at] == WATER,
    "at_post": lambda board, who, other: (post := board.rules.post) is not None and distance(post.at, who.at) <= 1,
    "charging": lambda board, who, other: who.charging,
    "moved": lambda board, who, other: who.moved,
    "defending": lambda board, who, other: who.ordered(Defend) > 0,
    "attacking": lambda board, who, other: who.ordered(Attack) > 0,
    "using": lambda board, who, other: who.ordered(Use) > 0,
    "defended": lambda board, who, other: "defending" in _last_round(who),
    "went_all_out": lambda board, who, other: _last_round(who) & ORDERED.keys() == {"attacking"},
    "winding_up": lambda board, who, other: who.marked is not None,
    "marked": lambda board, who, other: any(one.marked and who.at in one.marked.cells for one in board.everyone()),
    "adjacent": lambda board, who, other: other is not None and distance(who.at, other.at) <= 1,
    "in_reach": lambda board, who, other: other is not None and can_strike(board, who, other.at),
    "first_round": lambda board, who, other: board.round <= 1,
    "odd_round": lambda board, who, other: board.round % 2 == 1,
}


def _met(board: Board[P], condition: str, who: P, other: P | None, numbers: Numbers) -> bool:
    if compared := comparison_in(condition):
        left, right = (measure(board, term, who, other, numbers) for term in (compared.left, compared.right))
        return left is not None and right is not None and SIGNS[compared.sign](left, right)
    name = condition.removeprefix("other.")
    if name != condition:
        if other is None:
            return False
        who, other = other, who
    if name in CONDITIONS:
        return CONDITIONS[name](board, who, other)
    if name.startswith("inflicted."):
        effect = name.removeprefix("inflicted.")
        return other is not None and any((one.name, one.by) == (effect, who.id) for one in other.lasting)
    return name in numbers if name.startswith("using.") else is_or_has(who, name)


def conditions_hold(
    board: Board[P], entry: Trigger | Ability | Step, who: P, other: P | None, numbers: Numbers = NO_NUMBERS
) -> bool:
    """`numbers`: of the blow or the order that raised a trigger."""
    wanted = all(_met(board, name, who, other, numbers) for name in entry.if_)
    return wanted and not any(_met(board, name, who, other, numbers) for name in entry.unless)


def _bonus_of(board: Board[P], entry: Trigger, who: P, other: P | None, totals: Bonus) -> Bonus:
    if (term := term_in(entry.per)) is None:
        return entry.bonus
    if term.name in CHARACTERISTICS:
        count = max(0, getattr(other.totals if term.of_other and other else totals, term.name))
    else:
        count = measure(board, term, who, other) or 0
    count //= entry.every
    return entry.bonus * (min(count, entry.stacks) if entry.stacks > 1 else count)


def standing_bonuses(who: Participant) -> list[tuple[Feature, Trigger]]:
    return [(feature, entry) for feature in who.features for entry in feature.when if not entry.on]


def situational(board: Board[P], who: P, plain: Bonus) -> Bonus:
    """From their own conditions and from auras. `plain` is their totals without any of it."""
    total = NO_BONUS
    for _, entry in standing_bonuses(who):
        if entry.target == "self" and not entry.asks_of_other and conditions_hold(board, entry, who, None):
            total += _bonus_of(board, entry, who, None, plain)
    # Two banners of a kind are no better than one.
    auras = {(feature.name, feature.when.index(entry)): entry.bonus for _, feature, entry in _auras_on(board, who)}
    return sum(auras.values(), total)


def _auras_on(board: Board[P], who: P) -> list[tuple[P, Feature, Trigger]]:
    return [
        (bearer, feature, entry)
        for bearer in board.everyone()
        if bearer.features and bearer.id != who.id
        for feature, entry in standing_bonuses(bearer)
        if entry.target == ("ally" if bearer.side == who.side else "enemy")
        if board.field.reaches(bearer.at, who.at, entry.radius) and conditions_hold(board, entry, bearer, who)
    ]


def totals_against(board: Board[P], who: P, other: P) -> Bonus:
    """With the bonuses whose conditions ask about the other party to a blow."""
    total = who.totals
    for _, entry in standing_bonuses(who) if who.features else ():
        if entry.target == "self" and entry.asks_of_other and conditions_hold(board, entry, who, other):
            total += _bonus_of(board, entry, who, other, who.totals)
    return total


def bonuses_held(board: Board[P], who: P, other: P) -> list[tuple[P, Feature, Trigger]]:
    """All that count for one party to an attack, each with its bearer."""
    own = [
        (who, feature, entry)
        for feature, entry in standing_bonuses(who)
        if entry.target == "self" and conditions_hold(board, entry, who, other)
        if _bonus_of(board, entry, who, other, who.totals) != NO_BONUS
    ]
    return own + _auras_on(board, who)


def triggers_on(who: Participant, occasions: Collection[str]) -> list[Trigger]:
    return [entry for feature in who.features for entry in feature.when if entry.on in occasions]
