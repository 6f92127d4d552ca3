"""Sets of cells as the bits of one number, so that who can get where costs microseconds."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from math import inf

from game.core.field import Field
from game.model.house import Rules
from game.model.scene import COVER, SHUT, SIGNS
from game.model.values import Cell


class Zones(dict[Cell, int]):
    """For each cell, where one can stand and have it within one reach. Each is worked out when first asked for."""

    def __init__(self, field: Field, reach: int) -> None:
        self.field, self.reach = field, reach

    def __missing__(self, cell: Cell) -> int:
        field, reach, (x, y), zone = self.field, self.reach, cell, 0
        columns = range(max(0, x - reach), min(field.width, x + reach + 1))
        for j in range(max(0, y - reach), min(field.height, y + reach + 1)):
            if field.is_open or reach < 2:
                row = (1 << columns.stop) - (1 << columns.start)
            else:
                row = sum([1 << i for i in field.seen_in_row(cell, j, columns)])
            zone |= row << j * (field.width + 1)
        zone |= _zones(field, 1)[cell] if reach > 1 else 0  # a neighbour needn't be in sight
        self[cell] = zone
        return zone


@lru_cache(maxsize=128)
def _zones(walls: Field, reach: int) -> Zones:
    return Zones(walls, reach)


class CellSets:
    def __init__(self, field: Field) -> None:
        self.field = field
        self.pitch = field.width + 1  # a spare column keeps a row from spilling into the next
        self.bits = {(x, y): 1 << y * self.pitch + x for x, y in field.tiles}
        self.everywhere = (1 << self.pitch * field.height) - 1
        self.dry = self.mask(cell for cell, steps in field.steps.items() if steps == 1)
        self.wet = self.mask(field.steps) & ~self.dry
        self.tiles = dict.fromkeys(field.tiles.values(), 0)  # the cells of each
        for cell, tile in field.tiles.items():
            self.tiles[tile] |= self.bits[cell]
        self.hazards = sum([self.tiles.get(tile, 0) for tile in field.hazards])
        self.doorways = self._narrows()
        self.by_doorways = self.spread(self.doorways)
        self.by_cover = self.spread(self.tiles.get(COVER, 0))
        # Spells that mire the ground make new fields all the time, and change nobody's sight.
        self.zones: Callable[[int], Zones] = lru_cache(maxsize=16)(partial(_zones, field.walls_only()))  # by reach
        self.neighbours = self.zones(1)

    def _narrows(self) -> int:
        """Cells that can be passed from west to east or from north to south, and no other way."""
        walkable = self.dry | self.wet
        ways = walkable | sum([self.tiles.get(tile, 0) for tile in SHUT])
        west, east, north, south = ways << 1, ways >> 1, ways << self.pitch, ways >> self.pitch
        return walkable & (west & east & ~north & ~south | north & south & ~west & ~east)

    def mask(self, cells: Iterable[Cell]) -> int:
        mask, bits = 0, self.bits
        for cell in cells:
            mask |= bits[cell]
        return mask

    def cells(self, mask: int) -> list[Cell]:
        found = []
        while mask:
            place = mask.bit_length() - 1
            mask ^= 1 << place
            found.append((place % self.pitch, place // self.pitch))
        return found

    def nearest(self, mask: int, to: tuple[float, float]) -> Cell:
        least, best = inf, (0, 0)
        while mask:
            place = mask.bit_length() - 1
            mask ^= 1 << place
            y, x = divmod(place, self.pitch)
            if (far := (x - to[0]) * (x - to[0]) + (y - to[1]) * (y - to[1])) < least:
                least, best = far, (x, y)
        return best

    def spread(self, mask: int) -> int:
        """These cells and their neighbours."""
        mask |= mask << 1 | mask >> 1
        return mask | mask << self.pitch | mask >> self.pitch

    def rings(self, start: Cell, steps: int, taken: int) -> list[int]:
        """For each number of steps from 0, the cells that it can reach."""
        dry, wet, wading, pitch = self.dry & ~taken, self.wet & ~taken, self.field.water_steps, self.pitch
        ring = self.bits[start]
        rings, fringes = [ring], []
        for step in range(1, steps + 1):
            fringe = ring | ring << 1 | ring >> 1
            fringe |= fringe << pitch | fringe >> pitch
            ring |= fringe & dry
            if wet:
                fringes.append(fringe)
                if step >= wading:
                    ring |= fringes[step - wading] & wet
            rings.append(ring)
        return rings


rings_round = lru_cache(maxsize=1024)(CellSets.rings)


def steps_into(rings: list[int], zone: int) -> int | None:
    if not rings[-1] & zone:
        return None
    steps = 0
    while not rings[steps] & zone:
        steps += 1
    return steps


@lru_cache(maxsize=64)
def answering(cell_sets: CellSets, rules: Rules, element: str | None) -> int:
    """The cells whose ground answers that element; or, with none, does anything at all."""
    return sum([
        cell_sets.tiles.get(SIGNS[name], 0)
        for name, terrain in rules.terrain.items()
        if element is None or any(reaction.to == element for reaction in terrain.reacts)
    ])  # fmt: skip


@lru_cache(maxsize=32)
def cell_sets_of(field: Field) -> CellSets:
    return CellSets(field)
