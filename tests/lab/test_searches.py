import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest
import tomli_w
from scipy.special import expit

from game import api
from game.content.purchase import objections
from game.content.rulebook import rules_from, shipped_rules
from game.content.skirmish import heroes
from game.lab.batches import Batch, Bout
from game.lab.bench import Bench
from game.lab.best import BestBuilds
from game.lab.builds import Shopper, table_of
from game.lab.crossing import Crossing
from game.lab.estimates import paired_difference, ratio
from game.lab.price import Pricing
from game.lab.report import as_text
from game.lab.search import searched
from game.lab.setup import Setup
from game.lab.tally import Tally
from game.lab.touched import touched
from game.lab.tune import Tuning
from game.model.fighter import Fighter
from game.text.language import Language

QUICK = ("--jobs", 1, "--seed", 1, "--ai", "berserk")
FAST = {"ai": "berserk", "seed": 1}
PAIR = {
    "extends": "d100",
    "effect": {"chalked": {"turns": 0}},
    "gear": {"chalk": {"price": 60, "when": [{"on": "fight_start", "inflict": ["chalked"]}]}},
    "trait": {"zeal": {"price": 60, "when": [{"if": ["chalked"], "bonus": {"damage": 300}}]}},
}


def crossed(chances, target, seed, ordered=True):
    """With coins in place of fights."""
    luck, search = Random(seed), Crossing(range(len(chances)), target, ordered)
    steps = search.steps(
        lambda rung, numbers: [Bout(None, 0, numbers)],
        lambda rung, bout, _: sum(luck.random() < chances[rung] for _ in bout.numbers),
        lambda: search.margin() < 0.04,
        1500,
    )
    try:
        bouts = next(steps)
        while True:
            bouts = steps.send([Batch(Tally(len(bout.numbers)), []) for bout in bouts])
    except StopIteration:
        return search


@pytest.mark.parametrize("way", [1, -1])
def test_a_crossing_is_covered_and_most_fights_are_played_near_it(way):
    chances = [expit(way * (n - 120) / 25) for n in range(1000)]
    searches = [crossed(chances, 0.75, seed) for seed in range(30)]
    assert sum(one.place().low < 120 + way * 27.5 < one.place().high for one in searches) >= 26
    fights = sum((one.fights for one in searches), Counter())
    assert sum(count for rung, count in fights.items() if 0.5 < chances[rung] < 0.92) > 0.6 * fights.total()


@pytest.mark.parametrize(
    ("chances", "ordered", "nearest", "out_of_reach"),
    [
        ([1, 1, 0.99, 0.8, 0.3, 0, 0, 0], True, 3, False), ([0.1, 0.2, 0.3, 0.4], True, 3, True),
        ([0.2, 0.95, 0.74, 0.5], False, 2, False), ([0, 1], True, 1, False),
    ],
)  # fmt: skip
def test_the_nearest_rung_is_found(chances, ordered, nearest, out_of_reach):
    for seed in range(5):
        search = crossed(chances, 0.75, seed, ordered)
        assert (search.nearest(), search.out_of_reach) == (nearest, out_of_reach)


def test_a_ratio_has_no_bounds_while_its_divisor_could_be_0():
    assert ratio(6, 2, 1, 0, 0) == pytest.approx((3, 2.02, 3.98), abs=0.001)
    assert ratio(6, 2, 1, 4, 0).margin == float("inf")


def test_many_comparisons_widen_each_interval():
    assert paired_difference(30, 15, 200).low > 0 > paired_difference(30, 15, 200, among=20).low


def test_tune_finds_where_twins_are_even_under_each_ai(run):
    twins = ("mercenary vs mercenary", "blue.hp=1,100,1000", "--rules", "d100")
    found = run("tune", *twins, "--wins", "50%", "-n", 40, "--json", *QUICK).json
    assert found["value"] == 100
    assert {ai: level["value"] for ai, level in found["levels"].items()} == dict.fromkeys(
        ("berserk", "recruit", "veteran"), 100
    )


def test_a_price_goes_by_strength_and_not_by_the_label():
    gear = {"dud": {"price": 200}, "idol": {"price": 5, "bonus": {"damage": 60}}}
    gear["dear_idol"] = gear["idol"] | {"price": 900}
    dud, idol, dear = api.price(list(gear), 192, rules={"extends": "d100", "gear": gear}, **FAST).rows
    assert dud["low"] < dud["price"] == 0 < dud["high"] < idol["low"] < idol["price"] == dear["price"]
    assert [row["verdict"] for row in (dud, idol, dear)] == ["dear", "cheap", "dear"]
    assert (dud["felt"], idol["felt"]) == (False, True)


def test_a_foe_who_is_a_heros_twin_is_worth_about_a_hero():
    rules = {"extends": "d100", "fighter": {"twin": {"kind": "karl", "role": "foe", "price": 10}}}
    assert 450 < api.price("twin", 150, rules=rules, **FAST)["price"] < 850


@pytest.mark.parametrize("rules", ["d100", "d6", "combined"])
def test_every_build_that_is_bred_can_be_bought_and_written_down(rules):
    book, luck = shipped_rules(rules), Random(1)
    shopper = Shopper(book, 500, luck)
    builds = [shopper.copy_of(hero) for hero in heroes(book)]
    for _ in range(60):
        builds.append(shopper.varied(builds[-1], luck.choice(builds)))
        read = book.struct(Fighter, table_of(book, builds[-1], "X"))
        assert objections(book, read, 500) == []
        assert table_of(book, read, "X") == table_of(book, builds[-1], "X")


def test_best_finds_a_pair_that_is_only_strong_together_and_saves_it(run, monkeypatch, tmp_path):
    monkeypatch.setenv("LANDSKNECHT_HOME", str(tmp_path))
    Path("pair.toml").write_text(tomli_w.dumps(PAIR))
    finds = run("best", "--rules", "pair.toml", "-n", 700, "--save", "Mine", "--json", *QUICK).rows
    top = finds[0]["fighter"]
    assert "chalk" in top["gear"] and "zeal" in top["traits"]
    assert [one["score"] for one in finds] == sorted((one["score"] for one in finds), reverse=True)
    assert len(list(tmp_path.glob("characters/d100/Mine*.toml"))) == len(finds)
    scene = {"rules": "pair.toml", "fighter": [top | {"side": "a"}, {"kind": "goblin", "side": "b"}]}
    Path("scene.toml").write_text(tomli_w.dumps(scene))
    assert f"Build 1: {finds[0]['cost']} gold; can be bought." in run("check", "scene.toml").out


def test_what_a_rules_file_touches():
    old = rules_from(dict(PAIR), "old")
    assert touched(old, old.amended({"weapon": {"pike": {"price": 1, "label": "stick"}}})) == []
    assert touched(old, old.amended({"effect": {"chalked": {"turns": 2}}})) == [
        ("gear", "chalk"),
        ("effect", "chalked"),
    ]
    keys = touched(old, old.amended({"weapon": {"pike": {"damage": "1d9"}}}))
    assert {("weapon", "pike"), ("fighter", "greta")} <= set(keys) and ("fighter", "karl") not in keys


def test_diff_plays_only_what_is_touched_and_names_new_faults():
    found = api.diff({"extends": "d100", "trait": {"frenzy": {"bonus": {"hp": 3000}, "price": 500}}}, 96, **FAST)
    assert {"kurdyuk", "frenzy"} <= set(found["gained"]) and found["lost"] == []
    assert "karl" not in [row["id"] for row in found.rows]
    faults = {(fault["kind"], fault["subject"]) for fault in found["faults"]}
    assert faults == {("cannot_be_bought", "kurdyuk"), ("lopsided_hero", "kurdyuk")}
    assert "Nothing differs" in api.diff({"extends": "d100"}).text


@pytest.mark.parametrize("after", [0, 450])
@pytest.mark.parametrize(
    "begin",
    [
        lambda setup: Pricing(setup, 1, ["hardy", "goblin"]),
        lambda setup: Tuning(Setup("karl vs goblin", "d100", ai="berserk"), 1, "goblin.hp", "1..900", 0.5),
        lambda setup: BestBuilds(setup, 1, fights=3000),
    ],
    ids=["price", "tune", "best"],
)
def test_ctrl_c_leaves_a_report(begin, after):
    def press(done, _):
        if done > after:
            raise KeyboardInterrupt

    report = searched(Language("ru"), Bench(1, 1, press), begin(Setup(rules="d100", ai="berserk")))
    assert "Прервано" in as_text(report)
    assert max(map(len, as_text(report, 80).splitlines())) <= 80
    json.dumps(report.json, allow_nan=False)


def test_show_gives_keys_that_a_rules_file_takes_back(run):
    assert "HP 90/90" in run("show", "гоблин", "--rules", "d100", "--set", "goblin.hp=105").out
    for section, id_ in (("fighter", "karl"), ("weapon", "pike"), ("spell", "fireball")):
        keys = run("show", id_, "--json").json
        book = rules_from({section: {"copy": keys}}, "copy")
        assert (section, "copy") in touched(shipped_rules("combined"), book)
        assert book.raw(section, "copy").items() >= {k: v for k, v in keys.items() if k != "name"}.items()


def test_rules_and_the_starter_have_the_armoury(run):
    assert {row["key"]: row["value"] for row in run("rules", "d6", "--json").rows}["armoury.budget"] == 750
    run("rules", "d6", "--starter", "house.toml")
    Path("house.toml").write_text(
        Path("house.toml").read_text("utf-8").replace("# budget = 750", "budget = 9"), "utf-8"
    )
    assert "[armoury]\nbudget = 9" in run("rules", "house.toml").out


@pytest.mark.parametrize(
    "words",
    [
        ("show", "swrod"), ("price",), ("price", "coward"), ("price", "gaurd=10"), ("price", "guard=x"),
        ("tune", "duel", "Karl.hp=1..9", "--wins", "75"), ("tune", "duel", "Karl.hp"), ("tune", "duel", "Karl.hp=0..9"),
        ("diff", "none.toml"), ("diff", "d6", "--rules", "d100"), ("best", "--save", "a,b"),
    ],
    ids=" ".join,
)  # fmt: skip
def test_bad_input(run, words):
    status, out, err = run(*words)
    assert (status, out) == (2, "") and err
