"""The ladder tool runs, and its exploiters get nothing for free."""

from click.testing import CliRunner

from tools.ladder import main


def test_the_exploiters_lose_fights_and_cause_no_stalemate():
    result = CliRunner().invoke(main, ["exploits", "--rules", "d100", "--fights", "1"], catch_exceptions=False)
    lines = result.output.splitlines()
    assert len(lines) == 5
    assert all(" 0 stale" in line for line in lines)
    assert "100%" not in lines[0].partition("by scene")[2]
