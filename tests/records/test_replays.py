import pytest
from msgspec import structs

from game.components.combatant import Health, Totals
from game.model.values import Bonus
from game.records.match import state_check
from game.records.replays import first_difference
from tests.records.cast import RULE_SETS, finished, opened, state
from tools import golden


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_golden_replay_plays_out_as_recorded(rules):
    """After a deliberate change of the rules: python -m tools.golden"""
    match = opened(golden.GOLDEN / f"{rules}.json")
    assert (match.scene.rules.base, match.battle.over, first_difference(match)) == (rules, True, None)


def test_the_tool_records_a_whole_fight(tmp_path, monkeypatch):
    (tmp_path / "d100.toml").write_bytes((golden.GOLDEN / "d100.toml").read_bytes())
    monkeypatch.setattr(golden, "GOLDEN", tmp_path)
    golden.main()
    assert state(opened(tmp_path / "d100.json")) == state(finished())


def hurt(position):
    return tuple(tuple(structs.replace(c, hp=1) if type(c) is Health else c for c in row) for row in position)


@pytest.mark.parametrize(
    ("what", "change"),
    [
        ("start", lambda round_: {"start": hurt(round_.start)}),
        ("orders", lambda round_: {"commits": [(999, ())]}),
        ("events", lambda round_: {"events": round_.events[:-1]}),
        ("state", lambda round_: {"check": "0"}),
    ],
)
def test_the_first_round_that_differs_is_named(what, change):
    match = finished()
    match.rounds[1:] = [structs.replace(round_, **change(round_)) for round_ in match.rounds[1:]]
    assert first_difference(match) == (2, what)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_rewound_fight_meets_the_same_dice(rules):
    match = finished(rules)
    again = match.rewound(2)
    assert again.battle.round == 2
    again.play_out()
    assert state(again) == state(match)


def test_a_check_depends_on_values_alone():
    assert state_check(((Totals(),),)) == state_check(((Totals(Bonus()),),)) != state_check(((Totals(Bonus(1)),),))
