"""What the ground would do to one who comes onto it, and what an element sets off in it."""

from collections.abc import Collection, Iterable

from game.core.field import Field
from game.model.house import Rules
from game.model.magic import Reaction, Terrain, Trigger
from game.model.scene import TILES
from game.model.values import Cell


def terrain_at(rules: Rules, field: Field, cell: Cell) -> Terrain | None:
    return rules.terrain.get(TILES[field.tiles[cell]])


def ground_triggers(rules: Rules, field: Field, cell: Cell, occasions: Collection[str]) -> list[Trigger]:
    terrain = terrain_at(rules, field, cell)
    return [trigger for trigger in terrain.when if trigger.on in occasions] if terrain else []


def hurts_to_walk_on(rules: Rules, field: Field, cell: Cell) -> bool:
    terrain = terrain_at(rules, field, cell)
    return terrain is not None and terrain.hurts


def set_off(rules: Rules, field: Field, stirs: Iterable[tuple[str, Cell]]) -> list[tuple[Reaction, tuple[Cell, ...]]]:
    """What the ground lets loose when those elements reach those cells, with the cells that each covers."""
    waiting, answered, loosed = list(stirs), set(), []
    for element, cell in waiting:  # it grows as a chain goes on
        terrain = terrain_at(rules, field, cell)
        for reaction in terrain.reacts if terrain and cell not in answered else ():
            if reaction.to == element:
                answered.add(cell)
                loosed.append((reaction, cells := field.area(cell, reaction.radius)))
                waiting += [(spreads, one) for one in cells] if (spreads := reaction.setting("element")) else []
    return loosed
