"""Small fights for tests.

A round is one string: `Karl: attack Wolf, defend [40 86] / Wolf: wait`, with each fighter's entered dice in brackets.
A fighter with no brackets must roll nothing, so that no test passes on a seeded die by luck.
"""

import re
from contextlib import contextmanager

import pytest

from game.components.battle import Stream
from game.content.rulebook import load_rules
from game.content.scenes import build_scene
from game.core.dice import stream
from game.model.errors import BadInput
from game.model.events import Lapsed
from game.records.match import Match
from game.referee.scene_rounds import play_scene

SWORD = {"name": "sword", "damage": "1d100"}
DAGGER = {"name": "dagger", "damage": "1d30"}
BOW = {"name": "bow", "damage": "1d100", "range": 8, "hands": 2}
BOLT = {"name": "bolt", "cost": 2, "damage": 3, "range": 8}

# The added numbers get retuned, so tests hold them still.
_FIELD = {"water_steps": 2, "quiet_rounds": 30, "max_rounds": 500}
_D100 = _FIELD | {"charge": 20, "cover": 30, "move_cells": 2, "move_divisor": 34, "heal_die": 100}
PINNED = {
    "d100": _D100 | {"barred_door": 60},
    "d6": _FIELD | {"cover": 3, "barred_door": 9, "move_cells": 3},
    "combined": _D100
    | {"barred_door": 9, "keen_share": 10, "armour_piercing": 20, "shield_breaker": 20}
    | {"bleeding": 8, "poison": 8, "backlash_damage": 12, "psi_attack": 6},
}


def _person(name, side, place):
    return lambda at=place, **keys: {"name": name, "side": side, "at": list(at), "hp": 100} | keys


karl, anna = _person("Karl", "blue", (1, 1)), _person("Anna", "blue", (1, 2))
wolf, rolf = _person("Wolf", "red", (2, 1)), _person("Rolf", "red", (2, 2))


def trait(**bonus):
    return [{"name": "knack", "bonus": bonus}]


def scene(rules, fighters, *rounds, house=None, **keys):
    """In d6 the turn order is that of `fighters`, unless `initiative=None` leaves it to the dice."""
    names = [fighter["name"] for fighter in fighters]
    raw = {"fighter": fighters, "house": PINNED[rules] | (house or {}), "round": [_round(r, names) for r in rounds]}
    raw |= ({"initiative": names} if rules == "d6" else {}) | keys
    return build_scene({key: value for key, value in raw.items() if value is not None}, "test", load_rules(rules))


def _round(text, names):
    orders, dice = [], dict.fromkeys(names, "")
    for part in filter(str.strip, text.split("/")):
        name, said, faces = re.fullmatch(r"\s*(.+?):\s*(.*?)\s*(?:\[(.*)\])?\s*", part).groups()
        orders += [f"{name}: {said}"] if said else []
        dice[name] = faces or ""
    lines = [f"{name}: {faces}" for name, faces in dice.items() if faces != "seed"]
    return {"orders": "\n".join(orders), "dice": "\n".join(lines)}


class Fight:
    """How a scene's rounds came out. `fight["Karl"]` is his sheet at the end."""

    def __init__(self, played):
        match = Match.begin(played, played.seed or 0)
        with match.battle:
            play_scene(match)
            self._views = [match.view_after(number + 1) for number in range(len(match.rounds))]
            self.view, self.events, self.outcome = match.battle.view(), match.events, match.battle.outcome

    def __getitem__(self, name):
        return next(sheet for sheet in self.view.fighters.values() if sheet.name == name)

    def all(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def each_round(self, name, attribute="hp"):
        return [getattr(view.fighters[self[name].id], attribute) for view in self._views]

    @property
    def lapses(self):
        return [event.why for event in self.all(Lapsed)]


def play(rules, fighters, *rounds, **keys):
    return Fight(scene(rules, fighters, *rounds, **keys))


def d100(*args, **keys):
    return play("d100", *args, **keys)


def d6(*args, **keys):
    return play("d6", *args, **keys)


def combined(*args, **keys):
    return play("combined", *args, **keys)


@contextmanager
def refused(key):
    with pytest.raises(BadInput) as caught:
        yield caught
    assert caught.value.key == key


def reseeded(snapshot, seed):
    """The same position with other dice."""
    return [[stream(seed, c.owner) if type(c) is Stream else c.__copy__() for c in row] for row in snapshot.entities]
