import pytest

from game.core import dice
from game.records.replays import first_difference
from game.ui.screens.single_fight import watch_replay
from tests.records.cast import GOLDEN, RULE_SETS, opened, state
from tests.screens import Player


def watching(rules="d100", language="en"):
    player = Player(language)
    player.match = opened(GOLDEN / f"{rules}.json")
    watch_replay(player.app, player.match)
    return player.settle()


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_step_back_shows_what_the_step_forward_did(rules, language):
    player = watching(rules, language)
    forward = [player.text] + [player.press("right").text for _ in range(3)]
    assert len(set(forward)) == 4
    assert [player.press("left").text for _ in range(3)] == forward[2::-1]


def test_jumping():
    player = watching()
    last, jump = len(player.match.rounds), player.app.key("approach")
    assert f"round {last} of {last}" in player.press("end right").text
    assert "the start" in player.press("home left").text
    assert "round 2 of" in player.press(f"{jump} 2 enter").text
    assert f"from 0 to {last}" in player.press(f"{jump} 9 9 enter").text


def test_taking_over_plays_on_from_that_round_and_leaves_the_record():
    player = watching()
    before = state(player.match)
    assert "Step back" in player.press("end a").text
    player.press("home right a").choose("Red")
    taken = player.fight.match
    assert (taken.battle.round, taken.human_sides) == (2, ["red"])
    assert taken.rounds[0] == player.match.rounds[0]
    assert state(player.match) == before


def test_a_replay_looks_the_same_when_the_rules_would_now_give_other_results(monkeypatch):
    def film():
        player = watching()
        return [player.press("right").text for _ in player.match.rounds]

    before = film()
    monkeypatch.setattr(dice, "face", lambda stream, sides: sides // 2)
    assert first_difference(watching().match).round == 1
    assert film() == before
