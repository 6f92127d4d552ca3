import pytest

from game.model import events as e
from tests.fights import SWORD, combined, d6, d100, karl, rolf, wolf


def trick(**keys):
    return [{"name": "trick"} | keys]


def test_a_push_that_is_stopped_short_hurts_both_who_meet():
    fight = d100([karl(abilities=trick(push=2, slam=9)), wolf(), rolf((4, 1))], "Karl: trick Wolf")
    assert (fight["Wolf"].at, fight["Wolf"].hp, fight["Rolf"].hp) == ((3, 1), 91, 91)
    assert d100([karl(abilities=trick(push=2, slam=9)), wolf()], "Karl: trick", map="...\n...")["Wolf"].hp == 100


def test_a_push_into_water_drenches_and_wading_does_not():
    fighters, ford = [karl(abilities=trick(push=1)), wolf()], "..~~.\n...~."
    fight = d100(fighters, "Karl: trick, move 2 0 [50]", map=ford)
    assert (fight["Wolf"].effects, fight["Karl"].at, fight["Karl"].effects) == (("drenched",), (2, 0), ())


@pytest.mark.parametrize("play", [d100, d6])
def test_whoever_pushes_somebody_into_a_fire_has_killed_them(play):
    fight = play([karl(abilities=trick(push=1)), wolf(hp=2)], "Karl: trick", map=".....\n...^.")
    assert fight.all(e.Died)[0].by == fight["Karl"].id


def test_a_move_goes_round_a_fire():
    fight = d100([karl(), wolf((0, 3))], "Karl: move 3 1 [50]", map=".....\n..^..\n.....\n.....")
    assert (fight["Karl"].at, fight["Karl"].hp) == ((3, 1), 100)


def test_flames_spread_a_cell_a_round_and_die_down_behind():
    fighters = [karl((0, 0), abilities=trick(target="cell", element="fire")), wolf((4, 1))]
    fight = d100(fighters, "Karl: trick 1 1", "", "", map='......\n.""""0')
    assert (fight.view.field.rows[1], fight["Wolf"].effects) == ("....;0", ("burning",))


def test_kegs_set_each_other_off_in_one_step():
    fighters = [karl((0, 1), abilities=trick(target="cell", range=3, element="fire")), wolf((5, 1), hp=500)]
    fight = d100(fighters, "Karl: trick 3 1", map="........\n...00...")
    assert (len(fight.all(e.GroundStirred)), fight["Wolf"].hp, fight["Wolf"].at) == (2, 440, (6, 1))


def test_a_pillar_falls_on_one_who_is_thrown_against_it():
    fight = d100([karl(abilities=trick(push=1, slam=5)), wolf()], "Karl: trick", map=".....\n...I.")
    assert (fight["Wolf"].hp, fight["Wolf"].effects, fight.view.field.rows[1]) == (60, ("stun",), "...%.")


def test_lightning_finds_whoever_stands_in_water():
    fighters = [karl(abilities=trick(radius=1, only="enemies", damage=1, element="shock")), wolf(), rolf()]
    fight = d100(fighters, "Karl: trick Wolf", map="...\n..~\n...")
    assert (fight["Wolf"].hp, fight["Rolf"].hp) == (69, 99)


@pytest.mark.parametrize(
    ("trick", "theirs", "lands"),
    [("feint", "attack, defend [90 2]", True), ("feint", "attack, attack [2 2]", False),
     ("counter", "attack, attack [2 2]", True), ("counter", "attack, defend [90 2]", False),
     ("counter", "feint, attack [2]", False)],
)  # fmt: skip
def test_a_feint_punishes_a_guard_and_a_counter_an_all_out_attack(trick, theirs, lands):
    fight = combined([karl(weapons=[SWORD]), wolf(weapons=[SWORD])], f"Karl: {trick} [50 ...] / Wolf: {theirs}")
    assert (fight["Wolf"].hp < 100) == lands
