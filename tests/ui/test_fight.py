"""Giving orders on the fight screen."""

import re

import pytest

from game.model import events as e
from game.model import orders as o
from game.model.orders import Use
from game.records.settings import Settings, check_keys
from game.text.bearings import wind_ups
from game.text.diagram import diagram, tokens
from game.text.language import Language
from game.ui.fight.panels import working_panel
from game.ui.fight.screen import FightScreen
from game.ui.keys import command_of
from game.ui.program import Key, Wheel
from tests.fights import BOLT, DAGGER, SWORD, anna, karl, rolf, scene, wolf
from tests.screens import Player

STURDY = {"hp": 5000, "weapons": [SWORD | {"sturdy": True}]}


def duel(*others, me=None, at=(2, 1), player=None, rules="d100", **keys):
    fighters = [karl(**STURDY | (me or {})), wolf(at, ai="berserk", **STURDY), *others]
    return (player or Player()).play(scene(rules, fighters, **keys))


def d6_duel(at=(2, 1), **keys):
    me = karl(melee=3, strength=1, weapons=[{"name": "sword"}], **keys)
    return Player().play(scene("d6", [me, wolf(at, ai="berserk")]))


def drafted(player):
    return player.fight.state.ordering.draft.orders


def given(player, name="Karl"):
    """What was committed, in the order that it was."""
    commits = [commit for round_ in player.match.rounds for commit in round_.commits]
    return [order for who, orders in commits if who == player.sheet(name).id for order in orders]


def test_the_risk_of_the_round_waits_for_a_pause_between_keys():
    player = Player().play("duel")
    for key in ("x", "left", "right", "escape"):
        player.app.handle(Key(key))
        assert "in reach attack" not in player.wait(0.1).text
    assert "in reach attack" in player.wait(player.app.patience).text


def test_an_ordinary_round_takes_three_keys_and_the_next_takes_two():
    player = duel().press("a d enter")
    round_ = [o.Attack(player.sheet("Wolf").id), o.Defend()]
    assert given(player) == round_
    assert "Round 2" in player.rows[0]
    assert given(player.press("enter enter")) == round_ * 2


def test_orders_are_taken_back_until_they_are_confirmed():
    player = duel().press("a a")
    assert "2 attack Wolf" in player.text
    player.press("backspace backspace")
    assert "attack Wolf" not in player.text
    assert given(player.press("d d enter")) == [o.Defend(), o.Defend()]


@pytest.mark.parametrize("key", ["right", "l", "6", "д"])
def test_a_direction_key_toward_an_enemy_attacks(key):
    player = duel().press(key)
    assert drafted(player) == [o.Attack(player.sheet("Wolf").id)]


def test_a_direction_key_attacks_at_the_end_of_a_pike():
    player = duel(me={"weapons": [SWORD | {"reach": 2}]}, at=(3, 1)).press("right")
    assert drafted(player) == [o.Attack(player.sheet("Wolf").id)]


def test_attack_closes_in_on_the_nearest_without_asking():
    player = duel(rolf((14, 7), ai="berserk"), at=(13, 1)).press("a a")
    assert drafted(player) == [o.Approach(player.sheet("Wolf").id)] * 2


def test_two_attacks_take_three_keys_however_many_are_in_reach():
    player = duel(rolf(ai="berserk"))
    assert "One attack on Rolf" in player.text
    assert given(player.press("a a enter")) == [o.Attack(player.sheet("Rolf").id)] * 2


@pytest.mark.parametrize("key", ["t", "tab"])
def test_another_target_takes_one_key_and_is_kept_for_the_next_round(key):
    player = duel(rolf(ai="berserk", hp=4000)).press(key)
    assert "One attack on Wolf" in player.text
    assert given(player.press("a a enter a a enter")) == [o.Attack(player.sheet("Wolf").id)] * 4


def test_a_target_out_of_reach_is_not_run_at_without_a_warning():
    player = duel(rolf((9, 7), ai="berserk")).press("t a")
    assert "a free attack to Wolf" in player.text and drafted(player) == []
    assert drafted(player.press("enter")) == [o.Approach(player.sheet("Rolf").id)]


def test_attack_reloads_a_crossbow():
    player = duel(me={"weapons": [SWORD | {"range": 9, "reload": 1}]}, at=(8, 1)).press("a")
    assert "isn't loaded" in player.text
    assert drafted(player.press("a"))[1] == o.Reload()


def test_attack_draws_a_spare_into_empty_hands():
    player = duel(me={"weapons": [DAGGER]}).press("i").choose("Stow").press("d enter")
    assert "No weapon in hand" in player.text
    assert drafted(player.press("a")) == [o.Draw("dagger")]


def test_attack_opens_the_door_in_the_way():
    player = duel(at=(5, 1), map="#######\n#.+...#\n#######").press("a a")
    assert drafted(player) == [o.Open((2, 1)), o.Approach(player.sheet("Wolf").id)]


def test_a_move_shows_its_way_and_the_cells_in_reach():
    player = duel(at=(13, 7)).press("m right right right")
    assert "@ • • •" in player.text
    assert ": :" in player.text
    assert drafted(player.press("enter")) == [o.Move((4, 1))]


@pytest.mark.parametrize("keys", ["m", "down", "g tab", "o down"])
def test_a_warning_comes_before_any_move_that_provokes(keys):
    player = duel(rolf((9, 7), ai="berserk")).press(keys)
    assert "a free attack to Wolf" in " ".join(player.text.split())
    assert drafted(player) == []


def test_the_warning_stays_until_the_move_is_taken_back():
    player = duel().press("down enter")
    assert "free attack" in player.text
    assert "free attack" not in player.press("backspace").text


def test_the_warning_outlasts_a_comrades_roll():
    player = duel(anna((1, 5))).press("tab down enter d r enter")
    assert "You rolled" not in player.text
    assert player.fight.state.ordering.draft.held
    assert "free attack" in player.text


def test_in_d6_the_price_of_leaving_shows_before_the_move_is_made():
    player = d6_duel().press("down")
    assert "Leaving an enemy takes 2 actions" in player.text
    assert given(player) == []


def test_in_d6_an_action_happens_at_once_and_ending_early_asks():
    player = d6_duel().press("a")
    assert "2 actions left" in player.text
    assert "Enter again" in player.press("enter").text
    assert "Round 2" in player.press("enter").rows[0]


def test_a_roll_is_seen_and_then_assigned():
    player = duel().press("r enter")
    roll = player.fight.state.ordering.draft.held
    assert f"You rolled {roll}." in player.text
    assert drafted(player.press("a")) == []
    player.press("d a enter")
    assert [sum(event.faces) for event in player.match.events if isinstance(event, e.Guarded)] == [roll]


def test_an_area_spell_shows_its_area_and_starts_away_from_the_caster():
    ball = BOLT | {"target": "cell", "radius": 1, "range": 4}
    player = d6_duel((13, 1), sorcery=3, psi=9, spells=[ball]).press("c enter")
    assert "* * *" in player.text
    player.press("enter")
    assert given(player) == [o.Cast("bolt", 0, (5, 1))]


def test_a_channelled_spell_is_kept_and_released():
    player = d6_duel((5, 1), sorcery=6, psi=30, spells=[BOLT | {"upkeep": 1}]).press("c enter enter")
    assert "keeping a spell up" in player.text
    assert not player.press("c").choose("Release").sheet("Karl").channel


def test_psi_goes_into_an_attack():
    player = d6_duel(sorcery=2, psi=4).press("o").choose("psi 2")
    assert player.sheet("Karl").psi == 2


def test_the_dying_are_offered_fate():
    player = duel(me={"hp": 1, "fate": True}, rules="combined")
    while isinstance(player.screen, FightScreen):
        player.press(". . enter")
    assert "Karl is about to die" in player.text
    player.choose("Roll")
    assert any(isinstance(event, e.FateRolled) for event in player.match.events)


def test_the_mouse_attacks_moves_and_opens_a_sheet():
    player = duel().click_cell((2, 1)).click_cell((1, 3)).click_cell((1, 3))
    assert drafted(player) == [o.Attack(player.sheet("Wolf").id), o.Move((1, 3))]
    assert "Round 2" in player.click("Enter confirm").rows[0]
    assert "Wolf · Red" in player.click_cell(player.sheet("Wolf").at, right=True).rows[0]


def test_look_leads_to_a_sheet_with_each_weapons_description():
    player = Player().play("duel").press("x tab enter")
    assert player.sheet("Karl").weapon.about["en"][:30] in player.text


def test_help_lists_only_the_keys_of_these_rules():
    assert "roll first" in duel().press("?").text
    assert "roll first" not in d6_duel().press("?").text


def test_the_log_scrolls_back():
    player = duel().press("a a enter " * 5)
    assert "Round 1" not in player.text
    assert "Round 1" in player.press("- " * 9).text
    assert "Round 1" not in player.press("+ " * 9).text
    assert "+ returns" in player.send(Wheel(down=False)).text
    assert "Round 1" in player.press("p home").text


def test_walking_shares_a_line_under_the_map_and_keeps_its_rolls_in_the_whole_log():
    player = duel(at=(14, 8)).press("a a enter")
    assert player.text.count("Cells moved") == 1
    assert player.press("p").text.count("steps") == 4


def test_any_key_skips_the_animation():
    player = duel(player=Player(animation="normal")).press("a a enter")
    assert "Enter skip" in player.text
    assert "Round 2" in player.press("enter").rows[0]


def test_the_end_screen_says_who_won_and_why_each_fell():
    player = Player().play(scene("d100", [karl(**STURDY), wolf(ai="berserk")])).fight_on().press("enter")
    assert "Blue wins." in player.text
    assert f"Wolf fell in round {player.match.battle.round}: " in player.text
    assert "Karl's sword" in player.text
    assert "You — 1, Computer — 0" in player.text


def test_hotkeys_work_on_a_russian_layout():
    player = duel(player=Player("ru")).press("ф В enter")
    assert given(player) == [o.Attack(player.sheet("Wolf").id), o.Defend()]
    assert "Помощь" in player.send(Key(",")).rows[0]


def crowd():
    names = ["Goblin 2", "Ghoul 2", "Goblin 1", "Greta", "Gunner", "Goblin 12"]
    blue = [karl((1, y), name=f"Hero {y}", body=50) for y in range(1, 7)]
    return scene("d100", [*blue, *(wolf((9, y), name=name, ai="berserk") for y, name in enumerate(names))])


@pytest.mark.parametrize("size", [(80, 24), (100, 30), (160, 50)])
def test_six_a_side_are_all_in_the_roster(size):
    player = Player(size=size).play(crowd())
    beside_the_map = "\n".join(row[37:] for row in player.rows)
    assert [f.name for f in player.match.scene.fighters if f.name not in beside_the_map] == []


def test_a_namesake_has_the_same_digit_on_the_map_and_no_two_tokens_are_alike():
    player = Player().play(crowd())
    named = tokens(player.app.say, player.match.battle.view())
    assert len(set(named.values())) == 12
    assert [named[player.sheet(name).id][1] for name in ("Goblin 1", "Goblin 2", "Ghoul 2", "Greta")] == list("122r")


def test_the_picture_that_answers_a_key_does_not_wait_for_the_ai():
    player = d6_duel()
    player.app.handle(Key("enter"))
    player.app.handle(Key("enter"))  # the turn ends with actions unspent
    commits = player.match.rounds[-1].commits
    before = len(commits)
    player.app.tick(0)
    assert player.fight.state.director.thinking
    assert (len(commits), player.app.patience) == (before, 0)
    assert player.settle().fight.state.ordering
    assert len(commits) > before


def _mage(**spell):
    return karl(hp=1, max_hp=50, sorcery=3, psi=9, spells=[BOLT | spell])


def test_a_burst_is_aimed_past_its_maker_and_its_odds_stay_once_it_is_ordered():
    player = Player().play(scene("combined", [_mage(target="cell", radius=1), wolf(ai="berserk")]))
    player.press("c enter")
    assert player.fight.state.ordering.aim.cursor[0] == 3
    player.press("enter")
    assert "Bolt" in player.text and "One attack" not in player.text


def test_a_burst_round_its_maker_that_spares_allies_lists_the_foes():
    mage = _mage(target="self", radius=1, spares_allies=True)
    player = Player().play(scene("combined", [mage, anna(ai="berserk"), wolf(ai="berserk")]))
    player.press("c enter")
    lines = working_panel(Language(), draft := player.fight.state.ordering.draft, draft.me.spec.spells[0], (1, 1))[1]
    assert [line.text.split()[0] for line in lines[1:]] == ["Wolf"]


def test_the_menu_offers_no_more_heals_than_there_are_bandages():
    player = Player().play(scene("d100", [karl(hp=9, max_hp=99, bandages=1, weapons=[SWORD]), wolf(ai="berserk")]))
    player.press("i")
    player.choose("Heal")
    player.press("i")
    assert "Stow" in player.text and "Heal" not in player.text


def test_leaving_a_stunned_enemy_brings_no_warning():
    def warned(**keys):
        player = Player().play(scene("combined", [karl(), wolf(ai="berserk", **keys)]))
        player.press("m left")
        return "free attack" in player.text

    assert warned() and not warned(effects=["stun"])


def test_the_text_mode_and_the_panel_count_a_charge_alike_and_say_so():
    player = Player().play(scene("d100", [karl(weapons=[SWORD]), wolf(at=(5, 1), hp=61, ai="berserk")]))
    assert "A charge (+20) at Wolf" in player.text
    assert "60%" in player.find_row("unguarded")
    player.fight.hear("odds")
    assert "charges (+20) at Wolf" in player.app.notice.text and "60.0%" in player.app.notice.text


def test_the_line_gives_the_armour_at_stake():
    pin = {"name": "pin", "damage": "30"}
    player = Player().play(scene("d100", [karl(body=45, helmet=50), wolf(weapons=[pin], ai="berserk")]))
    player.think()
    assert "Armour: loses 60 of 95 on average; a piece is destroyed 100%." in player.text


SMASH = {"name": "smash", "target": "cell", "range": 2, "radius": 1, "only": "enemies", "windup": 1, "blow": 90}


def test_an_ability_is_ordered_with_keys_and_shows_its_odds_and_then_its_cooldown():
    jab = {"name": "jab", "blow": 30, "cooldown": 2}
    player = Player().play(scene("d100", [karl(hp=999, abilities=[jab]), wolf(ai="berserk")]))
    player.press("s").think()
    assert "Jab on Wolf" in player.text and ">99%" in player.find_row("attacking")
    assert re.search("≈(28|29|30)%", player.find_row("defending"))
    player.press("enter d enter")
    assert "1 jab (2)" in player.text
    player.press("s")
    assert (player.sheet("Wolf").hp, "Ready in 2 turns" in player.text) == (70, True)


def test_a_wind_up_is_marked_on_the_map_and_can_be_asked_for():
    player = Player().play(scene("d100", [karl(abilities=[SMASH]), wolf(at=(3, 1), ai="cautious", hp=999)]))
    draft = player.fight.state.ordering.draft
    player.match.commit(draft.me.id, (Use("smash", 0, (3, 2)),))
    view = player.match.battle.view()
    while not view.fighters[draft.me.id].marked:
        player.match.let_ai_decide(player.match.battle.pending[0])
        view = player.match.battle.view()
    assert wind_ups(Language(), view) == ["Karl's smash lands as this turn ends on: 2–4 1; 2–4 2; 2–4 3."]
    assert "".join(diagram(Language(), view)).count("!") == 9


def test_an_old_setting_keeps_a_key_that_a_newer_command_wants():
    check_keys({"defend": "s"})
    assert [command_of(Settings(keys={"defend": "s"}), key) for key in "se"] == ["defend", "ability"]


@pytest.mark.parametrize(("effects", "second"), [([], o.Attack), (["stun"], o.Approach)])
def test_attack_counts_on_meeting_halfway_only_an_enemy_who_can_come(effects, second):
    player = Player().play(scene("combined", [karl(**STURDY), wolf((6, 1), ai="berserk", effects=effects, **STURDY)]))
    player.press("a a")
    assert [type(order) for order in drafted(player)] == [o.Approach, second]
