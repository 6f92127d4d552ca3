"""A battle saved and reloaded at every decision is the battle that never was."""

import shutil

import msgspec
import pytest

from game.ai import TACTICS
from game.ai.seats import view_for
from game.content.scenes import load_scene
from game.model.orders import Defend
from game.records.fights import StoredFight, pack, unpack
from game.records.match import Match
from game.records.replays import first_difference
from tests.records.cast import RULE_SETS, V1, begun, opened, saved, state


def reloaded(match):
    return unpack(msgspec.json.decode(msgspec.json.encode(pack(match)), type=StoredFight))


def step(match, hands):
    """`hands` stands in for the humans."""
    if not (pending := match.battle.pending):
        match.next_round()
    elif pending[0].fighter in match.seats:
        match.let_ai_decide(pending[0])
    else:
        match.commit(pending[0].fighter, hands.decide(view_for(match.battle, pending[0], hands), pending[0]))


@pytest.mark.parametrize("hotseat", [False, True])
@pytest.mark.parametrize("rules", RULE_SETS)
def test_twins_stay_equal(rules, hotseat):
    met = set()
    for seed in range(2):
        plain, twin, hands = begun(rules, seed), begun(rules, seed), TACTICS["random"](seed)
        for match in (plain, twin) if hotseat else ():
            match.lead({"blue": "", "red": ""})
        while not plain.battle.over and len(plain.rounds) < 7:
            twin = reloaded(twin)
            assert twin.battle.pending == plain.battle.pending
            met |= {"held" if decision.held else decision.question for decision in twin.battle.pending}
            step(plain, hands)
            step(twin, hands)
        assert state(twin) == state(plain)
        assert [round_.check for round_ in twin.rounds] == [round_.check for round_ in plain.rounds]
        assert first_difference(reloaded(twin)) is None
    assert ("action" if rules == "d6" else "held") in met


@pytest.mark.parametrize("rules", ["d6", "combined"])
def test_a_fate_decision_waits_in_the_file(rules, tmp_path):
    plain, hands = begun(rules), TACTICS["berserk"]()
    plain.lead({"blue": "", "red": ""})
    while [decision.question for decision in plain.battle.pending][:1] != ["fate"]:
        step(plain, hands)
    (tmp_path / "game.json").write_bytes(saved(plain))
    twin = opened(tmp_path / "game.json")
    assert twin.battle.pending == plain.battle.pending
    while not plain.battle.over:
        step(plain, hands)
        step(twin, hands)
    assert state(twin) == state(plain)


def test_a_save_keeps_the_numbers_that_it_began_with(tmp_path):
    scene, rules = (shutil.copy(V1 / name, tmp_path / name) for name in ("scene.toml", "rules.toml"))
    before = Match.begin(load_scene(str(scene)), 1)
    before.next_round()
    before.commit(before.battle.pending[0].fighter, (Defend(),))
    (tmp_path / "game.json").write_bytes(saved(before))
    rules.write_text(rules.read_text("utf-8").replace("1d77", "1d9").replace("each", "first"), "utf-8")
    retuned, loaded = Match.begin(load_scene(str(scene)), 1), opened(tmp_path / "game.json")
    for match in (before, loaded, retuned):
        match.lead({"blue": "berserk", "red": "berserk"})
        match.play_out()
    assert state(loaded) == state(before)
    assert (loaded.scene.rules.house.defence, retuned.scene.rules.house.defence) == ("each", "first")
    assert [match.scene.fighters[0].weapons[0].damage.sides for match in (loaded, retuned)] == [77, 9]
