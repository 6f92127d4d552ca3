import errno
import os

import pytest

from game.records.saves import Slot, backup_of, saved_files
from tests.fights import SWORD, anna, karl, scene, wolf
from tests.records.cast import begun, opened, saved, state
from tests.screens import Player

ROUND = "a a enter"


def duel(ai="berserk", hp=5000, allies=()):
    return Player().play(scene("d100", [karl(hp=5000, weapons=[SWORD]), *allies, wolf(hp=hp, ai=ai)]))


def continued():
    player = Player().title().choose("Continue")
    player.match = player.fight.match
    return player


@pytest.fixture
def fill_disk(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left")

    return lambda: monkeypatch.setattr(os, "fsync", full)


def test_continue_goes_on_after_any_decision_as_if_nothing_had_happened():
    assert "Continue" not in Player().title().text
    steps = [ROUND, "r enter", "d a enter", ROUND]
    duel().press(steps[0])
    for keys in steps[1:]:
        player = continued().press(keys)
    plain = duel().press(" ".join(steps))
    assert (plain.match.battle.round, state(player.match)) == (4, state(plain.match))


def test_a_hotseat_game_goes_on_with_the_first_orders_sealed():
    duel(ai="").press("space a d enter")
    player = continued()
    assert "Player 2 (Red): your turn" in player.text
    assert "Karl: attack Wolf, defend" in player.press("space d d enter space").text


def test_the_orders_of_a_company_are_one_autosave():
    player = duel(allies=[anna(hp=5000)]).press("d d enter d d enter")
    (path,) = saved_files("fight")
    assert (player.match.battle.round, len(opened(path).rounds[0].commits)) == (2, 3)
    assert not backup_of(path).exists()


def test_leaving_before_any_decision_saves():
    duel().press("escape").choose("Leave")
    assert continued().match.battle.round == 1


def test_a_named_save_is_not_changed_by_playing_on_from_it():
    duel().press(f"{ROUND} escape").choose("Save under").type("У моста").press("enter")
    path = next(path for path in saved_files("fight") if Slot(path).read().named)
    before = path.read_bytes()
    player = Player().title().press("o").choose("Saved games", "У моста", "Open").press(ROUND)
    assert (player.fight.match.battle.round, path.read_bytes()) == (3, before)


def test_a_finished_fight_becomes_a_replay():
    duel(hp=300).fight_on().press("enter")
    assert (saved_files("fight"), opened(saved_files("replay")[0]).battle.over) == ([], True)


def test_a_full_disk_is_told_and_the_fight_goes_on_but_is_not_left_unawares(fill_disk):
    player = duel().press(ROUND)
    fill_disk()
    words = player.press(ROUND).text.replace("│", " ").split()  # the path's length decides where the notice wraps
    assert "No space left" in " ".join(words)
    assert player.match.battle.round == 3
    assert "The game is not saved" in player.press("escape").choose("Leave").text
    assert player.choose("Leave all the same").app.done
    assert continued().match.battle.round == 2


def test_the_autosave_stays_if_the_replay_cannot_be_written(fill_disk):
    player = duel(hp=300).fight_on()
    fill_disk()
    player.press("enter")
    assert opened(saved_files("fight")[0]).battle.over


def test_a_damaged_save_offers_its_backup():
    duel().press(f"{ROUND} {ROUND}")
    (path,) = saved_files("fight")
    path.write_text("{")
    player = Player().title().choose("Continue")
    assert "damaged" in player.text
    player.choose("previous good copy").press(ROUND)
    assert (path.read_text(), continued().match.battle.round) == ("{", 3)


def test_the_oldest_of_many_saves_can_be_reached_and_deleted():
    data, oldest = saved(begun()), Slot.fresh("fight")
    oldest.write(data)
    os.utime(oldest.path, (0, 0))
    for number in range(40):
        oldest.path.with_name(f"{number}.json").write_bytes(data)
    Player().title().press("o").choose("Saved games", "Older", "Older", "Karl", "Delete", "for good")
    assert (oldest.path.exists(), len(saved_files("fight"))) == (False, 40)
