"""Catalogue fighters join its maker's side, and act from the next round."""

from collections.abc import Sequence
from math import dist

from msgspec import structs

from game.core.field import distance, reading_order
from game.core.paths import reachable
from game.core.sheet import Sheet
from game.core.table import Table
from game.model.events import Summoned
from game.model.magic import Working
from game.model.naming import by_label, with_free_name
from game.questions.abilities import room_to_summon
from game.systems.muster import enlist
from game.systems.part import Appraiser, Loosed, Part, Phrase, Stage
from game.systems.shoves import is_free

_FARTHEST = 12  # steps to a free cell


class Summon(Part):
    key = "summon"
    holds = tuple[str, ...]
    stage = Stage.FIELD
    rank = 60

    def begin(self, table: Table, loosed: Loosed, value: tuple[str, ...]) -> None:
        maker = loosed.maker
        start = loosed.centre if loosed.working.target in ("cell", "other") else maker.at
        for name in value:
            steps = reachable(table.field, start, _FARTHEST, ())
            free = [cell for cell in steps if is_free(table, cell)]
            if not free or not room_to_summon(table.house, table.figures.values(), maker.side):
                return
            at = min(
                free, key=lambda cell: (distance(cell, start), steps[cell], dist(cell, start), reading_order(cell))
            )
            spec = with_free_name(
                by_label(table.rules.summons[name]), [one.spec.name for one in table.figures.values()]
            )
            spec = structs.replace(
                spec, side=maker.side, at=at, player=maker.spec.player, fate=False, summoner=maker.id
            )
            figure = enlist(table, spec, table.lots.state)
            figure.turn.occupied = True
            table.events.append(Summoned(maker.id, figure.id))

    def worth_to_maker(
        self, prices: Appraiser, working: Working, touched: Sequence[Sheet], value: tuple[str, ...]
    ) -> float:
        view = prices.view
        room = room_to_summon(view.house, view.fighters.values(), prices.maker.side)
        return sum(prices.comrade(view.rules.summons[name]) for name in value[:room])

    def words(self, working: Working, value: tuple[str, ...]) -> list[Phrase]:
        return [("part-summon", {"fighter": name}) for name in value]
