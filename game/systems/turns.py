"""Fighters take turns, and each action is done as it is ordered."""

import esper

from game.components.effects import Winding
from game.core.dice import face
from game.core.figure import Figure
from game.core.table import Rule, Table
from game.model.events import InitiativeRolled, TurnBegan, TurnLost
from game.model.orders import Orders
from game.questions.actions import cost_in_turn
from game.systems.pools import roll_pool
from game.systems.rounds import grant_actions


def acting(table: Table) -> list[Figure]:
    """Whose turn it is: everybody's, where there is no turn order."""
    if not table.turns.fighters:
        return table.standing
    figure = table.figures[table.turns.fighters[table.turns.place]]
    return [figure] if figure in table.standing else []


class Initiative(Rule):
    """Whoever has no place in the turn order yet rolls for one."""

    def process(self, table: Table) -> None:
        table.turns.place = -1
        ranked = []
        for figure in table.standing:
            if figure.id not in table.turns.fighters:
                roll = roll_pool(table.house, figure.dice, figure.totals.athletics, figure.totals.athletics_total)
                table.events.append(InitiativeRolled(figure.id, roll))
                ranked.append((-roll.total, face(table.lots, 2**30), figure.id))
        table.turns.fighters += tuple(entity for _, _, entity in sorted(ranked))


class NextTurn(Rule):
    def process(self, table: Table) -> None:
        turns = table.turns
        for place in range(turns.place + 1, len(turns.fighters)):
            if figure := table.present(turns.fighters[place]):
                turns.place = place
                grant_actions(table, figure)
                table.events.append(TurnBegan(figure.id))
                return
        table.clock.phase = "close"


class WindUp(Rule):
    def process(self, table: Table) -> None:
        for figure in acting(table):
            if esper.try_remove_component(figure.id, Winding) and figure.turn.actions:
                figure.turn.actions = 0
                table.events.append(TurnLost(figure.id, "winding"))


class AskAction(Rule):
    def process(self, table: Table) -> None:
        table.clock.question = "action"
        table.clock.waiting = ()
        for figure in acting(table):
            if figure.turn.actions:
                table.clock.waiting += (figure.id,)
        if not table.clock.waiting:
            table.clock.phase = "turn_end"


def take_action(table: Table, figure: Figure, orders: Orders) -> None:
    turn = figure.turn
    if not orders:
        table.acts, turn.actions = {}, 0
        return
    (order,) = orders
    cost = cost_in_turn(table, figure, order, turn.actions)
    turn.actions -= cost
    turn.spent += cost
    table.acts = {type(order): [(figure, order, ())]}
