import pytest

from game.content.fields import GROUNDS, generate
from game.model.scene import SHUT, WALKABLE


def stretches(rows):
    """Without cutting corners, and through doors."""
    left = {(x, y) for y, row in enumerate(rows) for x, tile in enumerate(row) if tile in WALKABLE + SHUT}
    count = 0
    while left:
        count, edge = count + 1, {left.pop()}
        while edge:
            edge = left & {cell for x, y in edge for cell in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))}
            left -= edge
    return count


@pytest.mark.parametrize("ground", GROUNDS)
def test_a_field_is_joined_up_and_the_same_from_either_end(ground):
    for seed in range(30):
        rows = generate(ground, seed)
        assert stretches(rows) == 1
        assert "".join(rows) == "".join(rows)[::-1]


@pytest.mark.parametrize("ground", GROUNDS)
def test_a_large_lopsided_field_is_joined_up(ground):
    assert {stretches(generate(ground, seed, 40, 21, mirrored=False)) for seed in range(5)} == {1}


@pytest.mark.parametrize("ground", GROUNDS)
def test_the_seed_decides_the_field(ground):
    assert generate(ground, 1) == generate(ground, 1) != generate(ground, 2)


@pytest.mark.parametrize("ground", GROUNDS)
def test_hazards_cut_nobody_off_and_no_way_leads_only_through_fire(ground):
    fields = [generate(ground, seed, hazards=True) for seed in range(20)]
    assert {stretches([row.replace("^", "#") for row in rows]) for rows in fields} == {1}
    assert sum(set("".join(rows)) & set('^"0I') != set() for rows in fields) >= 15
