"""Damage to one whose push is stopped short, and to whoever stops it. The push deals it."""

from game.core.field import heading
from game.core.sheet import Sheet
from game.model.magic import Working
from game.model.values import Amount
from game.questions.moves import shove_path
from game.systems.part import Appraiser, Part, Stage


class Slam(Part):
    key = "slam"
    holds = Amount
    stage = Stage.FIELD
    rank = 21
    harmful = True

    def worth(self, prices: Appraiser, working: Working, other: Sheet, value: int) -> float:
        view = prices.view
        stop = shove_path(view, other.at, heading(prices.maker.at, other.at), working.push)[1]
        return prices.hp(other, -value) if stop else 0.0
