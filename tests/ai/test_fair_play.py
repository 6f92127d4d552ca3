"""An AI differs in skill, never in dice or knowledge."""

import esper
import pytest
from msgspec import structs

from game.ai import TACTICS
from game.ai.master import tactic as master
from game.ai.master.regret import solve
from game.ai.seats import view_for
from game.ai.veteran.actions import ActionPlan
from game.ai.veteran.blows import damage, life_against
from game.ai.veteran.incoming import IncomingBlows
from game.ai.veteran.profiles import loadout_of, profile_of
from game.ai.veteran.situation import Situation
from game.model.events import Struck
from game.model.orders import Attack, Defend
from game.odds.attack import attack_odds
from game.odds.figures import Circumstances
from game.questions.reach import engaged, flanked
from game.rulesets import begin
from tests.ai.crowds import RULES, crowd
from tests.ai.drawn import Watch, answer, drawn
from tests.fights import SWORD, trait

SKIRMISH = "...... .Aa... .Bb... ......"


def afresh(watch, name):
    master._settled.clear()
    return watch.choice(name)


@pytest.mark.parametrize("ai", TACTICS)
@pytest.mark.parametrize("rules", ["d100", "combined"])
def test_a_sealed_enemy_order_changes_nothing(rules, ai):
    choices = set()
    for order in (None, Defend(), "A", "B"):
        watch = Watch(drawn(rules, SKIRMISH), ai)
        if order:
            watch.battle.submit(watch.ids["a"], (Attack(watch.ids[order]) if order in watch.ids else order,) * 2)
        choices.add(afresh(watch, "A"))
    assert len(choices) == 1


@pytest.mark.parametrize("ai", TACTICS)
@pytest.mark.parametrize("rules", RULES)
def test_the_dice_to_come_change_nothing(rules, ai):
    choices = set()
    for dice in (1, 2, 3):
        watch = Watch(drawn(rules, SKIRMISH), ai, dice)
        watch.tactic = TACTICS[ai](1)
        choices.add(afresh(watch, "A"))
    assert len(choices) == 1


@pytest.mark.parametrize("rules", RULES)
def test_pondering_decides_the_same_and_leaves_no_trace(rules):
    watch = Watch(drawn(rules, SKIRMISH), "master")
    decided = afresh(watch, "A")
    before, worlds, decision = watch.battle.snapshot(), set(esper.list_worlds()), watch.asked("A")
    master._settled.clear()
    pondering, steps = watch.tactic.ponder(view_for(watch.battle, decision, watch.tactic), decision), 0
    with pytest.raises(StopIteration) as stopped:
        while True:
            next(pondering)
            steps += 1
            assert watch.battle.snapshot() == before  # as a screen would, this enters the real world
    assert stopped.value.value == decided
    assert steps > 10
    assert set(esper.list_worlds()) <= worlds


def test_an_abandoned_pondering_leaks_no_world():
    watch = Watch(drawn("d6", SKIRMISH), "master")
    worlds, decision = set(esper.list_worlds()), watch.asked("A")
    pondering = watch.tactic.ponder(view_for(watch.battle, decision, watch.tactic), decision)
    next(pondering)
    pondering.close()
    assert set(esper.list_worlds()) <= worlds


def test_a_master_orders_the_same_whether_or_not_it_remembers_the_plan():
    watch = Watch(drawn("d100", SKIRMISH), "master")
    watch.orders("A")
    assert watch.choice("B") == afresh(watch, "B")


def test_a_master_mixes_its_orders():
    assert len({Watch(drawn("d100", SKIRMISH), "master", seed).choice("A") for seed in range(8)}) > 1


def test_regret_matching_finds_the_mix():
    assert solve([[0, -1, 2], [1, 0, -1], [-2, 1, 0]]) == pytest.approx([0.25, 0.5, 0.25], abs=0.03)
    assert solve([[1, 2], [0, 1]]) == pytest.approx([1, 0], abs=0.01)


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize(("ai", "scenes", "rounds"), [(ai, 1, 3) if ai == "master" else (ai, 8, 8) for ai in TACTICS])
def test_every_order_is_legal(rules, ai, scenes, rounds):
    for seed in range(scenes):
        with begin(crowd(rules, seed, most=2), seed) as battle:
            for _ in range(400):  # an order that costs no action could otherwise be given for ever
                if battle.over or battle.round > rounds:
                    break
                answer(battle, battle.pending[0], TACTICS[ai](seed)) if battle.pending else battle.next_round()
            else:
                pytest.fail("the rounds don't pass")


def expected_damage(view, attacker, target):
    held = loadout_of(profile_of(view, attacker), attacker).held
    cover, flanks = view.field.shelters(target.at, attacker.at), flanked(view, attacker, target)
    return damage(held, profile_of(view, target), engaged(view, attacker), 0, cover, flanks)


@pytest.mark.parametrize("rules", RULES)
def test_the_averages_are_the_engines(rules):
    """Armour that lasts lets through only what passes it by; with none, all of a blow is felt."""
    for seed in range(6):
        for armour in (0, 10**5) if rules != "d6" else (None,):
            played = crowd(rules, seed)
            sturdy = [structs.replace(f, hp=10**5, max_hp=0, body=armour, helmet=armour) for f in played.fighters]
            # Averages leave triggers out, and with them the engine's odds are only estimates.
            sturdy = [structs.replace(f, traits=tuple(one for one in f.traits if not one.when)) for f in sturdy]
            with begin(structs.replace(played, fighters=tuple(sturdy)), seed) as battle:
                view = battle.view(position=True)
            attacker = view.standing()[0]
            target = view.enemies(attacker)[0]
            mean, _, past_armour = expected_damage(view, attacker, target)
            engines = attack_odds(view, attacker.id, target.id, Circumstances(single=True)).mean_hp_loss
            assert mean * (past_armour if armour else 1) == pytest.approx(engines, rel=0.03, abs=0.6 if armour else 0)


@pytest.mark.parametrize("pierce", [0, 50])
def test_the_blows_that_it_takes_to_get_through_armour_and_kill_are_the_engines(pierce):
    armed, sturdy = {"weapons": [SWORD | {"pierce": pierce, "sturdy": True}], "hp": 10**5}, {"hp": 1500, "body": 4500}
    watch = Watch(drawn("d100", "Aa", A=armed, a=sturdy), "berserk")
    mean, _, past_armour = expected_damage(watch.battle.view(), watch["A"], watch["a"])
    blows = sum(type(event) is Struck and event.target == watch.ids["a"] for event in watch.rounds(200))
    assert not watch["a"].present
    assert life_against(1500, 4500, past_armour) / mean == pytest.approx(blows, rel=0.15)


@pytest.mark.parametrize("defence", ["pool", "each", "first"])
@pytest.mark.parametrize("target", [{}, {"shield": 30}, {"traits": trait(guard=25)}, {"weapons": [SWORD] * 4}])
def test_what_it_expects_past_a_guard_is_what_the_engine_lets_through(defence, target):
    heavy = {"weapons": [SWORD | {"damage": "1d160"}]}
    watch = Watch(drawn("d100", "Aa", {"defence": defence}, A={"hp": 10**5, "body": 0} | target, a=heavy))
    view, blow = watch.battle.view("blue", position=True), IncomingBlows()
    situation = Situation(view, watch.asked("A"))
    blow.blows, (blow.mean, blow.variance, _) = 1, expected_damage(view, watch["a"], watch["A"])
    through, _ = ActionPlan(situation, None, watch["A"].at, situation.held, blow).past(
        (1, *situation.loadout.first_guard)
    )
    engines = attack_odds(view, watch.ids["a"], watch.ids["A"], Circumstances(defences=1)).mean_hp_loss
    assert through == pytest.approx(engines, abs=2.5)  # of 80; the veteran takes the dice for a bell curve
