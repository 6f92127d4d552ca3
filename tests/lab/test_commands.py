import csv
import re
import sys
from html.parser import HTMLParser
from pathlib import Path

import pytest

from game.assets import ASSETS
from game.content.rulebook import load_rules, shipped_rules
from game.lab.contenders import Contender
from game.lab.dominance import Proving
from game.lab.matrix import Record
from game.model.values import Entry
from tests.terminal import Terminal

QUICK = ("--jobs", 1, "--seed", 1, "--ai", "berserk")
EVEN = "deserter vs deserter"
NAMES = ("<script>alert(1)</script>", "=1+1", "$x$", "_under")


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.words, self.links = set(), [], []
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.links += [value for name, value in attrs if name.endswith(("src", "href"))]

    def handle_data(self, data):
        self.words.append(data)


def test_sim_counts_every_fight_and_repeats_from_the_seed_that_it_prints(run):
    (first,) = run("sim", EVEN, "-n", 40, "--ai", "berserk", "--json").rows
    assert sum(first["wins"].values()) + first["draws"] + first["stalemates"] == first["fights"] == 40
    assert run("sim", EVEN, "-n", 40, "--ai", "berserk", "--json", "--seed", first["seed"]).rows == [first]


def test_precision_says_why_it_stopped(run):
    assert "as narrow as was asked" in " ".join(run("sim", EVEN, "--precision", "10%", *QUICK).out.split())
    assert run("sim", EVEN, "--precision", "1%", "-n", 20, "--json", *QUICK).rows[0]["stopped"] == "limit"


def test_the_example_of_an_outcome_ends_that_way(run):
    out = run("sim", EVEN, "-n", 30, *QUICK).out
    for side in ("Blue", "Red"):
        number = re.search(rf"{side} wins .*\) +(\d+)", out)[1]
        assert run("sim", EVEN, "--fight", number, "--json", *QUICK).rows[0]["winner"] == side.lower()


def test_compare_gives_a_verdict_and_notices_a_change_that_touches_nobody(run):
    (found,) = run("compare", EVEN, "--with", "blue.hp=400", "-n", 60, "--json", *QUICK).rows
    assert (found["side"], found["verdict"]) == ("blue", "better")
    assert (
        found["difference"]["wins"]["blue"]["value"] == (found["b"]["wins"]["blue"] - found["a"]["wins"]["blue"]) / 60
    )
    assert "Nothing in this scene differs" in run("compare", EVEN, "--with", "weapon.maul.price=1", "-n", 2).out


def test_each_row_of_a_sweep_is_that_sim(run):
    rows = run("sweep", EVEN, "blue.hp=50,200", "-n", 20, "--json", *QUICK).rows
    (alone,) = run("sim", EVEN, "--set", "blue.hp=200", "-n", 20, "--json", *QUICK).rows
    assert rows[1] == {"key": "blue.hp", "value": 200} | alone
    assert rows[0]["wins"] != alone["wins"]


def test_a_matrix_tells_each_pair_the_same_from_both_sides(run):
    (found,) = run("matrix", "weapons", "cudgel", "zweihander", "-n", 30, "--json", *QUICK).rows
    one, other = found["cells"]
    assert (one["fights"], one["wins"], one["losses"]) == (30, other["losses"], other["wins"])
    assert [row["name"] for row in found["ranking"]] == ["zweihander", "cudgel"]


def test_health_finds_a_planted_fault(run):
    planted = ("--set", "weapon.cudgel.damage=2000", "--set", "weapon.maul.damage=1d2")
    (found,) = run("health", "d100", "-n", 1, "--json", *planted, *QUICK).rows
    assert {"item": "maul", "by": "cudgel"} in found["beaten_items"]
    assert "defence = each" in [row["change"] for row in found["house_rules"]]


@pytest.mark.parametrize(
    ("price", "wins", "beaten"),
    [(50, (80, 80, 0), True), (51, (80, 80, 0), False), (50, (90, 29, 0), False), (50, (32, 32, 0), False)],
)
def test_beaten_means_no_dearer_nowhere_worse_and_clearly_better(price, wins, beaten):
    items = [Contender(Entry(name="old"), 50, None), Contender(Entry(name="new"), price, None)]
    records = [[Record(n, 100 - n) for n in row] for row in ((30, 30, 0), wins)]
    assert Proving("weapons", items, "abc", records).beaten() == [tuple(items)] * beaten


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(
    "words",
    [
        ("sim", EVEN, "-n", 20), ("sweep", EVEN, "house.defence", "-n", 20),
        ("matrix", "armour", "-n", 1, "--rules", "d100"),
        ("compare", EVEN, "--with", "house.deaths=beat", "-n", 20),
    ],
    ids=lambda words: words[0],
)  # fmt: skip
def test_reports_fit_80_columns(run, words, language):
    status, out, _ = run(*words, *QUICK, "--lang", language)
    assert status == 0
    assert max(map(len, out.splitlines())) <= 80


def test_hostile_names_stay_text(run):
    fighters = "".join(f'[[fighter]]\nkind = "deserter"\nname = "{name}"\nside = "{name}"\n' for name in NAMES)
    Path("scene.toml").write_text(f'title = "{NAMES[0]}"\n{fighters}')
    assert run("sweep", "scene.toml", "$x$.hp=1,2", "-n", 2, "--html", "out.html", *QUICK).status == 0
    page = Page(Path("out.html").read_text(encoding="utf-8"))
    assert "svg" in page.tags and "script" not in page.tags
    assert all(link.startswith("#") for link in page.links)
    assert [page.words.count(f"{name} wins") for name in NAMES] == [2] * 4  # in the legend and in the table

    Path("rules.toml").write_text("".join(f'[weapon."{name}"]\ndamage = "1d90"\n' for name in NAMES))
    files = ("--csv", "out.csv", "--html", "out.html")
    assert run("matrix", "weapons", *NAMES, "--rules", "rules.toml", "-n", 2, *files, *QUICK).status == 0
    assert "script" not in Page(Path("out.html").read_text(encoding="utf-8")).tags
    rows = csv.DictReader(Path("out.csv").read_text(encoding="utf-8-sig").splitlines())
    assert {row["row"] for row in rows} == {*NAMES, "'=1+1"} - {"=1+1"}


@pytest.mark.parametrize(
    "words",
    [
        ("sim", "duel", "--fight", 1), ("sim", "duel", "--precision", 1), ("sim", "duel", "--html", "no/such.html"),
        ("sim", "duel", "--json", "--csv"), ("sim", "duel", "--set", "red.ai=wizard"), ("compare", "duel"),
        ("sweep", "duel", "Karl.side=a,b"), ("matrix", "builds", "karl"), ("rules", "d100", "--list", "spell"),
        ("health", "--set", "weapon.sword.hands=3"),
    ],
    ids=lambda words: " ".join(map(str, words)),
)  # fmt: skip
def test_bad_input(run, words):
    status, out, err = run(*words)
    assert (status, out) == (2, "") and err


@pytest.mark.parametrize(("rules", "language"), [("d100", "en"), ("d6", "ru"), ("combined", "en")])
def test_the_starter_changes_nothing_until_its_comments_are_taken_off(run, rules, language):
    assert run("rules", rules, "--starter", "house.toml", "--lang", language).status == 0
    assert run("rules", rules, "--starter", "house.toml").status == 2
    assert load_rules("house.toml").entries == shipped_rules(rules).entries
    text = Path("house.toml").read_text(encoding="utf-8")
    Path("house.toml").write_text(re.sub("(?m)^# ?", "", text), encoding="utf-8")
    assert load_rules("house.toml").rules.house == shipped_rules(rules).rules.house
    assert run("check", "house.toml").status == 0
    (found,) = run("sim", "reaper vs goblin", "--rules", "house.toml", "-n", 5, "--json", *QUICK).rows
    assert found["damage"]["war_scythe"]


def test_a_starter_can_extend_a_rules_file(run):
    Path("old.toml").write_text('extends = "d100"\nhouse.charge = 7\nweapon.stick.damage = "1d9"')
    assert run("rules", "old.toml", "--starter", "new/house.toml").status == 0
    assert "stick" in load_rules("new/house.toml").entries["weapon"]
    listed = {row["key"]: (row["value"], row["source"]) for row in run("rules", "new/house.toml", "--json").rows}
    assert [listed[key] for key in ("charge", "die", "defence")] == [(7, "house"), (100, "printed"), ("pool", "ruling")]


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_prints_what_there_is(jobs):
    words = ["sim", EVEN, "-n", "9000000", "--ai", "berserk", "--jobs", jobs]
    with Terminal([sys.executable, "-m", "game", *words], (80, 60), cwd=ASSETS.parent) as terminal:
        terminal.wait_until(lambda: re.search(r"[1-9]\d*00/9000000", terminal.text))
        terminal.send("\x03")
        assert terminal.wait_exit() == 130
        assert "Interrupted" in terminal.text and "Blue wins" in terminal.text
        assert "Traceback" not in terminal.text
