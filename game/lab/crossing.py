"""Finds where along a ladder of variants a score crosses a target, and plays only near there."""

from collections import Counter
from collections.abc import Callable, Sequence
from math import ceil, inf, sqrt
from typing import NamedTuple

import numpy as np
from scipy.special import expit, logit

from game.lab.batches import Batch, Bout, Steps
from game.lab.estimates import Estimate, Z, ratio, share

_FIRST_WAVE, _GROWTH = 24, 1.25
_CLEAR = 2.5  # standard errors; more than usual, since every rung is looked at many times
_AT_EACH_END = 100  # fights, before a ladder is taken to be flat
_SPREAD = 0.5  # how far to either side of the crossing to play, in log odds


class Slope(NamedTuple):
    """A straight line through the log odds, less the target's."""

    height: float
    rise: float
    covariance: np.ndarray

    @property
    def is_clear(self) -> bool:
        return bool(abs(self.rise) > Z * sqrt(self.covariance[0, 0]))

    def error_at(self, place: float) -> float:
        return sqrt(max(0, np.array([place, 1]) @ self.covariance @ np.array([place, 1])))


class Crossing:
    """`places` rise, and the score is taken to rise or fall with them; without `ordered`, nothing is assumed."""

    def __init__(self, places: Sequence[float], target: float, ordered: bool = True) -> None:
        self.places, self.target, self.ordered = np.array(places, float), target, ordered
        self.fights = Counter[int]()
        self.points: dict[int, float] = {}

    def score(self, rung: int) -> Estimate:
        return share(self.points.get(rung, 0), self.fights[rung])

    def steps(
        self, bouts: Callable[[int, range], list[Bout]], points: Callable[[int, Bout, Batch], float],
        enough: Callable[[], bool], most: int, least: int = 0,
    ) -> Steps:  # fmt: skip
        """`bouts` gives a rung's numbered fights. The nearest rung ends with `least` fights or more."""

        def play(rungs: Sequence[int], each: int) -> Steps:
            asked = [(n, bout) for n in rungs for bout in bouts(n, range(self.fights[n], self.fights[n] + each))]
            for (rung, bout), batch in zip(asked, (yield [bout for _, bout in asked]), strict=True):
                self.fights[rung] += batch.tally.fights
                self.points[rung] = self.points.get(rung, 0) + points(rung, bout, batch)

        last, wave = len(self.places) - 1, float(_FIRST_WAVE)
        rungs = sorted({last // 3, last - last // 3}) if self.ordered else list(range(last + 1))
        while (left := most - self.fights.total()) > 0:
            yield from play(rungs, min(int(wave), ceil(left / len(rungs))))
            rungs, wave = self._in_doubt(), wave * _GROWTH
            if (len(rungs) == 1 and self.fights[rungs[0]]) or enough():
                break
        while (short := min(least, most) - self.fights[self.nearest()]) > 0:
            yield from play([self.nearest()], short)

    def _line(self, rungs: Sequence[int]) -> Slope:
        """Weighted least squares on the empirical log odds."""
        won = np.array([self.points[n] + 0.5 for n in rungs])
        all_ = np.array([self.fights[n] + 1 for n in rungs])
        odds, weights = logit(won / all_) - logit(self.target), np.sqrt(won * (1 - won / all_))
        (rise, height), covariance = np.polyfit(self.places[list(rungs)], odds, 1, w=weights, cov="unscaled")
        return Slope(float(height), float(rise), covariance)

    def _bracket(self) -> tuple[int, int]:
        """The last rung that is clearly before the crossing, and the first that is clearly past it; or the ends."""
        tried, last = sorted(self.fights), len(self.places) - 1
        whole, target = self._line(tried), self.target
        if not whole.is_clear and min(self.fights[0], self.fights[last]) < _AT_EACH_END:
            return 0, last
        way = 1 if whole.rise >= 0 else -1
        past = {
            n: way * (self.points[n] - target * self.fights[n]) / sqrt(self.fights[n] * target * (1 - target))
            for n in tried
        }
        low = max((n for n in tried if past[n] < -_CLEAR), default=0)
        return low, min((n for n in tried if past[n] > _CLEAR and n >= low), default=last)

    def slope(self) -> Slope | None:
        """Near the crossing, where any curve is nearly straight. None while it could be flat."""
        if not self.ordered or len(self.fights) < 2:
            return None
        low, high = self._bracket()
        by_nearness = sorted(self.fights, key=lambda n: max(low - n, n - high, 0))
        inside = sum(low <= n <= high for n in by_nearness)
        lines = (self._line(by_nearness[:count]) for count in range(max(2, inside), len(by_nearness) + 1))
        return next((line for line in lines if line.is_clear), None)

    def _in_doubt(self) -> list[int]:
        if not self.ordered:
            scores = {n: self.score(n) for n in self.fights}
            worst = min(max(self.target - one.low, one.high - self.target) for one in scores.values())
            return [n for n, one in scores.items() if max(one.low - self.target, self.target - one.high) <= worst]
        (low, high), line = self._bracket(), self.slope()
        if line is None or high - low < 2:
            return sorted({low, high})
        middle, half = -line.height / line.rise, _SPREAD / abs(line.rise)
        below = int(np.searchsorted(self.places, middle - half, "right")) - 1
        above = int(np.searchsorted(self.places, middle + half))
        if below <= low and above >= high:  # the bracket is tight already: look inside it
            below, above = low + (high - low) // 3, high - (high - low) // 3
        return sorted({min(max(below, low), high - 1), max(min(above, high), low + 1), self.nearest()})

    def nearest(self, shift: float = 0) -> int:
        """The rung that scores nearest to the target; with `shift`, if the line were that many errors higher."""
        if (line := self.slope()) is None:
            return min(self.fights, key=lambda n: abs(self.score(n).value - self.target), default=0)
        low, high = self._bracket()
        odds = line.height + line.rise * self.places[low : high + 1] + shift * line.error_at(-line.height / line.rise)
        misses = abs(expit(odds + logit(self.target)) - self.target) + 1e-9 * abs(odds)
        return low + int(np.argmin(misses))

    def place(self) -> Estimate | None:
        """Between the rungs, where the target is met."""
        if (line := self.slope()) is None:
            return None
        (of_rise, shared), (_, of_height) = line.covariance
        return ratio(-line.height, line.rise, of_height, of_rise, -shared)

    def margin(self) -> float:
        """Of the score at the crossing."""
        if not self.ordered:
            return max(self.score(n).margin for n in self._in_doubt())
        line = self.slope()
        return Z * line.error_at(-line.height / line.rise) * self.target * (1 - self.target) if line else inf

    @property
    def out_of_reach(self) -> bool:
        """Every rung that was tried is on one side of the target, and the nearest clearly so."""
        sides = {self.score(n).value > self.target for n in self.fights}
        nearest = self.score(self.nearest())
        at_end = not self.ordered or {0, len(self.places) - 1} & set(self.fights)
        return bool(at_end) and len(sides) == 1 and not nearest.low <= self.target <= nearest.high
