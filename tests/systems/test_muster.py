import pytest

from game.model.events import Guarded
from tests.fights import SWORD, d100, karl, trait, wolf

AMULET = {"name": "amulet", "bonus": {"hp": 20}}


@pytest.mark.parametrize(("keys", "health"), [({}, (125, 125)), ({"max_hp": 110}, (100, 110))])
def test_traits_and_gear_add_to_hp_unless_the_maximum_is_written(keys, health):
    sheet = d100([karl(traits=trait(hp=5), gear=[AMULET], **keys), wolf()])["Karl"]
    assert (sheet.hp, sheet.max_hp) == health


def test_a_bare_body_is_what_is_left_of_the_piece_worn():
    (item,) = d100([karl(body=30, gear=[{"name": "mail", "slot": "body", "durability": 80}]), wolf()])["Karl"].items
    assert (item.spec.name, item.left, item.full) == ("mail", 30, 80)


def test_the_bonus_of_a_piece_goes_when_it_breaks():
    helm = {"name": "helm", "slot": "helmet", "durability": 5, "bonus": {"guard": 9}}
    fight = d100(
        [karl(weapons=[SWORD]), wolf(gear=[helm])], "Wolf: defend [10]", "Karl: attack Wolf [5]", "Wolf: defend [10]"
    )
    assert [event.total for event in fight.all(Guarded)] == [19, 10]
