"""A user's entry that takes a shipped id of a later release stands alone, and shipped content keeps the old one."""

from functools import cache
from typing import Any

from game.assets import ASSETS
from game.content.reader import Raw, read_toml
from game.model.values import SET_ASIDE
from game.rulesets import RULE_SETS

Entries = dict[str, dict[str, Raw]]
# The section that a key's ids belong to.
_NAMES = {
    "weapons": "weapon", "gear": "gear", "traits": "trait", "spells": "spell", "supplies": "supply",
    "abilities": "ability", "people": "people", "temperament": "temperament", "school": "school", "summon": "fighter",
    "inflict": "effect", "cure": "effect", "immune": "effect", "effects": "effect", "ai": "tactic",
    "otherwise": "tactic", "if": "effect", "unless": "effect",
}  # fmt: skip


@cache
def _first_ids() -> Raw:
    return read_toml(ASSETS / "first_ids.toml")


def merges(section: str, name: str) -> bool:
    return name in _first_ids().get(section, ())


def set_aside(entries: Entries, section: str, name: str) -> None:
    """Moves the entry to another id, and points all that names it there."""

    def renamed(value: Any, of: str) -> Any:
        if isinstance(value, dict):
            return {
                key: renamed(inner, of if key == "kind" or key in RULE_SETS else _NAMES.get(key, ""))
                for key, inner in value.items()
            }
        if isinstance(value, list):
            return [renamed(inner, of) for inner in value]
        named = of == section and value in (name, f"other.{name}")
        return value.removesuffix(name) + SET_ASIDE + name if named else value

    entries[section][SET_ASIDE + name] = entries[section].pop(name)
    for own, known in entries.items():
        entries[own] = {id_: renamed(entry, own) for id_, entry in known.items()}
