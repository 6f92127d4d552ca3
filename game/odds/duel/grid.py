"""The states of one fighter that a solution keeps: all of them, or some, evenly spread."""

from collections.abc import Iterator
from itertools import pairwise, product
from math import ceil, prod
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.signedinteger[Any]]
Floats = NDArray[np.float64]
DEAD = 0  # the first state


class Vitals(NamedTuple):
    hp: int
    body: int
    helmet: int

    @property
    def states(self) -> int:
        """That a living fighter could come to from these."""
        return self.hp * (self.body + 1) * (self.helmet + 1)


class Grid:
    """States are numbered so that a blow always leads to a lower level, or nowhere."""

    def __init__(self, whole: Vitals, most: int) -> None:
        spans = ((1, whole.hp), (0, whole.body), (0, whole.helmet))
        step = 1.0
        while prod(counts := [ceil((high - low) / step) + 1 for low, high in spans]) > most:
            step *= 1.02
        self.whole, self.exact = whole, prod(counts) == whole.states
        self.axes = [np.linspace(*span, count).round().astype(int) for span, count in zip(spans, counts, strict=True)]
        self.step = max(int(np.diff(axis).max(initial=1)) for axis in self.axes)
        places = np.indices(counts).reshape(3, -1)
        order = np.argsort(places.sum(axis=0), kind="stable")
        self._numbers = (np.argsort(order) + 1).reshape(counts)
        living = np.stack([axis[place[order]] for axis, place in zip(self.axes, places, strict=True)], axis=1)
        self.states: Ints = np.vstack(([0, 0, 0], living))
        self._kept = {Vitals(*vitals): state for state, vitals in enumerate(self.states.tolist())}
        ends = np.cumsum([0, 1, *np.bincount(places.sum(axis=0))]).tolist()
        self.levels = [slice(*pair) for pair in pairwise(ends)]

    def __len__(self) -> int:
        return len(self.states)

    def around(self, hp: Ints, body: Ints, helmet: Ints) -> Iterator[tuple[Ints, Floats]]:
        """The kept states that stand for any others, with weights that leave the means as they were."""
        sides = []
        for axis, values in zip(self.axes, (hp, body, helmet), strict=True):
            place = np.interp(values, axis, np.arange(len(axis)))
            below = place.astype(int)
            beyond = place - below
            above = [(np.minimum(below + 1, len(axis) - 1), beyond)] if beyond.any() else []
            sides.append([(below, 1 - beyond), *above])
        for (x, a), (y, b), (z, c) in product(*sides):
            yield np.where(hp > 0, self._numbers[x, y, z], DEAD), a * b * c

    def between(self, vitals: Vitals) -> list[tuple[int, float]]:
        """`around`, for one."""
        if vitals in self._kept:
            return [(self._kept[vitals], 1.0)]
        return [(int(state[0]), float(weight[0])) for state, weight in self.around(*np.array(vitals)[:, None])]

    def nearest(self, vitals: Vitals) -> int:
        """Armour that is nearly gone is not taken for broken: its bonuses still count."""
        if vitals in self._kept:
            return self._kept[vitals]
        places = []
        for axis, value in zip(self.axes, vitals, strict=True):
            place = int(np.abs(axis - value).argmin())
            places.append(place + bool(value and not axis[place]))
        return int(self._numbers[tuple(places)])
