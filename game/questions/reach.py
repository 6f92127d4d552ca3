"""What reaches whom, and with what."""

from game.core.board import Board, P
from game.core.field import beyond, distance, reading_order
from game.model.gear import Weapon, has_property, reach_of
from game.model.values import Cell


def engaged(board: Board[P], who: P, at: Cell | None = None) -> bool:
    x, y = at or who.at
    for enemy in board.enemies(who):
        i, j = enemy.at
        if -2 < i - x < 2 and -2 < j - y < 2:
            return True
    return False


def at_close_quarters(board: Board[P], who: P) -> bool:
    """Beside an enemy, or with one at the end of a long weapon."""
    if (weapon := who.weapon) and weapon.reach > 1 and not weapon.range:
        return any(can_strike(board, who, enemy.at) for enemy in board.enemies(who))
    return engaged(board, who)


def weapon_used(weapon: Weapon | None, close: bool) -> Weapon | None:
    """`close`: an enemy is adjacent, so a missile weapon is only something to hit with."""
    return None if close and weapon and weapon.range else weapon


def weapon_now(board: Board[P], who: P, at: Cell | None = None) -> Weapon | None:
    """What their attack is made with, as things stand."""
    weapon = who.weapon
    return weapon_used(weapon, engaged(board, who, at)) if weapon and weapon.range else weapon


def can_strike(board: Board[P], who: P, target: Cell, at: Cell | None = None) -> bool:
    return board.field.reaches(at or who.at, target, reach_of(weapon_now(board, who, at)))


def find_target(board: Board[P], attacker: P, wanted: int, reach: int) -> P | None:
    """The enemy who was named, or failing them the nearest in reach."""
    at, field, target = attacker.at, board.field, board.present(wanted)
    if target and field.reaches(at, target.at, reach):
        return target
    return min(
        (enemy for enemy in board.enemies(attacker) if field.reaches(at, enemy.at, reach)),
        key=lambda enemy: (distance(at, enemy.at), enemy.hp, reading_order(enemy.at)),
        default=None,
    )


def flanked(board: Board[P], attacker: P, target: P) -> bool:
    return any(other.id != attacker.id and distance(other.at, target.at) <= 1 for other in board.enemies(target))


def next_in_line(board: Board[P], attacker: P, target: P, weapon: Weapon | None) -> P | None:
    """Whom a critical hit goes on to."""
    if not has_property(weapon, "piercing_shot"):
        return None
    behind = beyond(attacker.at, target.at)
    return next((enemy for enemy in board.enemies(attacker) if enemy.at == behind), None)
