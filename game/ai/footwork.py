"""Getting at an enemy: the small steps that every tactic shares."""

from game.core.paths import route, steps_between
from game.core.sheet import Sheet
from game.core.view import View
from game.model.gear import Weapon
from game.model.orders import Approach, Open, Order
from game.model.scene import SHUT
from game.questions.moves import steps_for


def in_reach(view: View, me: Sheet, weapon: Weapon | None) -> list[Sheet]:
    """The enemies whom an attack with that weapon in hand could fall on now."""
    adjacent, farther, (x, y) = [], [], me.at
    reach = (weapon.range or weapon.reach) if weapon else 1
    for other in view.fighters.values():
        if other.side != me.side and other.present:
            if -2 < other.at[0] - x < 2 and -2 < other.at[1] - y < 2:
                adjacent.append(other)
            elif reach > 1 and view.field.reaches(me.at, other.at, reach):
                farther.append(other)
    return adjacent if adjacent and weapon and weapon.range else adjacent + farther


def nearest(view: View, me: Sheet) -> Sheet:
    return min(view.enemies(me), key=lambda enemy: (steps_between(view.field, me.at, enemy.at), enemy.hp))


def usual_steps(view: View, me: Sheet) -> int:
    return steps_for(view.house, me.totals, view.house.die // 2 if view.house.move_divisor > 1 else 0)


def close_in(view: View, me: Sheet, target: Sheet) -> Order:
    """Approach, or open the door that is in the way."""
    if view.field.has_doors:
        path = route(view.field, me.at, target.at, ())
        if path and view.field.tiles[path[0]] in SHUT:
            return Open(path[0])
    return Approach(target.id)
