"""Ground made from a seed: always joined up, with doorways, water, cover and hazards to fight over."""

from collections.abc import Callable
from random import Random

import numpy as np
import tcod.bsp
import tcod.los
import tcod.noise
import tcod.path
import tcod.random
from numpy.typing import NDArray

from game.core.dice import derive
from game.model.scene import BRUSH, COVER, DOOR, FIRE, FLOOR, KEG, OPEN_DOOR, PILLAR, SHUT, WALKABLE, WALL, WATER

Grid = NDArray[np.str_]


def _noise(grid: Grid, luck: Random, scale: float) -> NDArray[np.float32]:
    noise = tcod.noise.Noise(2, seed=luck.getrandbits(31))
    return noise[tcod.noise.grid(grid.shape[::-1], scale, indexing="xy", offset=(luck.random(), luck.random()))]


def _scatter(grid: Grid, luck: Random, tile: str, share: float) -> None:
    for y, x in np.argwhere(grid == FLOOR):
        if luck.random() < share:
            grid[y, x] = tile


def _plots(grid: Grid, luck: Random, least: int) -> list[tcod.bsp.BSP]:
    whole = tcod.bsp.BSP(0, 0, grid.shape[1] - 1, grid.shape[0] - 1)
    whole.split_recursive(4, least + 1, least, 1.6, 1.6, tcod.random.Random(seed=luck.getrandbits(31)))
    return [node for node in whole.pre_order() if not node.children]


def _room(grid: Grid, luck: Random, x: int, y: int, right: int, bottom: int, doors: int) -> None:
    grid[y : bottom + 1, x : right + 1] = WALL
    grid[y + 1 : bottom, x + 1 : right] = FLOOR
    across, down = luck.randint(x + 1, right - 1), luck.randint(y + 1, bottom - 1)
    for cell in luck.sample([(y, across), (bottom, across), (down, x), (down, right)], doors):
        grid[cell] = luck.choice(DOOR + OPEN_DOOR)


def _meadow(grid: Grid, luck: Random) -> None:
    _scatter(grid, luck, COVER, 0.05)


def _ford(grid: Grid, luck: Random) -> None:
    height, width = grid.shape
    bends = _noise(grid, luck, 0.15)[:, 0]
    crossings = {luck.randrange(height) for _ in range(1 + height // 10)}
    for y in set(range(height)) - crossings:
        middle = width // 2 + int(bends[y] * width / 8)
        grid[y, middle - 1 : middle + 2] = WATER
    _scatter(grid, luck, COVER, 0.05)


def _forest(grid: Grid, luck: Random) -> None:
    thickets = _noise(grid, luck, 0.3)
    grid[thickets > 0.6] = WALL
    grid[thickets < -0.65] = WATER
    _scatter(grid, luck, WALL, 0.05)
    _scatter(grid, luck, COVER, 0.06)


def _village(grid: Grid, luck: Random) -> None:
    for plot in _plots(grid, luck, 4):
        right, bottom = plot.x + min(plot.width - 1, 6), plot.y + min(plot.height - 1, 5)
        if luck.random() < 0.75 and bottom - plot.y > 2 and right - plot.x > 2:
            _room(grid, luck, plot.x + 1, plot.y + 1, right, bottom, doors=2)
    _scatter(grid, luck, COVER, 0.03)


def _ruins(grid: Grid, luck: Random) -> None:
    for plot in _plots(grid, luck, 4):
        _room(grid, luck, plot.x, plot.y, plot.x + plot.width, plot.y + plot.height, doors=0)
    decay = _noise(grid, luck, 0.35)
    grid[(grid == WALL) & (decay > -0.15)] = COVER
    grid[(grid == COVER) & (decay > 0.05)] = FLOOR


def _crypt(grid: Grid, luck: Random) -> None:
    plots = _plots(grid, luck, 4)
    for plot in plots:
        _room(grid, luck, plot.x, plot.y, plot.x + plot.width, plot.y + plot.height, doors=0)
    for plot in plots:
        grid[luck.randint(plot.y + 1, plot.y + plot.height - 1), plot.x] = luck.choice(DOOR + OPEN_DOOR)
        grid[plot.y, luck.randint(plot.x + 1, plot.x + plot.width - 1)] = luck.choice(DOOR + OPEN_DOOR)
    grid[(grid == FLOOR) & (_noise(grid, luck, 0.25) < -0.6)] = WATER
    _scatter(grid, luck, COVER, 0.03)
    _wall_in(grid)


def _mine(grid: Grid, luck: Random) -> None:
    veins = _noise(grid, luck, 0.16)
    grid[abs(veins) > 0.42] = WALL
    grid[(grid == FLOOR) & (_noise(grid, luck, 0.3) > 0.65)] = WATER
    _scatter(grid, luck, COVER, 0.04)
    _wall_in(grid)


def _wall_in(grid: Grid) -> None:
    grid[[0, -1], :] = grid[:, [0, -1]] = WALL


GROUNDS: dict[str, Callable[[Grid, Random], None]] = {
    "meadow": _meadow, "ford": _ford, "forest": _forest, "village": _village, "ruins": _ruins, "crypt": _crypt,
    "mine": _mine,
}  # fmt: skip


# For each ground: how much of it is brush, and the share of its floor that each other hazard takes.
_HAZARDS = {
    "meadow": (0.15, {FIRE: 0.025}), "ford": (0.1, {}), "forest": (0.25, {}),
    "village": (0.05, {FIRE: 0.03, KEG: 0.02}), "ruins": (0.1, {PILLAR: 0.04}),
    "crypt": (0, {FIRE: 0.03, PILLAR: 0.04}), "mine": (0, {KEG: 0.04, PILLAR: 0.04}),
}  # fmt: skip


def _add_hazards(grid: Grid, luck: Random, ground: str) -> None:
    brush, others = _HAZARDS[ground]
    growth = _noise(grid, luck, 0.3)
    grid[(grid == FLOOR) & (growth > np.quantile(growth, 1 - brush))] = BRUSH
    for tile, share in others.items():
        _scatter(grid, luck, tile, share)


def _mirror(grid: Grid) -> None:
    cells = grid.reshape(-1)
    cells[len(cells) // 2 + 1 :] = cells[::-1][len(cells) // 2 + 1 :].copy()


def _join_up(grid: Grid, mirrored: bool) -> None:
    """Digs from each cut-off stretch to the nearest ground that the west end can reach."""
    while True:
        passable = np.isin(grid, list(WALKABLE.replace(FIRE, "") + SHUT))
        steps = tcod.path.maxarray(grid.shape)
        steps[grid.shape[0] // 2, 1] = 0
        tcod.path.dijkstra2d(steps, passable.astype(np.int32), 1, None, out=steps)
        joined = steps < np.iinfo(steps.dtype).max
        lost, found = np.argwhere(passable & ~joined), np.argwhere(joined)
        if not len(lost):
            return
        y, x = lost[0]
        to_y, to_x = found[abs(found - lost[0]).sum(axis=1).argmin()]
        trench = np.concatenate([tcod.los.bresenham((y, x), (y, to_x)), tcod.los.bresenham((y, to_x), (to_y, to_x))])
        for cell_y, cell_x in trench:
            for cell in {(cell_y, cell_x), (-1 - cell_y, -1 - cell_x)} if mirrored else {(cell_y, cell_x)}:
                if not passable[cell]:
                    grid[cell] = FLOOR


def generate(
    ground: str, seed: int, width: int = 17, height: int = 9, mirrored: bool = True, hazards: bool = False
) -> tuple[str, ...]:
    """Mirrored ground is the same from either end, and has room there for a company to form up."""
    grid = np.full((height, width), FLOOR)
    GROUNDS[ground](grid, Random(derive(seed, "map", ground)))
    if hazards:
        _add_hazards(grid, Random(derive(seed, "hazards", ground)), ground)
    middle = height // 2
    grid[middle - 2 : middle + 3, 1:3] = FLOOR
    if mirrored:
        grid[middle - 2 : middle + 3, -3:-1] = FLOOR
        _mirror(grid)
    _join_up(grid, mirrored)
    return tuple("".join(row) for row in grid)
