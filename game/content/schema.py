"""Raw TOML to specs, along the specs' own annotations.

msgspec could check the same things, but only in English and without saying what would have been right.
"""

import json
import re
import unicodedata
from collections.abc import Collection, Mapping
from functools import cache
from typing import Any, TypeVar

from msgspec import Struct, inspect, structs

from game.content.reader import Raw, within
from game.model.errors import BadInput
from game.model.values import MAX_SIDES, Dice, Quantity
from game.text.language import is_control

S = TypeVar("S", bound=Struct)
MAX_FLAT = 1_000_000
MAX_DICE = 20
MAX_NAME = 40
MAX_TEXT = 2000
MAX_ITEMS = 1000
_TERM = re.compile(r"([+-]?)(?:([0-9]{0,9})[dдк]([0-9]{1,9}|%)|([0-9]{1,9}))", re.IGNORECASE)


def shown(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, default=str)
    return text if len(text) <= 40 else text[:39] + "…"


def wrong_type(expected: str, value: object) -> BadInput:
    return BadInput("error-type", expected=expected, found=shown(value))


def table(value: object) -> Raw:
    if not isinstance(value, dict):
        raise wrong_type("table", value)
    return value


def listed(value: object, most: int = MAX_ITEMS) -> list[Any]:
    if not isinstance(value, list):
        raise wrong_type("list", value)
    if len(value) > most:
        raise BadInput("error-long", most=most)
    return value


def text(value: object) -> str:
    if not isinstance(value, str):
        raise wrong_type("str", value)
    if len(value) > MAX_TEXT:
        raise BadInput("error-long", most=MAX_TEXT)
    if not value.isprintable() and (letter := next(filter(is_control, value), "")):
        named = f"U+{ord(letter):04X} {unicodedata.name(letter, repr(letter)[1:-1])}"
        raise BadInput("error-control", letter=named, place=value.index(letter) + 1)
    return " ".join(value.split())


def name(value: object) -> str:
    """One that orders can spell."""
    written = text(value)
    if not 0 < len(written) <= MAX_NAME or re.search("[:,;]|^#", written):
        raise BadInput("error-name", most=MAX_NAME)
    return written


def whole(value: object, least: int, most: int) -> int:
    if type(value) is not int:
        raise wrong_type("int", value)
    if not least <= value <= most:
        raise BadInput("error-range", found=shown(value), least=least, most=most)
    return value


def choice(value: object, among: Collection[Any]) -> Any:
    word = value.strip().casefold() if isinstance(value, str) else value
    if not isinstance(word, str) or word not in among:
        known = ", ".join(option for option in among if option)
        raise BadInput("error-choice", found=shown(value), known=known).suggest(str(value)[:80], among)
    return word


def only_keys(raw: Raw, known: Collection[str]) -> None:
    for key in raw:
        if key not in known:
            raise BadInput("error-unknown-key", word=key[:80], known=", ".join(known)).suggest(key[:80], known)


def read_damage(value: object) -> Dice:
    """Such as `2d50`, `1d8+1d6+3`, `d%` or `2к6`."""
    written = re.sub("[−–]", "-", str(value)) if isinstance(value, str) or type(value) is int else ""
    terms = [_TERM.fullmatch(term) for term in re.split(r"(?=[+-])", re.sub(r"(?<!\d)\s+|\s+(?!\d)", "", written))]
    each, flat = list[int](), 0
    for term in terms:
        if not term or (term[3] and (term[1] == "-" or term[2].startswith("0"))):
            raise BadInput("error-dice", found=shown(value))
        sign, count, sides, number = term.groups()
        if number:
            flat += whole(int(number), 0, MAX_FLAT) * (-1 if sign == "-" else 1)
        elif len(each) + int(count or 1) > MAX_DICE:
            raise BadInput("error-many-dice", most=MAX_DICE)
        else:
            each += [100 if sides == "%" else int(sides)] * int(count or 1)
    if not all(2 <= sides <= MAX_SIDES for sides in each):
        raise BadInput("error-die-size", most=MAX_SIDES)
    whole(flat, -MAX_FLAT if each else 0, MAX_FLAT)
    return Dice(each[0] if each else 0, flat, tuple(each[1:]))


def read_quantity(value: object) -> Quantity:
    if type(value) is int:
        return whole(value, 0, MAX_FLAT)
    dice = read_damage(value)
    return dice if dice.sides else dice.flat


def _as_written(field: inspect.Field) -> inspect.Field:
    written = (field.type.extra or {}).get("written") if isinstance(field.type, inspect.Metadata) else None
    return structs.replace(field, type=inspect.type_info(written)) if written else field


@cache
def fields_of(cls: type) -> dict[str, inspect.Field]:
    info = inspect.type_info(cls)
    assert isinstance(info, inspect.StructType)
    return {field.encode_name: _as_written(field) for field in info.fields}


class Schema:
    def struct(self, cls: type[S], value: object) -> S:
        return self.fill(cls, table(value), fields_of(cls))

    def fill(self, cls: type[S], raw: Raw, fields: Mapping[str, inspect.Field]) -> S:
        only_keys(raw, fields)
        for key, field in fields.items():
            if field.required and key not in raw:
                raise BadInput("error-missing-key", word=key)
        values = {}
        for key, value in raw.items():
            with within(key):
                values[fields[key].name] = name(value) if key == "name" else self.value(fields[key].type, value)
        return cls(**values)

    def value(self, kind: inspect.Type, value: object) -> Any:
        match kind:
            case inspect.UnionType(types=(inspect.IntType(), inspect.StructType())):
                return read_quantity(value)
            case inspect.UnionType(types=types):
                return self.value(types[0], value)  # X | None: TOML has no None
            case inspect.BoolType():
                if type(value) is not bool:
                    raise wrong_type("bool", value)
                return value
            case inspect.IntType(ge=least, le=most):
                return whole(value, -(2**63) if least is None else least, 2**63 - 1 if most is None else most)
            case inspect.StrType():
                return text(value)
            case inspect.LiteralType(values=values):
                return choice(value, values)
            case inspect.TupleType():
                if not isinstance(value, list) or [type(part) for part in value] != [int, int]:
                    raise wrong_type("cell", value)
                return tuple(value)
            case inspect.VarTupleType(item_type=item_type):
                return tuple(self.value(item_type, item) for item in listed(value))
            case inspect.DictType(value_type=inspect.StrType()) if isinstance(value, str):
                return {"en": text(value)}  # one text for every language
            case inspect.DictType(value_type=value_type):
                return {text(key): self.value(value_type, item) for key, item in table(value).items()}
            case inspect.StructType(cls=cls):
                return read_damage(value) if cls is Dice else self.struct(cls, value)
        raise TypeError(kind)
