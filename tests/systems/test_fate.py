import pytest

from tests.fights import anna, combined, d6, karl, play, wolf

KILLER = wolf(melee=1, strength=5)
DOOMED = karl(hp=1, fate=True, effects=["bleeding", "poison"])


@pytest.mark.parametrize("rules", ["d6", "combined"])
@pytest.mark.parametrize(("face", "hp"), [(50, 0), (51, 1), (100, 1)])
def test_on_51_or_more_the_dying_stay_at_one_health(rules, face, hp):
    assert play(rules, [DOOMED, KILLER], f"Karl: [{face}]")["Karl"].hp == hp


def test_the_saved_are_rid_of_bleeding_and_poison():
    assert d6([KILLER, DOOMED], "Wolf: attack Karl [3] / Karl: [51]")["Karl"].effects == ()


def test_it_is_rolled_once():
    assert not d6([KILLER, DOOMED], "Wolf: attack Karl, attack Karl [3 3] / Karl: [51]")["Karl"].alive


def test_one_roll_serves_a_whole_side_and_each_side_has_its_own():
    fighters = [DOOMED, anna(hp=1, fate=True, effects=["bleeding"]), wolf(hp=1, fate=True, effects=["bleeding"])]
    fight = d6(fighters, "Karl: [51] / Wolf: [51]")
    assert [fight[name].alive for name in ("Karl", "Anna", "Wolf")] == [True, False, True]


@pytest.mark.parametrize("rules", ["d6", "combined"])
def test_a_roll_declined_is_kept_for_another(rules):
    fight = play(rules, [anna(hp=1, fate=True, effects=["bleeding"]), DOOMED, KILLER], "Anna: no fate / Karl: [51]")
    assert (fight["Anna"].alive, fight["Karl"].alive) == (False, True)


def test_with_deaths_each_beat_the_saved_act_on():
    fight = combined(
        [DOOMED, KILLER], "Wolf: attack Karl [10] / Karl: wait, attack Wolf [51 20]", house={"deaths": "beat"}
    )
    assert (fight["Karl"].hp, fight["Wolf"].hp) == (1, 80)
