"""Temperaments show at every level."""

import pytest

from game.core.field import distance
from game.model.orders import Attack, Defend, Flee
from tests.ai.drawn import Watch, drawn
from tests.fights import BOW, SWORD

LEVELS = ("recruit", "veteran", "master")
COWARD = {"temperament": "coward", "hp": 9, "max_hp": 100}


@pytest.mark.parametrize("ai", LEVELS)
@pytest.mark.parametrize("rules", ["d100", "d6"])
def test_a_hurt_coward_flees_if_there_is_a_way_out(rules, ai):
    assert Flee in Watch(drawn(rules, "######### >...A..a# #########", A=COWARD), ai).kinds("A")


@pytest.mark.parametrize("ai", LEVELS)
@pytest.mark.parametrize("rules", ["d100", "d6"])
def test_a_cornered_coward_fights(rules, ai):
    kinds = Watch(drawn(rules, "##### #Aa.> #####", A=COWARD), ai).kinds("A")
    assert Attack in kinds
    assert Flee not in kinds


@pytest.mark.parametrize("ai", ["veteran", "master"])
def test_a_brute_charges_where_another_would_wait(ai):
    def gap(temperament):
        watch = Watch(drawn("d6", "A........a", A={"temperament": temperament}), ai)
        watch.orders("A")
        return distance(watch["A"].at, watch["a"].at)

    assert gap("brute") == 1 < gap("steady")


@pytest.mark.parametrize("ai", LEVELS)
def test_the_mindless_never_guard_against_a_blow(ai):
    for seed in range(3):
        watch = Watch(drawn("d100", "Aa", A={"temperament": "mindless", "shield": 60}), ai, seed)
        assert Defend not in watch.kinds("A")


@pytest.mark.parametrize("ai", ["veteran", "master"])
def test_a_pack_gets_round_its_prey(ai):
    def apart(temperament):
        watch = Watch(drawn("d6", "...... .A.... ..Ba.. ......", A={"temperament": temperament}), ai)
        watch.orders("A")
        return distance(watch["A"].at, watch["B"].at)

    assert apart("pack") == 2 > apart("steady")


@pytest.mark.parametrize("ai", LEVELS)
def test_a_captain_turns_on_whoever_is_at_the_archer(ai):
    def target(temperament):
        """The other enemy is the easier kill, and the more dangerous."""
        picture, archer = "..... aAb.. ...B.", {"weapons": [BOW | {"damage": "1d30"}], "body": 900}
        me, other = {"temperament": temperament}, {"body": 100, "weapons": [SWORD | {"damage": "1d130"}]}
        watches = [Watch(drawn("d100", picture, A=me, B=archer, a=other), ai, seed) for seed in range(1, 7)]
        names = {id_: name for name, id_ in watches[0].ids.items()}
        return {names[order.target] for watch in watches for order in watch.orders("A") if type(order) is Attack}

    assert target("captain") == {"b"}
    assert target("steady") == {"a"}
