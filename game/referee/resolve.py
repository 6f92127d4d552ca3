"""Running the rounds written in a scene, and comparing the result with its [expect]."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import msgspec

from game.content import schema
from game.content.reader import within
from game.core.sheet import Sheet
from game.core.view import View
from game.model.events import Event, Tested
from game.model.scene import Scene
from game.model.values import plain_id
from game.records.match import Match
from game.referee.scene_rounds import play_scene

Json = dict[str, Any]
_FIGHTER_FIELDS = ("who", "target", "by")


@dataclass(frozen=True)
class Resolution:
    end: View
    events: list[Event]


def resolve(scene: Scene) -> Resolution:
    match = Match.begin(scene, scene.seed or 0)
    with match.battle:
        play_scene(match)
        return Resolution(match.battle.view(), match.events)


def as_json(view: View, events: list[Event]) -> Json:
    return {
        "rounds": view.round,
        "outcome": view.outcome,
        "winner": view.winner,
        "fighters": {sheet.name: _fighter_json(sheet) for sheet in view.fighters.values()},
        "checks": [{"total": e.roll.total, "passed": e.passed} for e in events if isinstance(e, Tested)],
        "events": [_named(msgspec.json.decode(msgspec.json.encode(event)), view) for event in events],
    }


def _fighter_json(sheet: Sheet) -> Json:
    return {
        "alive": sheet.alive,
        "fled": sheet.fled,
        "hp": sheet.hp,
        "at": list(sheet.at),
        "body": sheet.body,
        "helmet": sheet.helmet,
        "wielding": sheet.weapon.name if sheet.weapon else None,
        "weapons": [weapon.name for weapon in sheet.weapons],
        "effects": [plain_id(name) for name in sheet.effects],
        "psi": sheet.psi,
        "bandages": sheet.bandages,
        "max_hp": sheet.max_hp,
        "gold": sheet.spec.gold,
        "fate": sheet.fate,
    }


def _named(value: Any, view: View) -> Any:
    """Ids mean nothing outside the battle, so JSON gives names."""
    if isinstance(value, list):
        return [_named(item, view) for item in value]
    if not isinstance(value, dict):
        return value
    return {
        key: (view.fighters[item].name if item else None) if key in _FIGHTER_FIELDS else _named(item, view)
        for key, item in value.items()
    }


def unmet(expected: Any, found: Any, path: str = "") -> Iterator[tuple[str, Any, Any]]:
    """Each place where the result differs: its path, what was expected and what was found."""
    if isinstance(expected, dict) and isinstance(found, dict):
        with within(f"expect{path}"):
            schema.only_keys(expected, found)
        for key, value in expected.items():
            yield from unmet(value, found[key], f"{path}.{key}")
    elif isinstance(expected, list) and isinstance(found, list) and len(expected) == len(found):
        for index, (one, other) in enumerate(zip(expected, found, strict=True)):
            yield from unmet(one, other, f"{path}[{index}]")
    elif (expected, type(expected)) != (found, type(found)) and (expected, found) != ("", None):
        yield path.lstrip("."), expected, found
