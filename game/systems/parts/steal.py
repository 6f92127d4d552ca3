"""A supply is taken for good, or failing that a bandage, which the thief can use."""

from game.core.figure import Figure
from game.core.sheet import Sheet
from game.core.table import Table
from game.model.events import Stolen
from game.model.magic import Working
from game.systems.part import Appraiser, Loosed, Part


class Steal(Part):
    key = "steal"
    harmful = True

    def touch(self, table: Table, loosed: Loosed, figure: Figure, value: bool) -> None:
        kit, thief = figure.kit, loosed.maker
        if figure is not thief and kit.supplies:
            table.events.append(Stolen(thief.id, figure.id, kit.supplies[0]))
            kit.supplies = kit.supplies[1:]
        elif figure is not thief and kit.bandages:
            table.events.append(Stolen(thief.id, figure.id, ""))
            kit.bandages, thief.kit.bandages = kit.bandages - 1, thief.kit.bandages + 1

    def worth(self, prices: Appraiser, working: Working, other: Sheet, value: bool) -> float:
        return prices.actions(other, -1) if other.supplies or other.bandages else 0.0
