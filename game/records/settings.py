"""What the player has chosen about the game itself."""

import locale
import os
import sys
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
import tomli
import tomli_w
from msgspec import Meta, Struct

from game.assets import ASSETS
from game.content.reader import is_file, read_toml, take_version, within
from game.content.schema import Schema, only_keys
from game.model.errors import BadInput
from game.records.home import home, write_whole

VERSION = 1


class Settings(Struct):
    language: Literal["", "en", "ru"] = ""
    opponent: Literal["recruit", "veteran", "master"] = "recruit"
    animation: Literal["slow", "normal", "fast", "off"] = "normal"
    palette: Literal["standard", "colour_blind", "monochrome"] = "standard"
    ascii: bool = False
    scale: Annotated[int, Meta(ge=1, le=4)] = 1
    hints: bool = True
    hints_seen: tuple[str, ...] = ()
    lessons_done: tuple[str, ...] = ()
    keys: dict[str, str] = {}


@cache
def shipped_keys() -> dict[str, Any]:
    return tomli.loads((ASSETS / "keys.toml").read_text(encoding="utf-8"))


def latin(key: str) -> str:
    layout = shipped_keys()["layout"]
    return str(dict(zip(layout["typed"], layout["means"], strict=True)).get(key, key))


def with_shipped_letters(keys: dict[str, str]) -> dict[str, str]:
    """A command that is newer than the settings takes a spare letter if its own has been given to another."""
    shipped, taken = shipped_keys(), {latin(key.lower()) for key in keys.values()}
    spare = (letter for letter in shipped["unused"] if letter not in taken)
    moved = {name: next(spare) for name in shipped["newer"] if name not in keys and shipped["letters"][name] in taken}
    return {**shipped["letters"], **moved, **keys}


def check_keys(keys: dict[str, str]) -> None:
    only_keys(keys, shipped_keys()["letters"])
    taken = dict(shipped_keys()["fixed"])
    for command, key in sorted(with_shipped_letters(keys).items(), key=lambda pair: pair[0] in keys):
        if len(key) != 1:
            raise BadInput("error-key-length").at(command)
        if (holder := taken.setdefault(latin(key.lower()), command)) != command:
            raise BadInput("error-key-clash", key=key, command=holder).at(command)


def settings_file() -> Path:
    return home() / "settings.toml"


def read_settings(path: Path) -> Settings:
    with within(path):
        raw = read_toml(path)
        take_version(raw, VERSION)
        settings = Schema().struct(Settings, raw)
        with within("keys"):
            check_keys(settings.keys)
    return settings


def load_settings() -> Settings:
    return read_settings(settings_file()) if is_file(settings_file()) else Settings()


def save_settings(settings: Settings) -> None:
    write_whole(settings_file(), tomli_w.dumps({"version": VERSION} | msgspec.to_builtins(settings)).encode())


def language_of(settings: Settings) -> str:
    if settings.language:
        return settings.language
    names = [os.environ.get(variable) for variable in ("LC_ALL", "LC_MESSAGES", "LANG")]
    if sys.platform == "win32":
        locale.setlocale(locale.LC_CTYPE, "")
        names.append(locale.getlocale()[0])
    return "ru" if next(filter(None, names), "").casefold().startswith("ru") else "en"
