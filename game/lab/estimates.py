"""Figures with their 95% intervals."""

from collections.abc import Mapping
from math import inf, sqrt
from statistics import NormalDist
from typing import NamedTuple

Z = NormalDist().inv_cdf(0.975)
_FEW = 30  # so few equal values say nothing of their spread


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
    """Student's interval. Values that are all alike get the rule of three, or no bounds if they are few."""
    from scipy.special import stdtrit  # slow to import, and the game itself never needs it

    total = sum(counts.values())
    average = sum(value * count for value, count in counts.items()) / (total or 1)
    if squares := sum((value - average) ** 2 * count for value, count in counts.items()):
        half = float(stdtrit(total - 1, 0.975)) * sqrt(squares / (total - 1) / total)
    else:
        half = inf if total < _FEW else 3 / total
    return Estimate(average, average - half, average + half)


def paired_difference(gained: float, lost: float, total: int, among: int = 1) -> Estimate:
    """Agresti and Min's interval: half a fight in each cell keeps it from closing up when few fights differ.

    It is widened by Bonferroni's rule, so that `among` such intervals all hold together 95 times in 100.
    """
    z = NormalDist().inv_cdf(1 - 0.025 / among)
    up, down, padded = gained + 0.5, lost + 0.5, total + 2
    middle, half = (up - down) / padded, z * sqrt(up + down - (up - down) ** 2 / padded) / padded
    return Estimate((gained - lost) / (total or 1), max(-1.0, middle - half), min(1.0, middle + half))


def ratio(top: float, bottom: float, top_variance: float, bottom_variance: float, covariance: float) -> Estimate:
    """Fieller's interval, which has no bounds while the divisor could be 0."""
    value = top / bottom if bottom else 0.0
    a, b, c = bottom**2 - Z**2 * bottom_variance, top * bottom - Z**2 * covariance, top**2 - Z**2 * top_variance
    if a <= 0:
        return Estimate(value, -inf, inf)
    half = sqrt(max(0, b * b - a * c))
    return Estimate(value, float((b - half) / a), float((b + half) / a))


def quantile(counts: Mapping[int, int], part: float) -> int:
    wanted, so_far = part * sum(counts.values()), 0
    for value in sorted(counts):
        so_far += counts[value]
        if so_far >= wanted:
            return value
    return 0
