import csv
import json
import multiprocessing
import os
import sys
from pathlib import Path

import pytest

from game.cli import report_files
from game.content.purchase import objections
from game.content.rulebook import shipped_rules
from game.content.skirmish import heroes
from game.lab import bench
from game.lab.estimates import mean
from game.model.errors import BadInput
from game.model.fighter import Fighter

QUICK = ("--jobs", 1, "--seed", 1, "--ai", "berserk")
EVEN = "deserter vs deserter"


def test_compare_says_when_a_change_never_came_into_play(run):
    idle = ("compare", "karl vs reiver", "--with", "house.crit_multiplier=5", "-n", 20, *QUICK)
    assert "never came into play" in run(*idle).out
    assert "Run more fights" not in run(*idle).out
    assert not run(*idle, "--json").json["came_into_play"]
    assert run(*idle, "--with", "house.charge=21", "--with", "Karl.hp=90", "--json").json["came_into_play"]


def test_a_matrix_marks_a_build_that_cannot_be_bought(run):
    Path("fat.toml").write_text('extends = "d6"\n[fighter.fat]\nkind = "karl"\nlabel = "Fat"\nhp = 240')
    words = ("matrix", "builds", "fat", "karl", "--rules", "fat.toml", "-n", 2, *QUICK)
    assert "* Fat: can't be bought" in run(*words).out and "hp = 240" in run(*words).out
    ranking = run(*words, "--json").json["ranking"]
    assert {row["name"]: row["can_be_bought"] for row in ranking} == {"fat": False, "karl": True}


@pytest.mark.parametrize("rules", ["d100", "d6", "combined"])
def test_the_heroes_can_be_bought(rules):
    book = shipped_rules(rules)
    assert [str(reason) for hero in heroes(book) for reason in objections(book, hero)] == []


@pytest.mark.parametrize(
    ("keys", "reasons"),
    [
        ({"weapons": [{"kind": "sword", "quality": "rare", "upgrades": ["melee"]}]}, []),
        ({"weapons": [{"kind": "sword", "damage": "1d900"}]}, ["purchase-entry"]),
        ({"weapons": ["fangs"], "traits": ["undead"]}, ["purchase-entry"] * 2),
        ({"body": 500}, ["purchase-key"]),
        ({"melee": 1}, ["purchase-too-much"]),
        ({"toughness": 5, "athletics": 5}, ["build-one-speciality"]),
        ({"gear": ["plate"], "weapons": ["maul"] * 4}, ["purchase-over-budget"]),
    ],
)
def test_what_the_armoury_will_not_sell(keys, reasons):
    book = shipped_rules("combined")
    assert [reason.key for reason in objections(book, book.struct(Fighter, {"name": "A", "hp": 100} | keys))] == reasons


@pytest.mark.parametrize(
    "words",
    [
        ("sim", "karl vs reiver"), ("compare", "karl vs reiver", "--with", "red.hp=9"),
        ("sweep", "karl vs reiver", "red.hp=8,9"), ("matrix", "builds", "karl", "greta"),
    ],
    ids=lambda words: words[0],
)  # fmt: skip
def test_every_form_of_a_report_says_all_that_was_run(run, words):
    Path("mine.toml").write_text('extends = "d100"\nhouse.charge = 7')
    words = (*words, "--set", "Karl.hp=999", "--rules", "mine.toml", "-n", 2, *QUICK)
    text = " ".join(run(*words, "--html", "s.html", "--csv", "s.csv").out.split())
    for form in (text, Path("s.html").read_text(encoding="utf-8"), Path("s.csv").read_text(encoding="utf-8")):
        assert all(part in form for part in ("Karl.hp=999", "mine.toml (d100)", "charge = 7", "berserk"))
    setup = run(*words, "--json").rows[0]["setup"]
    assert (setup["changes"][0], setup["house"], setup["ai"]) == ("Karl.hp=999", {"charge": 7}, "berserk")


def test_one_or_two_fights_get_a_right_interval_or_none(run):
    assert mean({3: 1, 5: 1}).margin == pytest.approx(12.706, abs=0.001)
    assert mean({3: 2}).margin == float("inf")
    assert "mean 4.00," in run("sim", EVEN, "-n", 1, "--set", "house.max_rounds=4", "--set", "deserter.hp=9999").out
    for words in (("sim", EVEN), ("compare", EVEN, "--with", "red.hp=9")):
        json.loads(run(*words, "-n", 1, "--json", *QUICK).out, parse_constant=pytest.fail)


def test_a_killed_worker_leaves_a_message_and_the_results_so_far(run, monkeypatch):
    others, add_row = set(multiprocessing.active_children()), bench.add_row

    def add_and_kill(series, row):
        add_row(series, row)
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()

    monkeypatch.setattr(bench, "add_row", add_and_kill)
    ran = run("sim", EVEN, "-n", 100_000, "--jobs", 2, "--ai", "berserk", "--json")
    assert (ran.status, ran.json["stopped"]) == (1, "crashed")
    assert 0 < ran.json["fights"] < 100_000 and "worker process died" in ran.err


def test_windows_gets_no_more_workers_than_it_can_wait_on(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 128)
    monkeypatch.setattr(sys, "platform", "win32")
    assert [bench.Bench(1, jobs)._jobs for jobs in (None, 64, 3)] == [61, 61, 3]


@pytest.mark.parametrize(("refusals", "written"), [(2, "out.csv"), (99, "out-2.csv")])
def test_a_locked_file_is_tried_again_and_then_gives_way_to_another(run, monkeypatch, refusals, written):
    write, left = report_files.write_whole, list(range(refusals))

    def locked(path, data):
        if path.name == "out.csv" and left and left.pop() >= 0:
            raise BadInput("error-unwritable", reason="Permission denied")
        write(path, data)

    monkeypatch.setattr(report_files, "write_whole", locked)
    monkeypatch.setattr(report_files, "sleep", lambda _: None)
    ran = run("sim", EVEN, "-n", 2, "--csv", "out.csv", *QUICK)
    assert (ran.status, [path.name for path in Path().glob("*.csv")]) == (0, [written])
    assert ("out-2.csv" in ran.err) == (written != "out.csv")


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
def test_a_table_is_written_through_a_link(run):
    Path("link.csv").symlink_to("real.csv")
    assert run("sim", EVEN, "-n", 2, "--csv", "link.csv", *QUICK).status == 0
    assert Path("link.csv").is_symlink() and "wins_blue" in Path("real.csv").read_text(encoding="utf-8")


def test_a_table_for_russian_excel_has_the_same_numbers(run):
    words = ("compare", EVEN, "--with", "blue.hp=1", "-n", 9, "--csv", *QUICK)
    plain = next(csv.DictReader(run(*words).out.splitlines()))
    russian = next(csv.DictReader(run(*words, "--decimal-comma").out.splitlines(), delimiter=";"))
    assert plain["difference_low"].startswith("-0.")
    assert russian["difference_low"] == plain["difference_low"].replace(".", ",")
    assert russian["variant_b"] == plain["variant_b"]


def test_each_cell_of_a_sweep_with_two_keys_is_that_sim(run):
    words = ("sweep", EVEN, "blue.hp=50,200", "red.hp=20..60:20", "-n", 10, *QUICK)
    rows = run(*words, "--json").rows
    alone = run("sim", EVEN, "--set", "blue.hp=200", "--set", "red.hp=20", "-n", 10, "--json", *QUICK).json
    assert len(rows) == 6
    assert rows[3] == {"key": "blue.hp", "value": 200, "key2": "red.hp", "value2": 20} | alone
    assert run(*words).out.splitlines()[-1].split()[3] == str(10 * alone["wins"]["blue"])


CIRCUS = """
rules = "d100"
[effect.burning]
turns = 1
when = [{ on = "turn_end", damage = 3 }]
[trait.circus]
when = [
    { on = "fight_start", summon = "wolf" },
    { on = "hit", target = "other", inflict = "burning", per_fight = 1 },
    { on = "death", heal = 1 },
    { if = ["other.hp >= 0"], bonus = { speed = 1 } },
    { if = ["near_death"], bonus = { speed = 1 } },
]
[[fighter]]
name = "Tamer"
side = "blue"
hp = 9000
at = [1, 1]
traits = ["circus"]
weapons = [{ name = "whip", damage = 1 }]
[[fighter]]
name = "Mark"
side = "red"
hp = 500
at = [2, 1]
weapons = [{ name = "pin", damage = 1 }]
"""


def test_sim_counts_each_fighter_even_a_summoned_one_and_what_fired(run):
    Path("circus.toml").write_text(CIRCUS)
    words = ("sim", "circus.toml", "--set", "house.fumbles=false", "-n", 4, *QUICK)
    found = run(*words, "--json").json
    tamer, mark, wolf = (found["fighters"][name] for name in ("Tamer", "Mark", "Wolf"))
    assert (tamer["died"], mark["died"], mark["mean_hp"], wolf["fights"]) == (0, 4, 0, 4)
    assert tamer["mean_damage"] + wolf["mean_damage"] == 500
    assert 1 <= tamer["mean_damage"] - tamer["used"]["whip"] / 4 <= 3  # with the burn, less the last round's overkill
    assert mark["mean_damage"] == mark["used"]["pin"] / 4 >= 9000 - tamer["mean_hp"]
    triggers = {"burning.when.1": 4, "circus.when.1": 4, "circus.when.2": 4, "circus.when.3": 0}
    bonuses = found["fired"].pop("bonus")
    assert found["fired"] == {"trigger": triggers, "ability": {}, "effect": {"burning": 4}}
    assert bonuses["circus.when.4"] >= tamer["used"]["whip"] > bonuses["circus.when.5"] == 0
    assert "circus #3" in run(*words, "--html", "c.html").out and "circus #3" in Path("c.html").read_text("utf-8")


def test_sim_counts_those_who_flee(run):
    found = run("sim", "karl vs 3 goblin", "--rules", "d100", "-n", 10, "--seed", 1, "--json").json
    goblins = [one for name, one in found["fighters"].items() if name != "Karl"]
    assert sum(one["fled"] for one in goblins) > 0
    assert sum(one["died"] for one in found["fighters"].values()) == sum(found["deaths"].values())


def test_each_variant_reports_its_own_fighters(run):
    found = run("compare", "karl vs reiver", "greta vs 2 reiver", "-n", 2, "--json", *QUICK).json
    assert [list(found[key]["fighters"]) for key in "ab"] == [["Karl", "Reiver"], ["Greta", "Reiver 1", "Reiver 2"]]
