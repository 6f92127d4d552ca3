import pytest

from game.model.events import Attacked
from tests.fights import d6, karl, play, rolf, trait, wolf


def attack(dice, against="", house=None, **defender):
    return d6(
        [karl(melee=2, strength=3), wolf(**defender)], f"Karl: attack Wolf [{dice}] / Wolf: [{against}]", house=house
    )


@pytest.mark.parametrize(("against", "hp"), [("4 4", 100), ("4 3", 97)])
def test_the_defender_needs_more_than_the_attack(against, hp):
    assert attack("3 4", against, athletics=2)["Wolf"].hp == hp


def test_a_critical_failure_ends_the_attack_with_no_defence_roll():
    assert attack("1 1", athletics=2)["Wolf"].hp == 100


def test_a_defence_of_all_ones_fails_however_large():
    assert attack("1 2", "1 1 1 1", armour=4)["Wolf"].hp == 97


@pytest.mark.parametrize(("against", "always", "hp"), [("2 2", False, 94), ("6 5", False, 100), ("6 5", True, 94)])
def test_a_crit_doubles_but_must_beat_the_defence_unless_the_house_says_not(against, always, hp):
    assert attack("5 5", against, {"crits_always_hit": always}, athletics=2)["Wolf"].hp == hp


def test_an_attack_with_no_dice_fails():
    assert d6([karl(strength=3), wolf(athletics=2)], "Karl: attack Wolf")["Wolf"].hp == 100


@pytest.mark.parametrize(
    ("keys", "defence", "dice"),
    [
        ({"armour": 2, "athletics": 2, "toughness": 2}, "armour", 2),
        ({"armour": 1, "athletics": 2, "toughness": 2}, "athletics", 2),
        ({"armour": 1, "athletics": 2, "toughness": 3}, "toughness", 3),
        ({"armour": 1, "shield": 1, "athletics": 2, "traits": trait(hide=1)}, "armour", 3),
        ({"armour": 1, "toughness": 2, "traits": trait(ironborn=1)}, "armour", 3),
        ({"armour": 3, "toughness": 1, "defence": "toughness"}, "toughness", 1),
        ({"athletics": 3, "defence": "armour"}, "armour", 0),
        ({"athletics": 4, "armour": 1, "toughness": 2, "defence": "athletics", "effects": ["stun"]}, "toughness", 2),
    ],
)
def test_which_defence_is_rolled(keys, defence, dice):
    (event,) = attack("3 4", "2 " * dice, **keys).all(Attacked)
    assert (event.defence, len(event.against.faces)) == (defence, dice)


def test_a_stance_changes_the_defence_from_then_on():
    fight = d6([wolf(armour=3, athletics=1), karl(melee=1)], "Wolf: stance athletics [2] / Karl: attack Wolf [3]")
    assert fight.all(Attacked)[0].defence == "athletics"


@pytest.mark.parametrize(
    ("against", "effects"), [("2 2", ()), ("1 6", ()), ("1 3", ("bleeding",)), ("1 1", ("bleeding", "injury"))]
)
def test_toughness_that_fails_with_a_one_bleeds_and_with_all_ones_injures(against, effects):
    sheet = attack("3 3", against, toughness=2, athletics=1)["Wolf"]
    assert (sheet.effects, sheet.totals.athletics) == (effects, 0 if "injury" in effects else 1)


def test_an_archer_shoots_with_shooting_and_in_melee_strikes_with_melee_and_no_property():
    archer = karl(melee=1, shooting=2, strength=1, weapons=[{"name": "bow", "range": 8, "property": "venom"}])
    assert d6([archer, wolf((5, 1))], "Karl: attack Wolf [2 2]")["Wolf"].effects == ("poison",)
    fight = d6([archer, wolf((5, 1)), rolf()], "Karl: attack Wolf [3]")
    assert (fight.all(Attacked)[0].roll.total, fight["Rolf"].hp, fight["Rolf"].effects) == (4, 99, ())


@pytest.mark.parametrize(
    ("rules", "keys", "hp"), [("d6", {"melee": 1, "strength": 3, "athletics": 1}, 97), ("combined", {}, 86)]
)
def test_psi_adds_to_an_attack(rules, keys, hp):
    against = "4" if rules == "d6" else ""
    fight = play(rules, [karl(psi=3, **keys), wolf(athletics=1)], f"Karl: attack Wolf psi 2 [2] / Wolf: [{against}]")
    assert (fight["Wolf"].hp, fight["Karl"].psi) == (hp, 1)
