"""Ways across a field: the shortest, and the straightest among equals."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from math import dist

import numpy as np
from numpy.typing import NDArray

from game.core.field import DIRECTIONS, Field, distance
from game.model.scene import SHUT
from game.model.values import Cell

FAR = 1_000_000
_DOOR_STEPS = 4  # about what the action of opening it costs
_HAZARD_STEPS = 6  # the way round that is worth taking to avoid ground that hurts
Slope = list[list[int]]


@lru_cache(maxsize=128)
def _costs(field: Field, doors: bool) -> NDArray[np.int32]:
    costs = np.zeros((field.height, field.width), np.int32)
    for (x, y), tile in field.tiles.items():
        costs[y, x] = _DOOR_STEPS if doors and tile in SHUT else field.steps.get((x, y), 0)
        if costs[y, x] and tile in field.hazards:
            costs[y, x] += _HAZARD_STEPS
    return costs


def _flood(costs: NDArray[np.int32], goal: Cell) -> Slope:
    """For each cell, the steps to enter it and walk on to the goal. tcod's dijkstra2d leaks 4 KB a call."""
    height, width = costs.shape
    pitch = width + 1  # a border of closed cells saves checking the edges
    padded = np.zeros((height + 3, pitch), np.int32)
    padded[1 : height + 1, 1:] = costs
    unseen: list[int] = padded.ravel().tolist()
    steps, start = [FAR] * len(unseen), (goal[1] + 1) * pitch + goal[0] + 1
    steps[start] = unseen[start] = 0
    shifts, waves = [dy * pitch + dx for dx, dy in DIRECTIONS], {0: [start]}
    while waves:
        for place in waves.pop(so_far := min(waves)):
            for shift in shifts:
                if cost := unseen[near := place + shift]:
                    unseen[near], steps[near] = 0, so_far + cost
                    waves.setdefault(so_far + cost, []).append(near)
    return [steps[y * pitch + 1 : (y + 1) * pitch] for y in range(1, height + 1)]


@lru_cache(maxsize=1024)
def slope_to(field: Field, goal: Cell, doors: bool = False) -> Slope:
    return slope_to(field, goal) if doors and not field.has_doors else _flood(_costs(field, doors), goal)


@lru_cache(maxsize=128)
def slope_round(field: Field, goal: Cell, barred: frozenset[Cell], doors: bool = True) -> Slope:
    costs = _costs(field, doors).copy()
    for x, y in barred:
        costs[y, x] = 0
    return _flood(costs, goal)


def steps_between(field: Field, start: Cell, goal: Cell) -> int:
    """Walking distance over empty ground, with shut doors as a delay; FAR when there is no way."""
    return slope_to(field, goal, True)[start[1]][start[0]]


def vantage(field: Field, start: Cell, goal: Cell, reach: int) -> Cell | None:
    """The goal; or, when it is fenced off, the nearest cell that has it in reach."""
    if steps_between(field, start, goal) < FAR:
        return goal
    from_here = slope_to(field, start, True)
    posts = [(x, y) for x, y in field.area(goal, reach) if from_here[y][x] < FAR and (x, y) in field.steps]
    return min(posts, key=lambda cell: (from_here[cell[1]][cell[0]], dist(start, cell)), default=None)


def _descend(field: Field, slope: Slope, start: Cell, goal: Cell, taken: Collection[Cell]) -> list[Cell] | None:
    """Follow the slope down, keeping near the straight line. None when every shortest way is blocked."""
    (sx, sy), (gx, gy) = start, goal
    x, y = start
    path: list[Cell] = []
    width, depth = field.width, field.height
    while (x, y) != goal:
        lowest, best, best_bend = FAR, None, (FAR, FAR)
        for dx, dy in DIRECTIONS:
            nx, ny = x + dx, y + dy
            if not (0 <= nx < width and 0 <= ny < depth) or (height := slope[ny][nx]) > lowest:
                continue
            if height < lowest:
                lowest, best, best_bend = height, None, (FAR, FAR)
            if height and (nx, ny) in taken:
                continue
            bend = (abs((nx - sx) * (gy - sy) - (ny - sy) * (gx - sx)), (gx - nx) ** 2 + (gy - ny) ** 2)
            if bend < best_bend:
                best, best_bend = (nx, ny), bend
        if best is None or lowest >= FAR:
            return None
        path.append(best)
        x, y = best
    return path


@lru_cache(maxsize=4096)
def _clear_route(field: Field, start: Cell, goal: Cell) -> tuple[Cell, ...]:
    """With nobody in the way, and through shut doors only if there is no way round."""
    slope = slope_to(field, goal)
    if slope[start[1]][start[0]] >= FAR:
        slope = slope_to(field, goal, True)
    return tuple(_descend(field, slope, start, goal, ()) or ())


def route(field: Field, start: Cell, goal: Cell, taken: Collection[Cell]) -> list[Cell]:
    """The cells from start (left out) to goal, round the taken ones.

    With no such way, the one that is barred by fighters or shut doors: its walker gets as far as they can.
    """
    usual, slope = _clear_route(field, start, goal), slope_to(field, goal)
    if slope[start[1]][start[0]] >= FAR or not any(map(taken.__contains__, usual[:-1])):
        return list(usual)
    path = _descend(field, slope, start, goal, taken)
    if path is None:
        path = _descend(field, slope_round(field, goal, frozenset(taken) - {start}, False), start, goal, taken)
    return list(usual) if path is None else path


def walk(field: Field, path: Sequence[Cell], steps: int, taken: Collection[Cell]) -> list[Cell]:
    """As much of a path as so many steps pay for."""
    walked = []
    for cell in path:
        steps -= field.steps.get(cell, FAR)
        if steps < 0 or cell in taken:
            break
        walked.append(cell)
    return walked


def reachable(field: Field, start: Cell, steps: int, taken: Collection[Cell]) -> dict[Cell, int]:
    """The steps to each cell that so many steps can reach, the start included."""
    spent = {start: 0}
    frontier = [(0, start)]
    while frontier:
        so_far, (x, y) = heappop(frontier)
        if so_far == steps:
            break
        for dx, dy in DIRECTIONS:
            cell = (x + dx, y + dy)
            if cell not in spent and cell not in taken and (cost := so_far + field.steps.get(cell, FAR)) <= steps:
                spent[cell] = cost
                heappush(frontier, (cost, cell))
    return spent


def refuge(
    field: Field, start: Cell, steps: int, enemies: Sequence[Cell], taken: Collection[Cell], stay: bool = False
) -> Cell:
    """Where a flight leads: the nearest way out that the enemy is farther from, or else just away."""

    def room(cell: Cell) -> tuple[int, int]:
        nearest = min(enemies, key=lambda enemy: distance(cell, enemy), default=cell)
        return distance(cell, nearest), abs(cell[0] - nearest[0]) + abs(cell[1] - nearest[1])

    def crookedness(cell: Cell) -> int:
        return abs(cell[0] - start[0]) + abs(cell[1] - start[1])

    from_here = slope_to(field, start)
    ways = [
        (walk_length, -room(way)[0], crookedness(way), way)
        for way in field.ways_out
        if (walk_length := from_here[way[1]][way[0]]) < FAR
        and (way == start or way not in taken)
        and all(walk_length < steps_between(field, way, enemy) for enemy in enemies)
    ]
    if ways and not stay:
        return min(ways)[-1]
    return max(reachable(field, start, steps, taken), key=lambda cell: (room(cell)[0], -crookedness(cell), cell))
