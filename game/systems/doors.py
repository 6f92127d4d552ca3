"""Opening a door is an action; a barred one must be forced."""

from game.core.field import distance
from game.core.figure import Figure
from game.core.table import Rule, Table
from game.model.events import GroundChanged, Lapsed
from game.model.orders import Open
from game.model.scene import DOOR, OPEN_DOOR, SHUT
from game.model.values import Cell
from game.systems.checks import attempt


class Doors(Rule):
    heeds = (Open,)

    def process(self, table: Table) -> None:
        tiles = table.field.tiles  # as the step began, so two who push one door both get their try
        for who, order, _ in table.acts[Open]:
            if distance(who.position.at, order.at) > 1 or tiles[order.at] not in SHUT:
                table.events.append(Lapsed(who.id, order, "no-door"))
            elif tiles[order.at] == DOOR or attempt(table, who, "athletics", table.house.barred_door, order.psi, True):
                table.reshape(table.field.with_tile([order.at], OPEN_DOOR))
                table.events.append(GroundChanged(who.id, (order.at,), OPEN_DOOR))


def lay(table: Table, maker: Figure, tile: str, cells: list[Cell]) -> None:
    if cells:
        table.reshape(table.field.with_tile(cells, tile))
        table.events.append(GroundChanged(maker.id, tuple(cells), tile))
