"""Noting what fighters do at close quarters, once their orders are shown."""

import esper

from game.components.combatant import PastOrders
from game.components.effects import Impending
from game.core.table import FEATURES, Rule, Table
from game.questions.past_orders import answer_to_wind_up, way_of
from game.questions.reach import at_close_quarters

_ROUNDS_KEPT = 5


class NoteOrders(Rule):
    needs = FEATURES

    def process(self, table: Table) -> None:
        winding = any(esper.has_component(figure.id, Impending) for figure in table.standing)
        for figure in table.standing:
            if figure.turn.actions:
                answer = answer_to_wind_up(table, figure, figure.plan.orders) if winding else ()
                if answer or at_close_quarters(table, figure):
                    rounds = (way_of(figure.plan.orders) + answer, *figure.past[: _ROUNDS_KEPT - 1])
                    esper.add_component(figure.id, PastOrders(rounds))

    def idle(self, table: Table) -> bool:
        return True  # it changes nothing that a rule reads
