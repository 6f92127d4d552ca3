"""Every recipe of docs/cookbook.md, as it is printed there, does what its heading says."""

import re
import tomllib

import pytest

from game.assets import ASSETS
from game.content.rulebook import SECTIONS, load_rules
from game.model import events as e
from game.text.language import LANGUAGES, Language
from game.text.prose import Narrator
from game.text.sheets import fighter_sheet, numbers
from tests.fights import SWORD, anna, karl, play, refused, rolf, wolf

PAGE = (ASSETS.parent / "docs" / "cookbook.md").read_text(encoding="utf-8")
RECIPES = {title: tomllib.loads(text) for title, text in re.findall(r"## ([^\n]+)\n.*?```toml\n(.*?)```", PAGE, re.S)}


def cook(title, fighters, *rounds, rules="d100", **keys):
    fight = play(rules, fighters, *rounds, **RECIPES[title], **keys)
    for say in map(Language, LANGUAGES):  # whatever happens can be told, and whatever they have can be described
        fight.log = [line.flat for line in Narrator(say, reveal=True).tell_all(fight.events, fight.view)]
        assert all(fighter_sheet(say, fight.view, sheet) for sheet in fight.view.fighters.values())
    return fight


@pytest.mark.parametrize("title", RECIPES)
def test_a_recipe_is_a_rules_file_whose_entries_are_described_in_both_languages(title):
    book = load_rules("d6" if f"## {title}\n\nFor d6." in PAGE else "d100").amended(RECIPES[title])
    entries = [book.get(section, id_) for section in SECTIONS for id_ in RECIPES[title].get(section, ())]
    for entry in (entry for entry in entries if entry.name != "leader"):
        english, russian = (numbers(Language(code), book.rules, entry) for code in LANGUAGES)
        assert english and (english != russian or entry.name == "flail")


def test_burning():
    fighters = [karl(weapons=["torch"]), wolf(body=99)]
    assert cook("Burning", fighters, "Karl: attack [30]", "", "").each_round("Wolf") == [92, 84, 84]
    assert cook("Burning", fighters, "Karl: attack [30]", map="...\n..~")["Wolf"].hp == 100


def test_regeneration():
    troll = wolf(hp=50, max_hp=100, traits=["regrowth"])
    assert cook("Regeneration", [karl(), troll], "Wolf: [6 4]")["Wolf"].hp == 60
    assert cook("Regeneration", [karl(), troll | {"effects": ["bleeding"]}], "")["Wolf"].hp == 42


def test_a_broken_arm():
    fighters = [karl(weapons=["bonebreaker"]), wolf(hp=300, weapons=[SWORD])]
    fight = cook("A broken arm", fighters, "Karl: attack [100 5] / Wolf: attack, attack [30 30]")
    assert fight["Karl"].hp == 100 - 30 - 10
    assert "Wolf's arm snaps." in fight.log


def test_a_riposte():
    fighters = [karl(melee=2, strength=3, armour=3, traits=["riposte"]), wolf(melee=2, strength=1)]
    fight = cook("A riposte", fighters, "Karl: [6 6 6 3 3 6 6 6] / Wolf: attack, attack [2 2 2 2]", rules="d6")
    assert (fight["Karl"].hp, fight["Wolf"].hp) == (100, 97)


def test_a_cleave():
    fighters = [karl(weapons=[SWORD], traits=["cleave"]), anna(), wolf(), rolf()]
    fight = cook("A cleave", fighters, "Karl: attack Wolf [40 61]")
    assert [fight[name].hp for name in ("Wolf", "Rolf", "Anna", "Karl")] == [60, 70, 100, 100]
    fighters[0] = karl(weapons=[SWORD], abilities=["whirl"])
    fight = cook("A cleave", fighters, "Karl: whirl [50 10]")
    assert [fight[name].hp for name in ("Wolf", "Rolf", "Anna", "Karl")] == [60, 92, 100, 100]


def test_a_draining_blade():
    fighters = [karl(hp=10, max_hp=100, weapons=["leech"]), wolf(body=20)]
    assert cook("A draining blade", fighters, "Karl: attack [60]")["Karl"].hp == 30


@pytest.mark.parametrize(("hp", "left"), [(51, 90), (50, 65)])
def test_a_weapon_that_is_better_when_one_is_wounded(hp, left):
    fighters = [karl(hp=hp, max_hp=100, weapons=["spite"]), wolf()]
    assert cook("A weapon that is better when one is wounded", fighters, "Karl: attack [10]")["Wolf"].hp == left


@pytest.mark.parametrize(("comrade", "guard"), [((1, 2), 35), ((1, 3), 15)])
def test_a_shield_wall(comrade, guard):
    fight = cook("A shield wall", [karl(shield=5, traits=["shield_wall"]), anna(comrade), wolf()], "Karl: defend [10]")
    assert fight.all(e.Guarded)[0].total == guard


def test_five_more_after_each_kill():
    fighters = [karl(weapons=[SWORD], traits=["blood_up"]), wolf(hp=9), rolf(hp=9), wolf((0, 1)) | {"name": "Ulf"}]
    fight = cook("+5 after a kill", fighters, "Karl: attack Wolf, attack Rolf [20 20]", "Karl: attack Ulf [20]")
    assert fight["Ulf"].hp == 70


def test_a_perk_that_adds_athletics_to_armour():
    fighters = [wolf(melee=2, strength=1), karl(armour=1, athletics=2, traits=["rolling_with_it"])]
    fight = cook("A perk that adds Athletics to Armour", fighters, "Wolf: attack [3 3] / Karl: [2 2 3]", rules="d6")
    assert (fight.all(e.Attacked)[0].defence, fight["Karl"].hp) == ("armour", 100)


def test_seizing_the_initiative():
    fighters = [karl(weapons=[SWORD], abilities=["seize"]), wolf(weapons=[SWORD])]
    fight = cook("Seizing the initiative", fighters, "Karl: use seize, attack [40 10] / Wolf: attack, attack")
    assert (fight["Karl"].hp, fight["Wolf"].hp) == (100, 70)
    with refused("order-used-up"):
        cook("Seizing the initiative", fighters, "Karl: use seize [40]", "Karl: use seize [40]")


@pytest.mark.parametrize(("fallen", "lapses"), [(["leader"], ["routed"]), ([], [])])
def test_morale_that_breaks_when_the_leader_dies(fallen, lapses):
    fighters = [karl(weapons=[SWORD]), wolf(hp=5, traits=fallen), rolf(traits=["follower"])]
    fight = cook("Morale that breaks when the leader dies", fighters, "Karl: attack Wolf [9]", "Rolf: attack [seed]")
    assert fight.lapses == lapses


@pytest.mark.parametrize("rules", ["d100", "d6", "combined"])
def test_a_summon(rules):
    fight = cook(
        "A summon", [karl(abilities=["whistle"]), wolf()], "Karl: use whistle", "Goblin: wait [seed]", rules=rules
    )
    assert (fight["Goblin"].side, fight["Goblin"].at, fight["Goblin"].present) == ("blue", (1, 0), True)


def test_a_2d50_weapon():
    fight = cook("A 2d50 weapon", [karl(weapons=["flail"]), wolf()], "Karl: attack, attack [1 30 1 1]")
    assert (fight["Wolf"].hp, fight["Karl"].weapon) == (69, None)


def test_a_grenade_under_d100():
    fighters = [karl(supplies=["petard"]), wolf((4, 1), body=30), rolf((4, 2))]
    fight = cook("A 1d100 grenade under d100", fighters, "Karl: throw petard 4 1 [100]")
    assert (fight["Wolf"].hp, fight["Rolf"].alive, fight["Karl"].supplies) == (30, False, ())


def test_crits_that_double():
    fight = cook("Crits that double", [karl(weapons=[SWORD]), wolf(hp=400)], "Karl: attack, attack [100 10 50]")
    assert fight["Wolf"].hp == 400 - 220 - 50


def test_a_fumble_that_drops_the_weapon():
    title, fighters = "A fumble that drops the weapon", [karl(weapons=[SWORD]), wolf((2, 1))]
    assert cook(title, fighters, "Karl: attack [1]", "Karl: draw sword, attack [40]")["Wolf"].hp == 60
    with refused("order-not-carried"):
        cook(title, fighters, "Karl: attack, move 1 4 [1 50] / Wolf: [5]", "Karl: draw sword")


def test_a_blow_that_disarms():
    fighters = [karl(weapons=[SWORD], abilities=["wrench"]), wolf(weapons=[SWORD])]
    fight = cook("A blow that disarms", fighters, "Karl: use wrench [50] / Wolf: wait, attack [35 1]")
    assert (fight["Wolf"].hp, fight["Wolf"].weapon, fight["Karl"].hp) == (70, None, 64)


def test_a_grapple():
    fighters = [karl(abilities=["grapple"]), wolf()]
    fight = cook("A grapple", fighters, "Karl: grapple / Wolf: wait, flee", "Karl: move 1 5 [50] / Wolf: [30]")
    assert (fight.lapses, fight.each_round("Wolf", "effects")) == (["rooted"], [("held",), ()])


@pytest.mark.parametrize(("bearer", "left"), [((1, 3), 70), ((1, 4), 80)])
def test_an_aura(bearer, left):
    fighters = [karl(weapons=[SWORD]), anna(bearer, gear=["banner"]), wolf()]
    assert cook("An aura", fighters, "Karl: attack [20]")["Wolf"].hp == left


def test_a_great_blow_that_can_be_dodged():
    title, fighters = "A great blow that can be dodged", [karl(), wolf(abilities=["smash"])]
    assert cook(title, fighters, "Wolf: smash Karl", "Wolf: [10 20 30]")["Karl"].hp == 40
    assert cook(title, fighters, "Wolf: smash Karl", "Karl: move 1 4 [50]")["Karl"].hp == 100


@pytest.mark.parametrize(("hp", "dice", "guards", "left"), [(100, "30 40", 1, 60), (50, "30 40", 2, 100)])
def test_a_tactic(hp, dice, guards, left):
    fight = cook("A tactic", [karl(), wolf(ai="duellist", hp=hp, max_hp=100, weapons=[SWORD])], f"Wolf: [{dice}]")
    assert (len(fight.all(e.Guarded)), fight["Karl"].hp) == (guards, left)


@pytest.mark.parametrize(("rules", "less"), [("d100", 20), ("combined", 20), ("d6", 2)])
def test_the_grapple_is_for_every_rule_set(rules, less):
    assert load_rules(rules).amended(RECIPES["A grapple"]).get("effect", "held").bonus.attack == -less
