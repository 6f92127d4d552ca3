"""The one fate roll of each player."""

from collections.abc import Callable

import esper

from game.components.effects import FateRoll
from game.core.dice import face
from game.core.figure import Figure
from game.core.table import Rule, Table
from game.model.events import FateRolled
from game.model.orders import Fate, Orders
from game.systems.effects import cure

Accept = Callable[[Table, Figure, Orders], None]


class OfferFate(Rule):
    """Asks the dying one at a time, and comes back to its own phase until none is left to ask."""

    def __init__(self, phase: str) -> None:
        self.phase = phase

    def process(self, table: Table) -> None:
        for figure in table.standing:
            if not figure.health.hp and (fate := esper.try_component(figure.id, FateRoll)) and not fate.declined:
                table.clock.question, table.clock.waiting, table.clock.phase = "fate", (figure.id,), self.phase
                return


def or_fate(accept: Accept) -> Accept:
    def answer(table: Table, figure: Figure, orders: Orders) -> None:
        if table.clock.question != "fate":
            accept(table, figure, orders)
        elif orders == (Fate(take=True),):
            roll_fate(table, figure)
        else:
            esper.component_for_entity(figure.id, FateRoll).declined = True

    return answer


def sharing_fate(table: Table, figure: Figure) -> list[Figure]:
    """One player's fighters."""
    player = figure.spec.player
    return [one for one in table.figures.values() if one.spec.player == player and (player or one.side == figure.side)]


def roll_fate(table: Table, figure: Figure) -> None:
    for other in sharing_fate(table, figure):
        esper.try_remove_component(other.id, FateRoll)
    rolled, needs = face(figure.dice, table.house.fate_die), table.house.fate_needs
    table.events.append(FateRolled(figure.id, rolled, needs, rolled >= needs))
    if rolled >= needs and not figure.health.hp:
        figure.health.hp = 1
        cure(table, figure, "bleeding")
        cure(table, figure, "poison")
