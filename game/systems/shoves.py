"""Moving a fighter against their will."""

from typing import Literal

from game.core.figure import Figure
from game.core.table import Table
from game.model.events import Moved
from game.model.values import Cell
from game.systems.effects import break_wind_up


def is_free(table: Table, cell: Cell) -> bool:
    return cell in table.field.steps and all(figure.at != cell for figure in table.standing)


def shove(table: Table, figure: Figure, way: Cell, cells: int, manner: Literal["push", "pull"]) -> None:
    at, path = figure.at, list[Cell]()
    while len(path) < cells and is_free(table, at := (at[0] + way[0], at[1] + way[1])):
        path.append(at)
    if path:
        figure.position.at = path[-1]
        table.events.append(Moved(figure.id, tuple(path), manner=manner))
    break_wind_up(table, figure)
