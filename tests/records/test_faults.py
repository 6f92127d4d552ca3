"""Each way of losing a save."""

import errno
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from game.assets import ASSETS
from game.records import saves
from game.records.file_names import first_file_name
from game.records.games import open_game
from game.records.saves import Slot, backup_of, encode
from tests.fights import refused
from tests.records.cast import begun, finished, opened, saved

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")
PRELUDE = """
import os, signal, sys
from pathlib import Path
from game.records.saves import Slot, encode
slot = Slot(Path(sys.argv[1]))
slot.read()
"""


def version(word):
    return encode("fight", {"en": word}, word * 1000)


def held(path):
    slot = Slot(path)
    save = slot.read()
    assert slot.body(save, str) == save.title["en"] * 1000
    return save.title["en"]


def another_copy(code, *arguments):
    command = [sys.executable, "-c", PRELUDE + code, *map(str, arguments)]
    return subprocess.Popen(command, cwd=ASSETS.parent, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


@pytest.fixture
def slot(tmp_path):
    slot = Slot(tmp_path / "game.json")
    slot.write(version("first"))
    slot.write(version("second"))
    return slot


def test_the_previous_copy_is_kept(slot):
    assert (held(slot.path), held(backup_of(slot.path))) == ("second", "first")


def test_the_previous_copy_is_kept_where_there_are_no_links(slot, monkeypatch):
    def refuse(*_):
        raise OSError(errno.EPERM, "no links on FAT")

    monkeypatch.setattr(Path, "hardlink_to", refuse)
    slot.write(version("third"))
    assert (held(slot.path), held(backup_of(slot.path))) == ("third", "second")


@posix_only
@pytest.mark.parametrize(
    ("dying", "backup"),
    [
        ("os.fsync = lambda file: (os.ftruncate(file, 100), die())", "first"),
        ("Path.replace = die", "first"),
        ("move = Path.replace; Path.replace = lambda a, b: die() if b == slot.path else move(a, b)", "second"),
    ],
    ids=["half-written", "before the backup", "after the backup"],
)
def test_a_kill_in_mid_write_loses_nothing(slot, dying, backup):
    code = f"die = lambda *_: os.kill(os.getpid(), signal.SIGKILL)\n{dying}\nslot.write(encode('fight', {{}}, 'x'*999))"
    with another_copy(code, slot.path) as victim:
        assert victim.wait() == -signal.SIGKILL
    assert (held(slot.path), held(backup_of(slot.path))) == ("second", backup)
    assert list(slot.path.parent.glob(".*.tmp"))
    again = Slot(slot.path)
    again.read()
    again.write(version("third"))
    assert (held(slot.path), list(slot.path.parent.glob(".*.tmp"))) == ("third", [])


@pytest.mark.parametrize(
    ("owner", "call", "code"),
    [(os, "fsync", errno.ENOSPC), (Path, "replace", errno.EACCES), (os, "open", errno.EROFS)],
    ids=["a full disk", "a file in use", "a read-only folder"],
)
def test_a_failed_write_is_reported_and_changes_nothing(slot, monkeypatch, owner, call, code):
    def fail(*_, **__):
        raise OSError(code, os.strerror(code))

    before = {path: path.read_bytes() for path in slot.path.parent.glob("*json*")}
    with monkeypatch.context() as patch, refused("error-unwritable") as caught:
        patch.setattr(owner, call, fail)
        slot.write(version("third"))
    assert caught.value.details["reason"] == os.strerror(code)
    assert {path: path.read_bytes() for path in slot.path.parent.glob("*json*")} == before
    slot.write(version("fourth"))
    assert (held(slot.path), held(backup_of(slot.path))) == ("fourth", "second")


def test_two_copies_each_keep_their_game(slot):
    other, path = Slot(slot.path), slot.path
    other.read()
    slot.write(version("mine"))
    other.write(version("theirs"))
    assert (slot.path, held(path), held(other.path)) == (path, "mine", "theirs")


def test_a_copy_that_finishes_leaves_the_game_of_the_other(slot):
    other = Slot(slot.path)
    other.read()
    slot.write(version("mine"))
    other.discard()
    assert held(slot.path) == "mine"


def test_two_processes_each_keep_their_game(slot):
    code = """
print(flush=True)
input()
for n in range(15):
    word = f"{sys.argv[2]}{n}"
    slot.write(encode("fight", {"en": word}, word * 1000))
"""
    with another_copy(code, slot.path, "a") as one, another_copy(code, slot.path, "b") as two:
        for copy in (one, two):
            copy.stdout.readline()
        for copy in (one, two):
            print(file=copy.stdin, flush=True)
        assert (one.wait(), two.wait()) == (0, 0)
    assert sorted(map(held, slot.path.parent.glob("*.json"))) == ["a14", "b14"]
    assert sorted(map(held, slot.path.parent.glob("*.bak"))) == ["a13", "b13"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[:-200],
        lambda data: b"",
        lambda data: bytes(len(data)),
        lambda data: data.replace(b'"hp":300', b'"hp":301'),
        lambda data: b"[" * 100_000,
    ],
    ids=["cut short", "empty", "zeroed", "one digit", "nested"],
)
def test_a_damaged_file_is_reported_and_neither_it_nor_its_backup_is_touched(tmp_path, damage):
    path, good = tmp_path / "game.json", saved(begun())
    backup_of(path).write_bytes(good)
    path.write_bytes(damage(good))
    slot = Slot(path)
    with refused("save-damaged") as caught:
        open_game(slot, slot.read())
    assert caught.value.details["backup"] == "game.json.bak"
    slot.discard()
    slot.write(version("later"))
    assert (path.read_bytes(), backup_of(path).read_bytes(), held(slot.path)) == (damage(good), good, "later")


def test_a_file_damaged_during_play_never_becomes_the_backup(slot):
    path = slot.path
    path.write_bytes(b"junk")
    slot.write(version("third"))
    assert (path.read_bytes(), held(backup_of(path)), held(slot.path)) == (b"junk", "first", "third")


def test_playing_on_from_a_backup_leaves_it_alone(slot):
    backup = Slot(backup_of(slot.path))
    backup.read()
    backup.discard()
    backup.write(version("third"))
    assert (held(slot.path), held(backup_of(slot.path)), held(backup.path)) == ("second", "first", "third")


def test_a_newer_version_is_refused_whatever_else_it_holds(tmp_path):
    (tmp_path / "game.json").write_text('{"format": "landsknecht", "version": 99, "kind": ["unheard of"]}')
    with refused("error-newer"):
        opened(tmp_path / "game.json")


def test_an_older_version_passes_through_each_migration(slot, monkeypatch):
    monkeypatch.setattr(saves, "VERSION", 3)
    monkeypatch.setattr(saves, "MIGRATIONS", {1: lambda kind, body: [kind], 2: lambda kind, body: [*body, "3"]})
    assert slot.body(slot.read(), list[str]) == ["fight", "3"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_survives_an_editor_that_lays_it_out(tmp_path, encoding):
    match = finished()
    text = json.dumps(json.loads(saved(match)), indent=1, ensure_ascii=False).replace("\n", "\r\n")
    (tmp_path / "game.json").write_bytes(text.encode(encoding))
    assert opened(tmp_path / "game.json").events == match.events


@pytest.mark.parametrize(("typed", "name"), [("../a:b", "___a_b"), ("CON", "CON_"), ("бои\u0306", "бой"), ("", "_")])
def test_how_the_first_version_spelled_names(typed, name):
    assert first_file_name(typed) == name
