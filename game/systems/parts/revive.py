"""Those touched at 0 HP, and its maker's fallen comrades in its cells, stand again with so many HP."""

from collections.abc import Sequence
from typing import Annotated

import esper
from msgspec import Meta

from game.components.effects import Risen
from game.core.field import reading_order
from game.core.sheet import Sheet
from game.core.table import Table
from game.model.events import Revived
from game.model.magic import Working
from game.systems.part import Appraiser, Loosed, Part
from game.systems.shoves import is_free


class Revive(Part):
    key = "revive"
    holds = Annotated[int, Meta(ge=1, le=1_000_000)]
    rank = 5

    def begin(self, table: Table, loosed: Loosed, value: int) -> None:
        for figure in sorted(table.figures.values(), key=lambda one: reading_order(one.at)):
            fallen = figure not in table.standing and figure.side == loosed.maker.side and figure.at in loosed.cells
            risen = esper.try_component(figure.id, Risen)
            if risen and risen.round == table.round:
                continue  # once a round, or a kill and a revival could answer each other for ever
            if not figure.hp and (figure in loosed.touched or (fallen and is_free(table, figure.at))):
                figure.health.hp = min(value, figure.max_hp)
                table.restore(figure)
                esper.add_component(figure.id, Risen(table.round))
                table.events.append(Revived(loosed.maker.id, figure.id, figure.hp))

    def worth_to_maker(self, prices: Appraiser, working: Working, touched: Sequence[Sheet], value: int) -> float:
        view, me = prices.view, prices.maker
        near = (one for one in view.fighters.values() if view.field.reaches(me.at, one.at, working.radius))
        fallen = [one for one in near if not one.alive and one.side == me.side and not view.occupant(one.at)]
        return sum(prices.comrade(one.spec) * min(1.0, value / one.max_hp) for one in fallen)
