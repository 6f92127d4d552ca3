"""Whatever is left of this round's orders, or of this turn, is lost; so are a wind-up and a kept spell."""

from game.core.figure import Figure
from game.core.sheet import Sheet
from game.core.table import Table
from game.model.events import TurnLost
from game.model.magic import Working
from game.questions.actions import actions_of
from game.systems.effects import break_wind_up, end_channel
from game.systems.part import Appraiser, Loosed, Part
from game.systems.rounds import cut_short
from game.systems.turns import acting


class Interrupt(Part):
    key = "interrupt"
    harmful = True

    def touch(self, table: Table, loosed: Loosed, figure: Figure, value: bool) -> None:
        break_wind_up(table, figure)
        end_channel(table, figure)
        if figure.actions and figure in acting(table):
            cut_short(table, figure)
            if table.turns.fighters:
                figure.turn.actions = 0
            table.events.append(TurnLost(figure.id, "cut_short"))

    def worth(self, prices: Appraiser, working: Working, other: Sheet, value: bool) -> float:
        actions = actions_of(prices.view.house, other.totals)
        if other.marked:
            return -prices.wind_up(other)
        if other.channel:
            return prices.actions(other, -actions)
        if not prices.view.ruleset.blow or "stun" in other.effects:  # it is not their turn, or they have none
            return 0.0
        return prices.actions(other, -min(actions, prices.later + getattr(working, "first", False)))
