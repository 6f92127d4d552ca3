"""Whatever a player is shown, in positions drawn at random, is what the engine then does."""

import pytest

from game.odds import outcomes
from tools.check_forecasts import examine


@pytest.mark.parametrize(("rules", "positions"), [("d100", 8), ("combined", 12), ("d6", 10)])
def test_every_figure_and_warning_agrees_with_the_engine(rules, positions):
    tally, faults = examine(rules, [*range(0, 2 * positions, 2), 1, 3, 5], plays=120)
    assert faults == []
    assert all(tally[kind] for kind in ("dies in the round, exact", "dies in the round, estimated", "free attacks"))
    assert tally["an attack kills, exact"] and tally["gets there, exact"]
    assert rules == "d100" or tally["whom it touches"]


def test_the_check_finds_a_forecast_that_misreads_a_rule(monkeypatch):
    monkeypatch.setattr(outcomes, "armour_met", lambda house, crit: ("helmet",))
    assert any(examine("d100", [seed], plays=200)[1] for seed in range(0, 28, 2))
