"""Whom an attack falls on, and with what."""

from game.core.field import distance
from game.core.table import Figure, Table
from game.model.gear import Weapon


def engaged(table: Table, figure: Figure) -> bool:
    at = figure.position.at
    return any(other.side != figure.side and distance(at, other.position.at) <= 1 for other in table.standing)


def reach_of(weapon: Weapon | None) -> int:
    return (weapon.range or weapon.reach) if weapon else 1


def wanted_gap(who: Figure, target: Figure) -> int:
    """Where an approach ends: with an enemy in reach, or next to an ally."""
    return reach_of(who.weapon) if target.side != who.side else 1


def close_enough(table: Table, who: Figure, target: Figure) -> bool:
    return table.field.reaches(who.position.at, target.position.at, wanted_gap(who, target))


def find_target(table: Table, attacker: Figure, wanted: int, reach: int) -> Figure | None:
    """The enemy who was named, or failing them the nearest in reach."""
    target = table.figures[wanted]
    if target in table.standing and table.field.reaches(attacker.position.at, target.position.at, reach):
        return target
    return _nearest_enemy(table, attacker, reach)


def _nearest_enemy(table: Table, attacker: Figure, reach: int) -> Figure | None:
    at, field = attacker.position.at, table.field
    return min(
        (enemy for enemy in table.enemies(attacker) if field.reaches(at, enemy.position.at, reach)),
        key=lambda e: (distance(at, e.position.at), e.health.hp, e.position.at[1], e.position.at[0]),
        default=None,
    )


def flank_bonus(table: Table, attacker: Figure, target: Figure, weapon: Weapon) -> int:
    others = (enemy for enemy in table.enemies(target) if enemy is not attacker)
    return weapon.flank if any(distance(e.position.at, target.position.at) <= 1 for e in others) else 0
