"""The shipped catalogue and scenes: complete, in both languages, and fairly priced."""

import tomllib
from collections import Counter
from itertools import permutations

import pytest

from game.ai.seats import fight_out, seat
from game.assets import ASSETS
from game.content.prices import extra_dice_price
from game.content.rulebook import SECTIONS, shipped_rules
from game.content.scenes import load_scene, shipped_scenes
from game.model.fighter import Fighter, Temperament
from game.model.gear import Trait, Weapon, Worn
from game.model.magic import School, Spell, Supply
from game.rulesets import begin

BUDGETS = {"d100": 600, "combined": 750, "d6": 750}
PAID_CHARACTERISTICS = {
    "d100": (),
    "combined": ("toughness", "athletics", "sorcery"),
    "d6": ("melee", "shooting", "strength", "toughness", "athletics", "sorcery"),
}
POINT_PRICES = {"d100": 0, "d6": 10, "combined": 5}
BANDAGE_PRICE = 15

every_rule_set = pytest.mark.parametrize("rules", BUDGETS)
with_magic = pytest.mark.parametrize("rules", ["d6", "combined"])


def names(entries):
    return {entry.name for entry in entries}


def for_sale(rules, cls):
    return [entry for entry in shipped_rules(rules).all(cls) if entry.price]


def fighters(rules, role):
    return [fighter for fighter in shipped_rules(rules).all(Fighter) if fighter.role == role]


def cost(rules, hero):
    bought = (*hero.weapons, *hero.gear, *hero.supplies, *hero.traits, *hero.spells, hero.people)
    points = [getattr(hero, name) for name in PAID_CHARACTERISTICS[rules]]
    trained = sum(POINT_PRICES[rules] * n * (n + 1) // 2 for n in points)
    gold = sum(item.price for item in bought) + BANDAGE_PRICE * hero.bandages + trained
    return gold + extra_dice_price(shipped_rules(rules), hero)


def merits(item):
    """Everything about an item of which more is better."""
    found = Counter(item.bonus.parts())
    found.update(map(repr, (*item.when, *item.abilities)))
    if isinstance(item, Worn):
        found.update(durability=item.durability)
        return found
    mean = (item.damage.sides + 1) / 2 + item.damage.flat
    found.update({item.property: 1, item.pair: 1}, mean=mean, hands=-item.hands, reload=-item.reload)
    del found[""]
    for key in ("reach", "range", "strength", "pierce", "flank", "first_strike", "sturdy"):
        found[key] += getattr(item, key)
    return found


def use_of(item):
    return item.slot if isinstance(item, Worn) else "missile" if item.range else "melee"


def test_ids_are_unique_and_each_is_in_some_rule_set():
    written = [
        (section, name)
        for path in (ASSETS / "catalogue").glob("*.toml")
        for section, entries in tomllib.loads(path.read_text(encoding="utf-8")).items()
        for name in entries
    ]
    assert [name for name, times in Counter(name for _, name in written).items() if times > 1] == []
    for section, name in written:
        assert any(name in shipped_rules(rules).entries[section] for rules in BUDGETS), name


@every_rule_set
@pytest.mark.parametrize("section", SECTIONS)
def test_every_entry_builds_and_has_both_languages(rules, section):
    entries = shipped_rules(rules).all(SECTIONS[section], section)
    for entry in entries:
        assert entry.label.keys() == entry.about.keys() == {"en", "ru"}, entry.name
        assert entry.label["en"].isascii(), entry.name
        assert not entry.label["ru"].isascii(), entry.name
        assert all(0 < len(about) <= 110 for about in entry.about.values()), entry.name
        for label in entry.label.values():
            assert len(label) <= (12 if section == "fighter" else 18), label
            assert "," not in label
            assert label[0].isupper() == (section in ("trait", "people", "school", "fighter")), label
    for language in ("en", "ru"):
        assert len({entry.label[language] for entry in entries}) == len(entries)


@every_rule_set
def test_the_armoury_is_stocked(rules):
    book = shipped_rules(rules)
    assert len(for_sale(rules, Weapon)) >= 24
    assert {"zweihander", "dagger", "crossbow", "sword", "cannon", "axe", "hammer", "pike"} <= names(book.all(Weapon))
    assert len([piece for piece in for_sale(rules, Worn) if piece.slot != "relic"]) >= 14
    assert len(for_sale(rules, Trait)) >= (8 if rules == "d100" else 15)
    assert len(book.all(Trait, "people")) == 4
    assert {"steady", "coward", "brute", "pack", "captain"} <= names(book.all(Temperament))
    assert not any(trait.innate for trait in for_sale(rules, Trait))


@every_rule_set
def test_nothing_for_sale_is_outdone_by_something_no_dearer(rules):
    for one, other in permutations(for_sale(rules, Weapon) + for_sale(rules, Worn), 2):
        if use_of(one) == use_of(other) and other.price <= one.price:
            mine, theirs = merits(one), merits(other)
            assert any(mine[key] > theirs[key] for key in {*mine, *theirs}), f"{other.name} outdoes {one.name}"


@pytest.mark.parametrize("rules", ["d100", "combined"])
def test_armour_and_shields_wear_out(rules):
    book = shipped_rules(rules)
    assert all(piece.durability for piece in book.all(Worn) if piece.slot != "relic")
    assert book.one(Worn, "brigandine").durability == 300
    assert book.one(Weapon, "cannon").damage.flat == 500


@with_magic
def test_weapons_have_properties_and_legends_are_not_sold(rules):
    book = shipped_rules(rules)
    assert all(weapon.property for weapon in book.all(Weapon))
    assert any(weapon.pair for weapon in book.all(Weapon))
    legends = [item for item in book.all(Weapon) + book.all(Worn) if item.quality == "legendary"]
    assert [item.price for item in legends] == [0, 0, 0]


@with_magic
def test_wards_come_from_every_source(rules):
    worn, supplies = for_sale(rules, Worn), for_sale(rules, Supply)
    assert len([piece for piece in worn if piece.slot == "relic"] + supplies) >= 12
    assert {piece.slot for piece in worn if piece.bonus.ward} == {"body", "shield", "relic"}
    assert {supply.radius > 0 for supply in supplies if supply.bonus.ward} == {False, True}
    assert any(spell.bonus.ward for spell in for_sale(rules, Spell))
    assert any("poison" in supply.cure for supply in supplies)


@with_magic
def test_each_school_has_four_levels_and_a_danger(rules):
    schools, spells = shipped_rules(rules).all(School), shipped_rules(rules).all(Spell)
    assert len(schools) == 6
    for school in schools:
        own = [spell for spell in spells if spell.school == school]
        assert sorted(spell.level for spell in own) == [1, 2, 3, 4]
        assert school.danger.target == "self"
        assert school.danger.label.keys() == school.danger.about.keys() == {"en", "ru"}
        assert any(spell.hostile for spell in own), "only a hostile spell rolls, and so can bring the danger"
    assert sum(spell.upkeep > 0 for spell in spells) >= 3
    assert {trait.bonus.schools for trait in for_sale(rules, Trait)} == {0, 1, 2, 3}


@with_magic
def test_nothing_cages_for_good_or_stuns_without_a_roll(rules):
    book = shipped_rules(rules)
    assert [w.name for w in book.all(Spell) + book.all(Supply) if w.ground in ("cover", "wall")] == []
    assert [supply.name for supply in book.all(Supply) if "stun" in supply.inflict] == []


@every_rule_set
def test_heroes_are_equipped_within_the_budget(rules):
    heroes = fighters(rules, "hero")
    assert len(heroes) >= 8
    assert rules == "d100" or sum(bool(hero.spells) for hero in heroes) >= 3
    for hero in heroes:
        assert 0.9 * BUDGETS[rules] <= cost(rules, hero) <= BUDGETS[rules], hero.name
        assert len(hero.weapons) >= 2 and hero.bandages, hero.name
        assert hero.hp == (24 if rules == "d6" else 100), hero.name
        assert hero.fate == (rules != "d100"), hero.name


@every_rule_set
def test_foes_are_many_and_most_ask_a_question(rules):
    foes = fighters(rules, "foe")
    assert len(foes) >= 50
    assert sum(any(one.when or one.abilities for one in (foe, *foe.traits)) for foe in foes) >= 45
    assert {"pikeman", "goblin", "reiver", "wolf"} <= names(foes)
    for foe in foes:
        assert foe.temperament and foe.price and foe.weapons, foe.name


def test_every_rule_set_has_scenes():
    counts = Counter(load_scene(name).rules.base for name in shipped_scenes())
    assert counts["d100"] >= 6 and counts["d6"] >= 3 and counts["combined"] >= 3
    assert next(iter(shipped_scenes())) == "duel"
    assert "mage_duel" in shipped_scenes()


@pytest.mark.parametrize("name", shipped_scenes())
def test_a_shipped_scene_fits_the_screen_and_plays_out(name):
    scene = load_scene(name)
    assert scene.title.keys() == scene.about.keys() == {"en", "ru"}
    assert len(scene.map) <= 9 and len(scene.map[0]) <= 17
    assert scene.seed is None
    sides = Counter((fighter.side, fighter.ai) for fighter in scene.fighters)
    assert sides.keys() == {("blue", ""), ("red", "recruit")}
    assert max(sides.values()) <= 4
    with begin(scene, 1) as battle:
        list(fight_out(battle, seat(battle.view(), 1, "recruit")))
        assert battle.outcome in ("win", "draw")
