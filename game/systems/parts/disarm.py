"""The weapon in hand falls to the ground. Teeth and claws don't."""

from game.core.figure import Figure
from game.core.sheet import Sheet
from game.core.table import Table
from game.model.events import Disarmed
from game.model.magic import Working
from game.systems.hands import drop
from game.systems.part import Appraiser, Loosed, Part


class Disarm(Part):
    key = "disarm"
    harmful = True

    def touch(self, table: Table, loosed: Loosed, figure: Figure, value: bool) -> None:
        if figure.weapon and figure.weapon.style != "bite":
            table.events.append(Disarmed(figure.id, figure.weapon.name))
            drop(table, figure, figure.kit.weapon)

    def worth(self, prices: Appraiser, working: Working, other: Sheet, value: bool) -> float:
        return prices.actions(other, -1) if other.weapon and other.weapon.style != "bite" else 0.0
