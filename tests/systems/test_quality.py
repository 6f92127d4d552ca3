from game.model.events import Attacked
from tests.fights import SWORD, combined, d6, karl, wolf

RARE = {"name": "blade", "quality": "rare", "upgrades": ["melee"]}


def test_an_upgrade_is_a_die_while_the_item_is_in_use():
    fight = d6(
        [karl(melee=1, weapons=[RARE, {"name": "club"}]), wolf()], "Karl: attack Wolf, draw club, attack Wolf [2 3 4]"
    )
    assert [event.roll.faces for event in fight.all(Attacked)] == [(2, 3), (4,)]


def test_upgrades_of_things_worn_add_up():
    ring = {"name": "ring", "quality": "epic", "upgrades": ["melee", "sorcery", "athletics"]}
    totals = d6([karl(weapons=[RARE], gear=[ring]), wolf()])["Karl"].totals
    assert totals.parts() == {"melee": 2, "sorcery": 1, "athletics": 1}


def test_in_combined_an_upgrade_has_its_own_number():
    fight = combined([karl(weapons=[RARE | SWORD]), wolf()], "Karl: attack Wolf [40]")
    assert 100 - fight["Wolf"].hp - 40 == fight.view.rules.upgrades["melee"].damage > 1
