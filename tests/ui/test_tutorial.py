import re

import pytest

from game.content.scenes import load_scene
from game.model.events import Lapsed, WindUpEnded
from game.records.saves import saved_files
from game.records.settings import load_settings
from game.referee.lesson import lessons
from game.referee.resolve import as_json, resolve, unmet
from game.ui.fight.hints import key_names
from game.ui.fight.screen import FightScreen
from tests.screens import Player

# What each lesson's notes tell the learner to press.
KEYS = {
    "actions": "a a enter enter enter",
    "guard": "d d enter a a enter",
    "crits": "a a enter a a enter",
    "leaving": "d left left enter enter o down enter o down enter enter",
    "pools": "a a a a",
    "magic": "c enter c enter enter o PSI left left enter",
    "tells": "NAMED a enter NAMED d enter a a enter up enter a enter",
}


def begin(name, language="en", **settings):
    player = Player(language, **settings).title().press("t")
    player.screen.index = list(lessons()).index(name)
    return player.press("enter enter")


@pytest.mark.parametrize("name", lessons())
def test_a_lessons_script_comes_out_as_its_notes_say(name):
    scene = load_scene(str(lessons()[name]))
    resolution = resolve(scene)
    assert scene.expect
    assert list(unmet(scene.expect, as_json(resolution.end, resolution.events))) == []


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("name", lessons())
def test_the_keys_that_a_lesson_names_finish_it(name, language):
    player = begin(name, language)
    match = player.fight.match
    for key in KEYS[name].split():
        if isinstance(player.screen, FightScreen):
            assert player.fight.state.advice()[0].text[:30] in player.text
        if key == "NAMED":
            key = "s " + re.search(r" s \w+ (\d)", player.fight.state.advice()[0].text)[1]
        player.choose({"en": "2 2 psi 4", "ru": "2 2 пси 4"}[language]) if key == "PSI" else player.press(key)
        assert player.app.notice is None
    assert list(unmet(match.scene.expect, as_json(match.battle.view(), match.events))) == []
    player.press("enter")
    assert player.app.say(f"lesson-{name}-moral", **key_names(player.app))[:30] in player.text
    assert load_settings().lessons_done == (name,)
    assert saved_files("fight") == []


def test_another_order_is_turned_down_kindly_and_the_lesson_goes_on():
    player = begin("guard").press("d . enter")
    assert "this lesson needs" in player.text
    assert player.press("d d enter").fight.match.battle.round == 2


def test_the_lesson_on_tells_takes_no_other_ability_and_its_blow_lands_on_nobody():
    player = begin("tells")
    digits = {one.name: n for n, one in enumerate(player.fight.state.ordering.draft.abilities(), 1)}
    assert "this lesson needs" in player.press(f"s {digits['counter']} a enter").text
    player.press(f"s {digits['feint']} a enter s {digits['counter']} d enter a a enter up enter a enter")
    events = player.fight.match.events
    assert [event.cells for event in events if isinstance(event, WindUpEnded)] == [((3, 2),)]
    assert not any(isinstance(event, Lapsed) for event in events)


def test_a_lesson_names_the_players_own_keys():
    assert "Press z twice" in begin("actions", keys={"attack": "z"}).text


def test_a_tip_is_shown_once_and_can_be_turned_off():
    assert "Tip:" not in Player(hints=False).play("duel").text
    assert "Tip: d spends" in Player(hints=True).play("duel").text
    assert "Tip: d spends" not in Player(hints=True, hints_seen=load_settings().hints_seen).play("duel").text
