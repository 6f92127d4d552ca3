import pytest

from tests.cli.running import run
from tests.records.cast import GOLDEN, RULE_SETS


@pytest.mark.parametrize("rules", RULE_SETS)
def test_json_has_the_promised_keys(rules):
    odds = run("odds", GOLDEN / f"{rules}.toml", "Karl", "Курдюка", "--json", "--lang", "ru").json
    assert all(0 <= odds[key] <= 1 for key in ("hit", "kill", "crit", "weapon_breaks"))
    assert odds["mean_hp_loss"] > 0


def test_a_defence_roll_lowers_the_odds():
    plain, guarded = (run("odds", GOLDEN / "d100.toml", "Karl", "Rolf", "--json", *o).json for o in ([], ["--defend"]))
    assert (plain["crit"], plain["weapon_breaks"]) == pytest.approx((0.01, 0.01))
    assert guarded["hit"] < plain["hit"]


@pytest.mark.parametrize(("target", "told"), [("Rolph", "Did you mean “Rolf”?"), ("Karl", "another fighter")])
def test_a_bad_target_exits_2(target, told):
    ran = run("odds", GOLDEN / "d100.toml", "Karl", target)
    assert (ran.status, told in ran.err) == (2, True)
