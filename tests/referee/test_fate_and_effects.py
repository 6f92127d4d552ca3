"""The fate roll, effects, abilities and summoned fighters at the referee's table."""

import pytest

from game.model import events as e
from game.records.replays import first_difference
from game.referee.table import RefereeTable
from tests.fights import anna, karl, refused, wolf
from tests.records.cast import RULE_SETS, V1
from tests.referee.tables import EN, RU, Refereed

KILLER = wolf(melee=2, strength=3)
BURNING = {"burning": {"label": {"ru": "горение"}, "turns": 2, "when": [{"on": "turn_end", "damage": 8}]}}


@pytest.mark.parametrize(
    ("own", "leaders", "rolls"), [({}, {}, 2), ({"player": "Ann"}, {}, 1), ({}, {"blue": "berserk"}, 1)]
)
def test_a_fighter_with_no_ai_and_no_player_has_a_fate_roll_of_their_own(own, leaders, rolls):
    heroes = [one(hp=2, fate=True, **own) for one in (karl, anna)]
    table = Refereed("d6", [KILLER, *heroes], leaders=leaders, initiative=["Wolf", "Karl", "Anna"])
    table.play("Wolf: attack Karl, attack Anna [4 4 4 4]", "Karl: wait [90]", "Anna: wait")
    assert len(table.all(e.FateRolled)) == rolls


def test_an_old_table_keeps_its_players():
    assert {sheet.spec.player for sheet in RefereeTable.open(V1 / "table.json").match.battle.view().standing()} == {""}


def test_an_order_of_fate_is_answered_in_the_preview_and_the_result_and_undone_with_its_round():
    table = Refereed("combined", [karl(fate=True), wolf()])
    posts = "Karl: защита, бросок судьбы\nWolf: fate"
    assert "Karl's fate roll is kept for a death" in "".join(line.text for line in table.table.read(EN, posts))
    assert "Karl бережёт бросок судьбы на случай гибели" in table.play(posts).text(say=RU)
    assert "Wolf has no fate roll" in table.text()
    assert (table["Karl"].fate, first_difference(table.table.match)) == (True, None)
    table.table.undo()
    assert "fate" not in table.text()


@pytest.mark.parametrize("has_roll", [True, False])
def test_the_referee_calls_a_players_one_fate_roll(has_roll):
    table = Refereed("combined", [karl(fate=has_roll, player="Ann"), anna(fate=has_roll, player="Ann"), wolf()])
    table.rule("Karl: бросок судьбы [51]")
    assert (table.all(e.FateRolled)[0].saved, table["Karl"].hp) == (True, 100)
    with refused("ruling-fate-spent"):
        table.rule("Anna: fate")
    assert table.rule("Anna: gets fate")["Anna"].fate


@pytest.mark.parametrize(("face", "hp", "outcome"), [(51, 1, "ongoing"), (50, 0, "win")])
def test_fate_may_undo_a_death_by_ruling(face, hp, outcome):
    table = Refereed("combined", [karl(fate=True), wolf()]).rule("Karl: damage 500", f"Karl: fate [{face}]")
    assert (table["Karl"].hp, table.table.match.battle.outcome) == (hp, outcome)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_any_effect_of_the_rules_is_given_shown_and_cured(rules):
    table = Refereed(rules, [karl(), wolf()], effect=BURNING).rule("Karl: эффект горение", "Wolf: effect bleeding")
    assert "burning (1 turn left)" in table.play().text()
    assert (table["Karl"].hp, table["Wolf"].hp < 100) == (92, True)
    table.rule("Karl: cure burning", "Wolf: снять кровотечение").play()
    assert (table["Karl"].hp, table["Karl"].effects, table["Wolf"].effects) == (92, (), ())


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_wind_up_is_marked_on_the_map_and_lands_in_the_round_that_was_told(rules):
    smash = {"smash": {"target": "cell", "range": 3, "radius": 1, "windup": 2, "cooldown": 4, "damage": 9}}
    table = Refereed(rules, [karl(abilities=["smash"]), wolf((4, 1))], ability=smash).play("Karl: use smash 4 1")
    told = table.text()
    assert all(part in told for part in (".! w! .!", "! Karl: smash lands here in round 3", "winding up smash"))
    assert [table.play()["Wolf"].hp for _ in range(2)] == [100, 91]
    assert (".!" in table.text(), "smash (ready in 2 turns)" in table.text()) == (False, True)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_summoned_fighter_follows_the_summoners_ai_unless_posted_for(rules):
    fighters = [karl(hp=900), wolf(hp=900, abilities=["call"], ai="berserk")]
    table = Refereed(rules, fighters, ability={"call": {"summon": ["goblin"], "uses": 1}}).play("Wolf: use call")
    goblin = table["Goblin"].id

    def blows():
        return [one for one in table.all(e.Struck | e.Attacked | e.Fumbled) if one.who == goblin]

    table.play("Goblin: wait")
    assert blows() == []
    table.play()
    assert (bool(blows()), "Goblin" in table.text(), first_difference(table.table.match)) == (True, True, None)
    assert [table.table.undo() for _ in range(3)] == [3, 2, 1]
    assert "Goblin" not in table.text()
