from math import sqrt

import icepool
import pytest

from game.core.battle import Battle
from game.model import events as e
from game.model.orders import Attack, Cast, Defend
from game.odds.attack import attack_odds
from game.odds.figures import Circumstances
from game.odds.working import working_odds
from game.rulesets import begin
from game.text.chances import percent, sparkline
from game.text.language import Language
from tests.fights import BOLT, BOW, DAGGER, SWORD, karl, reseeded, scene, wolf


def view_of(played):
    with begin(played, 0) as battle:
        return battle.view(position=True)


def ids(view):
    by_name = {sheet.name: id_ for id_, sheet in view.fighters.items()}
    return by_name["Karl"], by_name["Wolf"]


def odds_of(played, **how):
    view = view_of(played)
    return attack_odds(view, *ids(view), Circumstances(**how))


def chance(die, test):
    return float(die.map(lambda outcome: test(outcome)).probability(True))


@pytest.mark.parametrize("defends", [0, 1])
@pytest.mark.parametrize(("sides", "body", "helmet", "shield"), [(100, 40, 25, 0), (30, 300, 10, 20), (60, 0, 0, 0)])
def test_a_blow_agrees_with_icepool(sides, body, helmet, shield, defends):
    target = wolf(hp=45, body=body, helmet=helmet, shield=shield)
    odds = odds_of(scene("d100", [karl(weapons=[{"name": "arm", "damage": f"1d{sides}"}]), target]), defences=defends)
    guard = icepool.d(100).explode(depth=4) + shield if defends else icepool.Die([0])

    def outcome(roll, stopped):
        passed = 0 if roll == 1 else max(0, roll - stopped)
        return passed > 0, min(45, max(0, passed - helmet - (0 if roll > sides else body)))

    outcomes = icepool.map(outcome, icepool.d(sides).explode(depth=6), guard)
    assert odds.hit == pytest.approx(chance(outcomes.marginals[0], bool), abs=1e-8)
    assert odds.kill == pytest.approx(chance(outcomes.marginals[1], lambda lost: lost == 45), abs=1e-8)
    assert odds.mean_hp_loss == pytest.approx(float(outcomes.marginals[1].mean()), abs=1e-6)
    assert (odds.crit, odds.weapon_breaks) == pytest.approx((1 / sides, 1 / sides))
    assert sum(odds.hp_loss.values()) == pytest.approx(1, abs=1e-12)


@pytest.mark.parametrize(("melee", "dodge"), [(1, 1), (2, 2), (4, 3), (7, 6), (3, 0)])
def test_a_pool_attack_agrees_with_icepool(melee, dodge):
    odds = odds_of(scene("d6", [karl(melee=melee, strength=3), wolf(hp=5, athletics=dodge)]))
    dice = min(melee, 6)

    def damage(attack, defence):
        if attack == dice or (defence > attack + melee - dice and defence != dodge):
            return 0
        return 6 if attack + melee - dice >= max(6, 5 * dice) else 3

    dealt = icepool.map(damage, dice @ icepool.d6, dodge @ icepool.d6)
    assert odds.hit == pytest.approx(chance(dealt, bool))
    assert odds.kill == pytest.approx(chance(dealt, lambda amount: amount >= 5))
    assert odds.mean_hp_loss == pytest.approx(float(dealt.map(lambda amount: min(amount, 5)).mean()))


HAMMER = SWORD | {"property": "armour_piercing"}
COVER = ".......\n....%..\n......."
FREQUENCIES = {
    "fists": scene("d100", [karl(), wolf(hp=9, body=6, helmet=3)]),
    "fists to hp": scene("d100", [karl(), wolf(hp=9, body=6)], house={"fists": "half_to_hp"}),
    "helmet first": scene(
        "d100", [karl(weapons=[DAGGER]), wolf(hp=8, body=9, helmet=5)], house={"wear": "helmet_first"}
    ),
    "cover": scene("d100", [karl(weapons=[BOW]), wolf(at=(5, 1), hp=20, body=10)], map=COVER),
    "load": scene("d100", [karl(weapons=[SWORD]), wolf(hp=30, weapons=[SWORD] * 3)]),
    "piercing": scene("combined", [karl(weapons=[HAMMER]), wolf(hp=10, body=60)]),
    "pools": scene("d6", [karl(melee=3, strength=3), wolf(hp=4, armour=3)], house={"crits_always_hit": True}),
}


def agrees(count, trials, expected, plays=0):
    """`plays`: behind an expectation that is itself an estimate."""
    scarcity = 1 / trials + (1 / plays if plays else 0)
    return abs(count / trials - expected) <= 4 * sqrt(expected * (1 - expected) * scarcity) + 1e-9


@pytest.mark.parametrize("name", FREQUENCIES)
def test_odds_agree_with_how_often_the_battle_gives_each_result(name):
    played, trials = FREQUENCIES[name], 2500
    guarded = played.rules.base != "d6"
    odds, (attacker, target) = odds_of(played, defences=int(guarded)), ids(view_of(played))
    with begin(played, 0) as first:
        start, before = first.snapshot(), first.view().fighters[target]
    hits = kills = breaks = 0
    for seed in range(trials):
        with Battle(first.ruleset, played.rules, reseeded(start, seed)) as battle:
            battle.next_round()
            events = battle.submit(attacker, [Attack(target)])
            events += battle.submit(target, [Defend()]) if guarded else []
            after = battle.view().fighters[target]
        hits += (after.hp, after.body, after.helmet) != (before.hp, before.body, before.helmet)
        kills += not after.hp
        breaks += any(isinstance(event, e.GearBroke) for event in events)
    assert agrees(hits, trials, odds.hit)
    assert agrees(kills, trials, odds.kill)
    assert agrees(breaks, trials, odds.armour_breaks)


def test_a_spells_odds_agree_with_the_battle():
    played = scene("d6", [karl(sorcery=2, psi=9, spells=[BOLT]), wolf(hp=5, toughness=3, ward=1)])
    view = view_of(played)
    mage, target = ids(view)
    odds, left = working_odds(view, mage, view.fighters[mage].spec.spells[0], target), []
    for seed in range(1500):
        with begin(played, seed) as battle:
            battle.next_round()
            battle.submit(mage, [Cast("bolt", target)])
            left.append(battle.view().fighters[target].hp)
    assert agrees(left.count(0), 1500, odds.kill)
    assert agrees(1500 - left.count(5), 1500, odds.hit)


def test_flat_damage_is_certain():
    odds = odds_of(scene("d100", [karl(weapons=[{"name": "cannon", "damage": "500"}]), wolf(body=300)]))
    assert (odds.kill, odds.crit, odds.weapon_breaks, odds.armour_breaks) == (1, 0, 0, 1)


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        (0, "0%"),
        (1e-10, "<0.1%"),
        (0.004, "0.4%"),
        (0.0097, "1.0%"),
        (0.5, "50%"),
        (0.996, "99.6%"),
        (1 - 1e-9, ">99.9%"),
        (1, "100%"),
    ],
)
def test_only_the_impossible_and_the_certain_are_shown_so(value, shown):
    assert percent(Language(), value) == shown


def test_a_sparkline_tells_the_unlikely_from_the_impossible():
    assert sparkline({0: 0.999, 10: 0.001}, 10, 5) == "█···▁"


def test_what_only_a_long_run_of_explosions_could_do_is_not_shown_as_impossible():
    giant = odds_of(scene("d100", [karl(weapons=[SWORD]), wolf(hp=5000)]))
    bombard = odds_of(scene("d100", [karl(weapons=[{"name": "bombard", "damage": "5000"}]), wolf()]), defences=1)
    assert (percent(Language(), giant.kill), percent(Language(), bombard.kill)) == ("<0.1%", ">99.9%")
