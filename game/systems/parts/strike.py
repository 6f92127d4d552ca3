"""A melee attack with the weapon in hand, for a percentage of its damage."""

from typing import Annotated

from msgspec import Meta

from game.core.sheet import Sheet
from game.core.table import Table
from game.model.magic import Working
from game.systems.part import Appraiser, Loosed, Part, Stage
from game.systems.strikes import strike_each


class Strike(Part):
    key = "strike"
    holds = Annotated[int, Meta(ge=1, le=1000)]
    stage = Stage.BLOWS
    harmful = True
    uses_weapon = True

    def begin(self, table: Table, loosed: Loosed, value: int) -> None:
        strike_each(table, loosed, value, shot=False)

    def worth(self, prices: Appraiser, working: Working, other: Sheet, value: int) -> float:
        return prices.strike(other, value, shot=False)
