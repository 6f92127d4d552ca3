import json

from tests.cli.running import run
from tests.records.cast import GOLDEN, finished, saved


def test_a_sound_replay_exits_0():
    ran = run("replay", GOLDEN / "d100.json", "--verify")
    assert (ran.status, "as recorded" in ran.out) == (0, True)


def test_an_edited_replay_exits_1_and_names_the_round(tmp_path):
    record = json.loads(saved(finished(), "replay"))
    for round_ in record["body"]["fight"]["rounds"][1:]:
        round_["commits"] = [[fighter, []] for fighter in dict(round_["commits"])]
    (tmp_path / "r.json").write_text(json.dumps(record))
    ran = run("replay", tmp_path / "r.json", "--verify")
    assert (ran.status, "round 2 is the first that differs" in ran.err) == (1, True)
    assert run("replay", tmp_path / "r.json", "--verify", "--json").json["differs_in_round"] == 2
    assert "### Round 2" in run("replay", tmp_path / "r.json", "--format", "markdown").out


def test_a_file_that_is_no_replay_exits_2():
    ran = run("replay", GOLDEN / "d100.toml", "--verify")
    assert (ran.status, "d100.toml" in ran.err) == (2, True)
