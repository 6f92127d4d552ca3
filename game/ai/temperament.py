"""Where a temperament overrules judgement."""

from game.ai.footwork import usual_steps
from game.core.paths import refuge
from game.core.sheet import Sheet
from game.core.view import View
from game.model.orders import Decision, Defend, Flee, Orders, Wait
from game.rulesets.legality import is_legal


def reckless(sheet: Sheet) -> bool:
    """Looking ahead won't talk them into a guard or a retreat."""
    temper = sheet.spec.temperament
    return temper is not None and (temper.charges or temper.caution < 50)


def set_in_ways(sheet: Sheet) -> bool:
    """Nor these into another target."""
    temper = sheet.spec.temperament
    return temper is not None and (temper.protects or temper.surrounds)


def flight(view: View, decision: Decision, me: Sheet) -> Orders:
    """The orders of one whose nerve has gone. With no way out there are none, and they turn and fight."""
    temper = me.spec.temperament
    if me.totals.routed:
        return rout(view, decision, me)
    if not temper or me.hp * 100 >= me.max_hp * temper.flee_below or me.totals.rooted:
        return ()
    steps, enemies = usual_steps(view, me), [enemy.at for enemy in view.enemies(me)]
    if not steps or refuge(view.field, me.at, 0, enemies, view.taken()) == me.at not in view.field.ways_out:
        return ()
    return _fleeing(view, decision)


def rout(view: View, decision: Decision, me: Sheet) -> Orders:
    """One who is routed can't attack, so they run even with no way out."""
    if not me.totals.routed or me.channel:
        return ()
    fleeing = () if me.totals.rooted else _fleeing(view, decision)
    return fleeing or ((Defend(),) * (decision.actions - len(decision.given)) if view.has_order(Defend) else (Wait(),))


def _fleeing(view: View, decision: Decision) -> Orders:
    orders = (Flee(),) * (decision.actions - len(decision.given) if decision.question == "orders" else 1)
    return orders if is_legal(view, decision, orders) else ()
