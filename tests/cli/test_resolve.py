import os
import subprocess
import sys

import pytest

from game.assets import ASSETS
from tests.cli.running import run
from tests.records.cast import V1

SCENE = V1 / "scene.toml"


@pytest.fixture
def edited(tmp_path):
    def edit(old, new, name="bad.toml"):
        text = SCENE.read_text("utf-8")
        assert old in text
        (tmp_path / "rules.toml").write_bytes((V1 / "rules.toml").read_bytes())
        (tmp_path / name).write_text(text.replace(old, new, 1), "utf-8")
        return tmp_path / name

    return edit


def test_json_is_the_same_in_both_languages():
    ran = run("resolve", SCENE, "--json")
    assert (ran.status, ran.err, ran.json["fighters"]["Хан Курдюк"]["hp"]) == (0, "", 457)
    assert {"rounds", "outcome", "winner", "fighters", "checks", "events"} == ran.json.keys()
    assert run("resolve", SCENE, "--json", "--lang", "ru") == ran


def test_an_unmet_expectation_exits_1(edited):
    ran = run("resolve", edited("457", "456"))
    assert ran.status == 1
    assert all(part in ran.err for part in ("bad.toml", "Хан Курдюк.hp", "456", "457"))


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("body = 100", "bodi = 100", ["Карл", "bodi", "Did you mean “body”?"]),
        ("hp = 500", 'hp = "500"', ["Карл: hp", "without quotes"]),
        ("hp = 500", "", ["Карл", "“hp” is required"]),
        ("1д100", "1d1", ["damage", "explode for ever"]),
        ('["slungshot"]', '["slunghsot"]', ["weapons", "Did you mean “slungshot”?"]),
        ("атака Карла", "атака Крала", ["round 1: orders", "Карл, Хан Курдюк"]),
        ("30 40", "40", ["round 1", "Карл has too few dice"]),
        ("30 40", "30 40 20", ["Карл has too many dice"]),
        ("30 40", "101 40", ["Карл", "no face 101"]),
        (".body = 80", ".bdy = 80", ["expect", "Did you mean “body”?"]),
    ],
)
def test_a_bad_scene_exits_2_and_names_the_file_the_key_and_the_fix(edited, old, new, told):
    ran = run("resolve", edited(old, new))
    assert (ran.status, ran.out) == (2, "")
    assert [part for part in ("bad.toml", *told) if part not in ran.err] == []


def test_the_scenes_after_a_bad_one_still_run():
    ran = run("resolve", SCENE, "nowhere.toml", SCENE, "--json")
    assert (ran.status, len(ran.out.splitlines())) == (2, 2)


@pytest.mark.parametrize("options", [[], ["--json"]])
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"Карл"', '"\\u001b]0;x\\u0007"'),
        ("body = 100", '"\\u009b2J" = 1'),
        ("атака Карла", "атака \\u001b[2J"),
        ("= 457", '= "\\u009b\\u202e"'),
        ("..~..", "..\\u001b.."),
    ],
)
def test_control_characters_never_reach_the_terminal(edited, old, new, options):
    ran = run("resolve", edited(old, new), *options)
    assert ran.err
    assert (ran.out + ran.err).replace("\n", "").isprintable()


@pytest.mark.parametrize("encoding", ["cp1251", "cp866"])
def test_a_russian_console_loses_no_letter_and_no_sign(encoding):
    ran = run("resolve", SCENE, "nowhere", "--lang", "ru", encoding=encoding)
    assert all(part in ran.out for part in ("Хан Курдюк", "50 - 30"))
    assert "?" not in ran.out + ran.err


def test_an_ascii_console_gets_ascii(edited):
    assert "Karl: attack Han Kurdyuk" in run("resolve", SCENE, encoding="ascii").out
    assert "Карл" in run("resolve", SCENE, "--json", encoding="ascii").json["fighters"]
    assert 'Did you mean "body"?' in run("resolve", edited("body =", "bodi ="), encoding="ascii").err


def test_a_closed_pipe_is_no_traceback():
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "game", "resolve", SCENE]
    done = subprocess.run(command, cwd=ASSETS.parent, stdout=writing, stderr=subprocess.PIPE, check=False)
    os.close(writing)
    assert done.stderr == b""
