"""Whatever a reader is handed, it gives a result or an error that can be told in both languages."""

import json
import tomllib
from contextlib import contextmanager
from copy import deepcopy

import pytest
import tomli_w
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from game.content.rulebook import load_rules
from game.content.scenes import load_scene
from game.model.errors import BadInput
from game.records.games import open_game
from game.records.replays import first_difference
from game.records.saves import Slot, as_damage
from game.referee.resolve import as_json, resolve, unmet
from game.referee.table import RefereeTable, table_setting
from game.text.language import LANGUAGES, Language, is_control
from game.text.names import vocabulary
from game.ui.screens.replay import ReplayScreen
from tests.records.cast import GOLDEN, RULE_SETS, V1
from tests.screens import Player

ODD = [0, 1, -1, 2, 7, 999, 10**6, 2**63, 1.5, True, "", " ", "Karl", "1d1", "1d6", "\x1b[2J", "я" * 50, [], [[]], {}]
ODD += [[0, 0], [-1, 99], ["sword"], [{}], {"kind": "x"}, {"name": "x"}, {"en": 1}, "d6", "."]
SCRAPS = [b"", b"\0", b"\xff", b"\n", b'"', b"[", b"]", b"{", b"=", b".", b"9", b"9" * 30, b"-", b"\\", b"\x1b", b"#"]
WORDS = ["Karl", "Anna", "Курдюка", "Rolf", "bolt", "sword", "knife", "red", "wall", "stun", "goblin", "1d6", "\x1b"]
WORDS += [
    "0",
    "1",
    "2",
    "3",
    "3 1",
    "-1",
    "9" * 12,
    "²",
    ",",
    ",",
    ";",
    ".",
    ":",
    "\n",
    "(",
    "[3]",
    "[? ...]",
    "[",
    "_",
]
NOTATION = [forms[0] for code in LANGUAGES for forms in vocabulary(code)["words"].values()]


def seeded(examples):
    phases, unheeded = [Phase.generate], list(HealthCheck)
    return settings(
        max_examples=examples, derandomize=True, deadline=None, phases=phases, suppress_health_check=unheeded
    )


@contextmanager
def result_or_message():
    try:
        yield
    except BadInput as error:
        for code in LANGUAGES:
            told = Language(code).error(error)
            assert told and not any(map(is_control, told.replace("\n", "")))


def places(tree):
    for key, value in tree.items() if isinstance(tree, dict) else enumerate(tree):
        yield tree, key
        if isinstance(value, dict | list):
            yield from places(value)


def with_odd_value(tree, luck):
    tree = deepcopy(tree)
    holder, key = luck.choice(list(places(tree)))
    if luck.random() < 0.2:
        del holder[key]
    else:
        fitting = [value for value in ODD if type(value) is type(holder[key])]
        holder[key] = luck.choice(fitting if fitting and luck.random() < 0.7 else ODD)
    return tree


def with_odd_bytes(data, luck):
    start = luck.randrange(len(data))
    return data[:start] + luck.choice(SCRAPS) + data[start + luck.choice([0, 1, 5, 10**6]) :]


def mangled_toml(path, luck):
    if luck.random() < 0.3:
        return with_odd_bytes(path.read_bytes(), luck)
    return tomli_w.dumps(with_odd_value(tomllib.loads(path.read_text("utf-8")), luck)).encode()


lucks = st.randoms(use_true_random=True)  # seeded by hypothesis


@seeded(200)
@given(luck=lucks)
def test_scenes(tmp_path, luck):
    (tmp_path / "rules.toml").write_bytes((V1 / "rules.toml").read_bytes())
    source = luck.choice([V1 / "scene.toml", luck.choice(sorted(GOLDEN.parent.parent.glob("cases/*/*.toml")))])
    (tmp_path / "scene.toml").write_bytes(mangled_toml(source, luck))
    with result_or_message():
        scene = load_scene(str(tmp_path / "scene.toml"))
        resolution = resolve(scene)
        list(unmet(scene.expect, as_json(resolution.end, resolution.events)))


@seeded(100)
@given(luck=lucks)
def test_rules_files(tmp_path, luck):
    source = luck.choice([V1 / "rules.toml", GOLDEN.parents[2] / "assets/rules/examples/combined.toml"])
    (tmp_path / "rules.toml").write_bytes(mangled_toml(source, luck))
    with result_or_message():
        load_rules(str(tmp_path / "rules.toml"))


@pytest.fixture(params=RULE_SETS)
def table(request, tmp_path):
    setting = table_setting(str(GOLDEN / f"{request.param}.toml"))
    table = RefereeTable.set_up(tmp_path / "table.json", *setting, 1, {"blue": "", "red": "berserk"})
    table._keep = lambda match: None  # every example meets the same table
    return table


def babble(luck, part, heads):
    verbs = [form for code in LANGUAGES for forms in vocabulary(code)[part].values() for form in forms[:2]]
    words = [luck.choice(luck.choice([WORDS, WORDS, WORDS, NOTATION, verbs])) for _ in range(luck.randrange(4))]
    return " ".join([f"{luck.choice(heads)}:", *[luck.choice(verbs)] * (luck.random() < 0.85), *words])


@seeded(150)
@given(luck=lucks)
def test_orders(table, luck):
    with result_or_message():
        table.read(Language("ru"), babble(luck, "verbs", ["Karl", "Karl", "Курдюк"]))


@seeded(100)
@given(luck=lucks)
def test_rulings(table, luck):
    with result_or_message():
        table.overrule(Language("ru"), babble(luck, "rulings", ["Karl", "Karl", "Karl", "new", "ground", "note"]))


@seeded(60)
@given(luck=lucks)
def test_saves(tmp_path, luck):
    (tmp_path / "game.json").write_bytes(with_odd_bytes((V1 / "fight.json").read_bytes(), luck))
    slot = Slot(tmp_path / "game.json")
    with result_or_message():
        _, match = open_game(slot, slot.read())
        assert [decision.question for decision in match.battle.pending] == ["orders", "orders"]


@seeded(80)
@given(luck=lucks)
def test_replays(tmp_path, luck):
    source = json.loads((GOLDEN / f"{luck.choice(['d100', 'combined'])}.json").read_bytes())
    (tmp_path / "game.json").write_text(json.dumps(with_odd_value(source, luck)))
    slot = Slot(tmp_path / "game.json")
    with result_or_message():
        _, match = open_game(slot, slot.read(), checked=False)
        player = Player()
        player.open(ReplayScreen(player.app, match, print)).press("right end")
        with as_damage(slot.path):
            first_difference(match)
