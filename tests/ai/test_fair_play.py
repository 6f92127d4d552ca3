"""An AI differs in skill, never in dice or knowledge."""

import esper
import pytest
from msgspec import structs

from game.ai import TACTICS
from game.ai.master import tactic as master
from game.ai.master.regret import solve
from game.ai.seats import view_for
from game.ai.veteran.averages import blow
from game.model.orders import Attack, Defend
from game.odds.attack import attack_odds
from game.rulesets import begin
from tests.ai.crowds import RULES, crowd
from tests.ai.drawn import Watch, answer, drawn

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


@pytest.mark.parametrize("rules", RULES)
def test_the_averages_are_the_engines(rules):
    for seed in range(6):
        played = crowd(rules, seed)
        sturdy = [structs.replace(f, hp=10**5, max_hp=0, body=0, helmet=0, traits=()) for f in played.fighters]
        with begin(structs.replace(played, fighters=tuple(sturdy)), seed) as battle:
            view = battle.view(position=True)
        attacker = view.standing()[0]
        target = view.enemies(attacker)[0]
        cover, close = view.field.shelters(target.at, attacker.at), bool(view.adjacent_enemies(attacker))
        mean = blow(view, attacker.totals, attacker.weapon, target, close, cover=cover)[0]
        assert mean == pytest.approx(attack_odds(view, attacker.id, target.id).mean_hp_loss, rel=0.03)
