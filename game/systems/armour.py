"""What stands between a blow that has passed the guard and its target's HP."""

import esper

from game.components.gear import Durability
from game.core.table import Table
from game.model.events import GearBroke, Struck
from game.model.gear import Worn
from game.systems.blow import Blow, BlowRule
from game.systems.hands import destroy, spec_of
from game.systems.health import wound


class MeetCover(BlowRule):
    def process(self, table: Table, blow: Blow) -> None:
        weapon = blow.weapon
        if weapon and weapon.range and table.field.shelters(blow.target.position.at, blow.attacker.position.at):
            blow.cover = min(blow.left, table.house.cover)
            blow.left -= blow.cover


class HalveFists(BlowRule):
    def process(self, table: Table, blow: Blow) -> None:
        kit = blow.target.kit
        if blow.weapon is None and (kit.helmet or (kit.body and not blow.crit)):
            other_half = blow.left - blow.left // 2
            if table.house.fists == "half_lost":
                blow.halved = other_half
                blow.left -= other_half
            else:
                blow.past_armour = other_half


class FindGaps(BlowRule):
    def process(self, table: Table, blow: Blow) -> None:
        if blow.weapon and blow.weapon.pierce:
            blow.past_armour = blow.left * blow.weapon.pierce // 100


class WearArmour(BlowRule):
    def process(self, table: Table, blow: Blow) -> None:
        kit = blow.target.kit
        helmet_first = table.house.wear == "helmet_first"
        if kit.helmet and helmet_first:
            blow.helmet = self._absorb(table, blow, kit.helmet)
        if kit.body and not blow.crit:
            blow.body = self._absorb(table, blow, kit.body)
        if kit.helmet and not helmet_first:
            blow.helmet = self._absorb(table, blow, kit.helmet)

    def _absorb(self, table: Table, blow: Blow, piece: int) -> int:
        wear = esper.component_for_entity(piece, Durability)
        taken = blow.left - blow.past_armour
        if taken >= wear.left:
            taken = wear.left
            blow.broke += (piece,)
        if taken:
            wear.left -= taken
            blow.left -= taken
            table.clock.last_hurt = table.clock.round
        return taken


class Wound(BlowRule):
    def process(self, table: Table, blow: Blow) -> None:
        target, by, weapon = blow.target, blow.attacker.id, blow.weapon.name if blow.weapon else ""
        if blow.left:
            cause = "crit" if blow.crit else "free_attack" if blow.manner == "free" else "blow" if weapon else "fist"
            wound(table, target, blow.left, by, cause, weapon)
        table.events.append(
            Struck(
                by, target.id, weapon, blow.manner, blow.sides, blow.faces, blow.flat, blow.bonus, blow.charge,
                blow.cover, blow.guard, blow.halved, blow.body, blow.helmet, blow.left, target.health.hp, blow.crit,
            )
        )  # fmt: skip
        for piece in blow.broke:
            spec = spec_of(piece)
            destroy(table, target, piece)
            table.events.append(GearBroke(target.id, spec.name, spec.slot if isinstance(spec, Worn) else ""))
