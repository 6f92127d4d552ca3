"""How a master reads a position."""

from dataclasses import replace
from random import Random

import pytest
from click.testing import CliRunner
from msgspec import structs

from game.ai import TACTICS
from game.ai.master.win_chance import FEATURES, chance
from game.ai.seats import view_for
from game.ai.veteran.overview import overview_of
from game.ai.weights import WEIGHTS
from game.rulesets import RULE_SETS
from game.systems.muster import muster
from tests.ai.crowds import RULES
from tests.ai.drawn import Watch, drawn
from tests.ai.test_magic import mage
from tools.win_chance import fit, main

BOW = {"name": "bow", "damage": "1d100", "range": 10}
sealed = pytest.mark.parametrize("rules", ["d100", "combined"])


def seen(rules, picture, **who):
    return Watch(drawn(rules, picture, **who)).battle.view()


@pytest.mark.parametrize("rules", RULES)
def test_a_mirror_is_even_and_the_two_sides_chances_make_one(rules):
    assert chance(seen(rules, "A...a"), "blue") == pytest.approx(0.5)
    view = seen(rules, "AB...a")
    assert 0.9 < chance(view, "blue") < 1
    assert chance(view, "blue") + chance(view, "red") == pytest.approx(1)
    assert 0.5 < chance(view, "blue", temper=2) < chance(view, "blue")


@sealed
def test_an_archer_is_worse_off_in_a_melee_and_a_swordsman_far_from_one(rules):
    archer = {"weapons": [BOW]}
    assert chance(seen(rules, "Aa.....", A=archer), "blue") < chance(seen(rules, "A.....a", A=archer), "blue")
    assert chance(seen(rules, "Aa........B"), "blue") < chance(seen(rules, "AaB........"), "blue")


@sealed
def test_a_bandage_counts_only_for_the_wounded(rules):
    hurt = {"hp": 40, "max_hp": 100}
    assert chance(seen(rules, "Aa", A=hurt | {"bandages": 1}, a=hurt), "blue") > 0.5
    assert chance(seen(rules, "Aa", A={"bandages": 1}), "blue") == pytest.approx(0.5)


def test_a_last_hp_under_whole_armour_does_not_swell_a_mages_strength():
    def strength(hp):
        view = seen("combined", "A....a", A=mage("combined", damage=6), a={"hp": hp, "max_hp": 100})
        return overview_of(view).values.strength["blue"]

    assert strength(1) <= strength(20)


@pytest.mark.parametrize("rules", RULES)
def test_the_tool_prints_a_weight_for_every_feature_that_the_master_reads(rules):
    lines = CliRunner().invoke(main, [rules, "--fights", "3"], catch_exceptions=False).output.splitlines()
    assert [line.split()[0] for line in lines[1:]] == list(FEATURES) == list(WEIGHTS.features[rules])


def test_the_fit_finds_the_weights_that_decided_the_fights():
    luck, fights = Random(1), []
    for _ in range(3000):
        telling, idle = luck.gauss(0, 1), luck.gauss(0, 1)
        fights.append(([[telling, idle]] * 2, float(luck.random() < 1 / (1 + 2.718 ** (-2 * telling)))))
    assert list(fit(fights)) == pytest.approx([2, 0], abs=0.2)


@pytest.mark.parametrize("rules", RULES)
def test_a_master_plays_a_rule_set_of_a_new_name(rules):
    played, own = drawn(rules, "Aa"), replace(RULE_SETS[rules], name="hardy")
    for scene in (played, structs.replace(played, rules=structs.replace(played.rules, base="hardy"))):
        with muster(own, scene, seed=1) as battle:
            battle.next_round()
            assert chance(battle.view(), "blue") == pytest.approx(0.5)
            decision, master = battle.pending[0], TACTICS["master"](1)
            assert master.decide(view_for(battle, decision, master), decision)
