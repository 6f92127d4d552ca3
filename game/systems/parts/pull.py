"""Those touched are dragged so many cells toward its maker."""

from game.core.field import distance, heading
from game.core.sheet import Sheet
from game.core.table import Table
from game.model.magic import Working
from game.model.values import Small
from game.questions.moves import shove_path
from game.systems.ground_worth import worth_of_ground
from game.systems.part import Appraiser, Loosed, Part, Stage
from game.systems.shoves import shove


class Pull(Part):
    key = "pull"
    holds = Small
    stage = Stage.FIELD
    rank = 25
    harmful = directed = True

    def begin(self, table: Table, loosed: Loosed, value: int) -> None:
        maker = loosed.maker
        for figure in sorted(loosed.touched, key=lambda one: (distance(one.at, maker.at), one.at)):
            if figure is not maker:
                shove(
                    table,
                    loosed,
                    figure,
                    heading(figure.at, maker.at),
                    min(value, distance(figure.at, maker.at) - 1),
                    "pull",
                )

    def worth(self, prices: Appraiser, working: Working, other: Sheet, value: int) -> float:
        gap = distance(other.at, prices.maker.at)
        path, _ = shove_path(prices.view, other.at, heading(other.at, prices.maker.at), min(value, gap - 1))
        return self._disorder(prices, other, gap, value) + worth_of_ground(prices, other, path)

    def _disorder(self, prices: Appraiser, other: Sheet, gap: int, value: int) -> float:
        if other.marked:
            return -prices.wind_up(other)
        # It costs most to one who was doing well from afar.
        return prices.actions(other, -1) if 1 < gap <= value + 1 and (other.reach > 1 or other.spec.spells) else 0.0
