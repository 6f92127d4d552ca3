"""Figures with their 95% intervals."""

from collections.abc import Mapping
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        return (self.high - self.low) / 2


UNKNOWN = Estimate(0.0, 0.0, 1.0)  # a share of no fights


def share(count: float, total: float) -> Estimate:
    """Wilson's interval, which stays honest near 0 and 1."""
    if not total:
        return UNKNOWN
    found, pull = count / total, Z * Z / total
    middle = (found + pull / 2) / (1 + pull)
    half = Z * sqrt(found * (1 - found) / total + pull / total / 4) / (1 + pull)
    return Estimate(found, middle - half if count else 0.0, middle + half if count < total else 1.0)


def mean(counts: Mapping[int, int]) -> Estimate:
    """Student's interval, with his quantile from Fisher's series."""
    total = sum(counts.values())
    free = max(1, total - 1)
    t = Z + (Z**3 + Z) / (4 * free) + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * free**2)
    average = sum(value * count for value, count in counts.items()) / (total or 1)
    spread = sum((value - average) ** 2 * count for value, count in counts.items()) / free
    half = t * sqrt(spread / (total or 1))
    return Estimate(average, average - half, average + half)


def paired_difference(gained: int, lost: int, total: int) -> Estimate:
    """Agresti and Min's interval: half a fight in each cell keeps it from closing up when few fights differ."""
    up, down, padded = gained + 0.5, lost + 0.5, total + 2
    middle, half = (up - down) / padded, Z * sqrt(up + down - (up - down) ** 2 / padded) / padded
    return Estimate((gained - lost) / (total or 1), max(-1.0, middle - half), min(1.0, middle + half))


def quantile(counts: Mapping[int, int], part: float) -> int:
    wanted, so_far = part * sum(counts.values()), 0
    for value in sorted(counts):
        so_far += counts[value]
        if so_far >= wanted:
            return value
    return 0
