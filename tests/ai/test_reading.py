"""An AI reads tells and habits, and answers them with whatever abilities the data gives it."""

from collections import Counter

import pytest

from game.ai.guesses import HUNCHES, chance_of, guess_orders
from game.ai.master.expectation import Expectation
from game.model.orders import Attack, Defend, Use
from tests.ai.drawn import Watch, drawn
from tests.fights import trait

TRICKS = [
    {"name": "dupe", "first": True, "if": ["other.defending"], "guard": -1000, "strike": 70, "cooldown": 0},
    {
        "name": "meet",
        "if": ["other.attacking"],
        "unless": ["other.defending", "other.using"],
        "strike": 180,
        "cooldown": 0,
    },
]
FENCER = {"abilities": TRICKS, "hp": 900, "body": 0}
SMASH = {"name": "smash", "target": "cell", "windup": 1, "blow": 300}


def words(orders):
    return {order.item if type(order) is Use else type(order) for order in orders}


def after(watch, rounds, *theirs):
    """The enemy gives the same orders every round, and the veteran none. Then it chooses."""
    for _ in range(rounds):
        watch.battle.submit(watch.ids["A"], ())
        watch.battle.submit(watch.ids["b"], theirs)
        watch.battle.next_round()
    return words(watch.orders("A"))


def answers(*theirs, rounds=4):
    chosen = Counter()
    for seed in range(20):
        watch = Watch(drawn("d100", "Ab", A=FENCER, b=FENCER), seed=seed)
        me = watch.ids["A"]
        orders = [Defend() if one == "defend" else Attack(me) if one == "attack" else Use(one, me) for one in theirs]
        chosen.update(after(watch, rounds, *orders))
    return chosen


def test_a_habit_of_all_out_attack_is_met_and_a_habit_of_guarding_is_duped():
    all_out, guarded = answers("attack", "attack"), answers("attack", "defend")
    assert all_out["meet"] >= 14 and all_out["dupe"] <= 3
    assert guarded["dupe"] >= 14 and guarded["meet"] == 0


def test_it_stays_out_of_the_traps_that_an_enemy_keeps_setting():
    duper, meeter = answers("dupe", "attack"), answers("meet", "attack")
    assert duper[Defend] <= 3 and meeter[Defend] >= 12


def test_on_little_evidence_it_mixes():
    assert 3 <= answers(rounds=0)["meet"] <= 15
    assert 3 <= answers("attack", "defend", rounds=1)["dupe"] <= 17


def test_hunches_average_out_to_the_plain_guess():
    watch = Watch(drawn("d100", "Ab", b=FENCER))
    chances = [
        chance_of(guess_orders(watch.battle.view(), watch["b"], n), (("defending", True),)) for n in range(HUNCHES + 1)
    ]
    assert sum(chances[1:]) / HUNCHES == pytest.approx(chances[0], abs=0.03)
    assert max(chances) - min(chances) > 0.3


@pytest.mark.parametrize("seed", range(5))
def test_a_shown_defence_is_duped(seed):
    watch = Watch(drawn("d100", "Ab", A=FENCER, b={"traits": trait(tell=1)}), seed=seed)
    watch.battle.submit(watch.ids["b"], (Defend(), Attack(watch.ids["A"])))
    assert "dupe" in words(watch.orders("A"))


@pytest.mark.parametrize(("victim", "other"), ["AB", "BA"])
def test_the_one_whom_a_tell_names_guards_and_the_other_strikes(victim, other):
    watch = Watch(drawn("d100", "AcB", A={"body": 0}, B={"body": 0}, c={"traits": trait(tell=1), "hp": 600}))
    watch.battle.submit(watch.ids["c"], (Attack(watch.ids[victim]),) * 2)
    assert Defend in watch.kinds(victim)
    assert watch.kinds(other) == [Attack, Attack]


@pytest.mark.parametrize(("guarding", "other"), ["bc", "cb"])
def test_it_strikes_the_one_who_has_shown_no_defence(guarding, other):
    watch = Watch(drawn("d100", "bAc", A={"hp": 900}, b={"traits": trait(tell=1)}, c={"traits": trait(tell=1)}))
    watch.battle.submit(watch.ids[guarding], (Defend(),))
    watch.battle.submit(watch.ids[other], (Attack(watch.ids["A"]),))
    assert {order.target for order in watch.orders("A") if type(order) is Attack} == {watch.ids[other]}


@pytest.mark.parametrize(
    ("picture", "enemy", "pays"),
    [
        ("... Ab. ...", {}, False),
        ("### Ab# ###", {}, True),
        ("... Ab. ...", {"temperament": {"name": "dull", "caution": 0}}, True),
    ],
    ids=["free", "cornered", "heedless"],
)
def test_a_wind_up_is_for_the_cornered_and_the_heedless(picture, enemy, pays):
    assert (Use in Watch(drawn("d100", picture, A={"abilities": [SMASH]}, b=enemy)).kinds("A")) == pays


def test_and_for_one_who_has_done_nothing_but_attack():
    watch = Watch(drawn("d100", "... Ab. ...", A={"abilities": [SMASH], "hp": 2000}, b={"hp": 900}))
    assert "smash" in after(watch, 3, *[Attack(watch.ids["A"])] * 2)


@pytest.mark.parametrize("rounds, only_that", [(2, False), (3, True)])
def test_a_master_expects_a_routine_to_go_on(rounds, only_that):
    watch = Watch(drawn("d100", "Ab", A=FENCER, b=FENCER))
    me, enemy = watch.ids["A"], watch.ids["b"]
    for _ in range(rounds):
        watch.battle.submit(me, ())
        watch.battle.submit(enemy, (Attack(me), Defend()))
        watch.battle.next_round()
    asked = {decision.fighter: decision for decision in watch.battle.pending}
    expected = Expectation(watch.battle.view(watch["A"].side), asked, {enemy: (Attack(me), Attack(me))}, 1)
    assert all(Defend() in plan[enemy] for plan in expected.likely()) == only_that
    assert expected.can_choose() != only_that


@pytest.mark.parametrize(
    "weapon, remembered",
    [({"reach": 2}, True), ({"reach": 1}, False), ({"range": 5}, False)],
    ids=["pike", "sword", "bow"],
)
def test_orders_at_a_pikes_length_are_remembered(weapon, remembered):
    watch = Watch(drawn("d100", "A.b", A=FENCER, b=FENCER | {"weapons": [{"name": "it", "damage": "1d10"} | weapon]}))
    watch.battle.submit(watch.ids["A"], ())
    watch.battle.submit(watch.ids["b"], (Attack(watch.ids["A"]), Defend()))
    assert watch["b"].past == ((("attacking", "defending"),) if remembered else ())
