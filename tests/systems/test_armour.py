import pytest

from game.model.events import GearBroke, Struck
from tests.fights import DAGGER, SWORD, anna, d100, karl, wolf


def left(dice, weapon=SWORD, house=None, answer="wait", **armour):
    fighters = [karl(weapons=[weapon] if weapon else []), wolf(**armour)]
    sheet = d100(fighters, f"Karl: attack Wolf [{dice}] / Wolf: {answer}", house=house)["Wolf"]
    return sheet.body, sheet.helmet, sheet.hp


def test_a_blow_comes_off_guard_then_armour_then_hp():
    assert left(90, answer="defend [10]", body=30, helmet=20) == (0, 0, 70)


@pytest.mark.parametrize(("wear", "result"), [("body_first", (0, 10, 100)), ("helmet_first", (10, 0, 100))])
def test_which_piece_wears_first(wear, result):
    assert left(40, house={"wear": wear}, body=30, helmet=20) == result


def test_a_crit_meets_guard_and_helmet_but_not_body_armour():
    assert left("100 10", answer="defend [30]", body=300, helmet=20) == (300, 0, 40)


def test_a_piece_at_zero_is_gone():
    fight = d100([karl(weapons=[SWORD]), wolf(body=30)], "Karl: attack Wolf [30]")
    assert (fight["Wolf"].items, [event.slot for event in fight.all(GearBroke)]) == ((), ["body"])


@pytest.mark.parametrize(
    ("fists", "body", "result"),
    [
        ("half_lost", 50, (40, 0, 100)),
        ("half_lost", 4, (0, 0, 94)),
        ("half_to_hp", 50, (40, 0, 89)),
        ("half_lost", 0, (0, 0, 79)),
    ],
)
def test_armour_halves_what_a_fist_gets_past_the_guard(fists, body, result):
    assert left(31, None, {"fists": fists}, "defend [10]", body=body) == result


def test_a_critical_punch_is_halved_only_by_a_helmet():
    assert left("35 5", None, body=50) == (50, 0, 60)
    assert left("35 5", None, body=50, helmet=5) == (50, 0, 85)


def test_a_piercing_weapon_sends_its_share_past_armour():
    assert left(50, SWORD | {"pierce": 30}, body=100) == (65, 0, 85)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ((SWORD, "50"), (SWORD, "40")),
        ((DAGGER, "30 10"), (SWORD, "40")),
        ((SWORD, "20"), (None, "20")),
    ],
    ids=["largest", "crit", "weapon"],
)
def test_the_order_in_which_blows_of_one_step_land(first, second):
    arms = [[weapon] if weapon else [] for weapon, _ in (first, second)]
    fighters = [karl((1, 2), weapons=arms[0]), anna((1, 1), weapons=arms[1]), wolf()]
    fight = d100(fighters, f"Karl: attack Wolf [{first[1]}] / Anna: attack Wolf [{second[1]}]")
    assert [blow.who for blow in fight.all(Struck)] == [fight["Karl"].id, fight["Anna"].id]
