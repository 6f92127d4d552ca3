import pytest

from game.model.events import Struck
from tests.fights import SWORD, d6, d100, karl, play, rolf, wolf

DUEL = [karl(hp=50, weapons=[SWORD]), wolf(hp=50, weapons=[SWORD])]


def test_a_mutual_kill_is_a_draw_and_hp_stops_at_zero():
    fight = d100(DUEL, "Karl: attack Wolf [86] / Wolf: attack Karl [55]")
    assert (fight.outcome, fight["Karl"].hp, fight["Wolf"].hp) == ("draw", 0, 0)


def test_one_hp_is_life():
    assert d100(DUEL, "Karl: attack Wolf [49]")["Wolf"].alive


@pytest.mark.parametrize("rules", ["d100", "combined"])
@pytest.mark.parametrize(("deaths", "dice", "outcome"), [("round", 60, "draw"), ("beat", "", "win")])
def test_the_dying_strike_back_unless_deaths_come_each_beat(rules, deaths, dice, outcome):
    orders = f"Karl: attack Wolf [60] / Wolf: wait, attack Karl [{dice}]"
    assert play(rules, DUEL, orders, house={"deaths": deaths}).outcome == outcome


def test_the_dying_can_be_struck_again():
    fight = d100([*DUEL, rolf()], "Karl: attack Wolf, attack Wolf [60 60]")
    assert (len(fight.all(Struck)), fight["Rolf"].hp) == (2, 100)


def test_the_dying_cannot_move():
    assert d100(DUEL, "Karl: attack Wolf [60] / Wolf: flee").lapses == ["dying"]


def test_a_fight_of_three_sides_goes_on_while_two_are_left():
    assert d100([*DUEL, rolf(side="green")], "Karl: attack Wolf [60]").outcome == "ongoing"


@pytest.mark.parametrize("rules", ["d100", "d6", "combined"])
def test_thirty_quiet_rounds_are_a_stalemate(rules):
    fight = play(rules, [karl(), wolf()], *[""] * 40)
    assert (fight.outcome, fight.view.round) == ("stalemate", 30)


@pytest.mark.parametrize(("answer", "body", "rounds"), [("wait", 0, 32), ("wait", 50, 32), ("defend [90]", 0, 30)])
def test_only_lost_hp_or_armour_restarts_the_count(answer, body, rounds):
    assert (
        d100([karl(), wolf(body=body)], "", f"Karl: attack Wolf [10] / Wolf: {answer}", *[""] * 40).view.round == rounds
    )


def test_the_last_round_ends_even_a_bloody_fight():
    fight = d100(DUEL, *["Karl: attack Wolf [2]"] * 5, house={"max_rounds": 3})
    assert (fight.outcome, fight.view.round) == ("stalemate", 3)


def test_a_kill_in_the_last_round_is_still_a_win():
    assert d100(DUEL, "Karl: attack Wolf [60]", house={"max_rounds": 1}).outcome == "win"


def test_in_d6_the_fight_stops_the_moment_it_is_decided():
    fight = d6(
        [karl(hp=1, melee=1, strength=1, effects=["bleeding"]), wolf(hp=1)], "Karl: attack Wolf, attack Wolf [3]"
    )
    assert (fight.view.winner, fight["Karl"].hp, fight.lapses) == ("blue", 1, [])


@pytest.mark.parametrize("orders", ["attack Wolf", "attack Wolf, wait"])
def test_an_action_left_unused_is_the_same_as_a_wait(orders):
    fighters = [karl(hp=1, effects=["bleeding"]), wolf(hp=5)]
    assert play("combined", fighters, f"Karl: {orders} [10]", house={"deaths": "beat"}).outcome == "win"
