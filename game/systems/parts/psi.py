"""Psi given, or taken."""

from game.core.figure import Figure
from game.core.sheet import Sheet
from game.core.table import Table
from game.model.magic import Working
from game.systems.part import Appraiser, Loosed, Part, Phrase
from game.systems.psi import change_psi


class PsiChange(Part):
    key = "psi"
    rank = 20

    def touch(self, table: Table, loosed: Loosed, figure: Figure, value: int) -> None:
        change_psi(table, figure, value)

    def worth(self, prices: Appraiser, working: Working, other: Sheet, value: int) -> float:
        return prices.psi(other, value)

    def words(self, working: Working, value: int) -> list[Phrase]:
        return [("part-psi", {"n": f"{value:+}".replace("-", "−")})]
