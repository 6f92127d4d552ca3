import pytest

from game.model.events import Struck
from tests.fights import d100, karl, trait, wolf

PIKEMAN = karl(weapons=[{"name": "pike", "damage": "1d100", "reach": 2, "first_strike": True}])
FRENZY = trait(actions=1)


def test_frenzy_grants_a_third_action_in_a_third_beat():
    fight = d100([karl(traits=FRENZY), wolf()], "Karl: wait, wait, attack Wolf [10] / Wolf: wait, attack Karl [5]")
    assert [blow.damage for blow in fight.all(Struck)] == [5, 10]


def test_whoever_a_first_strike_fells_loses_their_remaining_actions():
    fight = d100(
        [PIKEMAN, wolf((4, 1), hp=50, traits=FRENZY)],
        "Karl: wait, attack Wolf [50] / Wolf: approach Karl, attack Karl, attack Karl [1]",
    )
    assert (fight["Karl"].hp, fight.view.winner) == (100, "blue")


def test_whoever_survives_a_first_strike_strikes_on():
    fight = d100(
        [PIKEMAN, wolf((4, 1), hp=50)], "Karl: wait, attack Wolf [49] / Wolf: approach Karl, attack Karl [1 10]"
    )
    assert [(blow.manner, blow.damage) for blow in fight.all(Struck)] == [("first", 49), ("attack", 30)]


@pytest.mark.parametrize("orders", ["wait, attack Karl [10]", "move 2 1, attack Karl [1 10]"])
def test_a_pike_is_not_first_against_one_who_began_the_round_in_its_reach(orders):
    start = (2, 1) if "wait" in orders else (3, 1)
    assert d100([PIKEMAN, wolf(start, hp=50)], f"Karl: wait, attack Wolf [50] / Wolf: {orders}")["Karl"].hp == 90
