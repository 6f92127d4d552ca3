"""Damage to one whose push is stopped short, and to whoever stops it. The push deals it."""

from collections.abc import Sequence

from game.core.field import heading
from game.core.sheet import Sheet
from game.core.view import View
from game.model.magic import Working
from game.model.values import Amount, Cell
from game.questions.moves import shove_path
from game.questions.workings import touched_by
from game.systems.part import Appraiser, Part, Phrase, Stage


class Slam(Part):
    key = "slam"
    holds = Amount
    stage = Stage.FIELD
    rank = 21
    harmful = True

    def worth(self, prices: Appraiser, working: Working, other: Sheet, value: int) -> float:
        return prices.hp(other, -value) if _stop(prices.view, prices.maker, working, other) else 0.0

    def worth_to_maker(self, prices: Appraiser, working: Working, touched: Sequence[Sheet], value: int) -> float:
        if working.spares_blocker:
            return 0.0
        view, maker = prices.view, prices.maker
        stoppers = [view.occupant(stop) for one in touched if (stop := _stop(view, maker, working, one))]
        return sum(prices.hp(one, -value) * (1 if one.side == maker.side else -1) for one in stoppers if one)

    def stirs(self, view: View, maker: Sheet, working: Working, centre: Cell, value: int) -> list[tuple[str, Cell]]:
        stops = (_stop(view, maker, working, one) for one in touched_by(view, maker, working, centre))
        return [("force", stop) for stop in stops if stop]

    def words(self, working: Working, value: int) -> list[Phrase]:
        return [("part-slam-alone" if working.spares_blocker else "part-slam", {"n": value})]


def _stop(view: View, maker: Sheet, working: Working, other: Sheet) -> Cell | None:
    return shove_path(view, other.at, heading(maker.at, other.at), working.push)[1]
