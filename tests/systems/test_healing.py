import pytest

from tests.fights import anna, d6, d100, karl, wolf


@pytest.mark.parametrize(("dice", "hp"), [("30", 40), ("100 5", 115), ("100 99", 150)])
def test_a_bandage_restores_an_exploding_roll_up_to_the_maximum(dice, hp):
    fight = d100([karl(hp=10, max_hp=150, bandages=2), wolf()], f"Karl: heal [{dice}]")
    assert (fight["Karl"].hp, fight["Karl"].bandages) == (hp, 1)


def test_healing_comes_before_the_attacks_of_its_beat():
    assert (
        d100([karl(hp=10, max_hp=100, bandages=1), wolf()], "Karl: heal [30] / Wolf: attack Karl [20]")["Karl"].hp == 20
    )


def test_it_lapses_without_a_bandage():
    assert d100([karl(), wolf()], "Karl: heal").lapses == ["no-bandage"]


def test_it_lapses_without_an_adjacent_patient_and_keeps_the_bandage():
    fight = d100([karl(bandages=1), anna((1, 3)), wolf()], "Karl: heal Anna")
    assert (fight.lapses, fight["Karl"].bandages) == (["no-patient"], 1)


def test_the_dying_heal_others_but_cannot_be_healed():
    fighters = [karl(hp=5, bandages=1), anna(hp=10, max_hp=100, bandages=1), wolf()]
    fight = d100(fighters, "Karl: wait, heal Anna [30] / Anna: wait, heal Karl / Wolf: attack Karl [20]")
    assert (fight["Anna"].hp, fight["Karl"].alive, fight.lapses) == (40, False, ["no-patient"])


def test_in_d6_a_bandage_stops_bleeding_and_does_no_more():
    fight = d6([karl(hp=5, max_hp=9, bandages=1, effects=["bleeding", "poison"]), wolf()], "Karl: heal")
    assert (fight["Karl"].hp, fight["Karl"].effects) == (5, ("poison",))
