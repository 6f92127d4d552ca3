"""Between fights, and from one to the next."""

import pytest
from msgspec import structs

from game.content.rulebook import load_rules
from game.content.writer import as_written_in
from game.model import events as e
from game.model.fighter import Fighter
from game.records.characters import read_character
from game.records.replays import first_difference
from game.referee.sheets import keep_as_character, posted_sheets, sheets_named
from tests.fights import DAGGER, SWORD, anna, karl, refused, wolf
from tests.records.cast import RULE_SETS, state
from tests.referee.tables import EN, RU, Refereed

THORNS = {"thorns": {"label": {"ru": "шипы"}, "when": [{"on": "turn_end", "inflict": ["itch"]}], "bonus": {"hp": 10}}}
OWN = {"trait": THORNS, "effect": {"itch": {"turns": 3}}}


def won(**keys):
    hero = karl(weapons=[SWORD, DAGGER], body=200, helmet=50, gear=["round_shield"], bandages=2, fate=True, gold=500)
    foe = wolf(weapons=["sabre"], gear=["cuirass"])
    return Refereed("combined", [hero, anna(), foe], **keys).rule("Wolf: body 70, hp 0")


def next_fight(old, fighters=(), **keys):
    return Refereed("combined", [karl((3, 3), hp=1), *fighters, wolf((4, 3), name="Bear")], old, **keys)


def test_the_company_comes_with_its_wounds_wear_gear_deeds_and_spent_fate():
    old = won(**OWN).rule("Wolf: hp 500").play("Karl: defend [1]", "Wolf: attack Karl [60]")
    old.rule("Karl: hp 40, helmet 0, effect poison, effect injury, bandages 1, psi 4", "Wolf: hp 0")
    old.rule("Karl: получает шипы, получает Таран, достаёт dagger, fate [3]")
    new = next_fight(old)
    was, now = old["Karl"], new["Karl"]
    assert (now.hp, now.max_hp, now.at, now.bandages, now.psi, now.fate) == (50, 110, (3, 3), 1, 0, False)
    assert (new.items("Karl"), now.weapon.name, now.effects) == (old.items("Karl"), "dagger", ("injury",))
    assert [(item.left < item.full) for item in now.items if item.full] == [True, True]
    assert (now.spec.traits, now.totals, now.spec.gold) == (was.spec.traits, was.totals, 500)
    assert "itch" in new.play()["Karl"].effects
    assert [line.text for line in new.carrying.report(EN)][-1].endswith("left at the old table: Anna.")
    with refused("ruling-fate-spent"):
        next_fight(new).rule("Karl: fate")


def test_an_effect_given_after_the_fight_goes_on_to_the_next():
    assert next_fight(won().rule("Karl: effect poison"))["Karl"].effects == ("poison",)


def test_the_dead_stay_dead_but_a_nameless_foe_is_another_one():
    goblin = {"kind": "goblin", "side": "red"}
    old = Refereed("combined", [karl(), anna(), goblin]).rule("Anna: hp 0", "Goblin: hp 0")
    new = next_fight(old, [anna(), goblin]).play()
    assert (new["Anna"].alive, new["Goblin"].alive) == (False, True)


def test_a_scene_without_the_company_is_refused_unless_they_take_a_sides_place():
    strangers = [karl(name="Hans"), wolf(name="Bear")]
    with refused("ruling-nobody-carried"):
        Refereed("combined", strangers, won())
    with refused("ruling-no-survivors"):
        Refereed("combined", strangers, won().rule("Karl: hp 0", "Anna: hp 0"), company=True)
    with refused("ruling-other-rules"):
        Refereed("d100", [karl(), wolf()], won())
    new = Refereed("combined", strangers, won().rule("Anna: hp 7"), company=True)
    assert {sheet.name: sheet.hp for sheet in new.table.match.battle.view().standing()} == {
        "Anna": 7, "Bear": 100, "Karl": 100,
    }  # fmt: skip


def test_a_camp_heals_the_living_once_between_two_fights():
    old = won().rule(
        "Karl: max 500, hp 5, effect bleeding, effect injury", "Anna: hp 5", "Karl: привал [100 7]", "camp"
    )
    assert (old["Karl"].hp, old["Karl"].effects, old["Anna"].hp > 5, old["Wolf"].hp) == (112, ("injury",), True, 0)
    new = next_fight(old)
    for table in (old, new):
        with refused("ruling-camped"):
            table.rule("Karl: camp")
    assert new.play().rule("Karl: camp [9]")["Karl"].hp == 121


def test_a_settlement_heals_fully_even_those_who_ran_and_mends_no_armour():
    table = won().rule("Wolf: hp 9", "Karl: hp 5, body 20, effect injury, leaves", "Anna: hp 0", "Поселение.")
    assert (table["Karl"].hp, table["Karl"].body, table["Karl"].effects, table["Karl"].fled) == (100, 20, (), True)
    assert table.rule("Karl: чинит")["Karl"].body == 200


def test_salvage_keeps_its_wear_and_gear_changes_hands():
    table = won().rule("Anna: забирает кирасу, takes sabre from Wolf, забирает dagger у Karl")
    assert (table.items("Anna"), table["Anna"].body) == ({"cuirass": 70, "sabre": 0, "dagger": 0}, 70)
    assert ("dagger" in table.items("Karl"), table["Karl"].weapon.name, table.items("Wolf")) == (False, "sword", {})


def test_gold_and_bandages_are_given_by_count():
    table = won().rule("Karl: получает 2 бинта, loses a bandage, теряет 20 золота, gets 1d6 gold [4]")
    assert (table["Karl"].bandages, table["Karl"].spec.gold) == (3, 484)


def test_upgrades_cost_the_printed_prices():
    table = won().rule("Karl: upgrades sword")
    rare = table["Karl"].weapon
    assert (rare.quality, len(rare.upgrades), table["Karl"].spec.gold) == ("rare", 1, 400)
    picks = [name for name in ("toughness", "athletics", "sorcery") if name not in rare.upgrades][:2]
    table.rule(f"Karl: улучшает sword {' и '.join(picks)}")
    assert (table["Karl"].weapon.upgrades[1:], table["Karl"].spec.gold) == (tuple(picks), 200)


@pytest.mark.parametrize(
    ("ruling", "key"),
    [
        ("Anna: buys cuirass", "ruling-too-dear"),
        ("Karl: gold -501", "ruling-too-dear"),
        ("Karl: upgrades sword melee", "ruling-rare-by-lot"),
        ("Karl: upgrades sword, upgrades sword", "ruling-epic-picks"),
        ("Karl: gets Таран, gets Таран", "ruling-has-it"),
        ("Karl: gets axe, gets axe, gets axe", "error-too-many-weapons"),
        ("Karl: loses halberd", "order-unknown"),
        ("Karl: gets zweihander, draws zweihander, draws shield", "ruling-no-hand"),
        ("Karl: gets", "ruling-needs-thing"),
        ("Anna: takes sword from Anna", "ruling-nothing-to-take"),
        ("Karl: repairs", "ruling-nothing-damaged"),
    ],
)
def test_what_cannot_be_had_is_refused(ruling, key):
    with refused(key):
        won().rule(ruling)


def test_what_is_given_and_taken_leaves_earlier_rounds_as_they_were():
    table = Refereed("combined", [karl(weapons=[SWORD]), wolf(hp=900)], **OWN).play("Karl: attack")
    first, before = table.table.bulletin(RU, "text", 1), state(table.table.match)
    table.rule("Karl: получает 900 золота, gets thorns, upgrades sword, buys cuirass, gets antidote")
    table.play("Karl: attack").rule("Karl: loses thorns, теряет кирасу, loses sword")
    assert (table["Karl"].max_hp, table.items("Karl"), len(table["Karl"].supplies)) == (100, {}, 1)
    assert (table.table.bulletin(RU, "text", 1), first_difference(table.table.match)) == (first, None)
    assert len(table.all(e.Triggered)) == 1
    assert [table.table.undo() for _ in range(3)] == [0, 2, 0]
    assert state(table.table.match) == before
    assert (table["Karl"].spec.traits, table["Karl"].weapon.quality) == ((), "common")


def test_sheets_are_printed_and_kept_as_characters():
    table = won().rule("Karl: gets Таран, upgrades sword, hp 3, body 9, max 120")
    view, book = table.table.match.battle.view(), load_rules("combined")
    told = posted_sheets(EN, "text", view, sheets_named(table.table.match, []))
    assert all(part in told for part in ("== Karl ==", "== Anna ==", "3/120", "9/200", "Battering ram", "Gold: 400"))
    kept = read_character(book, keep_as_character(EN, book, table["Karl"]))
    again = Refereed("combined", [kept | {"side": "blue"}, wolf()])["Karl"]
    assert (again.hp, again.body, again.totals, again.weapons) == (
        120,
        200,
        table["Karl"].totals,
        table["Karl"].weapons,
    )


@pytest.mark.parametrize("rules", RULE_SETS)
def test_any_fighter_that_is_written_out_reads_back_the_same(rules):
    when = [{"on": "parry", "target": "self", "heal": "2d6+1", "if": ["wounded"]}]
    lunge = {"name": "lunge", "strike": 50, "cooldown": 0}
    book = load_rules(rules)
    for fighter in (*book.all(Fighter), book.struct(Fighter, karl(when=when, abilities=[lunge]))):
        plain = structs.replace(fighter, kind="")
        assert book.struct(Fighter, as_written_in(book, plain)) == plain
