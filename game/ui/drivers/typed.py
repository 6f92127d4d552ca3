"""Typed or pasted text as keys."""

import unicodedata

from game.ui.program import Key


def keys_of(text: str) -> list[Key]:
    # macOS pastes "й" as "и" and a combining mark.
    text = unicodedata.normalize("NFC", text).replace("\r\n", "\n")
    keys = []
    for character in text:
        if character in "\r\n":
            keys.append(Key("enter"))
        elif character.isspace():
            keys.append(Key(" "))
        elif character.isprintable():
            keys.append(Key(character))
    return keys
