"""The armoury."""

from game.content.prices import cost
from game.content.rulebook import load_rules
from game.model.fighter import Fighter
from game.systems.muster import full_health
from game.ui.screens.company import Company
from game.ui.screens.fighter_preview import fighter_preview
from tests.screens import Player


def armoury(rules="combined", budget=3000):
    player = Player()
    return player.open(Company(player.app, load_rules(rules), "blue", [], budget)).choose("Build one")


def refusal(player):
    return player.app.notice.text if player.app.notice else ""


def test_gear_costs_gold_and_putting_it_back_returns_it():
    player = armoury("d100", 600).choose("Weapons", "  Sword")
    assert f"{600 - player.screen.editor.fighter.weapons[0].price} of 600 gold left" in player.text
    assert "600 of 600" in player.choose("✓ Sword").text


def test_what_the_budget_cannot_pay_for_is_refused():
    price = load_rules("d100").get("gear", "brigandine").price
    player = armoury("d100", price - 1).choose("Armour", "Brigandine")
    assert "1 more gold" in refusal(player)
    assert player.screen.editor.fighter.gear == ()


def test_a_company_cannot_overspend():
    player = Player()
    company = Company(player.app, load_rules("d100"), "blue", [], 600)
    player.open(company).choose("ready-made hero", "Karl", "ready-made hero", "Greta")
    assert "more gold" in refusal(player)
    assert len(company.fighters) == 1


def test_a_fifth_weapon_is_refused_with_the_reason():
    player = armoury().choose("Weapons", *["  Dagger"] * 5)
    assert "4" in refusal(player)
    assert len(player.screen.editor.fighter.weapons) == 4


def test_only_one_characteristic_can_excel():
    player = armoury("d6").select("Melee").press("right " * 9).select("Strength").press("right " * 3)
    assert "Only one characteristic" in refusal(player)
    assert (player.screen.fighter.melee, player.screen.fighter.strength) == (6, 4)


def test_a_weapon_is_upgraded_to_rare_then_epic_and_no_further():
    player = armoury("d6").choose("Weapons", "  Sword")
    editor = player.screen.editor
    gold = editor.gold
    assert gold - player.choose("✓ Sword", "Upgrade").screen.editor.gold == 100
    player.choose("✓ Sword", "Upgrade").press("enter enter")
    assert (gold - editor.gold, len(editor.fighter.weapons[0].upgrades)) == (300, 3)
    assert "Upgrade" not in player.choose("✓ Sword").text


def test_spells_come_with_a_school_and_a_second_school_is_refused():
    player = armoury("d6").choose("Spells")
    assert "Nothing to choose yet" in player.text
    player.press("q").choose("Schools", "Flame").press("down enter")
    assert "school" in refusal(player)
    player.press("q").choose("Spells", "Firebolt")
    assert "Fireball" not in player.text
    assert [spell.name for spell in player.screen.editor.fighter.spells] == ["firebolt"]


def test_a_saved_character_is_loaded_as_it_was():
    player = armoury().choose("Name").press("backspace " * 9).type("Гёц").press("enter")
    player.choose("Weapons", "  Sword", "✓ Sword", "Upgrade").press("q").choose("Save for later")
    built = player.screen.fighter
    player.press("q").choose("Discard", "Load a saved", "Гёц", "Take this fighter")
    assert player.screen.fighters == [built]
    assert player.screen.gold == 3000 - cost(player.screen.book, built)


def test_the_sheet_counts_the_health_that_gear_gives():
    book = load_rules("combined")
    fighter = book.struct(Fighter, {"name": "Karl", "hp": 100, "gear": [{"name": "charm", "bonus": {"hp": 15}}]})
    assert full_health(fighter) == 115
    assert "115/115" in fighter_preview(Player().app.say, book, fighter)[0].text


def test_a_price_includes_what_the_extra_die_will_cost():
    book = load_rules("d6")
    player = armoury("d6").select("Melee").press("right " * 2)
    assert f"costs {5 * book.armoury.point + book.armoury.extra_die} gold" in player.text
    editor, price = player.screen, book.get("trait", "fencer").price + book.armoury.extra_die
    gold = editor.gold
    assert str(price) in player.choose("Traits").select("Fencer").text
    assert "past 4 dice" in " ".join(player.text.split())
    player.press("enter")
    assert gold - editor.gold == price
