import pytest

from game.ai.master.plain_duel import checked
from game.components.battle import Stream
from game.content.variants import load_variant
from game.model.orders import Attack, Defend, Flee
from game.rulesets import begin

A, B = 2, 4  # their ids
WEAK_BLADES = ("A.body=0", "B.body=0", "house.fumbles=false", "weapon.blade.damage=1d60")  # best met with a guard


def after_check(orders, *changes):
    with begin(load_variant("examples/blows.toml", None, (*WEAK_BLADES, *changes)), 1) as battle:
        battle.next_round()
        checking = checked(battle.view("blue"), A, orders, Stream("", 1))
        with pytest.raises(StopIteration) as done:
            while True:
                next(checking)
    return done.value.value


def test_a_choice_that_best_play_punishes_is_changed_and_a_sound_one_is_kept():
    assert after_check((Attack(B), Attack(B))) == (Defend(), Attack(B))
    assert after_check((Attack(B), Defend())) == (Attack(B), Defend())


@pytest.mark.parametrize("change", ["house.deaths=beat", "rules=combined", "B.effects=bleeding"])
def test_a_duel_with_more_in_it_is_left_to_the_search(change):
    assert after_check((Attack(B), Attack(B)), change) == (Attack(B), Attack(B))


def test_other_orders_are_left_alone():
    assert after_check((Attack(B), Flee())) == (Attack(B), Flee())
