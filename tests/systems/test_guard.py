import pytest

from game.model.events import Guarded
from tests.fights import SWORD, d100, karl, wolf

SHIELD = {"name": "buckler", "slot": "shield", "durability": 30, "bonus": {"shield": 20}}


def guards(orders, **keys):
    return [event.total for event in d100([karl(**keys), wolf()], orders).all(Guarded)]


@pytest.mark.parametrize(("manner", "one", "two"), [("pool", 60, 90), ("each", 90, 100), ("first", 50, 80)])
def test_how_a_guard_meets_two_blows(manner, one, two):
    for answer, hp in (("wait, defend [50]", one), ("defend, defend [50 30]", two)):
        orders = f"Karl: attack Wolf, attack Wolf [{'60 30' if manner == 'each' else '40 50'}] / Wolf: {answer}"
        assert d100([karl(weapons=[SWORD]), wolf()], orders, house={"defence": manner})["Wolf"].hp == hp


def test_a_guard_ends_with_the_round():
    assert d100([karl(), wolf()], "Wolf: defend [99]", "Karl: attack Wolf [30]")["Wolf"].hp == 70


def test_defences_are_rolled_before_anything_else_and_explode():
    fight = d100([karl(), wolf()], "Karl: attack Wolf, defend [100 5 30]")
    assert (fight.all(Guarded)[0].total, fight["Wolf"].hp) == (105, 70)


def test_a_shield_adds_to_the_first_defence_only():
    assert guards("Karl: defend, defend [10 10]", shield=20) == [30, 10]


def test_a_shield_gives_nothing_without_a_defence():
    assert d100([karl(), wolf(shield=20)], "Karl: attack Wolf [10]")["Wolf"].hp == 90


@pytest.mark.parametrize(("weapons", "totals"), [(2, [90, 30]), (3, [50, 0]), (4, [10, 0])])
def test_load_comes_off_every_defence_down_to_zero(weapons, totals):
    assert guards("Karl: defend, defend [85 30]", weapons=[SWORD] * weapons, shield=5) == totals


def test_hands_and_load_count_as_the_round_starts():
    assert guards("Karl: stow shield, defend [10]", shield=20) == [30]
    assert guards("Karl: attack Wolf, defend [50 1]", weapons=[SWORD] * 3) == [10]


def test_a_shield_loses_what_its_bonus_stops_and_breaks_at_zero():
    fight = d100([karl(), wolf(gear=[SHIELD])], *["Karl: attack Wolf [34] / Wolf: defend [14]"] * 3)
    assert [[item.left for item in items] for items in fight.each_round("Wolf", "items")] == [[10], [], []]
    assert fight.each_round("Wolf") == [100, 100, 80]


def test_a_bare_shield_never_wears():
    assert d100([karl(), wolf(shield=20)], *["Karl: attack Wolf [34] / Wolf: defend [14]"] * 5)["Wolf"].hp == 100


def test_a_shield_stowed_in_mid_round_still_guards():
    assert (
        d100([karl(), wolf(gear=[SHIELD])], "Karl: attack Wolf [34] / Wolf: stow shield, defend [14]")["Wolf"].hp == 100
    )
