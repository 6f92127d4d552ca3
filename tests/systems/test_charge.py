import pytest

from tests.fights import BOW, SWORD, d100, karl, trait, wolf


def wolf_hp(orders, x=4, weapon=SWORD, **keys):
    return d100([karl(weapons=[weapon], **keys), wolf((x, 1))], *orders.split("|"), house={"charge": 25})["Wolf"].hp


def test_a_melee_attack_after_an_approach_is_a_charge():
    assert wolf_hp("Karl: approach Wolf, attack Wolf [1 10]") == 65


@pytest.mark.parametrize(
    "orders",
    [
        "Karl: move 3 1, attack Wolf [1 10]",
        "Karl: approach Wolf [1] | Karl: attack Wolf [10]",
        "Karl: wait, attack Wolf [10] / Wolf: approach Karl [1]",
    ],
)
def test_it_takes_ones_own_approach_in_the_same_round(orders):
    assert wolf_hp(orders) == 90


def test_an_approach_that_lapsed_is_no_charge():
    assert wolf_hp("Karl: approach Wolf, attack Wolf [10]", x=2) == 90


def test_a_shot_is_no_charge():
    assert wolf_hp("Karl: approach Wolf, attack Wolf [1 10]", x=10, weapon=BOW) == 90


def test_losing_the_last_cell_to_the_enemy_does_not_cost_the_charge():
    assert wolf_hp("Karl: approach Wolf, attack Wolf [1 10] / Wolf: approach Karl [50]", x=3) == 65


def test_one_approach_makes_one_charge():
    assert wolf_hp("Karl: approach Wolf, attack Wolf, attack Wolf [1 10 10]", traits=trait(actions=1)) == 55
