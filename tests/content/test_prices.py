import pytest

from game.content import prices
from game.content.rulebook import load_rules
from game.content.skirmish import heroes
from game.core.dice import stream
from game.model.fighter import Fighter
from game.model.gear import Weapon
from game.rulesets import RULE_SETS
from tests.fights import refused

HOUSE = load_rules("d6").rules.house
SWORD = Weapon(name="sword", price=60)


def upgraded(item, *picks):
    return prices.upgraded(item, stream(1, "smith"), picks)


def test_rare_costs_100_and_epic_200_more():
    rare = upgraded(SWORD)
    epic = upgraded(rare, *prices.open_upgrades(rare)[:2])
    assert [prices.upgrade_price(HOUSE, item) for item in (SWORD, rare)] == [100, 200]
    assert [prices.item_cost(HOUSE, item) for item in (SWORD, rare, epic)] == [60, 160, 360]
    assert len(set(epic.upgrades)) == 3
    with refused("error-legendary"):
        upgraded(epic)


def test_an_item_with_no_rare_form_goes_straight_to_epic_for_300():
    item = Weapon(name="sword", qualities=("common", "epic"))
    assert prices.upgrade_price(HOUSE, item) == prices.item_cost(HOUSE, upgraded(item, "melee", "strength")) == 300


def test_an_upgrade_past_the_cap_is_refused():
    with refused("error-quality-cap"):
        upgraded(Weapon(name="stick", qualities=("common",)))


def test_epic_takes_two_different_picks():
    with refused("error-upgrades"):
        upgraded(Weapon(name="sword", qualities=("common", "epic")), "melee", "melee")


def test_each_point_is_dearer_and_the_last_by_far():
    book = load_rules("d6")
    ladder = [prices.point_price(book, point) for point in range(1, book.armoury.most_points + 1)]
    assert ladder == sorted(set(ladder))
    assert ladder[-1] > 3 * ladder[-2]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_hero_could_be_built_in_the_armoury(rules):
    book = load_rules(rules)
    for hero in heroes(book):
        prices.check_spread(book, hero)
        assert prices.cost(book, hero) <= book.armoury.budget


@pytest.mark.parametrize(
    ("rules", "kit", "dice"),
    [
        ("d6", {"melee": 4, "athletics": 4, "gear": ["cuirass", "sallet"]}, 0),
        ("d6", {"melee": 5}, 1),
        ("d6", {"melee": 5, "weapons": ["dagger", "sword_and_dagger"]}, 2),
        ("d6", {"weapons": ["sword"], "gear": ["cuirass", "sallet", "round_shield"]}, 1),
        ("d6", {"weapons": ["zweihander"], "gear": ["cuirass", "sallet", "round_shield"]}, 0),
        ("d6", {"toughness": 4, "gear": ["brigandine"], "traits": ["ironborn"]}, 2),
        ("combined", {"sorcery": 5, "weapons": ["sword"], "gear": ["pavise"]}, 1),
    ],
)
def test_a_die_past_the_fourth_costs_extra_whatever_gives_it(rules, kit, dice):
    book = load_rules(rules)
    fighter, free = book.struct(Fighter, {"name": "X", "hp": 24} | kit), book.amended({"armoury": {"extra_die": 0}})
    assert prices.cost(book, fighter) - prices.cost(free, fighter) == dice * book.armoury.extra_die
