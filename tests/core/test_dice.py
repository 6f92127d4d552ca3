from collections import Counter
from itertools import product
from math import sqrt

import icepool
import pytest

from game.components.battle import Stream
from game.content.rulebook import load_rules
from game.core.dice import explode, face, stream
from game.questions.contests import hits
from game.systems.pools import read_pool, roll_pool

HOUSE = load_rules("d6").rules.house
CRIT_FROM = {1: 6, 2: 10, 3: 15, 4: 20, 5: 25, 6: 30}
ROLLS = 20_000


def fits(samples, die):
    """Chi-square at about one in ten thousand, by Wilson and Hilferty's approximation."""
    seen = Counter(samples)
    expected = {outcome: seen.total() * float(die.probability(outcome)) for outcome in die.outcomes()}
    chi, free = sum((seen[outcome] - n) ** 2 / n for outcome, n in expected.items()), len(expected) - 1
    return seen.keys() <= expected.keys() and chi < free * (1 - 2 / (9 * free) + 3.72 * sqrt(2 / (9 * free))) ** 3


def every_roll(points):
    return [read_pool(HOUSE, faces, points) for faces in product(range(1, 7), repeat=min(points, 6))]


def test_the_measure_of_fit_notices_a_slightly_loaded_die():
    dice = stream(1, "Karl")
    assert not fits((min(6, face(dice, 61) // 10 + 1) for _ in range(ROLLS)), icepool.d6)


@pytest.mark.parametrize("sides", [2, 6, 35, 100])
def test_a_seeded_die_is_fair(sides):
    dice = stream(1, "Karl")
    assert fits((face(dice, sides) for _ in range(ROLLS)), icepool.d(sides))


@pytest.mark.parametrize("sides", [4, 35])
def test_seeded_explosions_follow_the_exact_distribution(sides):
    dice, cap = stream(2, "Karl"), 2 * sides
    exact = icepool.d(sides).explode(depth=3).clip(None, cap)
    assert fits((min(cap, sum(explode(dice, sides))) for _ in range(ROLLS)), exact)


def test_every_run_of_faces_explodes_to_the_exact_distribution():
    runs = product(range(1, 7), repeat=4)
    totals = [min(24, sum(explode(Stream("", 0, (*faces, 1)), 6))) for faces in runs]
    assert icepool.Die(totals).equals(icepool.d6.explode(depth=3), simplify=True)


@pytest.mark.parametrize("points", [1, 2, 3, 4, 5, 6, 9])
def test_pools_have_the_exact_totals_crits_and_botches(points):
    dice, extra = min(points, 6), max(0, points - 6)
    exact = (dice @ icepool.d6).map(lambda n: (n + extra, n + extra >= CRIT_FROM[dice], n == dice))
    assert icepool.Die(Counter((roll.total, roll.crit, roll.botch) for roll in every_roll(points))).equals(exact)


@pytest.mark.parametrize(("attack", "defence"), [(1, 1), (2, 3), (3, 2)])
def test_an_attack_hits_with_the_exact_chance(attack, defence):
    exact = icepool.map(lambda a, d: a > attack and (d == defence or d <= a), attack @ icepool.d6, defence @ icepool.d6)
    assert icepool.Die(Counter(hits(HOUSE, a, d) for a, d in product(every_roll(attack), every_roll(defence)))).equals(
        exact
    )


def test_seeded_pools_follow_the_exact_distribution():
    dice = stream(3, "Karl")
    assert fits((roll_pool(HOUSE, dice, 3).total for _ in range(ROLLS)), 3 @ icepool.d6)


@pytest.mark.parametrize("other", [(1, "Wolf"), (2, "Karl")], ids=["owner", "seed"])
def test_streams_are_independent(other):
    one, two = stream(1, "Karl"), stream(*other)
    assert fits((6 * face(one, 6) + face(two, 6) - 6 for _ in range(ROLLS)), icepool.d(36))


def test_the_first_rolls_of_neighbouring_seeds_are_fair():
    assert fits((face(stream(seed, "Karl"), 100) for seed in range(ROLLS)), icepool.d100)


def test_entered_faces_do_not_move_the_seed():
    plain, mixed = stream(1, "Karl"), stream(1, "Karl")
    mixed.entered = (7, 0, 0)
    assert [face(mixed, 100) for _ in range(3)] == [7, face(plain, 100), face(plain, 100)]
