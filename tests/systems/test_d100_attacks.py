import pytest

from game.model.events import Fumbled, Struck
from tests.fights import BOW, SWORD, d100, karl, rolf, trait, wolf


def after(damage, orders, **keys):
    return d100([karl(weapons=[SWORD | {"damage": damage}]), wolf(hp=500, weapons=[SWORD])], orders, **keys)


@pytest.mark.parametrize(
    ("damage", "dice", "lost", "crit"),
    [
        ("1d100", "40", 40, False),
        ("1d30+5", "30 30 7", 72, True),
        ("1d100", "100 1", 101, True),
        ("25", "", 25, False),
        ("1", "", 1, False),
        ("1d20-5", "2", 0, False),
    ],
)
def test_the_roll_is_the_damage_and_the_top_face_explodes(damage, dice, lost, crit):
    fight = after(damage, f"Karl: attack Wolf [{dice}]")
    assert (500 - fight["Wolf"].hp, fight.all(Struck)[0].crit, fight.all(Fumbled)) == (lost, crit, [])


def test_a_natural_one_breaks_the_weapon_and_the_next_attack_is_a_punch():
    fight = after("1d100+50", "Karl: attack Wolf, attack Wolf [1 35 2]")
    assert (fight["Wolf"].hp, fight["Karl"].weapons) == (463, [])


def test_fumbles_can_be_switched_off():
    fight = after("1d100", "Karl: attack Wolf [1]", house={"fumbles": False})
    assert (fight["Wolf"].hp, fight["Karl"].weapon.name) == (499, "sword")


def test_a_fist_does_not_fumble():
    assert d100([karl(), wolf()], "Karl: attack Wolf [1]")["Wolf"].hp == 99


@pytest.mark.parametrize(
    "keys", [{"weapons": [SWORD | {"sturdy": True}]}, {"weapons": [SWORD], "traits": trait(sure_grip=1)}]
)
def test_a_sturdy_weapon_or_a_sure_grip_does_not_fumble(keys):
    assert d100([karl(**keys), wolf()], "Karl: attack Wolf [1]")["Wolf"].hp == 99


def test_with_an_enemy_adjacent_a_shot_is_a_punch_at_them():
    fight = d100([karl(weapons=[BOW]), wolf((6, 1)), rolf()], "Karl: attack Wolf [35 1]")
    assert (fight["Wolf"].hp, fight["Rolf"].hp) == (100, 64)


def test_attacks_come_before_the_moves_of_their_beat():
    fight = after("1d100", "Karl: attack Wolf, attack Wolf [30 20] / Wolf: move 9 1 [1]")
    assert (fight["Wolf"].hp, fight.lapses) == (450, ["no-reach"])
