"""A user's entry that takes a shipped id of a later release stands alone, and shipped content keeps the old one."""

import re
from collections.abc import Collection
from functools import cache
from typing import Any

from game.assets import ASSETS
from game.content.reader import Raw, read_toml
from game.model.values import SET_ASIDE, plain_id
from game.rulesets import RULE_SETS

Entries = dict[str, dict[str, Raw]]
_COUNTED = re.compile(r"\b((?:stacks|inflicted|adjacent)\.)([^\s<=>]+)")  # an effect's id inside a condition
WARES = ("weapon", "gear", "supply")
# The section that a key's ids belong to; a ware is of any of those above.
_NAMES = {
    "weapons": "weapon", "gear": "gear", "traits": "trait", "spells": "spell", "supplies": "supply",
    "abilities": "ability", "people": "people", "temperament": "temperament", "school": "school", "summon": "fighter",
    "inflict": "effect", "cure": "effect", "immune": "effect", "effects": "effect", "then": "effect",
    "per": "effect",
    "ai": "tactic",
    "otherwise": "tactic", "if": "effect", "unless": "effect", "fighter": "fighter", "foes": "fighter",
    "hirelings": "fighter", "companion": "fighter", "wares": "ware", "prize": "ware", "item": "ware",
    "makeshift": "ware", "treasures": "ware", "captive": "fighter", "on_party": "trait", "on_foes": "trait",
    "on_bosses": "trait", "fixture": "trait", "surprise": "effect", "hardening": "trait", "keepsake": "ware",
}  # fmt: skip


@cache
def _first_ids() -> Raw:
    return read_toml(ASSETS / "first_ids.toml")


def merges(section: str, name: str) -> bool:
    return name in _first_ids().get(section, ())


class Shipped(dict[str, Any]):
    """A scene that came with the game, and so means the game's own entries by its ids."""


def as_shipped(value: Any, entries: Entries, of: str = "") -> Any:
    """Shipped content, with each id that a user has taken pointed at the entry set aside. `of` is its section."""
    aside = {(section, plain_id(id_)) for section, known in entries.items() for id_ in known if id_ != plain_id(id_)}
    return _renamed(value, of, aside)


def _renamed(value: Any, of: str, aside: Collection[tuple[str, str]]) -> Any:
    if isinstance(value, dict):
        return {
            key: _renamed(inner, of if key == "kind" or key in RULE_SETS else _NAMES.get(key, ""), aside)
            for key, inner in value.items()
        }
    if isinstance(value, list):
        return [_renamed(inner, of, aside) for inner in value]
    if of == "effect" and isinstance(value, str) and _COUNTED.search(value):
        return _COUNTED.sub(lambda found: found[1] + _renamed(found[2], of, aside), value)
    name = value.removeprefix("other.") if isinstance(value, str) else ""
    named = any((section, name) in aside for section in (WARES if of == "ware" else (of,)))
    return value.removesuffix(name) + SET_ASIDE + name if named else value


def set_aside(entries: Entries, section: str, name: str) -> None:
    """Moves the entry to another id, and points all that names it there."""
    entries[section][SET_ASIDE + name] = entries[section].pop(name)
    for own, known in entries.items():
        entries[own] = {id_: _renamed(entry, own, [(section, name)]) for id_, entry in known.items()}
