from itertools import product
from math import prod

import pytest

from game.odds.arrival import arrival_chances
from tests.fights import SWORD, anna, d100, karl, wolf

FIELDS = {
    "open": ".........\n" * 4,
    "water": "...~~....\n" * 4,
    "wall": "...#.....\n" * 3 + ".........",
    "fenced": "...#.....\n" * 4,
}
LENGTHS = {"10": 0.33, "40": 0.34, "70": 0.32, "100 10": 0.01}  # a roll for each, and their chances


@pytest.mark.parametrize("ground", FIELDS)
@pytest.mark.parametrize(("x", "reach"), [(5, 1), (8, 1), (8, 2)])
def test_the_chance_to_arrive_is_the_engines(ground, x, reach):
    def after(*rolls):
        fighters = [karl(weapons=[SWORD | {"reach": reach}]), wolf((x, 1)), anna((4, 2))]
        rounds = [f"Karl: approach Wolf [{roll} ...]" for roll in rolls]
        return d100(fighters, *rounds or ["Karl: wait"], map=FIELDS[ground])

    def arrives(rolls):
        fight = after(*rolls)
        return fight.view.field.reaches(fight["Karl"].at, fight["Wolf"].at, reach)

    true = [sum(prod(map(LENGTHS.get, rolls)) * arrives(rolls) for rolls in product(LENGTHS, repeat=n)) for n in (1, 2)]
    start = after()
    assert arrival_chances(start.view, start["Karl"], start["Wolf"], 2) == pytest.approx(true, abs=0.015)
