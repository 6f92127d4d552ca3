import shutil
from pathlib import Path, PureWindowsPath

import pytest

from game.content.rulebook import load_rules
from game.records.characters import read_character, save_character, saved_characters
from game.records.file_names import name_in, named_file
from game.records.home import write_whole
from game.records.saves import folder_of
from tests.cli.running import run

NAMES = [
    *("Game #1", "Game №1", "Game _1", "Karl!", "Karl?", "Karl%3F", "Karl", "karl", "KARL", "Karl.", "Karl~"),
    *("a/b", "a\\b", "a:b", "..", ".", "_", "con", "con_", "CON.x", "com¹", "Пётр", "ПЁТР", "🧙"),
]
LONG = ["я" * 300 + "1", "я" * 300 + "2", "?" * 200, ""]
OLD_TABLE = Path(__file__).parent / "formats" / "v1" / "table.json"


def test_every_name_keeps_a_file_of_its_own_even_where_case_is_ignored(tmp_path):
    for name in NAMES + LONG:
        named_file(tmp_path, name, ".txt").write_text(name, encoding="utf-8")
    files = [named_file(tmp_path, name, ".txt") for name in NAMES + LONG]
    assert [file.read_text(encoding="utf-8") for file in files] == NAMES + LONG
    assert len({file.name.upper() for file in files}) == len(files)
    assert [name_in(file.stem) for file in files[: len(NAMES)]] == NAMES
    for file in files:
        assert file.parent == tmp_path and not set(file.name) & set('<>:"\\|?*')
        assert PureWindowsPath(file.name).name.partition(".")[0].upper() not in ("CON", "COM¹", "")


def test_tables_with_like_names_are_apart():
    for name in ("Game _1", "Game #1", "Game ?1"):
        assert run("table", "open", name, "duel").status == 0
    missing = run("table", "show", "Game №1")
    assert missing.status == 2 and "Game ?1" in missing.err


def test_a_table_of_the_first_version_opens_by_its_name_and_stays_in_its_file():
    folder_of("table").mkdir(parents=True)
    shutil.copy(OLD_TABLE, folder_of("table") / "Game _1.json")
    assert run("table", "rule", "Game #1", "note: rain").status == 0
    before = run("table", "show", "Game #1", "--json").json
    assert [path.name for path in folder_of("table").glob("*.json")] == ["Game _1.json"]

    assert "Game _1" in run("table", "open", "Game №1", "karl vs 3 goblin").err
    assert run("table", "show", "Game #1", "--json").json == before != run("table", "show", "Game №1", "--json").json


@pytest.mark.parametrize("first_version", [False, True])
def test_characters_with_like_names_are_apart(first_version):
    book = load_rules("d100")
    path = save_character(book, {"name": "Karl!", "hp": 1})
    if first_version:
        path.rename(path.with_name("Karl_.toml"))
    names = ["Karl?", "Karl_", "karl!", "Karl!"]
    for hp in (2, 3):
        for name in names:
            save_character(book, {"name": name, "hp": hp})
    kept = [read_character(book, path) for path in saved_characters(book)]
    assert sorted((raw["name"], raw["hp"]) for raw in kept) == [(name, 3) for name in sorted(names)]


def test_a_link_is_written_through_and_its_old_text_is_kept(tmp_path):
    (real := tmp_path / "real").write_bytes(b"old")
    (link := tmp_path / "link").symlink_to(real)
    write_whole(link, b"new", backup=tmp_path / "bak")
    assert (link.is_symlink(), real.read_bytes(), (tmp_path / "bak").read_bytes()) == (True, b"new", b"old")
