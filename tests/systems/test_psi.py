import pytest

from tests.fights import BOLT, d6, karl, play, wolf


def focus(rules, dice, **keys):
    sheet = play(rules, [karl(sorcery=len(dice.split()), psi=50), wolf()], f"Karl: focus [{dice}]", **keys)["Karl"]
    return sheet.psi, sheet.hp


@pytest.mark.parametrize(("dice", "psi", "hp"), [("4 5", 9, 100), ("4 1", 3, 100), ("2 1 1", 0, 100), ("1 1", 0, 98)])
def test_focus_makes_a_new_pool_and_each_one_takes_a_point(dice, psi, hp):
    assert focus("d6", dice) == (psi, hp)


def test_in_combined_a_point_of_backlash_has_its_own_price():
    assert focus("combined", "1 1") == (0, 76)


def test_under_overdraw_a_one_costs_nothing():
    assert focus("d6", "4 1", house={"backlash": "overdraw"}) == (5, 100)


@pytest.mark.parametrize(
    ("psi", "house", "left"),
    [(5, "ones", (1, 100)), (3, "ones", (0, 99)), (5, "overdraw", (3, 100)), (0, "overdraw", (0, 98))],
)
def test_what_a_cast_with_two_ones_costs(psi, house, left):
    fight = d6(
        [karl(sorcery=3, psi=psi, spells=[BOLT]), wolf()], "Karl: cast bolt Wolf [1 1 4]", house={"backlash": house}
    )
    assert (fight["Karl"].psi, fight["Karl"].hp, fight["Wolf"].hp) == (*left, 97)


def test_the_spell_goes_off_even_if_it_kills_its_caster():
    assert d6([karl(hp=1, sorcery=2, psi=2, spells=[BOLT]), wolf(hp=3)], "Karl: cast bolt Wolf [1 4]").outcome == "draw"
