"""Armour worn away, in the order in which a blow meets it. None of it reaches HP."""

import esper

from game.components.gear import Durability
from game.core.figure import Figure
from game.core.sheet import Sheet
from game.core.table import Table
from game.model.events import GearBroke, Shifted
from game.model.magic import Working
from game.model.values import Quantity, mean_of
from game.questions.protection import armour_met
from game.systems.hands import destroy, spec_of
from game.systems.part import Appraiser, Loosed, Part, Phrase


class Corrode(Part):
    key = "corrode"
    holds = Quantity
    harmful = True

    def begin(self, table: Table, loosed: Loosed, value: Quantity) -> int:
        return loosed.amount(table, value)

    def touch(self, table: Table, loosed: Loosed, figure: Figure, value: int) -> None:
        for slot in armour_met(table.house, crit=False):
            if value and loosed.working.slot in ("", slot) and (piece := getattr(figure.kit, slot)):
                wear = esper.component_for_entity(piece, Durability)
                taken = min(value, wear.left)
                wear.left, value, table.clock.last_hurt = wear.left - taken, value - taken, table.clock.round
                table.events.append(Shifted(figure.id, slot, -taken, wear.left))
                if not wear.left:
                    table.events.append(GearBroke(figure.id, spec_of(piece).name, slot))
                    destroy(table, figure, piece)

    def worth(self, prices: Appraiser, working: Working, other: Sheet, value: Quantity) -> float:
        left = getattr(other, working.slot) if working.slot else other.body + other.helmet
        return prices.armour(other, -min(round(mean_of(value)), left))

    def words(self, working: Working, value: Quantity) -> list[Phrase]:
        return [(f"part-corrode-{working.slot}" if working.slot else "part-corrode", {"n": str(value)})]
