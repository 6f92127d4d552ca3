"""The numbers that conditions compare and that a bonus is counted `per`."""

import operator
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple, get_args

from game.core.board import Board, P, Participant
from game.core.field import distance
from game.model.gear import Quality
from game.model.orders import Attack, Defend
from game.model.values import CHARACTERISTICS, NO_NUMBERS, Numbers

Measure = Callable[[Board[Any], Participant, Participant | None], int | None]
MeasureOfId = Callable[[Board[Any], Participant, Participant | None, str], int]
QUALITIES: tuple[str, ...] = get_args(Quality)  # each stands for its place in this list
OF_A_BLOW = ("roll", "damage", "armour", "guard", "margin")  # a trigger is told these by what raised it
SIGNS: dict[str, Callable[[int, int], bool]] = {
    "<=": operator.le, ">=": operator.ge, "<": operator.lt, ">": operator.gt, "=": operator.eq,
}  # fmt: skip


def _neighbours(board: Board[P], who: P) -> list[P]:
    return [one for one in board.everyone() if one.id != who.id and distance(one.at, who.at) <= 1]


def beside(board: Board[P], who: P, allies: bool) -> int:
    return sum((one.side == who.side) == allies for one in _neighbours(board, who))


def is_or_has(who: Participant, name: str) -> bool:
    """An effect, a trait, a people, a kind of fighter or the weapon in hand."""
    spec = who.spec
    own = (spec.people, who.weapon, *spec.traits)
    return name in who.effects or name == spec.kind or any(one and one.name == name for one in own)


def _characteristic(name: str) -> Measure:
    return lambda board, who, other: getattr(who.totals, name)


# Each is asked of one fighter, with the other party if there is one. Its words are `condition-number-NAME`.
NUMBERS: dict[str, Measure] = {
    "hp": lambda board, who, other: who.hp,
    "max_hp": lambda board, who, other: who.max_hp,
    "hp_lost": lambda board, who, other: who.max_hp - who.hp,
    "tenth_lost": lambda board, who, other: (who.max_hp - who.hp) * 10 // who.max_hp,
    "body": lambda board, who, other: who.body,
    "helmet": lambda board, who, other: who.helmet,
    "psi": lambda board, who, other: who.psi_left,
    "quality": lambda board, who, other: QUALITIES.index(who.weapon.quality) if who.weapon else 0,
    "adjacent_ally": lambda board, who, other: beside(board, who, allies=True),
    "adjacent_enemy": lambda board, who, other: beside(board, who, allies=False),
    "attacks": lambda board, who, other: who.ordered(Attack),
    "defences": lambda board, who, other: who.ordered(Defend),
    "distance": lambda board, who, other: distance(who.at, other.at) if other else None,
    "round": lambda board, who, other: board.round,
    **{name: _characteristic(name) for name in CHARACTERISTICS},
}
# These are written `NAME.ID`.
NUMBERS_OF_AN_ID: dict[str, MeasureOfId] = {
    "stacks": lambda board, who, other, id_: who.doses.count(id_),
    "adjacent": lambda board, who, other, id_: sum(
        is_or_has(one, id_) for one in _neighbours(board, who) if not (other and one.id == other.id)
    ),
}


class Term(NamedTuple):
    """One side of a comparison."""

    name: str = ""  # empty for a plain number
    id: str = ""
    of_other: bool = False
    value: int = 0


class Comparison(NamedTuple):
    left: Term
    sign: str
    right: Term


@lru_cache(maxsize=1024)
def term_in(written: str) -> Term | None:
    if re.fullmatch("-?[0-9]{1,7}", written):
        return Term(value=int(written))
    if written in QUALITIES:
        return Term(id=written, value=QUALITIES.index(written))
    name, dot, id_ = written.removeprefix("other.").partition(".")
    known = (id_ and name in NUMBERS_OF_AN_ID) if dot else (name in NUMBERS or name in OF_A_BLOW)
    return Term(name, id_, written.startswith("other.")) if known else None


@lru_cache(maxsize=1024)
def comparison_in(condition: str) -> Comparison | None:
    words = condition.split(" ")
    if len(words) != 3 or words[1] not in SIGNS:
        return None
    left, right = term_in(words[0]), term_in(words[2])
    return Comparison(left, words[1], right) if left and right and (left.name or right.name) else None


def terms_in(condition: str) -> list[Term]:
    compared = comparison_in(condition)
    return [compared.left, compared.right] if compared else []


def measure(board: Board[P], term: Term, who: P, other: P | None, numbers: Numbers = NO_NUMBERS) -> int | None:
    """None if there is no such number just now."""
    if not term.name:
        return term.value
    if term.of_other:
        if other is None:
            return None
        who, other = other, who
    if term.id:
        return NUMBERS_OF_AN_ID[term.name](board, who, other, term.id)
    return numbers.get(term.name) if term.name in OF_A_BLOW else NUMBERS[term.name](board, who, other)
