"""Getting at an enemy: the small steps that every tactic shares."""

from game.core.paths import route, steps_between
from game.core.sheet import Sheet
from game.core.view import View
from game.model.gear import Weapon, reach_of, shoots
from game.model.orders import Approach, Open, Order
from game.model.scene import SHUT
from game.questions.moves import steps_for
from game.questions.reach import weapon_used


def in_reach(view: View, me: Sheet, weapon: Weapon | None) -> list[Sheet]:
    """The enemies whom an attack with that weapon in hand could fall on now, the adjacent first."""
    adjacent, others, (x, y) = [], [], me.at
    for other in view.fighters.values():
        if other.side != me.side and other.present:
            if -2 < other.at[0] - x < 2 and -2 < other.at[1] - y < 2:
                adjacent.append(other)
            else:
                others.append(other)
    if others and (reach := reach_of(weapon_used(weapon, bool(adjacent)))) > 1:
        return adjacent + [other for other in others if view.field.reaches(me.at, other.at, reach)]
    return adjacent


def keeps_back(sheet: Sheet) -> bool:
    return bool(sheet.spec.spells) or shoots(sheet.weapon)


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
