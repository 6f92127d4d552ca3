"""Getting at an enemy: the small steps that every tactic shares."""

from game.core.paths import route, steps_between
from game.core.sheet import Sheet
from game.core.view import View
from game.model.gear import Weapon, reach_of, shoots
from game.model.orders import Approach, Attack, Defend, Move, Open, Order, Wait
from game.model.scene import SHUT
from game.questions.moves import steps_for
from game.questions.reach import engaged, weapon_used
from game.questions.totals import totals_holding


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
    """Approach, or first open the door that is in the way, or go back for a fallen weapon."""
    if me.totals.rooted:
        return Defend() if view.has_order(Defend) else Wait()
    if me.dropped and not me.weapons and not engaged(view, me):
        return Move(me.dropped[0][1])
    if view.field.has_doors:
        path = route(view.field, me.at, target.at, ())
        if path and view.field.tiles[path[0]] in SHUT:
            return Open(path[0])
    return Approach(target.id)


def can_use(view: View, me: Sheet, weapon: Weapon) -> bool:
    """With pools, a shot by one who has no Shooting has no dice."""
    return not weapon.range or bool(view.ruleset.blow) or totals_holding(view.rules, me, weapon).shooting > 0


def spare_weapon(view: View, me: Sheet) -> Weapon | None:
    """For empty hands. One that has fallen within a step comes first."""
    fallen = [weapon for weapon, _ in me.dropped if weapon in me.weapons]
    return next((weapon for weapon in (*fallen, *me.weapons) if can_use(view, me, weapon)), None)


def plain_attack(view: View, me: Sheet, target: Sheet) -> Attack:
    """With one weapon of a twin grip, where a blow with both would be the last for two turns."""
    return Attack(target.id, 0, me.twin and view.house.twin_attacks == "one")
