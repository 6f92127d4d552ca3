"""Whether a trigger that has been raised fires: its conditions, its limits and its chance."""

import esper

from game.components.effects import Firings
from game.core.dice import face
from game.core.field import distance, reading_order
from game.core.figure import Figure
from game.core.table import Raised, Table
from game.model.events import Intercepted, Triggered
from game.model.gear import Weapon
from game.model.magic import Feature
from game.questions.conditions import conditions_hold
from game.questions.occasions import attack_with


def due(table: Table, raised: Raised, intercepting: bool = False) -> list[tuple[Feature, int]]:
    bearer, other = raised.bearer, raised.other
    if raised.on != "death" and bearer not in table.standing:
        return []
    return [
        (feature, index)
        for feature in raised.features
        for index, trigger in enumerate(feature.when)
        if trigger.on == raised.on and trigger.whose == raised.whose and ("intercept" in trigger.parts) == intercepting
        if not (trigger.within and other and distance(bearer.at, other.at) > trigger.within)
        if conditions_hold(table, trigger, bearer, other, raised.numbers)
    ]


def _count(table: Table, bearer: Figure, key: str) -> tuple[int, int]:
    """In this round, and in all."""
    firings = esper.try_component(bearer.id, Firings) or Firings(())
    _, last, lately, ever = next((one for one in firings.counts if one[0] == key), (key, 0, 0, 0))
    return lately * (last == table.round), ever


def _add_one(table: Table, bearer: Figure, key: str) -> int:
    lately, ever = _count(table, bearer, key)
    others = [one for one in (esper.try_component(bearer.id, Firings) or Firings(())).counts if one[0] != key]
    esper.add_component(bearer.id, Firings((*others, (key, table.round, lately + 1, ever + 1))))
    return ever + 1


def _key_of_every(feature: Feature, index: int) -> str:
    return f"{feature.name} {index}: every"


def count_afresh(bearer: Figure, feature: Feature) -> None:
    """An effect that is caught again starts its `every` from nothing."""
    if firings := esper.try_component(bearer.id, Firings):
        keys = {_key_of_every(feature, index) for index in range(len(feature.when))}
        firings.counts = tuple([one for one in firings.counts if one[0] not in keys])


def fires(table: Table, raised: Raised, feature: Feature, index: int) -> bool:
    """If so, the last event tells of it."""
    bearer, other, trigger, key = raised.bearer, raised.other, feature.when[index], f"{feature.name} {index}"
    lately, ever = _count(table, bearer, key)
    if 0 < trigger.per_turn <= lately or 0 < trigger.per_fight <= ever:
        return False
    if trigger.every > 1 and _add_one(table, bearer, _key_of_every(feature, index)) % trigger.every:
        return False
    rolled = face(bearer.dice, 100) if trigger.chance < 100 else 0
    fired = rolled <= trigger.chance
    table.events.append(Triggered(bearer.id, feature.name, index, other.id if other else 0, rolled, fired))
    if fired and (trigger.per_turn or trigger.per_fight):
        _add_one(table, bearer, key)
    return fired


def whoever_takes(table: Table, attacker: Figure, target: Figure, weapon: Weapon | None) -> Figure:
    """The one whom an attack is made against: its target, unless somebody steps in."""
    for raised in sorted(
        table.onlookers("attacked", target, attack_with(weapon)), key=lambda one: reading_order(one.bearer.at)
    ):
        for feature, index in due(table, raised, intercepting=True):
            if raised.bearer is not attacker and raised.bearer.hp and fires(table, raised, feature, index):
                table.events.append(Intercepted(raised.bearer.id, target.id))
                return raised.bearer
    return target
