"""How a cell of the field looks, at any size."""

from functools import lru_cache
from typing import NamedTuple

from game.model.scene import FLOOR, TILES, WALL
from game.ui.widgets.canvas import Stamp


class CellSize(NamedTuple):
    """In characters, which are about twice as tall as they are wide."""

    width: int
    height: int

    @property
    def middle(self) -> tuple[int, int]:
        return (self.width - 1) // 2, (self.height - 1) // 2


SOLID = "▒"  # on a tint of its own colour; where there is no colour, a full block would look like a highlight
SMALLEST = CellSize(2, 1)
SIZES = (*(CellSize(*size) for size in ((8, 4), (7, 3), (6, 3), (5, 2), (4, 2), (3, 2))), SMALLEST)

_LOOKS = {
    "water": ("water", "water_tint"), "cover": ("cover", "cover_tint"), "brush": ("brush", "brush_tint"),
    "fire": ("fire", "fire_tint"), "flames": ("fire", "fire_tint"), "keg": ("harm", "wood_tint"),
    "pillar": ("bright", "wood_tint"), "door": ("wood", "wood_tint"), "barred_door": ("wood", "wood_tint"),
    "open_door": ("wood", "floor_tint"), "exit": ("heading", "floor_tint"),
}  # fmt: skip
_STREWN = {"water": 4, "brush": 2, "flames": 2, "fire": 2, "cover": 1}  # with its sign at every so many characters
_OUTLINES = {"keg": "()", "pillar": "▐▌", "door": "▌▐", "barred_door": "▌▐"}


def size_for(columns: int, rows: int, width: int, height: int) -> CellSize:
    """The largest with which so many cells fit so many characters, or else the smallest."""
    return next((size for size in SIZES if size.width * columns <= width and size.height * rows <= height), SMALLEST)


@lru_cache(maxsize=1024)
def stamp(size: CellSize, tile: str, odd: bool, dark: bool = False, paper: str = "", sign: str = "") -> Stamp:
    """`odd`: of floor, every other cell; of a wall, one that faces open ground to the south.

    `sign` is that of a mark: a way, an area, danger, or ? for a cell that takes luck to reach.
    """
    name = TILES[tile]
    ink, tint = _LOOKS.get(name, ("faint", "chequer_tint" if odd and size != SMALLEST else "floor_tint"))
    if tile == WALL:
        inks = ["wall_face" if dark else "wall"] * size.height
        inks[-1] = "wall_face" if odd and size.height > 1 else inks[-1]
        return Stamp(tuple((SOLID * size.width, ink) for ink in inks), paper or ("" if dark else "wall_tint"))
    rows = _pattern(size, tile, ":" if sign == "?" else "," if dark else "." if size == SMALLEST else "·")
    if sign in ("•", "*", "!"):
        (x, y), ink = size.middle, "bright"
        rows = rows if name in _OUTLINES else [[" "] * size.width for _ in rows]
        rows[y][x : x + 2] = (sign, " ") if tile == FLOOR else (tile, sign)
    elif dark or (paper and tile == FLOOR):
        ink = "faint" if dark else "quiet"
    return Stamp(tuple(("".join(row), ink) for row in rows), paper or ("" if dark else tint))


def _pattern(size: CellSize, tile: str, floor: str) -> list[list[str]]:
    name, (middle_x, middle_y) = TILES[tile], size.middle
    if size != SMALLEST and (gap := _STREWN.get(name)):
        last = size.width - (gap == 1)  # a gap, so that cells can be counted
        return [
            [tile if x < last and (x - middle_x + y * (gap // 2)) % gap == 0 else " " for x in range(size.width)]
            for y in range(size.height)
        ]
    rows = [[" "] * size.width for _ in range(size.height)]
    rows[middle_y][middle_x] = floor if tile == FLOOR else tile
    if size != SMALLEST and name in _OUTLINES:
        for row in rows:
            row[middle_x - 1 : middle_x + 2] = _OUTLINES[name][0], tile, _OUTLINES[name][1]
    return rows


def blank(size: CellSize, paper: str = "") -> Stamp:
    return Stamp(((" " * size.width, "plain"),) * size.height, paper)
