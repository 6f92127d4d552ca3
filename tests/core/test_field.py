import random
from itertools import combinations, pairwise

import pytest

from game.core.field import Field, distance
from game.core.paths import reachable, route


def rough_field(seed):
    luck = random.Random(seed)
    return Field(tuple("".join(luck.choices(".#~%+", [12, 3, 3, 1, 1], k=11)) for _ in range(8)), 2)


def test_distance_is_the_larger_of_dx_and_dy():
    assert distance((1, 7), (4, 2)) == distance((7, 1), (2, 4)) == 5


@pytest.mark.parametrize(
    ("tile", "seen"), [("#", False), ("+", False), ("=", False), ("'", True), ("%", True), ("~", True)]
)
def test_only_walls_and_shut_doors_block_sight(tile, seen):
    assert Field(("#####", f"..{tile}..", "#####"), 2).sees((0, 1), (4, 1)) == seen


@pytest.mark.parametrize("seed", range(4))
def test_sight_is_symmetric(seed):
    field = rough_field(seed)
    assert {(field.sees(a, b), field.sees(b, a)) for a, b in combinations(field.steps, 2)} == {
        (True, True),
        (False, False),
    }


@pytest.mark.parametrize("seed", range(8))
def test_a_route_is_as_short_as_a_plain_search_finds(seed):
    field = rough_field(seed)
    start, *taken = random.Random(seed).sample(sorted(field.steps), 6)
    for goal, steps in reachable(field, start, 999, taken).items():
        path = route(field, start, goal, taken)
        assert sum(field.steps[cell] for cell in path) == steps
        assert all(distance(a, b) == 1 and b not in taken for a, b in pairwise([start, *path]))
        assert [start, *path][-1] == goal
