"""Options' places, files and pipes. tools/smoke_windows.py tries the same under Windows' own Python."""

import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from game.cli import rules
from game.content import piped
from game.content.reader import read_toml
from game.ui.drivers import terminal
from tests.cli.running import run

ROOT = Path(__file__).parents[2]
POST = "Карл: бью Курдюка [25]\r\n"


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def table():
    assert run("table", "open", "t", ROOT / "examples" / "gate.toml", "--seed", 1).status == 0


@pytest.mark.parametrize(
    ("options", "command"),
    [
        ("--ui text --seed 1", "play duel"),
        ("--seed=1 --lang ru --ui=text", "play duel"),
        ("--ui text --seed 1 --hero karl", "campaign"),
        ("--json --rules d6", "rules"),
        ("-n 2 --seed 1 --jobs 1 --ai berserk --json", "sim duel"),
        ("--format bbcode --lang ru", "table show t"),
        ("--json", "table show t"),
    ],
)
def test_options_hold_before_a_command_as_after_it(options, command, table):
    before, after = run(*options.split(), *command.split()), run(*command.split(), *options.split())
    assert before == after and before.status == 0 and before.out


def test_a_value_that_is_also_a_commands_name(table):
    assert run("table", "--out", "round", "show", "t").status == 0
    assert Path("round").read_text(encoding="utf-8") == run("table", "show", "t").out


def test_the_programs_own_options_before_a_command_that_lacks_them():
    assert run("--ui", "text", "rules") == run("rules")
    assert "completion" in run("--help", "rules").out


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no device that is always full")
@pytest.mark.parametrize("command", ["rules d100", "rules --json", "--help", "play duel --ui text"])
def test_output_to_a_full_disk(command):
    with Path("/dev/full").open("wb") as full:
        argv = [sys.executable, "-m", "game", *command.split()]
        done = subprocess.run(argv, cwd=ROOT, input=b"", stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (2, b"The output can't be written: the disk is full.\n")


@pytest.mark.parametrize("command", ["open u duel --seed 1", "read t", "round t", "rule t note:rain", "show t --json"])
def test_out_writes_utf_8_on_any_console(command, table):
    ran = run("table", *command.split(), "--lang", "ru", "--out", "o.txt", stdin=POST.encode(), encoding="ascii")
    assert ran == (0, "", "")
    text = Path("o.txt").read_text(encoding="utf-8")
    assert text.isascii() == ("--json" in command) and text.endswith("\n")


def test_a_round_is_printed_if_its_file_cannot_be_written(table):
    Path("folder").mkdir()
    ran = run("table", "round", "t", "--out", "folder", stdin=POST.encode())
    assert ran.status == 2 and "don't repeat" in ran.err
    assert ran.out == run("table", "show", "t").out


@pytest.mark.parametrize("out", ["posts.txt", "home/tables/t.json", "other.json"])
def test_out_never_replaces_a_save_or_the_posts(out, table):
    Path("posts.txt").write_bytes(POST.encode())
    run("table", "open", "other.json", "duel")
    before = Path(out).read_bytes()
    assert run("table", "round", "t", "posts.txt", "--out", out).status == 2
    assert Path(out).read_bytes() == before


@pytest.mark.parametrize("encoding", ["cp866", "cp1251", "utf-8", "utf-8-sig"])
def test_a_pipe_from_a_russian_console(encoding, table, monkeypatch):
    clean = run("table", "read", "t", stdin=POST.encode())
    monkeypatch.setattr(piped, "code_pages", lambda: ("cp866", "cp1251"))
    assert run("table", "read", "t", stdin=POST.encode(encoding)) == clean and "attack Хан Курдюк" in clean.out


@pytest.mark.parametrize("post", [POST, "Karl: атака", "Хан Курдюк: defend"])
def test_letters_that_powershell_5_lost_get_advice(post, table):
    ran = run("table", "round", "t", stdin=post.encode("ascii", "replace"))
    assert ran.status == 2 and "$OutputEncoding" in ran.err


def test_a_question_is_not_lost_letters():
    assert piped.piped_text(b"Karl: defend\nBob: what????\n")


def test_a_starter_on_another_drive_names_its_rules_in_full(monkeypatch):
    Path("h.toml").write_text('extends = "d6"')
    monkeypatch.setattr(rules, "relpath", Mock(side_effect=ValueError("path is on mount 'C:', start on mount 'Z:'")))
    assert run("rules", "h.toml", "--starter", "far/s.toml").status == 0
    assert read_toml(Path("far/s.toml"))["extends"] == Path("h.toml").resolve().as_posix()
    assert run("check", "far/s.toml").status == 0


WESTERN = 'rules = "d100"\n' + "".join(
    f'[[fighter]]\nname = "Jürgen {side}"\nside = "{side}"\nhp = 9\n' for side in ("blue", "red")
)


@pytest.mark.parametrize("command", ["check", "resolve", "table open w", "play --ui text"])
@pytest.mark.parametrize(("encoding", "notices"), [("cp1252", 1), ("utf-8", 0), ("utf-16", 0)])
def test_a_file_that_is_not_unicode_gets_one_notice(command, encoding, notices):
    Path("w.toml").write_text(WESTERN, encoding=encoding)
    ran = run(*command.split(), "w.toml")
    assert ran.status == 0
    assert ran.err.count("w.toml: This file isn't Unicode, so it was read as Windows-1251") == notices


def test_a_full_screen_shows_the_notice_too(monkeypatch):
    Path("w.toml").write_text(WESTERN, encoding="cp1252")
    monkeypatch.setattr(terminal, "run", driver := Mock())
    run("play", "w.toml")
    assert "save it as UTF-8" in driver.call_args.args[0].notice.text
