"""A slip of the hand costs nothing."""

import errno
import os

import pytest
from msgspec import structs

from game.campaign import kit
from game.model.gear import Weapon
from game.records.saves import saved_files
from game.ui.program import Key, Paste
from game.ui.screens.referee import new_table
from game.ui.widgets.leaving import quit_game
from game.ui.widgets.prompt import Prompt
from tests.cli.running import run
from tests.fights import SWORD, karl, scene, wolf
from tests.screens import Player

CHAT = "are you still on the road?\nadd me later\nok\n"


def duel(at=(2, 1)):
    return Player().play(scene("d100", [karl(weapons=[SWORD], at=[1, 2]), wolf(ai="berserk", at=list(at))]))


def labels(player):
    return [item.label for item in player.screen.items]


def weapon(player, name):
    return player.road.journey.book.one(Weapon, name)


def in_town(**party):
    player = Player().set_out(**party)
    player.road.journey.run.gold = 5000
    return player.travel("town")


@pytest.fixture
def fill_disk(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left")

    return lambda: monkeypatch.setattr(os, "fsync", full)


@pytest.mark.parametrize("opened", [duel, lambda: Player().title(), lambda: Player().set_out().travel("site")])
def test_a_paste_outside_a_text_box_does_nothing(opened):
    player = opened().wait(0)
    before = player.text
    assert player.send(Paste(CHAT)).send(Paste(CHAT, guessed=True)).text == before


def test_lines_pasted_into_a_box_of_one_stay_in_it():
    player, taken = Player(), []
    player.open(Prompt(player.app, "Name", taken.append)).send(Paste("Karl\nthe Bold\n"))
    assert not taken
    player.press("enter")
    assert taken == ["Karl the Bold"]


def test_the_box_for_posts_moves_by_words_and_keeps_its_draft():
    player = Player()
    new_table(player.app, "duel")
    player.settle().press("enter enter").send(Paste("Karl: attack, defend"))
    player.press("word_left word_left word_backspace").type("Карл: ").press("word_right").type("!")
    assert "Карл: attack!, defend" in player.press("escape enter").text
    assert "Карл: attack!, defend" in player.press("escape escape enter enter").text


def test_throwing_away_is_last_and_asked_about():
    player = Player().set_out()
    hero = player.road.journey.run.hero
    hero.change(weapons=tuple(weapon(player, name) for name in ("zweihander", "axe", "sword")))
    assert "Throw" not in labels(player.press("i"))[0]
    assert "can't be undone" in player.choose("Throw the axe").text
    assert len(player.press("enter").road.journey.run.hero.spec.weapons) == 3
    assert [one.name for one in player.choose("Throw the axe", "Yes").road.journey.run.hero.spec.weapons] == [
        "zweihander",
        "sword",
    ]


def test_no_number_of_enters_sells_anything():
    player = in_town().choose("Sell")
    spec = player.road.journey.run.hero.spec
    assert player.press("enter " * 5 + "down" + " enter" * 5).road.journey.run.hero.spec == spec


def test_a_third_weapon_says_its_price_and_offers_the_swap():
    player = Player().set_out().travel("camp")
    journey = player.road.journey
    journey.run.hero.change(weapons=(weapon(player, "zweihander"), weapon(player, "dagger")))
    kit.find(journey, weapon(player, "halberd"))
    player.road.refresh()
    assert "Take it (−40 to defence)" in player.draw().text
    assert len(player.press("enter " * 4).road.journey.run.found) == 1
    player.choose("leave the dagger", "Yes")
    assert [one.name for one in journey.run.hero.spec.weapons] == ["zweihander", "halberd"]


def test_a_spell_with_no_room_is_offered_a_place():
    player = in_town(mage=True)
    journey = player.road.journey
    hero, rules = journey.run.hero, journey.book.rules
    journey.book.rules = structs.replace(
        rules, house=structs.replace(rules.house, prepared_spells=len(hero.spec.spells))
    )
    known = hero.known
    player.choose(player.app.say("road-counter-teacher"))
    assert "no room" in " ".join(line.text for line in player.screen.items[0].lines)
    player.press("enter")
    (learnt,) = (spell for spell in hero.known if spell not in known)
    assert learnt not in hero.spec.spells
    player.press("enter")
    assert learnt in hero.spec.spells


@pytest.mark.parametrize("way", ["Save and leave", "Quit"])
@pytest.mark.parametrize("fighting", [False, True])
def test_the_road_is_not_left_unsaved_without_asking(fill_disk, monkeypatch, way, fighting):
    player = Player().set_out().travel("site")
    if fighting:
        player.find_the_enemy()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", os.fsync)
        fill_disk()
        assert "The game is not saved" in player.press("escape").choose(way).press("enter enter").text
    saved_files("fight")[0].unlink()
    assert player.press("enter").app.done
    assert saved_files("fight")


def test_closing_the_window_asks_once(fill_disk):
    player = duel()
    fill_disk()
    quit_game(player.app)
    assert "The game is not saved" in player.draw().text
    quit_game(player.app)
    assert player.app.done
    assert player.app.lost


@pytest.mark.parametrize("typed", [b"", b"quit\n", b"quit\nquit\n", b"menu\nQuit\nLeave all the same\n"])
def test_the_text_mode_fails_when_it_could_not_save(fill_disk, typed):
    ran = run("play", "duel", "--ui", "text", stdin=typed.partition(b"Leave")[0])
    assert (ran.status, "The game is saved" in ran.out) == (0, True)
    fill_disk()
    ran = run("play", "duel", "--ui", "text", stdin=typed)
    assert (ran.status, "The game is saved" in ran.out, "not saved" in ran.err) == (1, False, True)


def test_the_numpads_corners_are_diagonals_without_num_lock():
    assert len(duel().press("pageup").fight.state.ordering.draft.orders) == 1
    player = duel().press("x pagedown")
    assert player.fight.state.looking.cursor == (3, 2)


def test_another_alphabet_plays_by_position_or_is_explained():
    player = duel()
    assert "Switch the keyboard" in player.send(Key("δ")).text
    assert len(player.send(Key("δ", "d")).send(Key("ש", "a")).fight.state.ordering.draft.orders) == 2
    assert "δ" in player.open(Prompt(player.app, "Name", print)).send(Key("δ", "d")).text


def test_the_cursor_follows_the_focus():
    player = Player().title()
    for key in ("down", "end", "up"):
        player.press(key)
        assert player.app.cursor[1] == player.find("►")[1]
    player = duel()
    x, y = player.app.cursor
    assert player.rows[y][x] == "@"
