"""Typed or pasted text as a program's inputs."""

import re
import unicodedata

from game.text.language import is_control
from game.ui.program import Key, Paste


def _clean(text: str) -> str:
    # macOS pastes "й" as "и" and a combining mark.
    lines = re.split("\r\n|[\r\n\u2028\u2029]", unicodedata.normalize("NFC", text))
    spaced = ("".join(" " if letter.isspace() else letter for letter in line) for line in lines)
    return "\n".join("".join(letter for letter in line if not is_control(letter)) for line in spaced)


def keys_of(text: str, place: str | None = None) -> list[Key]:
    """A key that types two letters has its `place` only once."""
    names = ["enter" if letter == "\n" else letter for letter in _clean(text)]
    return [Key(name, "" if index and place else place) for index, name in enumerate(names)]


def paste_of(text: str, guessed: bool = False) -> Paste:
    return Paste(_clean(text), guessed)
