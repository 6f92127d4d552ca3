"""Fire, shock or any other word: the ground in its cells, and those it touches, may answer it."""

from game.core.sheet import Sheet
from game.core.table import Stir, Table
from game.core.view import View
from game.model.magic import Working
from game.model.values import Cell
from game.questions.occasions import using
from game.questions.workings import area_of
from game.systems.part import Loosed, Part, Phrase, Stage


class Element(Part):
    key = "element"
    holds = str
    stage = Stage.FIELD
    rank = 50

    def begin(self, table: Table, loosed: Loosed, value: str) -> None:
        by = None if loosed.unowned else loosed.maker
        table.stirred += [Stir(value, cell, by) for cell in loosed.cells]
        for figure in loosed.touched:
            table.note("touched", figure, by, using(value))

    def stirs(self, view: View, maker: Sheet, working: Working, centre: Cell, value: str) -> list[tuple[str, Cell]]:
        return [(value, cell) for cell in area_of(view.field, working, maker.at, centre)]

    def words(self, working: Working, value: str) -> list[Phrase]:
        return [("part-element", {"word": value})]
