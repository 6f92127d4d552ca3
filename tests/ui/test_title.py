"""From the title screen into a fight, and keys pressed at random."""

from random import Random

import pytest

from game.content.rulebook import load_rules
from game.content.scenes import shipped_scenes
from game.content.skirmish import quick_fight
from game.model import events as e
from game.records.settings import load_settings
from game.ui.fight.screen import FightScreen
from game.ui.program import Click, Hover, Key, Wheel
from tests.screens import Player

KEYS = [
    *"aaaddmgrcioxp.?hjklfs2eфвй/ ", *["enter"] * 9, *["down"] * 5, "up", "left", "right", "tab", "backtab", "escape",
    "backspace", "delete", "home", "end", "pageup", "pagedown", "centre", "f1",
]  # fmt: skip
TO_THE_ARMOURY = "s " + "down " * 6 + "enter down enter end up up enter"
SIZES = [(80, 24), (80, 24), (81, 25), (132, 43), (200, 24), (80, 70), (79, 23), (12, 3), (1, 1)]


def test_one_key_starts_a_fight():
    assert isinstance(Player().title().press("f").screen, FightScreen)


def test_the_language_switches_at_once_and_is_kept():
    assert "Быстрый бой" in Player().title().press("e").text
    assert load_settings().language == "ru"


def test_a_small_screen_asks_for_room():
    assert "80×24" in Player(size=(60, 10)).title().text


def test_a_skirmish_is_set_up_with_six_a_side():
    player = Player().title().press("s").select("Heroes a side").press("left left").choose("Fight")
    assert len(player.fight.match.scene.fighters) == 12


def test_somebody_who_only_attacks_is_in_the_thick_of_it_at_once_and_usually_wins(monkeypatch):
    monkeypatch.setattr(Player, "draw", lambda player: player)
    book = load_rules("combined")
    matches = [Player().play(quick_fight(book, seed, "recruit"), seed).fight_on().match for seed in range(40)]
    assert 26 <= sum(match.battle.winner == "blue" for match in matches) <= 38
    for match in matches:
        assert any(isinstance(event, e.Struck) for round_ in match.rounds[:2] for event in round_.events)


def mash(player, luck, presses):
    for _ in range(presses):
        if player.app.done:
            player.title()
        if luck.random() < 0.05:
            player.size = luck.choice(SIZES)
            player.draw()
        x, y = (luck.randrange(side) for side in player.size)
        pointing = [Click(x, y), Click(x, y), Click(x, y, right=True), Hover(x, y), Wheel(luck.random() < 0.5)]
        player.send(luck.choice(pointing) if luck.random() < 0.2 else Key(luck.choice(KEYS)))
        if not player.app.done and luck.random() < 0.1:
            player.wait(luck.random() * 4)


@pytest.fixture
def luck(request, monkeypatch, tmp_path):
    """Also stands in for the game's own fresh seeds, so that a failure repeats."""
    luck = Random(request.node.name)
    monkeypatch.chdir(tmp_path)  # a typed name can be a path
    monkeypatch.setattr("game.ui.app.randbelow", luck.randrange)
    monkeypatch.setattr("game.ui.setup.Random", lambda: luck)
    return luck


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("start", ["", "f", "s", "w", "t", "d", "d enter enter", "o", "r enter", "a", "b", "g", TO_THE_ARMOURY])
def test_random_input_from_the_title_never_crashes(language, start, luck):
    mash(Player(language, animation=luck.choice(["off", "fast"])).title().press(start), luck, 150)


@pytest.mark.parametrize("name", shipped_scenes())
def test_random_input_in_a_scene_never_crashes(name, luck):
    mash(Player(luck.choice(["en", "ru"]), animation=luck.choice(["off", "fast"])).play(name, clock=20), luck, 100)
