import json
from collections import defaultdict
from functools import cache

import numpy as np
import pytest
from scipy.optimize import linprog

from game import api
from game.content.rulebook import rules_from
from game.content.scenes import build_scene
from game.lab.bench import Bench
from game.lab.best_play import orders_for, position_in
from game.lab.solve import solve
from game.model.errors import BadInput
from game.odds.duel.bare import bare_duel
from game.odds.duel.games import mixes_of, values_of
from game.odds.duel.grid import Grid, Vitals
from game.odds.duel.losses import ARMED, Losses
from game.odds.duel.rounds import Choice
from game.odds.duel.solution import Solution
from game.rulesets import begin

BLOWS = "examples/blows.toml"
SMALL = {"A.body": 0, "B.body": 0, "A.hp": 12, "B.hp": 9}


def duel(first, second, house=None, rules="d100", **entries):
    book = rules_from({"extends": rules, "house": house or {}, **entries}, "own")
    places = ({"name": "A", "side": "blue", "at": [1, 1]}, {"name": "B", "side": "red", "at": [2, 1]})
    return build_scene({"fighter": [places[0] | first, places[1] | second]}, "duel", book)


def armed(hp, damage, **more):
    return {"hp": hp, "weapons": [{"name": "blade", "damage": damage}], **more}


def solved(scene, states=2500):
    solution = Solution(bare_duel(scene).scene, states)
    list(solution.work_out())
    return solution


@pytest.mark.parametrize(
    ("first", "second", "score", "opening"),
    [
        (armed(120, "1d100"), armed(80, "1d100"), 0.69299, Choice(2, 0)),
        (armed(70, "1d110"), armed(130, "1d70"), 0.52855, Choice(1, 1)),
        (armed(100, "1d60"), armed(100, "1d60"), 0.5, Choice(1, 1)),
    ],
)
def test_three_duels_agree_with_an_independent_solution(first, second, score, opening):
    solution = solved(duel(first, second, {"fumbles": False}))
    assert solution.exact
    assert solution.score(solution.start) == pytest.approx(score, abs=1e-5)
    assert solution.mix(0, solution.start)[opening] == 1
    assert solution.costs(0, solution.start)[opening] == pytest.approx(0, abs=1e-6)
    assert min(solution.costs(1, solution.start).values()) == pytest.approx(0, abs=1e-6)


def value_by_scipy(game):
    rows, columns = game.shape
    bounds = [(0, None)] * rows + [(None, None)]
    limits = np.hstack((-game.T, np.ones((columns, 1))))
    return -linprog([0] * rows + [-1], limits, np.zeros(columns), [[1] * rows + [0]], [1], bounds).fun


@pytest.mark.parametrize("shape", [(2, 3), (3, 3), (5, 4)])
def test_matrix_games_are_solved_as_scipy_solves_them(shape):
    luck = np.random.default_rng(1)
    games = np.concatenate((luck.random((*shape, 25)), luck.integers(0, 3, (*shape, 25))), axis=2)  # with ties
    values, (rows, columns) = values_of(games), mixes_of(games)
    assert values == pytest.approx([value_by_scipy(games[:, :, n]) for n in range(50)], abs=1e-7)
    assert np.einsum("rn,rcn->cn", rows, games).min(axis=0) == pytest.approx(values)
    assert np.einsum("cn,rcn->rn", columns, games).max(axis=0) == pytest.approx(values)


def every_round(scene, attacks, defences, least):
    """B attacks and A defends in the engine, on every fall of the dice that is at least so likely."""
    found, falls = defaultdict(float), [({"A": (), "B": ()}, 1.0)]
    with begin(scene, 0) as battle:
        battle.next_round()
        start, (a, b) = battle.snapshot(), battle.view().fighters
        while falls:
            faces, chance = falls.pop()
            battle.rewind(start, 0)
            battle.enter_dice(a, faces["A"])
            battle.enter_dice(b, faces["B"])
            try:
                battle.submit(a, orders_for(Choice(0, defences), b))
                battle.submit(b, orders_for(Choice(attacks, 0), a))
            except BadInput as short:
                name, sides = short.details["name"], short.details["sides"]
                if chance / sides >= least:
                    falls += [(faces | {name: (*faces[name], n + 1)}, chance / sides) for n in range(sides)]
                continue
            me, other = battle.view().fighters.values()
            found[Vitals(me.hp, me.body, me.helmet) if me.hp else Vitals(0, 0, 0), int(not other.weapon)] += chance
    return found


PLATED = {"hp": 6, "body": 3, "helmet": 2}
PIERCING = {"weapons": [{"name": "pick", "damage": "1d6+1", "pierce": 50, "bonus": {"crit": 50, "fumble": 1}}]}
LOADED = {"weapons": [{"name": f"knife{n}", "damage": "1d4"} for n in range(3)], "shield": 2, "traits": ["hide"]}


@pytest.mark.parametrize(
    ("house", "target", "attacker", "defences"),
    [
        ({}, {}, {}, 1),
        ({}, {}, {}, 2),
        ({"defence": "each"}, {}, {}, 1),
        ({"defence": "first"}, {"shield": 1}, {}, 1),
        ({"wear": "helmet_first", "fists": "half_to_hp"}, {}, {}, 0),
        ({}, {}, PIERCING, 1),
        ({"load_penalty": 3}, LOADED, {}, 1),
        ({}, {}, armed(5, "2d4"), 0),
    ],
)
def test_the_chances_of_a_round_are_the_engines(house, target, attacker, defences):
    house = {"die": 5, "fist_die": 4} | house
    scene = duel(PLATED | target, armed(5, "1d6") | attacker, house, trait={"hide": {"bonus": {"soak": 1}}})
    scene, attacks = bare_duel(scene).scene, 1 if defences == 2 or scene.fighters[1].weapons[0].damage.more else 2
    losses, counted = Losses(scene, 0, 2500), defaultdict(float)
    for blows, weight, later in losses.runs(ARMED, attacks):
        row = losses.chances(losses.course(ARMED, defences, blows)).onward[-1]
        for vitals, chance in zip(losses.grid.states.tolist(), row, strict=True):
            counted[Vitals(*vitals), later] += weight * chance
    played = every_round(scene, attacks, defences, 3e-5)
    assert sum(counted.values()) == pytest.approx(1, abs=1e-8)
    assert sum(played.values()) > 0.95  # the rest are explosions too rare to play
    assert all(chance <= counted[outcome] + 1e-9 for outcome, chance in played.items())


def test_stalemates_are_counted_as_the_rules_count_them():
    """Against a plain recursion over HP and quiet rounds. Blows of 2 and 3 meet a guard of 1d4, which explodes."""
    house = {"actions": 1, "die": 4, "quiet_rounds": 3}

    def passes(blow, defends):
        return {blow - g: 1 / 4 for g in range(1, blow)} | {0: (5 - blow) / 4} if defends else {blow: 1}

    @cache
    def value(a, b, quiet):
        if a <= 0 or b <= 0 or quiet == 3:
            return 0.5 + (a > 0) / 2 - (b > 0) / 2
        game = np.zeros((2, 2))
        for mine, theirs in np.ndindex(2, 2):
            for taken, p in ({0: 1} if theirs else passes(2, mine)).items():
                for dealt, q in ({0: 1} if mine else passes(3, theirs)).items():
                    game[mine, theirs] += p * q * value(a - taken, b - dealt, 0 if taken or dealt else quiet + 1)
        return value_by_scipy(game)

    solution = solved(duel(armed(3, "3"), armed(9, "2"), house))
    assert 0.05 < value(3, 9, 0) < 0.45
    assert solution.score(solution.start) == pytest.approx(value(3, 9, 0), abs=1e-7)


def test_a_coarse_grid_keeps_the_means_and_comes_near_the_exact_score():
    grid = Grid(Vitals(100, 300, 60), 200)
    assert len(grid) <= 201
    assert sum(weight * grid.states[n] for n, weight in grid.between(Vitals(37, 123, 5))) == pytest.approx([37, 123, 5])
    scene = duel(armed(14, "1d12", body=9), armed(20, "1d10"), {"die": 10, "fist_die": 6})
    exact, coarse = solved(scene), solved(scene, 18)
    assert exact.exact
    assert not coarse.exact
    assert coarse.score(coarse.start) == pytest.approx(exact.score(exact.start), abs=0.015)


def test_the_engine_confirms_a_duel_in_which_breaking_gear_changes_guards_and_actions():
    plate = {"name": "plate", "slot": "body", "durability": 8, "bonus": {"guard": -4}}
    nimble = {"hp": 9, "weapons": [{"name": "pin", "damage": "1d4", "bonus": {"actions": 1, "guard": 2}}]}
    scene = duel(armed(6, "1d8", gear=[plate]), nimble, {"die": 6, "fist_die": 4})
    with Bench(5) as bench:
        found = solve(bench, scene, fights=1500)
    played = (found.played.wins["blue"] + (found.played.draws + found.played.stalemates) / 2) / 1500
    assert found.exact
    assert played == pytest.approx(found.solution.score(found.solution.start), abs=0.03)
    with begin(found.duel.scene, 1) as battle:
        assert position_in(found.solution, battle.view()) == found.solution.start


def test_what_is_left_out_is_named_and_really_gone():
    riposte = {
        "name": "riposte",
        "when": [{"on": "parry", "target": "other", "damage": 5}],
        "bonus": {"quick": 1, "guard": 3},
    }
    weapons = [{"name": "bow", "damage": "1d50", "range": 5}, {"name": "fang", "damage": "1d20", "property": "venom"}]
    shield = {"name": "targe", "slot": "shield", "durability": 9, "bonus": {"shield": 5}}
    laden = {"hp": 9, "weapons": weapons, "traits": [riposte], "gear": [shield], "bandages": 2, "fate": True}
    bare = bare_duel(duel(laden, armed(9, "1d9"), rules="combined"))
    named = {(one.kind, one.entry and one.entry.name) for one in bare.left_out}
    assert ("ability", "feint") in named
    assert {one for one in named if one[0] != "ability"} == {
        ("spare", "bow"), ("property", "fang"), ("triggers", "riposte"), ("bonus", "riposte"), ("wear", "targe"),
        ("bandages", None), ("fate", None),
    }  # fmt: skip
    with begin(bare.scene, 1) as battle:
        me = battle.view().fighters[2]
    assert (me.weapon.name, me.weapon.property, me.features, me.bandages, me.fate) == ("fang", "", (), 0, False)
    assert me.totals.parts() == {"guard": 3, "shield": 5}


@pytest.mark.parametrize(
    ("changes", "key"),
    [
        ({"house.deaths": "beat"}, "solve-deaths"),
        ({"house.fumbled": "dropped"}, "solve-fumbled"),
        ({"house.max_rounds": 1}, "solve-max-rounds"),
        ({"house.actions": 5}, "solve-actions"),
        ({"house.die": 5000}, "solve-large-dice"),
        ({"weapon.blade.reload": 1}, "solve-reload"),
    ],
)
def test_what_cant_be_honoured_is_refused(changes, key):
    with pytest.raises(BadInput) as refusal:
        api.solve(BLOWS, changes=SMALL | changes)
    assert refusal.value.key == key


def test_a_rule_that_gives_everybody_a_trigger_is_refused():
    thorns = {"thorns": {"universal": True, "when": [{"on": "struck", "target": "other", "damage": 1}]}}
    with pytest.raises(BadInput, match="thorns: solve-universal"):
        bare_duel(duel(armed(9, "1d9"), armed(9, "1d9"), trait=thorns))


def test_a_limit_on_rounds_that_might_be_reached_makes_it_inexact():
    answer = api.solve(BLOWS, 200, changes=SMALL | {"house.max_rounds": 40})
    assert (answer["exact"], answer["step"], answer["played"]["agrees"]) == (False, 1, True)


def test_ctrl_c_keeps_the_rough_solution():
    def press(done, total):
        if done > 0:
            raise KeyboardInterrupt

    with Bench(1, progress=press) as bench:
        found = solve(bench, duel(armed(300, "1d100"), armed(200, "1d100"), {"fumbles": False}))
    assert (bench.stopped, found.exact, found.played.fights) == ("interrupted", False, 200)
    assert 0.75 < found.solution.score(found.solution.start) < 0.9


def test_the_command_gives_json_text_and_a_page(run, tmp_path):
    asked = ("solve", "karl vs reiver", "--rules", "d100", "--states", 12, "-n", 50, "--seed", 1)
    line = json.loads(run(*asked, "--json", "--html", "duel.html", "--csv", "duel.csv").out)
    assert (line["exact"], line["played"]["fights"]) == (False, 50)
    assert sum(line["opening"]["Karl"].values()) == pytest.approx(1)
    assert "attack + defence" in (tmp_path / "duel.html").read_text(encoding="utf-8")
    assert "first_attack_defend" in (tmp_path / "duel.csv").read_text(encoding="utf-8")
    assert "Ответ приближённый" in run(*asked, "--lang", "ru").out


@pytest.mark.parametrize(
    ("scene", "rules", "said"), [("karl vs 2 goblin", "d100", "Only a duel"), ("karl vs goblin", "d6", "turns")]
)
def test_only_a_duel_of_sealed_orders_is_solved(scene, rules, said):
    with pytest.raises(BadInput, match=said):
        api.solve(scene, rules=rules)
