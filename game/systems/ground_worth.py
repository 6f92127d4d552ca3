"""What the ground is worth, in an AI's prices, to one whom a part puts on it."""

from collections.abc import Iterable

from game.core.sheet import Sheet
from game.model.magic import Trigger
from game.model.values import Cell, mean_of
from game.questions.ailments import proof_against
from game.questions.ground import ground_triggers
from game.systems.part import Appraiser


def worth_of_triggers(prices: Appraiser, other: Sheet, triggers: Iterable[Trigger]) -> float:
    worth, has = 0.0, set(other.effects)
    for trigger in triggers:
        worth += prices.hp(other, -mean_of(trigger.damage)) if trigger.damage else 0.0
        fresh = [name for name in trigger.inflict if name not in has and not proof_against(other, name)]
        worth += sum(prices.effect(other, name) for name in fresh)
        has.update(fresh)
    return worth


def worth_of_ground(prices: Appraiser, other: Sheet, path: list[Cell]) -> float:
    """Of being shoved along those cells."""
    rules, field = prices.view.rules, prices.view.field
    triggers = [trigger for cell in path for trigger in ground_triggers(rules, field, cell, ("enter",))]
    return worth_of_triggers(
        prices, other, triggers + ground_triggers(rules, field, path[-1], ("pushed",)) if path else []
    )
