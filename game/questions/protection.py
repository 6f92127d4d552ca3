"""Guard and armour: how much there is, and in what order a blow meets it."""

from typing import Any, Literal, TypeVar

import numpy as np
from numpy.typing import NDArray

from game.core.board import Board, P
from game.model.house import House
from game.model.values import Bonus
from game.questions.conditions import totals_against

N = TypeVar("N", int, NDArray[np.signedinteger[Any]])  # the odds ask about many blows at once


def load_penalty(house: House, weapons: int) -> int:
    return house.load_penalty * max(0, weapons - house.free_weapons)


def guard_total(rolled: int, bonus: int, shield: int, load: int) -> int:
    return max(0, rolled + bonus + shield - load)


def guard_terms(house: House, totals: Bonus, weapons: int, first: bool) -> tuple[int, int, int]:
    """The bonus, the shield and the load of a defence roll. `first`: of the round."""
    return totals.guard + totals.defence, totals.shield if first else 0, load_penalty(house, weapons)


def guard_in_time(ordered: int, beat: int, free: bool) -> bool:
    """Whether a defence ordered in one beat meets a blow of another."""
    return not free or ordered < beat


def one_blow_a_guard(house: House) -> bool:
    """Whether a blow meets only the first defence roll that is left, and uses all of it."""
    return house.defence == "first"


def guard_kept(house: House, guard: N, stopped: N) -> N:
    return guard - stopped if house.defence == "pool" else guard


def armour_met(house: House, crit: bool) -> tuple[Literal["body", "helmet"], ...]:
    if crit:
        return ("helmet",)
    return ("helmet", "body") if house.wear == "helmet_first" else ("body", "helmet")


def soaked(board: Board[P], target: P, attacker: P, damage: int) -> int:
    """What the target's hide takes off a blow that has reached their flesh; below 0 for one who is frail."""
    totals = totals_against(board, target, attacker) if target.features else target.totals
    return damage - past_hide(totals, damage) if damage and (totals.soak or totals.resist) else 0


def past_hide(totals: Bonus, damage: int) -> int:
    return max(0, damage * max(0, 100 - totals.resist) // 100 - totals.soak)
