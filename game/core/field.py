"""The ground: distance, sight and cover."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

import numpy as np
import tcod.constants
import tcod.map

from game.model.house import Rules
from game.model.scene import BRUSH, COVER, EXIT, FIRE, FLAMES, FLOOR, KEG, PILLAR, SHUT, SIGNS, WALKABLE, WALL, WATER
from game.model.values import Cell

DIRECTIONS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1))


def distance(a: Cell, b: Cell) -> int:
    dx, dy = abs(a[0] - b[0]), abs(a[1] - b[1])
    return dx if dx > dy else dy


def reading_order(cell: Cell) -> Cell:
    return cell[1], cell[0]


def heading(start: Cell, end: Cell) -> Cell:
    """Whichever of the eight directions leads most nearly from one cell to the other."""
    dx, dy, far = end[0] - start[0], end[1] - start[1], distance(start, end) or 1
    return round(dx / far), round(dy / far)


def beyond(start: Cell, end: Cell) -> Cell:
    dx, dy = heading(start, end)
    return end[0] + dx, end[1] + dy


class Field:
    """Never changes, so what is worked out about one serves every battle fought on it."""

    def __init__(self, rows: tuple[str, ...], water_steps: int, hazards: str = "") -> None:
        self.rows = rows
        self.hazards = hazards  # the tiles that hurt to walk on
        self.water_steps = water_steps
        self.width, self.height = len(rows[0]), len(rows)
        self.tiles = {(x, y): tile for y, row in enumerate(rows) for x, tile in enumerate(row)}
        self.steps = {
            cell: water_steps if tile == WATER else 1 for cell, tile in self.tiles.items() if tile in WALKABLE
        }
        self.ways_out = tuple(cell for cell in self.steps if self.tiles[cell] == EXIT or self._on_edge(cell))
        self.eventful = any(tile in row for row in rows for tile in FIRE + FLAMES + BRUSH + KEG + PILLAR + hazards)
        self.has_doors = any(door in row for row in rows for door in SHUT)
        self._clear = np.array([[tile not in WALL + SHUT for tile in row] for row in rows])
        self.is_open = bool(self._clear.all())  # nothing blocks sight
        self._sight: dict[Cell, bytes] = {}

    def _on_edge(self, cell: Cell) -> bool:
        return cell[0] in (0, self.width - 1) or cell[1] in (0, self.height - 1)

    def around(self, cell: Cell) -> Iterator[Cell]:
        for dx, dy in DIRECTIONS:
            if (near := (cell[0] + dx, cell[1] + dy)) in self.tiles:
                yield near

    def sees(self, a: Cell, b: Cell) -> bool:
        if self.is_open:
            return True
        # Asking both ways keeps sight symmetric where the library's rounding isn't.
        return bool(self._seen_from(a)[b[1] * self.width + b[0]] or self._seen_from(b)[a[1] * self.width + a[0]])

    def seen_in_row(self, cell: Cell, y: int, columns: range) -> list[int]:
        """Those of the columns that `sees` is true of, a few times as quickly."""
        seen, row, own = self._seen_from(cell), y * self.width, cell[1] * self.width + cell[0]
        return [x for x in columns if seen[row + x] or (self._sight.get((x, y)) or self._seen_from((x, y)))[own]]

    def _seen_from(self, cell: Cell) -> bytes:
        seen = self._sight.get(cell)
        if seen is None:
            algorithm = tcod.constants.FOV_SYMMETRIC_SHADOWCAST
            seen = tcod.map.compute_fov(self._clear, (cell[1], cell[0]), algorithm=algorithm).tobytes()
            self._sight[cell] = seen
        return seen

    def visible_from(self, cell: Cell, radius: int) -> set[Cell]:
        """As far as a lantern goes, with the walls that it falls on."""
        seen, (x, y), span = self._seen_from(cell), cell, range(-radius, radius + 1)
        near = ((x + dx, y + dy) for dy in span for dx in span if dx * dx + dy * dy <= radius * (radius + 1))
        return {other for other in near if other in self.tiles and seen[other[1] * self.width + other[0]]}

    def reaches(self, a: Cell, b: Cell, reach: int) -> bool:
        dx, dy = a[0] - b[0], a[1] - b[1]
        if -2 < dx < 2 and -2 < dy < 2 and reach:
            return True
        return -reach <= dx <= reach and -reach <= dy <= reach and self.sees(a, b)

    def shelters(self, target: Cell, shooter: Cell) -> bool:
        dx, dy = heading(target, shooter)
        return self.tiles.get((target[0] + dx, target[1] + dy)) == COVER

    def area(self, centre: Cell, radius: int) -> tuple[Cell, ...]:
        """The cells that a burst reaches; walls stop it."""
        if not radius:
            return (centre,) if self.tiles.get(centre, WALL) != WALL else ()
        span = range(-radius, radius + 1)
        cells = [(centre[0] + dx, centre[1] + dy) for dy in span for dx in span]
        return tuple([c for c in cells if self.tiles.get(c, WALL) != WALL and self.reaches(centre, c, radius)])

    def walls_only(self) -> "Field":
        """The barest field that has the same lines of sight."""
        return field_of(tuple("".join([FLOOR if clear else WALL for clear in row]) for row in self._clear.tolist()), 1)

    def with_tile(self, cells: Iterable[Cell], tile: str) -> "Field":
        rows = [list(row) for row in self.rows]
        for x, y in cells:
            rows[y][x] = tile
        return field_of(tuple("".join(row) for row in rows), self.water_steps, self.hazards)


@lru_cache(maxsize=64)
def field_of(rows: tuple[str, ...], water_steps: int, hazards: str = "") -> Field:
    return Field(rows, water_steps, hazards)


def field_under(rules: Rules, rows: tuple[str, ...]) -> Field:
    hazards = "".join([SIGNS[name] for name, terrain in rules.terrain.items() if terrain.hurts])
    return field_of(rows, rules.house.water_steps, hazards)
