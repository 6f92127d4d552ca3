from collections import Counter
from math import comb
from random import Random

import pytest

from game.lab.compare import verdict_of
from game.lab.estimates import Estimate, mean, paired_difference, quantile, share
from game.lab.matrix import Record


def covers(estimate, truth):
    return estimate.low <= truth <= estimate.high


@pytest.mark.parametrize(("chance", "fights"), [(0.5, 100), (0.37, 1000), (0.03, 200), (0.9, 50)])
def test_a_share_is_covered_95_times_in_100(chance, fights):
    covered = sum(
        comb(fights, wins) * chance**wins * (1 - chance) ** (fights - wins)
        for wins in range(fights + 1)
        if covers(share(wins, fights), chance)
    )
    assert 0.935 < covered < 0.975


def test_what_never_happened_is_still_possible():
    assert share(0, 100) == pytest.approx((0, 0, 0.037), abs=0.0005)
    assert share(100, 100) == pytest.approx((1, 0.963, 1), abs=0.0005)
    assert paired_difference(0, 0, 100).margin > 0.01


@pytest.mark.parametrize("fights", [6, 100])
def test_a_mean_is_covered_even_in_a_short_run(fights):
    luck = Random(1)
    runs = (Counter(luck.randint(1, 6) + luck.randint(1, 6) for _ in range(fights)) for _ in range(1500))
    assert 0.93 < sum(covers(mean(run), 7) for run in runs) / 1500 < 0.97


@pytest.mark.parametrize(("gain", "loss"), [(0.2, 0.1), (0.04, 0.01)])
def test_a_paired_difference_is_covered(gain, loss):
    luck = Random(2)
    runs = (Counter(luck.choices("+-=", [gain, loss, 1 - gain - loss], k=300)) for _ in range(1500))
    assert 0.93 < sum(covers(paired_difference(run["+"], run["-"], 300), gain - loss) for run in runs) / 1500 < 0.975


def test_quantiles():
    assert [quantile({3: 10, 4: 80, 9: 10}, part) for part in (0.1, 0.5, 0.95)] == [3, 4, 9]


def test_a_fight_that_nobody_won_counts_a_half():
    assert Record(wins=5, losses=1, draws=3, stalemates=1).score.value == 0.7


@pytest.mark.parametrize(
    ("low", "high", "verdict"),
    [(0.001, 0.1, "better"), (-0.1, -0.001, "worse"), (-0.01, 0.015, "same"), (-0.01, 0.05, "unclear")],
)
def test_verdicts(low, high, verdict):
    assert verdict_of(Estimate((low + high) / 2, low, high)) == verdict
