"""HP lost, past any guard and armour."""

from game.core.figure import Figure
from game.core.sheet import Sheet
from game.core.table import Table
from game.model.magic import Working
from game.model.values import Quantity, mean_of, variance_of
from game.questions.workings import damage_of
from game.systems.health import hurt
from game.systems.part import Appraiser, Loosed, Part, Stage


class Damage(Part):
    key = "damage"
    stage = Stage.HARM
    harmful = True

    def begin(self, table: Table, loosed: Loosed, value: Quantity) -> int:
        return damage_of(table.house, loosed.amount(table, value), loosed.roll)

    def touch(self, table: Table, loosed: Loosed, figure: Figure, value: int) -> None:
        hurt(table, figure, value, loosed.culprit, loosed.cause, loosed.means)
        loosed.dealt += value

    def worth(self, prices: Appraiser, working: Working, other: Sheet, value: Quantity) -> float:
        return prices.hp(other, -mean_of(value), variance_of(value))
