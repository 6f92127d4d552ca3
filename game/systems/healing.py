"""Bandages."""

from game.core.dice import explode
from game.core.field import distance
from game.core.table import Rule, Table
from game.model.events import Lapsed
from game.model.orders import Heal
from game.systems.effects import cure
from game.systems.health import mend


class Bandaging(Rule):
    heeds = (Heal,)

    def process(self, table: Table) -> None:
        for who, order, early in table.acts[Heal]:
            patient = table.present(order.target) if order.target else who
            if not who.kit.bandages:
                table.events.append(Lapsed(who.id, order, "no-bandage"))
            elif not patient or not patient.health.hp or distance(who.position.at, patient.position.at) > 1:
                table.events.append(Lapsed(who.id, order, "no-patient"))
            else:
                who.kit.bandages -= 1
                die = table.house.heal_die
                faces = (early or explode(who.dice, die)) if die else ()
                mend(table, who, patient, "bandage", faces, who.totals.healing)
                cure(table, patient, "bleeding")
