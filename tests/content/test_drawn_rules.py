"""A short stretch of tools/check_rules_files.py."""

import pytest

from tools.check_rules_files import examine


@pytest.mark.parametrize("seed", [4, 14])
def test_what_check_accepts_runs_everywhere(seed, tmp_path):
    outcomes = examine(seed, tmp_path, most_rounds=2)
    assert {"sim", "odds", "play", "campaign"} <= outcomes.keys()
    assert {use: fault for use, fault in outcomes.items() if fault != "ran"} == {}
