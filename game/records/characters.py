"""Fighters that the player built, kept as the table that a scene's [[fighter]] would hold."""

from pathlib import Path

import tomli_w

from game.content import schema
from game.content.reader import Raw, read_toml, take_version, within
from game.content.rulebook import Rulebook
from game.model.fighter import Fighter
from game.records.home import file_name, home, write_whole

VERSION = 1


def character_file(book: Rulebook, name: str) -> Path:
    return home() / "characters" / book.rules.base / f"{file_name(name)}.toml"


def saved_characters(book: Rulebook) -> list[Path]:
    return sorted(character_file(book, "").parent.glob("*.toml"))


def save_character(book: Rulebook, raw: Raw) -> Path:
    path = character_file(book, raw["name"])
    data = tomli_w.dumps({"version": VERSION, "rules": book.rules.base, "character": raw}).encode()
    write_whole(path, data, backup=path.with_suffix(".bak"))
    return path


def read_character(book: Rulebook, path: Path) -> Raw:
    with within(path):
        raw = read_toml(path)
        take_version(raw, VERSION)
        schema.only_keys(raw, ("rules", "character"))
        with within("character"):
            character = schema.table(raw.get("character", {}))
            book.struct(Fighter, character)
    return character
