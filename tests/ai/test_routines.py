"""Tactics that a rules file gives, and the fixed ones."""

import pickle

import pytest

from game import api
from game.ai import TACTICS
from game.ai.seats import fight_out, seat, tactic_named
from game.content.rulebook import load_rules
from game.lab.contenders import contenders
from game.model import events as e
from game.model.fighter import BUILT_IN_AIS
from game.model.orders import Approach, Attack, Defend, Draw, Flee, Move, Open, Reload, Stow, Use
from game.records.match import Match
from game.rulesets import begin
from tests.ai.drawn import Watch, drawn
from tests.fights import SWORD, refused, trait

MAUL = {"name": "maul", "damage": "1d200", "reload": 1}
ABILITIES = {
    "tap": {"damage": 1},
    "jab": {"damage": 9, "cooldown": 1},
    "bomb": {"target": "cell", "range": 3, "damage": 5},
    "call": {"summon": "pup", "uses": 1},
}


def lazy(rules, picture, *steps, otherwise="veteran", **who):
    steps = [{"orders": step} if isinstance(step, str) else step for step in steps]
    abilities = {name: keys for name, keys in ABILITIES.items() if name != "call"}
    entries = {"tactic": {"lazy": {"steps": steps, "otherwise": otherwise}}, "ability": abilities}
    return Watch(drawn(rules, picture, entries=entries, **who), "lazy")


@pytest.mark.parametrize(
    ("picture", "orders", "keys", "kinds"),
    [
        ("Ab", "attack, defend, attack", {}, [Attack, Defend]),
        ("A..b", "attack, defend", {}, [Approach, Attack]),
        ("A..........b", "attack", {}, [Approach, Approach]),
        ("A+.b", "attack", {}, [Open, Approach]),
        ("Ab", "attack, attack", {"weapons": [MAUL]}, [Attack, Reload]),
        ("A..b", "use jab", {"abilities": ["jab"]}, [Approach, Use]),
        ("A.b", "use jab", {"abilities": ["jab"], "weapons": [SWORD | {"reach": 2}]}, [Move, Use]),
        ("A..b", "attack", {"traits": trait(rooted=1)}, [Defend, Defend]),
        ("Ab", "attack", {"traits": trait(routed=1)}, [Flee, Flee]),
    ],
)
def test_a_step_does_what_must_come_first_and_drops_what_there_is_no_time_for(picture, orders, keys, kinds):
    assert lazy("d100", picture, orders, A=keys).kinds("A") == kinds


def test_empty_hands_draw_a_spare():
    watch = lazy("d100", "Ab", {"if": ["first_round"], "orders": "stow"}, "attack, attack", b={"weapons": []})
    watch.rounds(1)
    watch.battle.next_round()
    assert watch.kinds("A") == [Draw, Attack]


def test_the_nearest_enemy_is_the_target_and_the_other_party():
    steps = {"if": ["other.wounded"], "orders": "use bomb"}, "defend"
    watch = lazy("d100", "c..A.b", *steps, A={"abilities": ["bomb"]}, b={"max_hp": 300})
    assert watch.orders("A") == [Use("bomb", 0, (5, 0))]
    assert lazy("d100", "c..A.b", *steps, A={"abilities": ["bomb"]}, c={"max_hp": 300}).kinds("A") == [Defend]


def test_steps_that_could_only_lapse_are_passed_over_and_then_another_ai_decides():
    watch = lazy("d100", "Ab", "heal", "use jab", "use best", "reload", "attack Nobody", otherwise="cautious")
    assert watch.kinds("A") == [Attack, Defend]


@pytest.mark.parametrize("rules", ["d100", "d6"])
def test_use_best_takes_the_best_that_is_ready(rules):
    watch = lazy(rules, "Ab", "use best, use best", A={"abilities": ["tap", "jab"]})
    assert [order.item for order in watch.orders("A")] == ["jab", "tap"]


def test_a_turn_plays_its_step_an_action_at_a_time():
    who = {"A": {"abilities": ["jab"], "hp": 500}, "b": {"hp": 500}}
    watch = lazy("d6", "A..b", "use jab, attack", "attack, attack, attack, attack", **who)
    assert watch.kinds("A") == [Approach, Use, Attack]
    watch.rounds(1, red="berserk")
    watch.battle.next_round()
    assert watch.kinds("A") == [Attack] * 3


def test_a_chance_is_thrown_once_a_turn():
    played = set()
    for seed in range(12):
        watch = lazy("d6", "Ab", {"chance": 50, "orders": "use tap, use tap"}, "attack", A={"abilities": ["tap"]})
        watch.tactic.seed = seed
        played.add(tuple(watch.kinds("A")))
    assert played == {(Use, Use), (Attack,)}


@pytest.mark.parametrize(
    ("tactics", "key"),
    [
        ({"a": "nobody"}, "error-choice"),
        ({"a": "b", "b": "c", "c": "b"}, "error-tactic-loop"),
        ({"veteran": "recruit"}, "error-tactic-id"),
    ],
)
def test_tactics_that_lead_nowhere_are_refused(tactics, key):
    assert tuple(TACTICS) == BUILT_IN_AIS
    written = {id_: {"steps": [{"orders": "attack"}], "otherwise": then} for id_, then in tactics.items()}
    with refused(key):
        drawn("d100", "Ab", entries={"tactic": written})


def test_the_lab_takes_a_tactic_by_name():
    entries = {"tactic": {"idle": {"steps": [{"orders": "wait"}]}}}
    played = drawn("d100", "Ab", entries=entries)
    assert api.simulate(played, 10, seed=1, ai={"blue": "idle"}).wins == {"blue": 0, "red": 10}
    kind = tactic_named("idle", played.rules)
    assert pickle.loads(pickle.dumps(kind)).steps == kind.steps
    field = contenders(load_rules("d100").amended(entries), "tactics", played.fighters[0])
    assert field[-1].fighter.ai == "idle"


@pytest.mark.parametrize(("own", "guards"), [("", True), ("berserk", False)])
def test_the_summoned_follow_their_own_ai_or_their_summoners_in_the_lab_as_in_play(own, guards, tmp_path):
    rules = f"""
        extends = "d100"
        house.max_rounds = 3
        fighter.pup = {{ hp = 900{', ai = "berserk"' * bool(own)} }}
        ability.call = {{ summon = "pup", uses = 1 }}
        fighter.caller = {{ hp = 900, abilities = ["call"], ai = "shy" }}
        fighter.post = {{ hp = 900, ai = "berserk" }}
        tactic.shy.steps = [{{ orders = "use call" }}, {{ orders = "defend" }}]
    """
    (tmp_path / "rules.toml").write_text(rules)
    played = api.load_scene("caller vs post", tmp_path / "rules.toml")
    match = Match.begin(played, 1)
    match.play_out()
    with begin(played, 1) as battle:
        assert fight_out(battle, seat(battle.view(), 1)) == match.events
    (pup,) = (event.target for event in match.events if type(event) is e.Summoned)
    assert any(type(event) is e.Guarded and event.who == pup for event in match.events) == guards


@pytest.mark.parametrize("ai", ["berserk", "cautious", "recruit"])
def test_a_slow_melee_weapon_is_reloaded(ai):
    events = Watch(drawn("d100", "Ab", A={"weapons": [MAUL], "hp": 9000}, b={"hp": 9000}), ai).rounds(4)
    assert not [event for event in events if type(event) is e.Lapsed]


@pytest.mark.parametrize(("spares", "first"), [([{"name": "knife"}], Draw), ([], Stow)])
def test_a_recruit_with_no_shooting_does_not_shoot(spares, first):
    archer = {"shooting": 0, "weapons": [{"name": "sling", "range": 8}, *spares]}
    assert Watch(drawn("d6", "A.......b", A=archer), "recruit").kinds("A") == [first, Approach, Approach]


@pytest.mark.parametrize(
    ("winner", "loser"),
    [
        ("feint_and_attack", "attack_and_guard"),
        ("attack_and_guard", "counter_and_attack"),
        ("counter_and_guard", "all_out"),
        ("all_out", "feint_and_attack"),
    ],
)
def test_the_shipped_routines_beat_one_another_in_a_circle(winner, loser):
    played, wins = drawn("combined", "Ab", A={"ai": winner}, b={"ai": loser}), 0
    for seed in range(30):
        with begin(played, seed) as battle:
            fight_out(battle, seat(battle.view(), seed))
            wins += (battle.winner == "blue") - (battle.winner == "red")
    assert wins >= 10
