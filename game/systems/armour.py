"""What stands between a blow that has passed the guard and its target's HP."""

import esper

from game.components.gear import Durability
from game.core.table import Table
from game.model.events import GearBroke, Struck
from game.model.gear import Weapon, Worn, shoots
from game.questions.ailments import is_keen
from game.questions.occasions import attack_with
from game.questions.protection import armour_met, soaked
from game.questions.swings import cover_from
from game.systems.blow import Blow, BlowRule, note_attack
from game.systems.hands import destroy
from game.systems.health import wound


class MeetCover(BlowRule):
    def concerns(self, weapon: Weapon | None, guarded: bool) -> bool:
        return shoots(weapon)

    def process(self, table: Table, blow: Blow) -> None:
        sheltered = table.field.shelters(blow.target.at, blow.attacker.at)
        blow.cover = min(blow.left, cover_from(table.house, blow.weapon, sheltered))
        blow.left -= blow.cover


class HalveFists(BlowRule):
    def concerns(self, weapon: Weapon | None, guarded: bool) -> bool:
        return weapon is None

    def process(self, table: Table, blow: Blow) -> None:
        if any(getattr(blow.target.kit, slot) for slot in armour_met(table.house, blow.crit)):
            other_half = blow.left - blow.left // 2
            if table.house.fists == "half_lost":
                blow.halved = other_half
                blow.left -= other_half
            else:
                blow.past_armour = other_half


class FindGaps(BlowRule):
    def concerns(self, weapon: Weapon | None, guarded: bool) -> bool:
        return weapon is not None and weapon.pierce > 0

    def process(self, table: Table, blow: Blow) -> None:
        if blow.weapon:
            blow.past_armour = blow.left * blow.weapon.pierce // 100


class WearArmour(BlowRule):
    def process(self, table: Table, blow: Blow) -> None:
        if blow.pierce > 0:
            blow.past_armour += (blow.left - blow.past_armour) * min(100, blow.pierce) // 100
        for slot in armour_met(table.house, blow.crit):
            if (piece := getattr(blow.target.kit, slot)) and (taken := blow.left - blow.past_armour):
                wear = esper.component_for_entity(piece, Durability)
                if taken >= wear.left:
                    taken = wear.left
                    blow.broke += (piece,)
                wear.left -= taken
                blow.left -= taken
                table.clock.last_hurt = table.clock.round
                setattr(blow, slot, taken)


class Wound(BlowRule):
    def process(self, table: Table, blow: Blow) -> None:
        target, by, weapon = blow.target, blow.attacker.id, blow.weapon.name if blow.weapon else ""
        hit, soak = blow.hit, soaked(table, target, blow.attacker, blow.left)
        blow.left -= soak
        blow.took = min(blow.left, target.health.hp)
        if target.has_triggers or blow.attacker.has_triggers or table.watched:
            _note(table, blow, hit)
        if blow.left:
            cause = "crit" if blow.crit else "free_attack" if blow.manner == "free" else "blow" if weapon else "fist"
            wound(table, target, blow.left, by, cause, weapon)
        table.events.append(
            Struck(
                by, target.id, weapon, blow.manner, blow.sides, blow.faces, blow.flat, blow.bonus, blow.charge,
                blow.cover, blow.guard, blow.halved, blow.body, blow.helmet, blow.left, target.health.hp, blow.crit,
                blow.more, blow.percent, soak,
            )
        )  # fmt: skip
        for piece in blow.broke:
            spec, _ = target.gear[piece]
            destroy(table, target, piece)
            table.events.append(GearBroke(target.id, spec.name, spec.slot if type(spec) is Worn else ""))


def _note(table: Table, blow: Blow, hit: bool) -> None:
    if blow.manner == "referee":
        return
    keen = bool(blow.faces) and is_keen(table.house, blow.sides, blow.faces[0])
    crit = blow.manner != "through" and (keen if table.house.keen_share else blow.crit)
    parried = not hit and blow.guard > 0 and not shoots(blow.weapon) and blow.manner != "blow"
    armour, guard = blow.body + blow.helmet, sum(left for _, left in blow.target.guard.rolls)
    margin = blow.left + armour + blow.halved if hit else guard
    numbers = {"roll": sum(blow.faces), "damage": blow.took, "armour": armour, "guard": guard, "margin": margin}
    numbers |= attack_with(blow.weapon) if blow.manner != "blow" else {}
    note_attack(table, blow.attacker, blow.target, hit, crit, parried, numbers, armed=blow.weapon is not None)
