"""The weapon in hand is destroyed."""

from game.core.figure import Figure
from game.core.sheet import Sheet
from game.core.table import Table
from game.model.events import GearBroke
from game.model.magic import Working
from game.systems.hands import destroy
from game.systems.part import Appraiser, Loosed, Part


class Shatter(Part):
    key = "shatter"
    harmful = True

    def touch(self, table: Table, loosed: Loosed, figure: Figure, value: bool) -> None:
        if figure.weapon and figure.weapon.style != "bite":
            table.events.append(GearBroke(figure.id, figure.weapon.name, "weapon"))
            figure.kit.twin = 0
            destroy(table, figure, figure.kit.weapon)

    def worth(self, prices: Appraiser, working: Working, other: Sheet, value: bool) -> float:
        armed = other.weapon and other.weapon.style != "bite"
        return prices.actions(other, -1.5 if other.weapons[1:] else -3) if armed else 0.0
