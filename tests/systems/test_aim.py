import pytest

from game.model.events import Struck
from tests.fights import BOW, SWORD, anna, d6, d100, karl, play, rolf, wolf


def struck(*enemies):
    fight = d100([karl((4, 4), weapons=[SWORD | {"reach": 2}]), wolf((12, 4)), *enemies], "Karl: attack Wolf [10]")
    return fight.view.fighters[fight.all(Struck)[0].target].name


@pytest.mark.parametrize(
    ("chosen", "other"),
    [
        ({"at": (5, 5)}, {"at": (2, 2), "hp": 1}),
        ({"at": (5, 5), "hp": 99}, {"at": (3, 3)}),
        ({"at": (5, 3)}, {"at": (3, 4)}),
        ({"at": (3, 5)}, {"at": (5, 5)}),
    ],
    ids=["nearest", "least HP", "top row", "left column"],
)
def test_an_attack_on_somebody_out_of_reach_finds_another_target(chosen, other):
    assert struck(rolf(**chosen), rolf(name="Bert", **other)) == "Rolf"


def test_an_attack_on_the_dead_finds_another_target():
    fight = d100([karl(), wolf(hp=5), rolf()], "Karl: attack Wolf [10]", "Karl: attack Wolf [10]")
    assert fight["Rolf"].hp == 90


@pytest.mark.parametrize("rules", ["d100", "d6", "combined"])
def test_with_nobody_in_reach_an_attack_lapses_unrolled(rules):
    assert play(rules, [karl(), anna(), wolf((3, 1))], "Karl: attack Wolf").lapses == ["no-reach"]


@pytest.mark.parametrize(("x", "dice", "hp"), [(9, 40, 60), (10, "", 100)])
def test_a_missile_carries_as_far_as_its_range(x, dice, hp):
    assert d100([karl(weapons=[BOW]), wolf((x, 1))], f"Karl: attack Wolf [{dice}]")["Wolf"].hp == hp


def test_fighters_do_not_block_shots():
    assert (
        d100([karl(weapons=[BOW]), anna((2, 1)), rolf((3, 1)), wolf((4, 1))], "Karl: attack Wolf [40]")["Wolf"].hp == 60
    )


@pytest.mark.parametrize("weapon", [BOW, SWORD | {"reach": 2}])
def test_every_attack_needs_sight(weapon):
    assert d100([karl(weapons=[weapon]), wolf((3, 1))], "Karl: attack Wolf", map="..#..\n..#..\n..#..").lapses == [
        "no-reach"
    ]


@pytest.mark.parametrize(
    ("row", "weapon", "hp"),
    [("...%..", BOW, 80), ("..%...", BOW, 50), (".....%", BOW, 50), ("...%..", SWORD | {"reach": 3}, 50)],
)
def test_cover_helps_only_whoever_is_right_behind_it_and_only_against_missiles(row, weapon, hp):
    assert d100([karl(weapons=[weapon]), wolf((4, 1))], "Karl: attack Wolf [50]", map=f"......\n{row}")["Wolf"].hp == hp


@pytest.mark.parametrize(("roll", "hp"), [(3, 100), (2, 98)])
def test_in_d6_cover_adds_to_the_defence(roll, hp):
    archer = karl(shooting=1, strength=2, weapons=[{"name": "bow", "range": 8}])
    assert (
        d6([archer, wolf((4, 1), armour=1)], f"Karl: attack Wolf [5] / Wolf: [{roll}]", map="......\n...%..")["Wolf"].hp
        == hp
    )


def test_a_flanking_weapon_gains_when_an_ally_is_at_the_target():
    knife = karl(weapons=[SWORD | {"flank": 15}])
    assert d100([knife, anna(), wolf()], "Karl: attack Wolf [10]")["Wolf"].hp == 75
    assert d100([knife, wolf()], "Karl: attack Wolf [10]")["Wolf"].hp == 90
