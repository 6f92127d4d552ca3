import pytest

from tests.fights import DAGGER, combined, d6, karl, play, trait, wolf


@pytest.mark.parametrize(
    ("rules", "effects", "hp"),
    [
        ("d6", ["bleeding"], [99, 98, 97, 96, 95, 94]),
        ("d6", ["poison"], [100, 100, 99, 99, 99, 98]),
        ("d6", ["bleeding", "poison", "stun"], [99, 98, 96, 95, 94, 92]),
        ("combined", ["bleeding", "poison"], [92, 84, 68, 60, 52, 36]),
    ],
)
def test_bleeding_ticks_each_turn_and_poison_each_third_even_through_a_stun(rules, effects, hp):
    assert play(rules, [karl(effects=effects), wolf()], *[""] * 6).each_round("Karl") == hp


def test_a_second_dose_neither_stacks_nor_restarts_the_clock():
    adder = karl(melee=1, weapons=[{"name": "fang", "property": "venom"}])
    assert d6([adder, wolf()], *["Karl: attack Wolf [3]"] * 4).each_round("Wolf") == [100, 100, 99, 99]


def test_a_stun_takes_one_turn_and_the_dodge_until_it_is_over():
    hammer = karl(melee=1, strength=1, weapons=[{"name": "maul", "property": "thunder"}])
    rounds = ("Karl: attack Wolf, attack Wolf [6 3] / Wolf: move 9 1 [2]", "Karl: attack Wolf [3] / Wolf: move 9 1 [4]")
    fight = d6([hammer, wolf(athletics=1)], *rounds)
    assert (fight.each_round("Wolf"), fight.each_round("Wolf", "at")) == ([97, 97], [(2, 1), (5, 1)])


def test_in_combined_a_stun_takes_the_orders_of_the_next_round():
    punches = "Wolf: attack Karl, attack Karl"
    rounds = (f"Karl: attack Wolf [29] / {punches} [5 5]", punches, f"{punches} [5 5]")
    assert combined([karl(weapons=[DAGGER | {"property": "thunder"}]), wolf()], *rounds).each_round("Karl") == [
        90,
        90,
        80,
    ]


def test_in_combined_effects_tick_before_deaths():
    assert combined([karl(hp=8, effects=["bleeding"]), wolf(hp=5)], "Karl: attack Wolf [10]").outcome == "draw"


@pytest.mark.parametrize(
    ("knack", "name"), [("bloodless", "sharpened"), ("poison_proof", "venom"), ("steady", "thunder")]
)
def test_a_knack_is_proof_against_an_effect(knack, name):
    hero = karl(melee=1, weapons=[{"name": "arm", "property": name}])
    assert d6([wolf(traits=trait(**{knack: 1})), hero], "Karl: attack Wolf [6]")["Wolf"].effects == ()
