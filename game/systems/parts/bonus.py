"""A bonus, for so many `turns`."""

from game.components.effects import Charm
from game.core.figure import Figure
from game.core.sheet import Sheet
from game.core.table import Table
from game.model.magic import Spell, Working
from game.model.values import Bonus
from game.systems.effects import charm
from game.systems.part import Appraiser, Loosed, Part, Phrase


class Charming(Part):
    key = "bonus"
    rank = 45

    def touch(self, table: Table, loosed: Loosed, figure: Figure, value: Bonus) -> None:
        working = loosed.working
        keeper = loosed.maker.id if isinstance(working, Spell) and working.upkeep else 0
        # Only the end of its channel lifts a kept charm, so one whose channel is broken already never lands.
        if not keeper or loosed.maker.channel:
            charm(table, figure, Charm(loosed.means, value, working.turns, keeper), working.stacks)

    def worth(self, prices: Appraiser, working: Working, other: Sheet, value: Bonus) -> float:
        if working.name in other.effects and working.stacks == 1:
            return 0.0
        return prices.bonus(other, value, 1 if isinstance(working, Spell) and working.upkeep else working.turns)

    def words(self, working: Working, value: Bonus) -> list[Phrase]:
        words: list[Phrase] = [("part-bonus", {"bonus": value})]
        words += [("part-turns", {"n": working.turns})] if working.turns else []
        return words + ([("part-stacks", {"n": working.stacks})] if working.stacks > 1 else [])
