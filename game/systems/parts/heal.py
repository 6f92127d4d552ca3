"""HP restored."""

from game.core.figure import Figure
from game.core.sheet import Sheet
from game.core.table import Table
from game.model.magic import Working
from game.model.values import Quantity, mean_of
from game.systems.health import mend
from game.systems.part import Appraiser, Loosed, Part


class Healing(Part):
    key = "heal"
    rank = 10

    def begin(self, table: Table, loosed: Loosed, value: Quantity) -> int:
        return loosed.amount(table, value)

    def touch(self, table: Table, loosed: Loosed, figure: Figure, value: int) -> None:
        mend(table, loosed.maker, figure, loosed.means, (), value)

    def worth(self, prices: Appraiser, working: Working, other: Sheet, value: Quantity) -> float:
        return 0.0 if other.totals.unhealable else prices.hp(other, mean_of(value))
