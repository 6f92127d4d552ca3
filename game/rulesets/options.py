"""The orders that a fighter could sensibly give next. A move may name any legal cell; these are the near ones."""

from collections.abc import Iterator, Sequence

from game.core.field import distance
from game.core.paths import reachable
from game.core.sheet import Sheet
from game.core.view import View
from game.model import orders as o
from game.model.magic import Working
from game.model.scene import SHUT
from game.model.values import DEFENCES, Cell
from game.questions.abilities import ready_abilities
from game.questions.contests import may_attack
from game.questions.moves import steps_for
from game.questions.workings import supply_named
from game.rulesets.legality import is_legal


def options(view: View, decision: o.Decision, chosen: Sequence[o.Order] = ()) -> list[o.Order]:
    """Each order that may follow those chosen."""
    return [order for order in _candidates(view, view.decider(decision)) if is_legal(view, decision, (*chosen, order))]


def aims(view: View, me: Sheet, working: Working) -> list[tuple[int, Cell | None]]:
    """Targets in range, as a cast or a use names them."""
    if working.target == "self":
        return [(0, None)]
    if working.target == "cell":
        cells = dict.fromkeys(near for sheet in view.standing() for near in view.field.area(sheet.at, 1))
        return [(0, cell) for cell in cells if view.field.reaches(me.at, cell, working.range)]
    others = view.enemies(me) if working.target == "enemy" else [me, *view.allies(me)]
    return [(other.id, None) for other in others if view.field.reaches(me.at, other.at, working.range)]


def _candidates(view: View, me: Sheet) -> Iterator[o.Order]:
    yield from (o.Defend(), o.Flee(), o.Wait(), o.Roll(), o.Focus(), o.Release(), o.Fate(True), o.Fate(False))
    for enemy in view.enemies(me):
        yield from [o.Attack(enemy.id)] * may_attack(view.house, me.winding)
        yield o.Approach(enemy.id)
    steps = steps_for(view.house, me.totals, 0)
    yield from (o.Move(cell) for cell in reachable(view.field, me.at, steps, view.taken()) if cell != me.at)
    yield from (o.Open(cell) for cell in view.field.around(me.at) if view.field.tiles[cell] in SHUT)
    for name in dict.fromkeys(item.spec.name for item in me.items):
        yield from (o.Stow(name), o.Draw(name))
    if me.loading:
        yield o.Reload()
    if me.bandages:
        yield from (o.Heal(ally.id) for ally in (me, *view.allies(me)) if distance(me.at, ally.at) <= 1)
    yield from (o.Stance(defence) for defence in DEFENCES if defence != me.stance)
    for spell in me.spec.spells:
        yield from (o.Cast(spell.name, *aim) for aim in aims(view, me, spell))
    for name in dict.fromkeys(me.supplies):
        yield from (o.Use(name, *aim) for aim in aims(view, me, supply_named(me.spec, name)))
    for ability in ready_abilities(me):
        yield from (o.Use(ability.name, *aim) for aim in aims(view, me, ability))
