"""Moving a fighter against their will."""

from typing import Literal

from game.core.figure import Figure
from game.core.table import Stir, Table
from game.model.events import Moved
from game.model.values import Cell
from game.questions.moves import shove_path
from game.systems.effects import break_wind_up
from game.systems.health import hurt
from game.systems.part import Loosed


def is_free(table: Table, cell: Cell) -> bool:
    return cell in table.field.steps and all(figure.at != cell for figure in table.standing)


def shove(table: Table, loosed: Loosed, figure: Figure, way: Cell, cells: int, manner: Literal["push", "pull"]) -> None:
    path, stop = shove_path(table, figure.at, way, cells)
    if path:
        figure.position.at = path[-1]
        table.events.append(Moved(figure.id, tuple(path), manner=manner))
        if not table.reacting:
            for cell in path:
                table.note_ground("enter", figure, loosed.maker, cell)
            table.note_ground("pushed", figure, loosed.maker)
            table.note("pushed", figure, loosed.maker)
    break_wind_up(table, figure)
    if stop and (slam := loosed.working.setting("slam")):
        blockers = [other for other in table.standing if other.at == stop and not loosed.working.spares_blocker]
        for one in (figure, *blockers):
            hurt(table, one, slam, loosed.maker.id, "slam", loosed.means)
        table.stirred.append(Stir("force", stop, loosed.maker))
