"""Sets of cells as the bits of one number, so that who can get where costs microseconds."""

from collections.abc import Iterable
from functools import lru_cache

from game.core.field import Field
from game.model.scene import COVER, SHUT
from game.model.values import Cell


class CellSets:
    def __init__(self, field: Field) -> None:
        self.field = field
        self.pitch = field.width + 1  # a spare column keeps a row from spilling into the next
        self.dry = self.mask(cell for cell, steps in field.steps.items() if steps == 1)
        self.wet = self.mask(field.steps) & ~self.dry
        self.doorways = self.mask(cell for cell in field.steps if self._is_narrow(*cell))
        self.by_doorways = self.spread(self.doorways)
        self.by_cover = self.spread(self.mask(cell for cell, tile in field.tiles.items() if tile == COVER))
        self._zones: dict[tuple[Cell, int], int] = {}

    def _is_narrow(self, x: int, y: int) -> bool:
        west, east, north, south = (
            cell in self.field.steps or self.field.tiles.get(cell, COVER) in SHUT
            for cell in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
        )
        return west == east != north == south

    def bit(self, cell: Cell) -> int:
        return 1 << cell[1] * self.pitch + cell[0]

    def mask(self, cells: Iterable[Cell]) -> int:
        mask = 0
        for x, y in cells:
            mask |= 1 << y * self.pitch + x
        return mask

    def cells(self, mask: int) -> list[Cell]:
        found = []
        while mask:
            place = mask.bit_length() - 1
            mask ^= 1 << place
            found.append((place % self.pitch, place // self.pitch))
        return found

    def spread(self, mask: int) -> int:
        """These cells and their neighbours."""
        mask |= mask << 1 | mask >> 1
        return mask | mask << self.pitch | mask >> self.pitch

    def zone(self, cell: Cell, reach: int) -> int:
        """Where one can stand and have that cell in reach."""
        zone = self._zones.get((cell, reach))
        if zone is None:
            field, (x, y) = self.field, cell
            columns = range(max(0, x - reach), min(field.width, x + reach + 1))
            box = ((i, j) for j in range(max(0, y - reach), min(field.height, y + reach + 1)) for i in columns)
            zone = self._zones[cell, reach] = self.mask(c for c in box if field.reaches(cell, c, reach))
        return zone

    def rings(self, start: Cell, steps: int, taken: int) -> list[int]:
        """For each number of steps from 0, the cells that it can reach."""
        dry, wet, wading, pitch = self.dry & ~taken, self.wet & ~taken, self.field.water_steps, self.pitch
        ring = self.bit(start)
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


def steps_into(rings: list[int], zone: int) -> int | None:
    if rings[-1] & zone:
        for steps, ring in enumerate(rings):
            if ring & zone:
                return steps
    return None


@lru_cache(maxsize=32)
def cell_sets_of(field: Field) -> CellSets:
    return CellSets(field)
