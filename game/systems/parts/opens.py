"""Doors open."""

from game.core.table import Table
from game.model.scene import OPEN_DOOR, SHUT
from game.systems.doors import lay
from game.systems.part import Loosed, Part, Stage


class Opens(Part):
    key = "opens"
    stage = Stage.FIELD
    rank = 30

    def begin(self, table: Table, loosed: Loosed, value: bool) -> None:
        lay(table, loosed.maker, OPEN_DOOR, [cell for cell in loosed.cells if table.field.tiles[cell] in SHUT])
