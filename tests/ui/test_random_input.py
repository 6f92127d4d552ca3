"""Keys, clicks and typed lines at random."""

import io
import pkgutil
import sys
from importlib import import_module
from random import Random

import pytest

import game.ui
from game.content.scenes import shipped_scenes
from game.model.errors import BadInput
from game.ui.app import Screen
from game.ui.drivers import text
from game.ui.program import Click, Hover, Key, Wheel
from game.ui.screens.referee import new_table
from game.ui.widgets.leaving import Unsaved
from tests.screens import Player

KEYS = [
    *"aaaddmgrcioxp.?hjklfs2eфвй/ ", *["enter"] * 9, *["down"] * 5, "up", "left", "right", "tab", "backtab", "escape",
    "backspace", "delete", "home", "end", "pageup", "pagedown", "centre", "f1",
]  # fmt: skip
LINES = [
    *"111112223345678909", "12", "99", "?1", "?3", "-3", "", "", "", "back", "help", "where", "look", "map", "odds",
    "log", "rule", "end", "play", "explore", "attack", "attack, attack", "approach, attack", "defend, flee", "roll",
    "focus", "move 3 3", "look 2 2", "odds defend", "rule armour", "атака, защита", "назад", "где", "Karl: wait", ":",
    "²", "\x1b[31m", "ы" * 300,
]  # fmt: skip
SIZES = [(80, 24), (80, 24), (81, 25), (132, 43), (200, 24), (80, 70), (79, 23), (12, 3), (1, 1)]
TO_THE_ARMOURY = "s " + "down " * 6 + "enter down enter end up up enter"


def from_the_title(keys):
    return lambda player: player.title().press(keys)


def shopping(player):
    player.set_out(mage=True, companions=2).road.journey.run.gold = 2000
    return player.travel("town").press("enter")


def at_a_table(player, name="1"):
    new_table(player.title().app, "duel")
    return player.draw().type(name).press("enter")


STARTS = [
    at_a_table,
    lambda player: at_a_table(player, "2").press("enter").type("Karl: wait").press("tab"),
    *map(from_the_title, ["", "f", "f p", "f ?", "s", "w", "w enter", "t", "t enter enter", "d", "o", "g", "b", "b /"]),
    *map(from_the_title, ["a", "a enter", "r end enter enter enter", "s " + "down " * 6 + "enter", TO_THE_ARMOURY]),
    from_the_title(TO_THE_ARMOURY + " end" + " up" * 4 + " enter"),
    lambda player: player.play("duel").fight_on().press("enter w"),
    lambda player: player.set_out("d100"),
    lambda player: player.set_out("d6", mage=True).travel("event"),
    lambda player: player.set_out(mage=True).travel("site"),
    lambda player: player.set_out("d6", companions=2).travel("boss").find_the_enemy(),
    shopping,
    lambda player: player.play("duel").open(Unsaved(player.app, BadInput("save-unsaved"), player.app.screens.clear)),
]


def every_screen():
    for module in pkgutil.walk_packages(game.ui.__path__, "game.ui."):
        if ".drivers" not in module.name:
            import_module(module.name)
    found = [Screen]
    for kind in found:
        found += kind.__subclasses__()
    return {kind for kind in found[1:] if kind.__module__.startswith("game.")}


@pytest.fixture
def luck(request, monkeypatch, tmp_path):
    """Also stands in for the game's own fresh seeds, so that a failure repeats."""
    luck = Random(request.node.name)
    monkeypatch.chdir(tmp_path)  # a typed name can be a path
    monkeypatch.setattr("game.ui.app.randbelow", luck.randrange)
    monkeypatch.setattr("game.ui.screens.setup.Random", lambda: luck)
    monkeypatch.setattr("game.ui.screens.lab._COUNTS", (4, 12))
    monkeypatch.setattr("game.lab.price.FIGHTS", 4)
    monkeypatch.setattr("game.lab.tune.FIGHTS", 2)
    monkeypatch.setattr("game.odds.scratch.PLAYS", 100)
    return luck


def mash(player, luck, presses):
    """Returns the kinds of screen that got input."""
    reached = set()
    for _ in range(presses):
        if player.app.done:
            player.title()
        reached.add(type(player.screen))
        x, y = (luck.randrange(side) for side in player.size)
        pointing = [Click(x, y), Click(x, y), Click(x, y, right=True), Hover(x, y), Wheel(luck.random() < 0.5)]
        player.send(luck.choice(pointing) if luck.random() < 0.2 else Key(luck.choice(KEYS)))
        if not player.app.done and luck.random() < 0.1:
            player.wait(luck.random() * 4)
        if not player.app.done and luck.random() < 0.04:
            player.size = luck.choice(SIZES)
            player.draw()
    return reached


@pytest.mark.parametrize(("language", "size"), [("en", (160, 50)), ("ru", (80, 24))])
def test_random_input_reaches_every_screen_and_never_crashes(language, size, luck):
    reached = set()
    for start in STARTS:
        player = start(Player(language, size))
        player.app.settings.animation = luck.choice(["off", "fast"])
        reached |= mash(player, luck, 30)
    assert every_screen() - reached == set()


@pytest.mark.parametrize("name", shipped_scenes())
def test_random_input_in_a_scene_never_crashes(name, luck):
    mash(Player(luck.choice(["en", "ru"]), animation=luck.choice(["off", "fast"])).play(name, clock=20), luck, 60)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_random_lines_reach_every_screen_of_the_text_mode_and_bring_no_escape_code(language, luck, monkeypatch, capsys):
    reached = set()
    for start in STARTS:
        app = start(Player(language)).app
        app.spoken = True
        reached.add(type(app.screens[-1]))
        typed = "".join(f"{luck.choice(LINES)}\n" for _ in range(25))
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
        text.run(app)
        told = capsys.readouterr().out
        assert told.strip()
        assert "\x1b" not in told
    assert every_screen() - reached == set()
