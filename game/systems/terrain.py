"""Ground that answers fire, force and the passing of time."""

from game.core.field import distance, reading_order
from game.core.table import Stir, Table
from game.model.events import GroundStirred
from game.model.scene import SIGNS, TILES, WALKABLE
from game.model.values import Cell
from game.systems.doors import lay
from game.systems.part import Loosed
from game.systems.workings import burst


def answer_stirs(table: Table, answered: set[tuple[str, Cell]]) -> list[Loosed]:
    """Changes the cells that elements have reached, and returns what they let loose. Each answers an element once."""
    stirs, table.stirred = table.stirred, []
    tiles, outcome, changes = table.field.tiles, [], dict[Cell, str]()
    for element, cell, by in sorted(stirs, key=lambda stir: (reading_order(stir.cell), stir.element)):
        terrain = table.rules.terrain.get(TILES[tiles[cell]])
        if terrain is None or cell in changes or (element, cell) in answered or not table.standing:
            continue
        answered.add((element, cell))
        for reaction in (reaction for reaction in terrain.reacts if reaction.to == element):
            maker = by or min(table.standing, key=lambda one: (distance(one.at, cell), reading_order(one.at)))
            loosed = burst(table, maker, reaction, 0, cell, "ground")
            loosed.means, loosed.unowned = terrain.name, by is None
            if reaction.says:
                table.events.append(GroundStirred(maker.id, terrain.name, element, loosed.cells))
            outcome.append(loosed)
            if reaction.becomes and (
                SIGNS[reaction.becomes] in WALKABLE or all(one.at != cell for one in table.standing)
            ):
                changes[cell] = SIGNS[reaction.becomes]
    for tile in sorted(set(changes.values())):
        lay(table, table.standing[0], tile, [cell for cell, becomes in changes.items() if becomes == tile])
    return outcome


def stir_with_time(table: Table) -> None:
    signs = [SIGNS[name] for name, one in table.rules.terrain.items() if any(r.to == "time" for r in one.reacts)]
    if any(sign in row for sign in signs for row in table.field.rows):
        table.stirred += [Stir("time", cell, None) for cell, tile in table.field.tiles.items() if tile in signs]
