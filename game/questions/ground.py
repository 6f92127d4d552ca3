"""What the ground would do to one who comes onto it."""

from collections.abc import Collection

from game.core.field import Field
from game.model.house import Rules
from game.model.magic import Terrain, Trigger
from game.model.scene import TILES
from game.model.values import Cell


def terrain_at(rules: Rules, field: Field, cell: Cell) -> Terrain | None:
    return rules.terrain.get(TILES[field.tiles[cell]])


def ground_triggers(rules: Rules, field: Field, cell: Cell, occasions: Collection[str]) -> list[Trigger]:
    terrain = terrain_at(rules, field, cell)
    return [trigger for trigger in terrain.when if trigger.on in occasions] if terrain else []


def hurts_to_walk_on(rules: Rules, field: Field, cell: Cell) -> bool:
    return any(trigger.harmful for trigger in ground_triggers(rules, field, cell, ("enter", "turn_start", "turn_end")))
