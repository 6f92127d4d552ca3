import io
import subprocess
import sys

import pytest

from game.content.rulebook import load_rules
from game.content.scenes import load_scene
from game.records.match import Match
from game.records.saves import saved_files
from game.records.settings import Settings, load_settings
from game.text.language import Language
from game.ui.app import App
from game.ui.drivers import text
from game.ui.road.start import RoadSetup
from game.ui.screens.single_fight import SingleFight
from game.ui.screens.title import Title
from tests.fights import SWORD, karl, scene, wolf

DUEL = scene("d100", [karl(body=200, weapons=[SWORD]), wolf(hp=400, ai="berserk")], map=".....\n...~#\n..+..")


@pytest.fixture
def converse(monkeypatch, capsys):
    def run(open_first, *lines, language="en"):
        app = App(Settings(), Language(language))
        app.spoken = True
        open_first(app)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("".join(f"{line}\n" for line in lines).encode())))
        text.run(app)
        return capsys.readouterr().out

    return run


def fight(played, seed=1):
    return lambda app: SingleFight(app, Match.begin(played, seed)).start()


def title(app):
    app.push(Title(app))


def test_a_piped_fight_has_no_escape_codes_and_is_saved_when_input_ends():
    command = [sys.executable, "-m", "game", "play", "duel", "--ui", "text", "--seed", "1"]
    done = subprocess.run(command, input=b"defend, defend\n", capture_output=True, check=True)
    assert b"Round 2" in done.stdout
    assert (b"\x1b" in done.stdout, done.stderr) == (False, b"")
    assert len(saved_files("fight")) == 1


def test_a_saved_fight_goes_on_as_an_unbroken_one_does(converse):
    unbroken = converse(fight(DUEL), "attack, defend", "attack, attack")
    converse(fight(DUEL), "attack, defend")
    resumed = converse(title, "continue", "attack, attack")
    assert resumed[resumed.index("Round 3") :] == unbroken[unbroken.index("Round 3") :]


def test_every_fact_of_the_map_can_be_asked_for(converse):
    told = converse(fight(DUEL), "where", "look 3 1", "look wolf", "look 9 9")
    for fact in (
        "Wolf (Red): at 2 1, 1 east",
        "water: 3 1",
        "wall: 4 1",
        "door: 2 2",
        "Each cell takes 2 steps",
        "off the map",
    ):
        assert fact in told


def test_a_bad_order_is_explained_and_costs_nothing(converse):
    told = converse(fight(DUEL), "atack Wolf", "attack, attack, attack")
    assert "Did you mean “attack”?" in told
    assert "Too many orders" in told
    assert "Round 2" not in told


def test_odds_and_rules_answer_in_russian(converse):
    told = converse(fight(DUEL), "шансы", "шансы защита, защита", "правило кулаки", language="ru")
    assert all(answer in told for answer in ("Средняя потеря ХП", "гибель", "Удар кулаком — 1d35"))


def test_a_roll_that_comes_first_is_shown_and_then_assigned(converse):
    told = converse(fight(DUEL), "roll", "defend, attack")
    rolled = told.split("Karl rolled ")[1].split(".")[0]
    assert f"[{rolled} guard]" in told


def test_a_d6_turn_can_be_typed_on_one_line(converse):
    played = scene("d6", [karl(melee=3, strength=1), wolf(ai="berserk")])
    told = converse(fight(played), "attack, attack", "end")
    assert "1 action left" in told
    assert "Round 2" in told


def test_two_players_hand_the_keyboard_over(converse):
    played = scene("d100", [karl(), wolf()])
    told = converse(fight(played), "", "defend, attack", "", "wait", "")
    first, second = told.split("Player 2 (Red): your turn")
    assert "Karl: defend" not in first + second.split("All orders are sealed")[0]
    assert "Karl: defend, attack Wolf" in second


def test_a_lesson_says_what_to_type(converse):
    told = converse(title, "tutorial", "2", "", "defend, defend", "approach, attack", "", "")
    assert "Type: defend, defend" in told
    assert load_settings().lessons_done == ("guard",)


def test_the_campaign_can_be_walked_into_a_fight(converse):
    def set_out(app):
        RoadSetup(app, load_rules("d100"), seed=3).start()

    told = converse(set_out, "1", "where", *["1"] * 8)
    assert "way out: 1 7" in told
    assert "Round 1" in told


def test_a_fight_between_computers_is_told_to_its_end(converse):
    played = load_scene("duel")
    match = Match.begin(played, 1)
    match.lead({"blue": "berserk"})
    assert "Rematch" in converse(lambda app: SingleFight(app, match).start(), "")


def test_each_of_two_players_is_shown_the_field_and_the_last_round_afresh(converse):
    two = scene("d100", [karl(hp=900, weapons=[SWORD]), wolf(hp=900)])
    told = converse(fight(two), "", "attack, attack", "", "defend, defend", "", "", "", "wait", "")
    first, second = told.split("your turn at the keyboard")[-2:]
    assert all("Karl: attack Wolf" in own and "900/900" in own.replace(" of ", "/") for own in (first, second))


def test_a_terminals_scrollback_is_wiped_of_one_players_roll_before_the_other_sits_down(converse, monkeypatch):
    monkeypatch.setattr("game.ui.drivers.terminal_modes.usable", lambda: True)
    told = converse(fight(scene("d100", [karl(), wolf()])), "", "roll", "defend, attack")
    secret, left = told.split("\x1b[3J")[-2:]
    assert ("rolled" in secret, "rolled" in left, "Player 2 (Red)" in left) == (True, False, True)


def test_an_order_of_fate_says_that_the_roll_is_kept_and_spends_no_turn(converse):
    told = converse(fight(scene("combined", [karl(fate=True), wolf(ai="berserk")])), "бросок судьбы")
    assert ("kept for a death" in told, "Round 2" in told) == (True, False)
