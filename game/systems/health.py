"""Losing and regaining HP."""

from game.core.figure import Figure
from game.core.table import Table
from game.model.events import Faces, Healed, Hurt, Unhealed
from game.questions.occasions import harm_by


def wound(table: Table, victim: Figure, damage: int, by: int, cause: str, means: str) -> None:
    health = victim.health
    if damage <= 0 or not health.hp:
        return
    table.clock.last_hurt = table.clock.round
    if victim.features or table.watched:
        table.note("harmed", victim, table.figures.get(by), {"damage": min(damage, health.hp), **harm_by(cause)})
    if damage < health.hp:
        health.hp -= damage
    else:
        health.hp = 0
        health.felled = (by, cause, means)
        if by and by != victim.id:
            table.note("kill", table.figures[by], victim, harm_by(cause))


def hurt(table: Table, victim: Figure, damage: int, by: int, cause: str, means: str = "") -> None:
    """A wound that no other event tells of."""
    if damage > 0:
        wound(table, victim, damage, by, cause, means)
        table.events.append(Hurt(victim.id, by, cause, means, damage, victim.health.hp))


def mend(table: Table, healer: Figure, patient: Figure, means: str, faces: Faces, bonus: int) -> None:
    health = patient.health
    if health.hp and patient.totals.unhealable:
        table.events.append(Unhealed(patient.id))
    elif health.hp:
        gained = max(0, min(sum(faces) + bonus, health.max_hp - health.hp))
        health.hp += gained
        table.events.append(Healed(healer.id, patient.id, means, faces, bonus, gained, health.hp))
