"""Nothing is cut short on the smallest screen."""

import pytest

from game.content.scenes import shipped_scenes
from game.ui.widgets import canvas
from game.ui.widgets.menu import Menu
from tests.screens import Player

pytestmark = pytest.mark.parametrize("language", ["en", "ru"])


@pytest.fixture
def cut(monkeypatch):
    """Every text that had to be shortened."""
    found, fitted = set(), canvas.fitted

    def watched(text, width):
        if len(text.rstrip()) > width:
            found.add(text)
        return fitted(text, width)

    monkeypatch.setattr(canvas, "fitted", watched)
    return found


def leaf_through(player):
    for index in range(len(player.screen.items)):
        player.screen.index = index
        player.draw()


def open_each(player, but=()):
    menu = player.screen
    leaf_through(player)
    for index, item in enumerate(menu.items):
        if item.choose and item.label not in but:
            menu.index = index
            player.press("enter")
            if isinstance(player.screen, Menu):
                leaf_through(player)
            del player.app.screens[player.app.screens.index(menu) + 1 :]


def test_the_title_and_its_menus(language, cut):
    player = Player(language).title()
    say = player.app.say
    open_each(player, but=[say("title-quit"), say("title-language")])
    starters = {"s": "setup-start", "d": "road-set-out", "a": "lab-ask-sim", "g": "", "b down enter": ""}
    for key, but in starters.items():
        open_each(Player(language).title().press(key), but=[but and say(but)])
    leaf_through(Player(language).title().press("r end enter enter enter"))
    assert cut == set()


@pytest.mark.parametrize("companions", [0, 2])
def test_the_road(language, companions, cut):
    player = Player(language).set_out(mage=True, companions=companions)
    journey = player.road.journey
    for region in range(len(journey.run.road)):
        journey.run.region, journey.run.gold = region, 1000
        open_each(player.travel("town"), but=[player.app.say("road-do-leave").capitalize()])
        if companions:  # alone, a line of the market buys at once
            open_each(player.choose(player.app.say("road-counter-market")))
            player.press("escape")
    for event in journey.lore.events:
        leaf_through(player.travel("event", event))
    player.travel("site")
    assert cut == set()


def test_the_lines_under_the_map_of_a_fight(language, cut):
    for name in list(shipped_scenes())[language == "ru" :: 2]:
        player = Player(language).play(name)
        for key in ["m", "escape", "x", "escape", "a", "enter", "enter"]:
            player.press(key)
        player.wait(1)
    assert {text for text in cut if len(text) > 44} == set()  # the roster shortens its own notes by design


def test_the_end_of_a_crowded_fight_shows_the_luck_and_leads_to_the_rest(language):
    player = Player(language).title().press("s")
    player.screen._set("size", 6)
    player.screen.leaders = {"blue": "berserk", "red": "berserk"}
    player.press("enter enter")
    say = player.app.say
    assert player.text.count("%") == 2
    assert say("ui-more", key="x") in player.text
    assert player.press("x end").screen.lines[-1].text[:40] in player.text
