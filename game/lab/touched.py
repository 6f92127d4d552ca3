"""Which entries of one rulebook differ from another's."""

from collections.abc import Iterator
from typing import Any

from msgspec import to_builtins

from game.content.rulebook import SECTIONS, Rulebook
from game.model.values import Entry

Key = tuple[str, str]  # section and id
_ONLY_WORDS = ("label", "about", "says", "gender", "source", "glyph")
_NAMED_BY_ID = ("effect", "fighter", "tactic")


def entries_of(book: Rulebook) -> dict[Key, Entry]:
    return {(section, entry.name): entry for section, cls in SECTIONS.items() for entry in book.all(cls, section)}


def substance(value: Any, dropped: tuple[str, ...] = ("price",)) -> Any:
    """All of it that a fight can feel, as plain data."""
    if isinstance(value, Entry):
        value = to_builtins(value)
    if isinstance(value, dict):
        return {key: substance(part, dropped) for key, part in value.items() if key not in (*_ONLY_WORDS, *dropped)}
    return [substance(part, dropped) for part in value] if isinstance(value, list | tuple) else value


def ids_in(data: Any, keys: tuple[str, ...] = ("inflict", "effects", "summon", "ai", "otherwise")) -> Iterator[str]:
    """What those keys name, at any depth of an entry's substance."""
    for key, part in data.items() if isinstance(data, dict) else enumerate(data if isinstance(data, list) else ()):
        if key in keys:
            yield from (name.removeprefix("other.") for name in ([part] if isinstance(part, str) else part))
        else:
            yield from ids_in(part, keys)


def touched(old: Rulebook, new: Rulebook) -> list[Key]:
    """New entries, those that fight differently, and those that name one of these by its id."""
    before, after = ({key: substance(entry) for key, entry in entries_of(book).items()} for book in (old, new))
    found = {key for key, data in after.items() if before.get(key) != data}
    while True:
        named = {id_ for section, id_ in found if section in _NAMED_BY_ID}
        if not (more := {key for key, data in after.items() if named.intersection(ids_in(data))} - found):
            return [key for key in after if key in found]
        found |= more


def repriced(old: Rulebook, new: Rulebook) -> list[Key]:
    before = entries_of(old)
    return [key for key, entry in entries_of(new).items() if key in before and before[key].price != entry.price]
