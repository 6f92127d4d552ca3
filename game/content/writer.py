"""Specs back to the tables that a file would hold."""

from msgspec import Struct, structs

from game.content.reader import Raw
from game.content.rulebook import SECTIONS, Rulebook, shipped_rules
from game.model.values import Dice, Entry

_WORKED_OUT = ("harms", "weapon_range", "summoner")


def as_written_in(book: Rulebook, spec: Struct) -> Raw:
    """What the shipped catalogue has goes by its id, and the rest is written out, so that no other file is needed."""
    raw: Raw = {}
    for field in structs.fields(spec):
        value = getattr(spec, field.name)
        if field.name == "parts":
            raw |= {key: _value(book, setting) for key, setting in value.items()}
        elif value not in (field.default, {}) and field.name not in _WORKED_OUT:
            raw[field.encode_name] = _value(book, value)
    if getattr(spec, "weapon_range", False):
        raw.pop("range", None)
    elif getattr(spec, "on", "") and hasattr(spec, "target"):
        raw["target"] = spec.target  # some triggers must name it, even when it is the default
    return raw


def _value(book: Rulebook, value: object) -> object:
    if isinstance(value, Dice):
        return str(value)
    if isinstance(value, Entry):
        shipped = shipped_rules(book.rules.base)
        for section, kind in SECTIONS.items():
            listed = type(value) is kind and value.name in shipped.entries[section]
            if listed and shipped.get(section, value.name) == value:
                return value.name
    if isinstance(value, Struct):
        return as_written_in(book, value)
    return [_value(book, item) for item in value] if isinstance(value, tuple) else value
