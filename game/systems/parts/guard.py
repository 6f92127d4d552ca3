"""Guard for the rest of the round, given or beaten down."""

from game.core.figure import Figure
from game.core.sheet import Sheet
from game.core.table import Table
from game.model.events import Shifted
from game.model.magic import Working
from game.model.values import Shift
from game.systems.part import Appraiser, Loosed, Part, Phrase, Stage


class GuardChange(Part):
    key = "guard"
    stage = Stage.HARM  # so that a blow of the same working meets what is left
    holds = Shift

    def touch(self, table: Table, loosed: Loosed, figure: Figure, value: int) -> None:
        guard = figure.guard
        had = sum(left for _, left in guard.rolls)
        if value > 0:
            guard.rolls += ((0, value),)
        else:
            rolls = []
            for beat, left in guard.rolls:
                rolls.append((beat, max(0, left + value)))
                value = min(0, left + value)
            guard.rolls = tuple(rolls)
        if change := sum(left for _, left in guard.rolls) - had:
            table.events.append(Shifted(figure.id, "guard", change, had + change))

    def worth(self, prices: Appraiser, working: Working, other: Sheet, value: int) -> float:
        return prices.guard(other, value)

    def words(self, working: Working, value: int) -> list[Phrase]:
        return [("part-guard-up" if value > 0 else "part-guard-down", {"n": abs(value)})]
