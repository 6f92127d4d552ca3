"""House rules with their meanings, and a rules file to start from."""

import json
import textwrap
from typing import NamedTuple

from msgspec import inspect, structs

from game.assets import ASSETS
from game.content.rulebook import VERSION, Rulebook, shipped_rules
from game.content.schema import fields_of
from game.model.house import House
from game.text.language import Language


class Switch(NamedTuple):
    key: str
    value: object
    choices: list[str]
    source: str  # printed, ruling, added, or "house" where a rules file has changed it
    meaning: str


def choices_of(key: str) -> list[str]:
    """Nothing for a number."""
    match fields_of(House)[key].type:
        case inspect.BoolType():
            return ["false", "true"]
        case inspect.LiteralType(values=values):
            return [str(value) for value in values]
    return []


def written(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def switches(say: Language, book: Rulebook) -> list[Switch]:
    house, shipped = book.rules.house, shipped_rules(book.rules.base).rules.house
    scale = "blow" if book.has("weapon.damage") else "pool"
    return [
        Switch(
            key,
            getattr(house, key),
            choices_of(key),
            source if getattr(house, key) == getattr(shipped, key) else "house",
            say(f"rule-{key}", scale=scale, game=book.rules.base),
        )
        for key, source in book.switches.items()
    ]


def armoury_settings(say: Language, book: Rulebook) -> list[Switch]:
    """What it takes to build a fighter. Points are left out where there are no characteristics to buy."""
    now, shipped = structs.asdict(book.armoury), shipped_rules(book.rules.base).armoury
    keys = list(now) if book.armoury.characteristics else ["budget", "hp", "bandage"]
    return [
        Switch(key, now[key], [], "added" if now[key] == getattr(shipped, key) else "house", say(f"rule-armoury-{key}"))
        for key in keys
    ]


def starter(say: Language, book: Rulebook, extends: str) -> str:
    """As written it changes nothing: every setting is a comment."""

    def comment(text: str) -> list[str]:
        return textwrap.wrap(text, 80, initial_indent="## ", subsequent_indent="## ")

    rows = [
        *comment(say("rule-starter-intro")),
        f"version = {VERSION}",
        f"extends = {written(extends)}",
        "",
    ]
    for table, settings in (("house", switches(say, book)), ("armoury", armoury_settings(say, book))):
        rows.append(f"[{table}]")
        for switch in settings:
            choices = f" ({' | '.join(switch.choices)})" if switch.choices else ""
            rows += comment(f"{switch.meaning}{choices} [{say.word(switch.source)}]")
            rows += [f"# {switch.key} = {written(switch.value)}", ""]
    examples = (ASSETS / "rules" / "examples" / f"{book.rules.base}.toml").read_text(encoding="utf-8")
    rows += comment(say("rule-starter-entries"))
    return "\n".join([*rows, *(f"# {row}" if row else "" for row in examples.splitlines()), ""])
