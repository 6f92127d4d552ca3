import pytest

from game.model.events import TurnLost
from tests.fights import d6, karl, trait, wolf

AXE = {"name": "axe", "hands": 2, "property": "venom", "bonus": {"strength": 1}}
MAUL = {"name": "maul", "hands": 2, "property": "thunder", "bonus": {"strength": 5}}


def giant(*rounds, weapons=(AXE, MAUL), grip=1):
    return d6([karl(melee=1, strength=2, traits=trait(twin_grip=grip), weapons=list(weapons)), wolf()], *rounds)


def test_each_hit_deals_for_both_and_only_one_gives_its_property_and_bonuses():
    sheet = giant("Karl: attack Wolf [6]")["Wolf"]
    assert (sheet.hp, sheet.effects) == (100 - (3 + 3) * 2, ("poison",))


def test_the_whole_next_turn_goes_on_winding_up():
    fight = giant("Karl: attack Wolf [3]", "Karl: attack Wolf", "Karl: attack Wolf [3]")
    assert [event.why for event in fight.all(TurnLost)] == ["winding"]


def test_one_weapon_alone_has_no_penalty():
    assert giant(*["Karl: attack Wolf single [3]"] * 2).each_round("Wolf") == [97, 94]


def test_a_draw_changes_which_one_leads():
    assert giant("Karl: draw maul, attack Wolf [3]")["Wolf"].hp == 86


def test_without_the_trait_the_second_is_only_a_spare():
    assert giant("Karl: attack Wolf [3]", grip=0)["Wolf"].hp == 97


@pytest.mark.parametrize("orders", ["attack Wolf", "draw maul, draw axe, attack Wolf"])
def test_a_pair_is_no_part_of_a_twin_grip(orders):
    assert giant(f"Karl: {orders} [3]", weapons=(AXE, MAUL | {"pair": "venom"}))["Wolf"].hp == 97
