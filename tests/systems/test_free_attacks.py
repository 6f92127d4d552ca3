import pytest

from game.model.events import Struck
from tests.fights import BOW, DAGGER, SWORD, anna, combined, d6, d100, karl, play, rolf, trait, wolf


def test_each_adjacent_enemy_strikes_a_mover_who_then_goes():
    fighters = [
        karl(),
        wolf(weapons=[SWORD]),
        rolf(weapons=[BOW]),
        rolf((3, 1), name="Bert", weapons=[SWORD | {"reach": 2}]),
    ]
    fight = d100(fighters, "Karl: move 0 0 [1] / Wolf: [64] / Rolf: [34]")
    assert (fight["Karl"].hp, fight["Karl"].at, [blow.sides for blow in fight.all(Struck)]) == (2, (0, 0), [100, 35])


def test_a_mover_brought_to_zero_stays():
    assert d100([karl(hp=20), wolf()], "Karl: move 0 0 [1] / Wolf: [20]")["Karl"].at == (1, 1)


@pytest.mark.parametrize(("orders", "hp"), [("defend, move 0 0", 100), ("move 0 0, defend", 80)])
def test_only_an_earlier_defence_guards_against_them(orders, hp):
    assert d100([karl(), wolf()], f"Karl: {orders} [50 1] / Wolf: [20]")["Karl"].hp == hp


def test_a_free_attack_can_fumble():
    assert d100([karl(), wolf(weapons=[SWORD])], "Karl: move 0 0 [1] / Wolf: [1]")["Wolf"].weapons == []


def test_the_dying_make_them():
    assert d100([karl(), wolf(hp=5)], "Karl: attack Wolf, move 0 0 [10 1] / Wolf: [20]")["Karl"].hp == 80


def test_they_are_rolled_after_ones_own_action_and_at_the_top_mover_first():
    fight = d100([karl(), anna(), wolf()], "Karl: move 0 0 [1 2] / Anna: move 0 3 [1 2] / Wolf: move 9 1 [68 10 20]")
    assert (fight["Karl"].hp, fight["Anna"].hp, fight["Wolf"].at) == (90, 80, (6, 1))


def test_the_slippery_provoke_none():
    assert d100([karl(traits=trait(slippery=1)), wolf()], "Karl: move 0 0 [1]")["Karl"].at == (0, 0)


def test_but_not_with_a_missile_weapon_in_hand():
    archer = karl(traits=trait(slippery=1), weapons=[BOW])
    assert d100([archer, wolf()], "Karl: move 0 0 [1] / Wolf: [20]")["Karl"].hp == 80
    assert d100([archer, wolf()], "Karl: stow bow, move 0 0 [1]")["Karl"].hp == 100


@pytest.mark.parametrize(("switch", "dice", "hp"), [(False, "", 100), (True, 3, 98)])
def test_d6_has_them_as_a_house_rule(switch, dice, hp):
    fight = d6([karl(), wolf(melee=1, strength=2)], f"Karl: move 0 0 / Wolf: [{dice}]", house={"free_attacks": switch})
    assert (fight["Karl"].hp, fight["Karl"].at) == (hp, (0, 0))


@pytest.mark.parametrize("rules", ["d6", "combined"])
def test_the_stunned_make_none(rules):
    orders = "Karl: move 0 0" + (" [1]" if rules == "combined" else "")
    assert (
        play(rules, [karl(), wolf(melee=1, strength=2, effects=["stun"])], orders, house={"free_attacks": True})[
            "Karl"
        ].hp
        == 100
    )


def test_a_combined_stun_leaves_the_free_attacks_of_its_own_round():
    fight = combined(
        [karl(weapons=[DAGGER | {"property": "thunder"}]), wolf()], "Karl: attack Wolf, move 0 0 [29 1] / Wolf: [20]"
    )
    assert (fight["Wolf"].effects, fight["Karl"].hp) == (("stun",), 80)


def test_a_channelling_mage_makes_none():
    mage = wolf(psi=5, spells=[{"name": "aegis", "target": "self", "upkeep": 1, "bonus": {"ward": 1}}])
    assert combined([karl(), mage], "Wolf: cast aegis", "Karl: move 0 0 [1]")["Karl"].hp == 100
