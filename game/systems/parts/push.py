"""Those touched are thrown back so many cells."""

from game.core.field import distance, heading
from game.core.sheet import Sheet
from game.core.table import Table
from game.model.gear import shoots
from game.model.magic import Working
from game.questions.moves import shove_path
from game.questions.reach import engaged
from game.systems.ground_worth import worth_of_ground
from game.systems.part import Appraiser, Loosed, Part, Stage
from game.systems.shoves import shove


class Push(Part):
    key = "push"
    stage = Stage.FIELD
    rank = 20
    harmful = directed = True

    def begin(self, table: Table, loosed: Loosed, value: int) -> None:
        centre = loosed.centre
        # The outermost go first, to make room for those behind them.
        for figure in sorted(loosed.touched, key=lambda one: (-distance(one.at, centre), one.at)):
            start = loosed.maker.at if figure.at == centre or loosed.working.line else centre
            shove(table, loosed, figure, heading(start, figure.at), value, "push")

    def worth(self, prices: Appraiser, working: Working, other: Sheet, value: int) -> float:
        view = prices.view
        path, _ = shove_path(view, other.at, heading(prices.maker.at, other.at), value)
        holds = [one.name for one in prices.maker.lasting if one.by == other.id and view.rules.effects[one.name].tied]
        freed = sum(prices.effect(prices.maker, name) for name in holds) if path else 0.0
        return freed + self._disorder(prices, other) + worth_of_ground(prices, other, path)

    def _disorder(self, prices: Appraiser, other: Sheet) -> float:
        if other.marked:
            return -prices.wind_up(other)
        # Whoever fights hand to hand must walk back.
        at_grips = not (shoots(other.weapon) or other.spec.spells) and engaged(prices.view, other)
        return prices.actions(other, -0.5) if at_grips else 0.0
