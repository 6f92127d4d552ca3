"""From the title screen into a fight."""

from game.content.rulebook import load_rules
from game.content.skirmish import quick_fight
from game.model import events as e
from game.records.settings import load_settings
from game.ui.fight.screen import FightScreen
from tests.screens import Player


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
