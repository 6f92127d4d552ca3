"""Ailments and effects that end."""

from game.core.figure import Figure
from game.core.sheet import Sheet
from game.core.table import Table
from game.model.magic import Working
from game.systems.effects import cure
from game.systems.part import Appraiser, Loosed, Part, Phrase


class Cure(Part):
    key = "cure"
    rank = 30

    def touch(self, table: Table, loosed: Loosed, figure: Figure, value: tuple[str, ...]) -> None:
        for effect in value:
            cure(table, figure, effect)

    def worth(self, prices: Appraiser, working: Working, other: Sheet, value: tuple[str, ...]) -> float:
        return -sum(prices.effect(other, name) for name in value if name in other.effects)

    def words(self, working: Working, value: tuple[str, ...]) -> list[Phrase]:
        return [("part-cure", {"effect": name}) for name in value]
