"""A fight ready to begin."""

from typing import Any

from game.model.fighter import Fighter
from game.model.house import Rules
from game.model.values import Value, Words

FLOOR, WALL, DOOR, WATER, COVER, OPEN_DOOR, BARRED_DOOR, EXIT = ".#+~%'=>"
FIRE, FLAMES, BRUSH, KEG, PILLAR = '^;"0I'  # what these do is in the catalogue
TILES = {
    FLOOR: "floor",
    WALL: "wall",
    DOOR: "door",
    WATER: "water",
    COVER: "cover",
    OPEN_DOOR: "open_door",
    BARRED_DOOR: "barred_door",
    EXIT: "exit",
    FIRE: "fire",
    FLAMES: "flames",
    BRUSH: "brush",
    KEG: "keg",
    PILLAR: "pillar",
}
SHUT = DOOR + BARRED_DOOR
WALKABLE = FLOOR + WATER + OPEN_DOOR + EXIT + FIRE + FLAMES + BRUSH
SIGNS = {name: tile for tile, name in TILES.items()}


class WrittenRound(Value, frozen=True):
    orders: str = ""
    dice: str = ""


class Scene(Value, frozen=True, kw_only=True):
    name: str = ""
    title: Words = {}
    about: Words = {}
    rules: Rules
    seed: int | None = None
    map: tuple[str, ...]
    fighters: tuple[Fighter, ...]
    initiative: tuple[str, ...] = ()
    rounds: tuple[WrittenRound, ...] = ()
    expect: dict[str, Any] = {}
    merged: dict[str, str] = {}  # names of sides as they were written, with the lookalike that each has become

    @property
    def sides(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(fighter.side for fighter in self.fighters))
