import pytest

from game.model import events
from tests.fights import karl, play, wolf


def rolled(points, dice, words="1", rules="d6", **keys):
    (test,) = play(
        rules, [karl(athletics=points, psi=9), wolf()], f"Karl: check athletics {words} [{dice}]", **keys
    ).all(events.Tested)
    return test


@pytest.mark.parametrize(
    ("enough", "short"),
    [
        ("6", "5"),
        ("6 4", "5 4"),
        ("5 5 5", "6 6 2"),
        ("5 5 5 5", "6 6 6 1"),
        ("5 5 5 5 5", "6 6 6 5 1"),
        ("5 5 5 5 5 5", "6 6 6 6 4 1"),
    ],
)
def test_a_critical_success_scales_with_the_dice(enough, short):
    points = len(enough.split())
    assert (rolled(points, enough).roll.crit, rolled(points, short).roll.crit) == (True, False)


def test_points_above_six_dice_are_flat_and_count_toward_a_crit():
    roll = rolled(8, "5 5 5 5 4 4").roll
    assert (roll.total, roll.crit) == (30, True)


def test_other_bonuses_do_not_count_toward_a_crit():
    roll = rolled(1, "5", "1 psi 4").roll
    assert (roll.total, roll.crit) == (9, False)


def test_all_ones_fails_whatever_the_bonuses():
    test = rolled(40, "1 1 1 1 1 1", "2 psi 9")
    assert (test.passed, test.roll.crit, test.roll.botch) == (False, False, True)


@pytest.mark.parametrize(("dice", "crit"), [("6 6", True), ("6 5", False)])
def test_crits_can_be_made_to_need_all_sixes(dice, crit):
    assert rolled(2, dice, house={"crits": "all_sixes"}).roll.crit == crit


@pytest.mark.parametrize("rules", ["d6", "combined"])
def test_a_total_that_reaches_the_difficulty_passes(rules):
    assert [rolled(2, "3 4", difficulty, rules).passed for difficulty in (7, 8)] == [True, False]


def test_a_roll_with_no_dice_fails():
    assert not rolled(0, "", "1 psi 5").passed
