"""Files of version 1 open for ever. They are never written again: a change of format gets a migration."""

import shutil

from game.content.rulebook import load_rules
from game.content.scenes import load_scene
from game.model.orders import Defend
from game.records.characters import read_character
from game.records.games import open_game
from game.records.saves import VERSION, Slot
from game.records.settings import read_settings
from game.referee.resolve import as_json, resolve, unmet
from game.referee.table import RefereeTable
from game.text.language import Language
from tests.records.cast import V1, opened


def test_every_version_has_its_files():
    assert {folder.name for folder in V1.parent.iterdir()} == {f"v{n}" for n in range(1, VERSION + 1)}


def test_a_fight():
    slot = Slot(V1 / "fight.json")
    save = slot.read()
    game, match = open_game(slot, save)
    assert (save.title, save.named, game.clock, game.swaps, game.score) == (
        {"en": "Before the roll"}, True, 30, 1, {1: 2},
    )  # fmt: skip
    karl, wolf = match.battle.pending
    assert (len(karl.held), match.battle.round, match.battle.view().fighters[karl.fighter].psi) == (1, 2, 4)
    match.commit_all({karl.fighter: (Defend(),), wolf.fighter: ()})
    match.lead({"blue": "berserk", "red": "berserk"})
    match.play_out()
    assert match.battle.over


def test_a_replay():
    match = opened(V1 / "replay.json")
    assert [match.view_after(n).round for n in range(len(match.rounds) + 1)] == [*range(match.battle.round + 1)]
    assert match.battle.over
    assert all(round_.commits and round_.events and round_.check for round_ in match.rounds)


def test_a_table(tmp_path):
    table = RefereeTable.open(shutil.copy(V1 / "table.json", tmp_path / "table.json"))
    assert "Дождь" in table.bulletin(Language(), "text")
    assert [line.text for line in table.read(Language(), "Карл: attack")] == [
        "Карл: attack Хан Курдюк (11)",
        "Хан Курдюк: the AI gives the orders",
    ]
    table.overrule(Language(), "Курдюк: gets кистень")
    karl, khan = table.match.battle.view().fighters.values()
    assert (karl.hp, str(khan.weapons[-1].damage)) == (321, "1d77+3")


def test_settings():
    settings = read_settings(V1 / "settings.toml")
    assert (settings.language, settings.palette, settings.scale, settings.hints) == ("ru", "colour_blind", 2, False)


def test_a_character():
    character = read_character(load_rules("d100"), V1 / "character.toml")
    assert (character["name"], character["body"], character["weapons"][0]["reach"]) == ("Грета", 120, 2)


def test_a_scene_and_its_rules_file():
    scene = load_scene(str(V1 / "scene.toml"))
    resolution = resolve(scene)
    assert (scene.rules.house.defence, scene.title["ru"], len(scene.expect["fighters"])) == ("each", "У ворот", 2)
    assert list(unmet(scene.expect, as_json(resolution.end, resolution.events))) == []
