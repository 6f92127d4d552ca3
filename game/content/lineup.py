"""Places for the fighters who came without."""

from collections.abc import Sequence

from msgspec import structs

from game.core.field import Field
from game.model.errors import BadInput
from game.model.fighter import Fighter
from game.model.scene import FLOOR, SHUT
from game.model.values import Cell


def _region(field: Field, start: Cell) -> set[Cell]:
    """A pathfinder would cover the whole map for each closet, and a map can have thousands."""
    region, edge = {start}, [start]
    while edge:
        for cell in field.around(edge.pop()):
            if cell not in region and (cell in field.steps or field.tiles[cell] in SHUT):
                region.add(cell)
                edge.append(cell)
    return region


def _main_ground(field: Field) -> list[Cell]:
    """The largest stretch that can be walked end to end, so that nobody is lined up in a closet."""
    left, starts, largest = set(field.steps), iter(sorted(field.steps)), list[Cell]()
    while len(left) > len(largest):
        region = _region(field, next(cell for cell in starts if cell in left))
        joined = [cell for cell in region if cell in left]
        left.difference_update(joined)
        largest = max(largest, joined, key=len)
    return largest


def line_up(field: Field, fighters: Sequence[Fighter]) -> tuple[Fighter, ...]:
    """Sides form up west, east, north and south, in the order of their names."""
    places: dict[str, Cell] = {fighter.name: fighter.at for fighter in fighters if fighter.at is not None}
    if len(places) == len(fighters):
        return tuple(fighters)
    free = set(_main_ground(field)) - set(places.values())
    right, bottom = field.width - 1, field.height - 1
    for index, side in enumerate(sorted({fighter.side for fighter in fighters})):

        def rank(cell: Cell, end: int = index % 4) -> tuple[bool, int, int, int]:
            x, y = cell
            depth = (x, right - x, y, bottom - y)[end]
            across = (2 * y - bottom, bottom - 2 * y, 2 * x - right, right - 2 * x)[end]
            return field.tiles[cell] != FLOOR, abs(depth - 1) * 7 + abs(across), -depth, across

        spots = iter(sorted(free, key=rank))
        for fighter in sorted((f for f in fighters if f.side == side and f.at is None), key=lambda f: f.name):
            if (spot := next(spots, None)) is None:
                raise BadInput("error-no-room").at(fighter.name)
            places[fighter.name] = spot
            free.remove(spot)
    return tuple(structs.replace(fighter, at=places[fighter.name]) for fighter in fighters)
