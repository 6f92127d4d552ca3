import pytest

from game.model.events import Guarded, Struck
from tests.fights import BOW, DAGGER, SWORD, d6, d100, karl, refused, wolf

CROSSBOW = {"name": "crossbow", "damage": "1d100", "range": 8, "reload": 2}


def test_a_swap_takes_a_round_and_no_roll():
    assert d100([karl(weapons=[SWORD, DAGGER]), wolf()], "Karl: stow, draw dagger")["Karl"].weapon.name == "dagger"


def test_a_weapon_stowed_gives_no_free_attack_in_that_beat():
    fight = d100([karl(weapons=[SWORD]), wolf()], "Karl: stow [20] / Wolf: move 9 1 [1]")
    assert fight.all(Struck)[0].sides == 35


def test_a_shield_starts_stowed_beside_a_two_handed_weapon():
    fight = d100(
        [karl(weapons=[BOW], shield=20), wolf()], "Karl: defend [10]", "Karl: stow, draw shield", "Karl: defend [10]"
    )
    assert [event.total for event in fight.all(Guarded)] == [10, 30]


@pytest.mark.parametrize(
    ("weapons", "orders"), [([SWORD, DAGGER], "draw dagger"), ([BOW], "draw shield"), ([SWORD, BOW], "stow, draw bow")]
)
def test_a_draw_into_full_hands_is_refused(weapons, orders):
    with refused("order-full-hands"):
        d100([karl(weapons=weapons, shield=20), wolf()], f"Karl: {orders}")


def test_a_crossbow_starts_loaded_and_needs_its_reloads_between_shots():
    rounds = ("Karl: attack Wolf, reload [10]", "Karl: attack Wolf, reload", "Karl: reload, attack Wolf [20]")
    fight = d100([karl(weapons=[CROSSBOW]), wolf((5, 1))], *rounds)
    assert (fight["Wolf"].hp, fight.lapses) == (70, ["unloaded", "loaded"])


def test_of_two_alike_the_loaded_one_is_drawn():
    rounds = ("Karl: attack Wolf, stow [10]", "Karl: draw crossbow, attack Wolf [20]")
    assert d100([karl(weapons=[CROSSBOW] * 2), wolf((5, 1))], *rounds)["Wolf"].hp == 70


def test_empty_hands_have_nothing_to_reload():
    assert d100([karl(), wolf()], "Karl: reload").lapses == ["loaded"]


def test_in_d6_a_draw_swaps_weapons_and_the_shield_goes_with_them():
    hero = karl(shield=2, weapons=[{"name": "sword"}, {"name": "maul", "hands": 2}])
    fight = d6([hero, wolf()], "Karl: draw maul", "Karl: draw sword")
    assert [totals.shield for totals in fight.each_round("Karl", "totals")] == [0, 2]
