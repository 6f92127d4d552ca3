"""Foes' habits, and what a master makes of habits and tells."""

from itertools import product

import pytest

from game.ai.seats import fight_out, seat
from game.content.rulebook import load_rules
from game.content.skirmish import foes, skirmish
from game.model import events as e
from game.model.fighter import Fighter
from game.model.orders import Attack, Defend, Use
from game.rulesets import begin
from tests.ai.drawn import Watch, drawn
from tests.fights import refused, trait

TURTLE = [{"orders": "defend, defend"}]


@pytest.mark.parametrize(("ai", "kept"), [("recruit", True), ("veteran", True), ("master", True), ("berserk", False)])
def test_habits_come_before_judgement_but_not_before_a_fixed_tactic(ai, kept):
    watch = Watch(drawn("d100", "Ab", A={"habits": TURTLE}, b={"hp": 1, "body": 0}), ai)
    assert (watch.kinds("A") == [Defend, Defend]) == kept


def test_a_habit_that_is_out_of_reach_leaves_the_walk_to_the_leader():
    habits = [{"orders": "defend, attack"}]
    assert Watch(drawn("d100", "Ab", A={"habits": habits})).kinds("A") == [Defend, Attack]
    plain = Watch(drawn("d100", "A..........b")).orders("A")
    assert Watch(drawn("d100", "A..........b", A={"habits": habits})).orders("A") == plain


def test_under_d6_the_leader_spends_what_a_habit_leaves():
    spit = {"name": "spit", "damage": 1, "cooldown": 1}
    watch = Watch(drawn("d6", "Ab", A={"abilities": [spit], "habits": [{"orders": "use spit"}]}, b={"hp": 90}))
    assert [kind for kind in watch.kinds("A") if kind in (Use, Attack)] == [Use, Attack, Attack]


@pytest.mark.parametrize(("last", "answer"), [("berserk", "counter"), ("cautious", "feint")])
def test_a_habit_can_answer_the_last_round(last, answer):
    habits = [
        {"if": ["other.defended"], "orders": "use feint, attack"},
        {"if": ["other.went_all_out"], "orders": "use counter, attack"},
        *TURTLE,
    ]
    events = Watch(drawn("combined", "Ab", A={"habits": habits, "hp": 900}, b={"hp": 900})).rounds(2, red=last)
    assert [event.item for event in events if isinstance(event, e.Used)] == [answer]


def test_no_rule_may_turn_on_the_last_round():
    with refused("error-past-condition"):
        drawn("d100", "Ab", A={"abilities": [{"name": "grudge", "damage": 5, "if": ["other.defended"]}]})


@pytest.mark.parametrize("seed", range(4))
def test_a_master_answers_what_a_tell_gives_away(seed):
    habits = [{"chance": 50, "orders": "defend, attack"}, {"orders": "attack, attack"}]
    watch = Watch(drawn("combined", "Ab", b={"habits": habits, "traits": trait(tell=1)}), "master", seed)
    right = "feint" if Defend in watch.kinds("b") else "counter"
    assert [order.item for order in watch.orders("A") if type(order) is Use] == [right]


@pytest.mark.parametrize("rules", ["d100", "combined", "d6"])
def test_every_foe_with_a_habit_uses_the_abilities_that_it_names(rules):
    book = load_rules(rules)
    hero, unused = book.one(Fighter, "brunna"), {}
    for foe in foes(book):
        named = {one.name for one in foe.abilities if any(one.name in step.orders for step in foe.habits)}
        for seed, (ground, ai, size) in enumerate(product(["ford", "meadow"], ["berserk", "cautious"], [1, 2, 3])):
            if not named:
                break
            companies = {"blue": [hero] * (1 + (size == 3)), "red": [foe] * (1 + (size == 2))}
            with begin(skirmish(book, ground, seed, companies, {"blue": ai, "red": "recruit"}), seed) as battle:
                events = fight_out(battle, seat(battle.view(), seed))
            named -= {event.item for event in events if isinstance(event, e.Used | e.WoundUp)}
        unused |= {foe.name: named} if named else {}
    assert unused == {}
