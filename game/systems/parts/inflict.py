"""Ailments and effects that begin."""

from game.core.figure import Figure
from game.core.sheet import Sheet
from game.core.table import Table
from game.model.magic import Working
from game.questions.ailments import can_catch
from game.systems.effects import afflict
from game.systems.part import Appraiser, Loosed, Part, Phrase


class Inflict(Part):
    key = "inflict"
    rank = 40

    def touch(self, table: Table, loosed: Loosed, figure: Figure, value: tuple[str, ...]) -> None:
        for effect in value:
            afflict(table, figure, effect, loosed.culprit)

    def worth(self, prices: Appraiser, working: Working, other: Sheet, value: tuple[str, ...]) -> float:
        fresh = (name for name in value if can_catch(prices.view.rules, other, name, prices.maker.id))
        return sum(prices.effect(other, name) for name in fresh)

    def words(self, working: Working, value: tuple[str, ...]) -> list[Phrase]:
        return [("part-inflict", {"effect": name}) for name in value]
