"""Every way that a roll can fall, with its chance."""

from functools import lru_cache

import numpy as np

from game.model.events import Faces, Pool
from game.model.house import House
from game.questions.contests import hits, holds
from game.systems.checks import passes
from game.systems.pools import read_pool

NEGLIGIBLE = 1e-9
_TRACE = 1e-12


@lru_cache(maxsize=64)
def exploding(sides: int) -> tuple[tuple[Faces, float], ...]:
    """Explosions are followed until less than NEGLIGIBLE is left; the last top face is then taken as it stands."""
    if not sides:
        return (((), 1.0),)
    falls: list[tuple[Faces, float]] = []
    tops: Faces = ()
    chance = 1.0
    while chance >= NEGLIGIBLE:
        chance /= sides
        falls += [((*tops, face), chance) for face in range(1, sides)]
        tops += (sides,)
    return (*falls, ((*tops, 1), chance))


@lru_cache(maxsize=1024)
def pools(house: House, points: int, bonus: int = 0) -> tuple[tuple[Pool, float], ...]:
    """One roll for each sum: the rules read nothing else off a pool when they settle a contest."""
    dice = max(0, min(points, house.max_dice))
    chances = np.ones(1)
    for _ in range(dice):
        chances = np.convolve(chances, np.full(6, 1 / 6))
    falls = []
    for above_ones, chance in enumerate(chances.tolist()):
        faces = tuple(1 + min(5, max(0, above_ones - 5 * die)) for die in range(dice))
        falls.append((read_pool(house, faces, points, bonus), chance))
    return tuple(falls)


@lru_cache(maxsize=4096)
def contest(
    house: House, points: int, bonus: int, defence: int, cover: int, spell: bool = False
) -> tuple[float, float]:
    """The chances of a plain hit and of a critical one."""
    chances = [0.0, 0.0]
    for roll, chance in pools(house, points, bonus):
        for against, other in pools(house, defence, cover):
            if (not roll.failed and not holds(against, roll.total)) if spell else hits(house, roll, against):
                chances[roll.crit] += chance * other
    return chances[0], chances[1]


def pool_passes(house: House, points: int, bonus: int, difficulty: int) -> float:
    return sum(chance for roll, chance in pools(house, points, bonus) if passes(roll, difficulty))


def within_the_possible(chance: float, may_happen: bool, may_not: bool) -> float:
    """An explosion has no limit, so what needs more of them than were followed is still not impossible."""
    return min(max(chance, _TRACE * may_happen), 1 - _TRACE * may_not)
