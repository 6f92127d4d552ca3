"""How the blows of one round share their target's guard.

What passes the guard of one blow depends on the others. A round is split here into cases, within each of which the
blows are independent, so that each can be landed by itself.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import assert_never

import numpy as np

from game.model.house import House
from game.odds.duel.grid import Floats

Sizes = Floats  # the chance of each size of a blow: a row for plain ones, and a row for crits
Case = tuple[float, list[Sizes | None]]  # its weight, and what passes of each blow; None is nothing at all
_TOO_RARE = 1e-11


def cases(house: House, blows: Sequence[Sizes], guards: Sequence[Floats], lump: int = 1) -> Iterator[Case]:
    """Chances needn't add up to 1. Guards within `lump` of each other may be taken for one case."""
    if not guards:
        yield 1.0, [*blows]
        return
    match house.defence:
        case "first":
            yield 1.0, [*map(_past, blows, guards), *blows[len(guards) :]]
        case "pool":
            yield from _used_up(blows, reduce(np.convolve, guards))
        case "each":
            yield from _met_whole(blows, reduce(np.convolve, guards), lump)
        case unknown:
            assert_never(unknown)


def _past(blow: Sizes, guard: Floats) -> Sizes:
    less = np.stack([np.convolve(row, guard[::-1]) for row in blow])
    past = less[:, len(guard) - 1 :].copy()
    past[:, 0] = less[:, : len(guard)].sum(axis=1)
    return past


def _used_up(blows: Sequence[Sizes], guard: Floats) -> Iterator[Case]:
    """A case for each blow that may be the one to break through: the later ones meet no guard."""
    for index, blow in enumerate(blows):
        through = _past(blow, guard)
        through[:, 0] = 0
        yield 1.0, [*[None] * index, through, *blows[index + 1 :]]
        guard = np.convolve(guard, blow.sum(axis=0)[::-1])[blow.shape[1] - 1 :]
    yield float(guard.sum()), [None] * len(blows)


def _met_whole(blows: Sequence[Sizes], guard: Floats, lump: int) -> Iterator[Case]:
    if len(blows) < 2:
        yield 1.0, [_past(blow, guard) for blow in blows]
        return
    low = 0
    while low < len(guard):
        # From here on at most one blow passes, bar a trace, and then nothing ties them together.
        second = sorted(float(blow[:, low + 1 :].sum()) for blow in blows)[-2]
        high = low + lump if guard[low:].sum() * second > 1e3 * _TOO_RARE else len(guard)
        part = np.concatenate((np.zeros(low), guard[low:high]))
        if weight := float(part.sum()):
            yield weight, [_past(blow, part / weight) for blow in blows]
        low = high
