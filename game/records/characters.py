"""Fighters that the player built, kept as the table that a scene's [[fighter]] would hold."""

from contextlib import suppress
from pathlib import Path

import tomli_w

from game.content import schema
from game.content.reader import Raw, is_file, read_toml, take_version, within
from game.content.rulebook import Rulebook
from game.model.errors import BadInput
from game.model.fighter import Fighter
from game.records.file_names import file_name, first_file_name, named_file, tagged_name
from game.records.home import home, write_whole

VERSION = 1


def _folder(book: Rulebook) -> Path:
    return home() / "characters" / book.rules.base


def _holds(path: Path, name: str) -> bool:
    with suppress(BadInput):
        held = schema.table(read_toml(path).get("character", {})).get("name")
        return isinstance(held, str) and file_name(held) == file_name(name)
    return False


def character_file(book: Rulebook, name: str) -> Path:
    """The file that holds this character already, or else one that holds nobody."""
    folder = _folder(book)
    own, tagged = named_file(folder, name, ".toml"), folder / f"{tagged_name(name)}.toml"
    free = tagged if is_file(own) else own
    return next((path for path in (own, folder / f"{first_file_name(name)}.toml") if _holds(path, name)), free)


def saved_characters(book: Rulebook) -> list[Path]:
    return sorted(_folder(book).glob("*.toml"))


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
