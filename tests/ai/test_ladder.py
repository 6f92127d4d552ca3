"""The ladder tool runs, and its exploiters get nothing for free."""

import pytest
from click.testing import CliRunner

from game.ai import TACTICS
from game.content.rulebook import load_rules
from game.lab.bench import Bench
from game.lab.estimates import share
from game.model.fighter import Fighter
from tools.ladder import Kiter, Turtle, duel, main, meet


def test_the_tool_prints_a_line_for_each_exploit():
    result = CliRunner().invoke(main, ["exploits", "--rules", "d100", "--fights", "1"], catch_exceptions=False)
    assert [" fights, " in line for line in result.output.splitlines()] == [True] * 5


@pytest.mark.parametrize(("exploiter", "hero"), [(Kiter, "snag"), (Turtle, "brunna")])
def test_an_exploiter_loses_to_a_veteran_and_causes_no_stalemate(exploiter, hero):
    book = load_rules("d100")
    fighter = book.one(Fighter, hero)
    (record,) = meet(Bench(1), [duel(book, fighter, fighter)], exploiter, TACTICS["veteran"], 40)
    assert record.stalemates == 0
    assert share(record.wins, record.wins + record.losses).high < 0.5
