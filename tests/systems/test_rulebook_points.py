"""The rulebooks' finer points, and that fights which began before they were settled go on as they were."""

import pytest
from msgspec import structs

from game.model import events as e
from game.text.language import Language
from game.text.prose import Narrator
from tests.fights import BOLT, DAGGER, SWORD, Fight, anna, d6, d100, karl, refused, scene, trait, wolf

GREAT = [{"name": "zweihander", "hands": 2, "strength": 1}, {"name": "maul", "hands": 2, "strength": 2}]


def twin(weapons=GREAT):
    return karl(melee=2, shooting=2, strength=3, weapons=weapons, traits=trait(twin_grip=1))


def log(fight):
    return "\n".join(line.flat for line in Narrator(Language()).tell_all(fight.events, fight.view))


def test_twin_weapons_strike_once_each_for_its_own_damage_and_the_next_turn_is_lost():
    fight = d6([twin(), wolf(athletics=1)], "Karl: attack, attack, attack [4 4 4 4 4 4] / Wolf: [2 2 2]", "")
    assert (fight["Wolf"].hp, fight.lapses, [lost.why for lost in fight.all(e.TurnLost)]) == (
        91,
        ["twin"] * 2,
        ["winding"],
    )
    assert "4 + 5 = 9 HP" in log(fight)


def test_a_house_rule_lets_twin_weapons_strike_with_every_attack():
    assert d6([twin(), wolf()], "Karl: attack, attack [4 4 4 4]", house={"twin_attacks": "every"})["Wolf"].hp == 82


def test_after_a_single_blow_the_turn_has_no_twin_one():
    fight = d6([twin(), wolf()], "Karl: attack single, attack [4 4 4 4]")
    assert (fight["Wolf"].hp, fight["Karl"].winding) == (92, False)


def test_a_twin_weapon_that_does_not_reach_adds_nothing():
    crossbow = {"name": "crossbow", "hands": 2, "range": 8}
    assert d6([twin([crossbow, GREAT[0]]), wolf(at=(8, 1))], "Karl: attack [4 4]")["Wolf"].hp == 97


def test_a_fight_of_the_first_edition_still_doubles_every_attack():
    played = scene("d6", [twin(), wolf()], "Karl: attack, attack [4 4 4 4]", house={"twin_attacks": "every"})
    fight = Fight(structs.replace(played, rules=structs.replace(played.rules, edition=1)))
    assert [(one.strength, one.times, one.second) for one in fight.all(e.Attacked)] == [(4, 2, 0)] * 2


@pytest.mark.parametrize(
    ("players", "rolls"), [(("Ann", "Bob"), 2), (("Ann", "Ann"), 1), (("", ""), 1), (("Ann", ""), 2)]
)
def test_each_player_has_a_fate_roll(players, rolls):
    heroes = [one(hp=2, fate=True, player=player) for one, player in zip((karl, anna), players, strict=True)]
    round_ = "Wolf: attack Karl, attack Anna [4 4 4 4] / Karl: [90] / Anna: [seed]"
    assert len(d6([wolf(melee=2, strength=3), *heroes], round_).all(e.FateRolled)) == rolls


def test_psi_that_a_one_has_taken_is_in_the_sum_and_the_door_gets_what_is_left():
    mage = karl(athletics=1, sorcery=1, psi=6, spells=[BOLT])
    fight = d6([mage, wolf()], "Karl: cast bolt Wolf, open 0 1 psi 4 [1 5]", map="....\n=...\n....")
    assert fight.all(e.Tested)[0].roll.total == 8
    assert "−2 psi, −1 for ones, 3 left" in log(fight)
    assert "only 3 of the 4 psi" in log(fight)


def test_psi_that_was_never_there_is_still_refused():
    with refused("order-no-psi"):
        d6([karl(athletics=1, psi=3), wolf()], "Karl: check athletics 5 psi 4 [3]")


def test_a_tests_critical_result_is_named():
    told = log(
        d6([karl(athletics=1), wolf()], "Karl: check athletics 1, check athletics 36, check athletics 3 [1 6 4]")
    )
    assert (told.count("a critical failure"), told.count("a critical success")) == (1, 1)


@pytest.mark.parametrize("order", ["punch Wolf", "бью кулаком Wolf", "attack Wolf with a fist", "атака Wolf кулаком"])
def test_a_fighter_may_punch_with_a_weapon_in_hand(order):
    fight = d100([karl(weapons=[SWORD]), wolf(body=50)], f"Karl: {order}, {order} [30 1]")
    assert (fight["Wolf"].body, fight["Karl"].weapon.name) == (35, "sword")


def test_a_punch_under_d6_has_none_of_the_weapon():
    fight = d6([karl(melee=2, strength=3, weapons=[GREAT[1] | {"property": "venom"}]), wolf()], "Karl: punch [4 4]")
    assert (fight["Wolf"].hp, fight["Wolf"].effects) == (97, ())


@pytest.mark.parametrize(("keys", "draw"), [({"paired": True}, ""), ({}, "draw mace as a pair, ")])
def test_any_two_one_handed_weapons_make_a_pair(keys, draw):
    weapons = [{"name": "knife", "property": "venom"}, {"name": "mace", "property": "thunder"}]
    fight = d6([karl(melee=1, strength=1, shield=1, weapons=weapons, **keys), wolf()], f"Karl: {draw}attack [6]")
    assert {one.effect for one in fight.all(e.Afflicted)} == {"poison", "stun"}
    assert not fight["Karl"].shielded


def test_a_two_handed_weapon_makes_no_pair():
    with refused("order-no-pair"):
        d6([karl(weapons=[GREAT[0], {"name": "knife"}]), wolf()], "Karl: draw knife as a pair")


def test_damage_below_nothing_invents_no_bonus():
    told = log(d100([karl(weapons=[DAGGER | {"damage": "1d6-10"}]), wolf()], "Karl: attack [3]"))
    assert "[3 − 10 < 0: damage stops at 0]" in told


def test_no_bonus_brings_more_actions_than_the_house_allows():
    assert d100([karl(traits=trait(actions=10_000)), wolf()], "")["Karl"].actions == 10
