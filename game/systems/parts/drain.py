"""A percentage of the damage heals its maker. A trigger that deals none drains the blow that raised it."""

from collections.abc import Sequence

from game.core.sheet import Sheet
from game.core.table import Table
from game.model.magic import Working
from game.systems.health import mend
from game.systems.part import Appraiser, Loosed, Part


class Drain(Part):
    key = "drain"
    rank = 0

    def begin(self, table: Table, loosed: Loosed, value: int) -> None:
        if gained := loosed.dealt * value // 100:
            mend(table, loosed.maker, loosed.maker, loosed.means, (), gained)

    def worth_to_maker(self, prices: Appraiser, working: Working, touched: Sequence[Sheet], value: int) -> float:
        return prices.hp(prices.maker, prices.dealt * value / 100)
