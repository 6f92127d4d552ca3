from game.model.events import TurnBegan
from tests.fights import anna, d6, karl, refused, rolf, wolf


def order_of(fight):
    return [fight.view.fighters[event.who].name for event in fight.all(TurnBegan)]


def test_turns_follow_one_athletics_roll_made_as_the_fight_starts():
    fight = d6([karl(athletics=2), anna(), wolf(athletics=1)], "Karl: [2 3] / Wolf: [6]", "", initiative=None)
    assert order_of(fight) == ["Wolf", "Karl", "Anna"] * 2


def test_a_tie_for_initiative_is_settled_by_the_seed():
    assert {order_of(d6([karl(), wolf()], "", initiative=None, seed=n))[0] for n in range(12)} == {"Karl", "Wolf"}


def test_a_turn_is_three_actions():
    assert (
        d6([karl(melee=1, strength=2), wolf()], "Karl: attack Wolf, attack Wolf, attack Wolf [2 2 2]")["Wolf"].hp == 94
    )


def test_a_move_that_starts_next_to_an_enemy_takes_two_actions():
    assert d6([karl(), wolf()], "Karl: move 1 4, move 1 7")["Karl"].at == (1, 7)
    with refused("order-too-many"):
        d6([karl(), wolf()], "Karl: move 1 4, wait, wait")
    with refused("order-disengage"):
        d6([karl(), wolf()], "Karl: wait, wait, flee")


def test_an_approach_that_lapses_takes_one_action():
    fight = d6([karl(melee=1, strength=2), wolf((4, 1))], "Karl: approach Wolf, approach Wolf, attack Wolf [3]")
    assert (fight.lapses, fight["Wolf"].hp) == (["in-reach"], 98)


def test_the_dead_lose_their_turn_at_once():
    assert (
        d6([karl(melee=1, strength=2), wolf(hp=2, melee=1), rolf()], "Karl: attack Wolf [3] / Wolf: attack Karl")[
            "Karl"
        ].hp
        == 100
    )


def test_a_stance_takes_no_action():
    assert d6([karl(), wolf()], "Karl: wait, wait, wait, stance toughness")["Karl"].stance == "toughness"
