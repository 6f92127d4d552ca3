"""An attack of the d100 scale, before its die falls."""

from msgspec import Struct

from game.core.board import Board, P
from game.model.events import Faces
from game.model.gear import Weapon, has_property, shoots
from game.model.house import House
from game.model.values import Bonus
from game.questions.conditions import totals_against
from game.questions.reach import flanked


class Swing(Struct, frozen=True, gc=False):
    """All that is known of a blow before its die falls."""

    sides: int
    flat: int
    bonus: int
    brittle: bool
    more: tuple[int, ...] = ()  # the sides of its further dice
    fumble: int = 0  # how far above its least a roll still fumbles
    crit: int = 0  # the percentage that it gains if a die explodes
    twice: int = 0
    pierce: int = 0  # besides the weapon's own


def swing_of(
    house: House, weapon: Weapon | None, totals: Bonus, shielded: bool = False, flanked: bool = False
) -> Swing:
    """`shielded` and `flanked` are said of the target."""
    if weapon is None:
        bonus = totals.damage + totals.fists + totals.attack
        return Swing(house.fist_die, 0, bonus, False, (), 0, totals.crit, totals.attack_twice, totals.pierce)
    bonus = (totals.aim if weapon.range else totals.damage) + totals.attack
    if flanked:
        bonus += weapon.flank
    if shielded and has_property(weapon, "shield_breaker"):
        bonus += house.shield_breaker
    brittle = house.fumbles and not weapon.sturdy and not totals.sure_grip
    return Swing(
        weapon.damage.sides, weapon.damage.flat, bonus, brittle, weapon.damage.more, max(0, totals.fumble), totals.crit,
        totals.attack_twice, totals.pierce,
    )  # fmt: skip


def swing_at(board: Board[P], attacker: P, target: P, weapon: Weapon | None) -> Swing:
    flanks = weapon is not None and weapon.flank > 0 and flanked(board, attacker, target)
    return swing_of(board.house, weapon, totals_against(board, attacker, target), target.shielded, flanks)


def charge_of(house: House, totals: Bonus, weapon: Weapon | None) -> int:
    """What an attack gains by following its maker's approach."""
    return 0 if shoots(weapon) else max(0, house.charge + totals.charge)


def cover_from(house: House, weapon: Weapon | None, sheltered: bool) -> int:
    return house.cover if sheltered and shoots(weapon) else 0


def fumbles(swing: Swing, faces: Faces) -> bool:
    return swing.brittle and len(faces) == 1 + len(swing.more) and sum(faces) <= len(faces) + swing.fumble


def percent_of(swing: Swing, crit: bool, percent: int = 100) -> int:
    """How much of its roll and bonuses a blow deals."""
    return max(0, percent * (100 + swing.crit) // 100) if crit else percent
