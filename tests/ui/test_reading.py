"""Reading the enemy: tells, last orders, look mode, and the list of abilities."""

import re

import pytest

from game.model import orders as o
from game.odds.scratch import settled
from game.odds.working import working_forecast
from tests.fights import SWORD, karl, rolf, scene, trait, wolf
from tests.screens import Player
from tests.ui.test_field import drawn, open_ground

ROD = {"name": "rod", "damage": "40"}
SMASH = {"name": "smash", "about": "Flattens whoever stays.", "target": "cell", "radius": 1, "windup": 1, "blow": 9}
JAB = {"name": "jab", "about": "For one who only attacks.", "blow": 70, "unless": ["other.defending", "other.using"]}
THORNS = {"name": "thorns", "when": [{"on": "hurt", "target": "other", "damage": 3}]}


def against(*habit, size=(80, 24), me=None, others=(), ground=None, **keys):
    """A foe whose orders are the first of the habit in odd rounds, and the last in even ones."""
    steps = [{"orders": habit[0], "if": ["odd_round"]}, {"orders": habit[-1]}]
    foe = wolf(**{"hp": 900, "ai": "habit", "traits": trait(tell=1), "weapons": [ROD]} | keys)
    fighters = [karl(**{"hp": 900, "weapons": [ROD], "abilities": [JAB]} | (me or {})), foe, *others]
    tactic = {"habit": {"about": "Hides and strikes by turns.", "steps": steps}}
    return Player(size=size).play(scene("d100", fighters, tactic=tactic, map=ground or open_ground(17, 9)))


def asked(player, question):
    player.fight.hear(question)
    return player.app.notice.text


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
@pytest.mark.parametrize(
    ("orders", "sign", "words"),
    [("attack, defend", "←w", "attack Karl"), ("defend, attack", "w]", "defend"), ("use jab", "w*", "jab on Karl")],
)
def test_a_tell_shows_on_the_map_and_in_the_roster_before_any_order(orders, sign, words, size):
    player = against(orders, size=size, abilities=[JAB])
    assert sign in drawn(player, (2, 1))
    assert any(words in row[size[0] - 49 :] for row in player.rows[:9])
    assert f"Wolf — {words}" in asked(player, "danger")


def test_tells_that_the_roster_has_no_room_for_go_under_the_log():
    crowd = [wolf((9, y), name=f"Rat {y + 1}", ai="berserk") for y in range(8)]
    player = against("defend", "attack", others=crowd)
    assert "Coming first: Wolf — defend." in player.text
    assert re.findall("Coming first: (.*)", player.press("d d enter").text) == ["Wolf — attack Karl."]


def test_without_a_tell_nothing_shows_until_the_round_is_played():
    def screen(orders):
        return against(orders, traits=[]).press("x").console.rgba.tobytes()

    assert screen("attack, attack") == screen("defend, defend")


def test_the_odds_leave_out_what_a_tell_has_ruled_out():
    guarding = against("defend, attack")
    assert "unguarded" not in guarding.text and "defends×2" in guarding.text
    assert "doesn't defend" not in asked(guarding, "odds")
    assert "unguarded" in against("attack, defend").text


def test_an_abilitys_odds_count_the_order_that_was_shown():
    def harm(orders):
        draft = against(orders, abilities=[JAB]).fight.state.ordering.draft
        foe = draft.targets()[0].id
        return settled(working_forecast(draft.view, draft.me.id, draft.me.abilities[0], foe)).mean_hp_loss

    assert (harm("attack, attack"), harm("use jab, attack")) == (pytest.approx(70), 0)


def test_a_great_blow_marks_its_cells_from_the_tell_until_it_lands():
    player = against("use smash", "defend", size=(120, 36), abilities=[SMASH])
    assert "Wolf is aiming smash at this cell" in player.text and "!" in drawn(player, (0, 0))
    assert "smash lands on this cell" in player.press("d d enter").text
    assert all("!" in drawn(player, cell) for cell in ((0, 0), (1, 1), (2, 1))) and "!" not in drawn(player, (3, 1))
    assert "defending" not in player.text


def test_everybodys_last_orders_stay_in_view():
    player = against("defend, attack", "attack, attack", traits=[]).press("s 1 d enter")
    assert (player.find_row("@  Karl")[-2:], player.find_row("w  Wolf")[-2:]) == ("sd", "da")
    assert "last: defend, attack" in player.text
    assert "Last orders: defend, attack." in asked(player, "look")


def test_last_orders_stay_in_view_in_a_crowd():
    crowd = [wolf((9, y), name=f"Rat {y + 1}", ai="berserk") for y in range(8)]
    player = against("defend, attack", traits=[], others=crowd).press("d d enter")
    assert len(re.findall(r"Rat \d +100 +g\w", player.text)) == 8


def test_with_turns_the_last_turn_is_shown():
    fighters = [wolf(ai="berserk", hp=900), karl(hp=900)]
    assert Player().play(scene("d6", fighters)).find_row("w  Wolf").endswith("aaa")


def test_look_tells_a_foes_habits_powers_and_ground():
    keys = {"abilities": [SMASH], "traits": [THORNS], "ground": "....\n..~.\n...."}
    player = against("defend, attack", "attack, attack", **keys).press("d d enter " * 3 + "x")
    facts = ("defend, attack; attack, attack; defend, attack.", "Hides and strikes", "Flattens whoever", "Thorns: ")
    for told in (player.text, asked(player, "look 2 1")):
        assert [fact for fact in (*facts, "Water. Each cell takes") if fact not in told] == []
    assert [fact for fact in facts if fact not in asked(player, "look Wolf")] == []


def test_look_and_a_roomy_panel_say_what_a_foe_is_known_for():
    player = against("defend", size=(120, 36), about="Never strikes first.")
    assert "Never strikes first." in player.text
    player.size = (80, 24)
    assert "Never strikes first." in player.press("x").text


def test_an_ability_takes_two_keys_and_goes_to_the_chosen_target():
    player = against("attack, attack", others=[rolf(ai="berserk", hp=950)])
    assert "s: 1 jab" in player.text
    player.press("s 1 s t 1")
    assert player.fight.state.ordering.draft.orders == [o.Use("jab", player.sheet(n).id) for n in ("Wolf", "Rolf")]


def test_enter_repeats_an_ability():
    player = against("attack, attack").press("s 1 a enter enter")
    foe = player.sheet("Wolf").id
    assert player.fight.state.ordering.draft.orders == [o.Use("jab", foe), o.Attack(foe)]


def test_the_list_weighs_each_ability_against_an_attack_by_hp_and_armour():
    player = against("attack, attack", body=25).press("s")
    player.think()
    assert player.find_row("a Attack").split()[2] == "40"
    assert player.find_row("1 Jab").split()[3:6] == ["≈70", "0", "For"]
    assert player.click("1 Jab").fight.state.ordering.draft.orders == [o.Use("jab", player.sheet("Wolf").id)]


def test_an_ability_that_is_not_ready_says_why_and_a_spare_digit_does_nothing():
    player = against("attack, attack", me={"abilities": [JAB | {"cooldown": 3}]}).press("s 1 d enter s 7")
    assert player.app.notice is None
    assert "jab" in player.press("1").app.notice.text.lower()
    assert player.press("escape").fight.state.ordering.draft.orders == []


def test_an_ability_for_a_cell_is_aimed_first():
    player = against("defend", me={"abilities": [SMASH | {"range": 3}]}).press("s 1")
    cell = player.fight.state.ordering.aim.cursor
    assert player.press("enter").fight.state.ordering.draft.orders == [o.Use("smash", 0, cell)]


def test_in_hotseat_a_tell_goes_first_and_only_its_first_order_is_seen():
    def second_players_screen(keys):
        player = Player().play(scene("d100", [karl(weapons=[SWORD]), wolf(traits=trait(tell=1))]))
        assert "Player 2 (Red): your turn" in player.text
        assert "Wolf has a tell" in player.press("space").text
        assert "Player 1 (Blue): your turn" in player.press(keys).text
        return player.press("space")

    player = second_players_screen("d a enter")
    assert "w] Wolf" in player.text
    assert player.console.rgba.tobytes() == second_players_screen("d d enter").console.rgba.tobytes()
    assert "All orders are sealed" in player.press("a a enter").text
    assert "Wolf: defend, attack Karl" in player.press("space").text


def test_a_move_that_is_aimed_through_fire_says_so():
    player = against("defend", at=(5, 1), ground="######\n..^...\n######")
    assert "leads through" not in player.press("left").text
    assert "The way leads through fire." in player.press("right right right").text
