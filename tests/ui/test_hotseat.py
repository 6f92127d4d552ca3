"""Two players at one keyboard."""

import pytest

from game.model import events as e
from game.ui.screens.saves import open_save
from tests.fights import SWORD, anna, karl, scene, wolf
from tests.screens import Player


def hotseat(hp=5000, clock=0, **keys):
    return Player().play(scene("d100", [karl(hp=5000, weapons=[SWORD]), wolf(hp=hp)], **keys), clock=clock)


def all_that_can_be_seen(player):
    """By the second player: the handover and its menu, the fight, the log, both sheets and the help."""
    steps = ("", "escape", "escape space", "p", "q x", "enter", "q tab enter", "q q ?", "q pageup")
    return [player.press(keys).console.rgba.tobytes() for keys in steps]


def test_the_handover_shows_nothing_else():
    player = hotseat().press("space a d enter")
    assert [row.strip() for row in player.rows if row] == [
        "Player 2 (Red): your turn at the keyboard.",
        "Press Space or Tab when the other player looks away.",
        "Tab ready  Esc menu",
    ]


def test_one_enter_too_many_opens_nothing():
    assert "your turn at the keyboard" in hotseat().press("space a d enter enter enter").text


@pytest.mark.parametrize("secret", ["d d enter", "r enter d a enter", "m " + "right " * 40 + "enter d enter"])
def test_the_second_player_sees_the_same_whatever_the_first_ordered(secret):
    wide = {"map": "\n".join(["." * 45] * 5)}
    plain = all_that_can_be_seen(hotseat(**wide).press("space a a enter"))
    assert all_that_can_be_seen(hotseat(**wide).press(f"space {secret}")) == plain


def test_the_second_player_is_not_told_that_the_first_ran_out_of_time():
    prompt = all_that_can_be_seen(hotseat(clock=10).press("space a a enter"))
    assert all_that_can_be_seen(hotseat(clock=10).press("space").wait(11)) == prompt


def test_both_watch_the_reveal_and_read_it_before_the_next_round():
    player = hotseat().press("space a d enter space d d enter")
    assert "All orders are sealed" in player.text
    assert "Karl: attack Wolf, defend" in player.press("space").text
    assert "Player 1 (Blue): your turn" in player.press("enter").text


def test_the_clock_runs_only_for_whoever_is_seated_and_freezes_them():
    player = hotseat(clock=10).wait(60).press("space").wait(4)
    assert player.rows[0].endswith("6 s")
    player.wait(7).wait(60).press("space")
    assert player.rows[0].endswith("10 s")
    assert "Karl stands frozen" in player.press("d d enter space").text


def test_a_roll_does_not_wind_the_clock_back_and_guards_when_time_is_up():
    player = hotseat(clock=10).press("space").wait(8).press("r enter").wait(3).press("space . . enter")
    assert [event.who for event in player.match.events if isinstance(event, e.Guarded)] == [player.sheet("Karl").id]


def test_a_rematch_swaps_sides_and_keeps_the_score():
    player = hotseat(hp=1).fight_on().press("enter")
    assert "Player 1 — 1, Player 2 — 0" in player.text
    assert "Player 2 (Blue)" in player.choose("sides swapped").text
    assert "Player 1 — 1, Player 2 — 1" in player.fight_on().press("enter").text


def test_named_players_pick_new_companies_and_keep_the_score():
    player = hotseat(hp=1).press("escape").choose("Player 1's name").type("Аня").press("enter")
    assert "Аня — 1, Player 2 — 0" in player.fight_on().press("enter").text
    assert "Аня (Red)" in player.choose("sides swapped").press("space a a enter").text
    assert "Аня — 1, Player 2 — 1" in player.fight_on().press("enter").choose("New companies").text
    player.choose("Player 2's name").type("Bob").press("enter")
    assert "Аня (Blue): your turn" in player.choose("Blue: company").text
    player.press("space").choose("Done", "Fight").press("escape").choose("Leave")
    later = Player().title().choose("Continue")
    assert "Аня (Blue): your turn" in later.text


def test_each_player_of_a_side_orders_their_own_fighters_and_they_swap_sides_together():
    fighters = [karl(player="Ann", weapons=[SWORD]), anna(player="Bob"), wolf(hp=1, player="Cy")]
    player = Player().play(scene("d100", fighters))
    for name, fighter in [("Ann (Blue)", "Karl"), ("Bob (Blue)", "Anna"), ("Cy (Red)", "Wolf")]:
        assert f"{name}: your turn" in player.text
        assert f"{name} · {fighter}" in player.press("space").rows[0]
        player.press("a a enter")
    assert "Ann & Bob — 1, Cy — 0" in player.fight_on().press("enter").text
    assert "Cy (Blue): your turn" in player.choose("sides swapped").text


@pytest.mark.parametrize(("played_on", "told"), [("a a enter", False), ("a a enter space d d enter", True)])
def test_a_reload_after_a_reveal_is_shown_to_both_to_the_end(played_on, told, tmp_path):
    path = tmp_path / "before.json"
    hotseat(hp=600).press("space escape").choose("Save").type(str(path)).press(f"enter {played_on}")
    player = Player()
    open_save(player.app, path)
    seen = [player.settle().text, player.press("space a a enter").text, Player().title().choose("Continue").text]
    seen.append(player.fight_on().press("enter").text)
    assert ["reloaded from a save of round 1" in text for text in seen] == [told] * 4


def test_gear_is_picked_blind():
    player = Player().title().choose("Two players")
    before = player.select("Blue: company").text
    assert "your turn at the keyboard" in player.press("enter").text
    player.press("space").choose("Dismiss", "Hire", "Goblin", "Hire", "Goblin", "Done")
    assert player.text == before
    assert "Goblin" not in player.choose("Red: company").press("space").text
