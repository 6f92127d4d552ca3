"""The cells turn to other ground, for good."""

from game.core.sheet import Sheet
from game.core.table import Table
from game.model.gear import shoots
from game.model.magic import Working
from game.model.scene import BRUSH, COVER, FIRE, FLAMES, FLOOR, SIGNS, WALKABLE, WALL, WATER
from game.questions.reach import engaged
from game.systems.doors import lay
from game.systems.ground_worth import worth_of_triggers
from game.systems.part import Appraiser, Loosed, Part, Phrase, Stage
from game.systems.shoves import is_free


class Reshape(Part):
    key = "ground"
    stage = Stage.FIELD
    rank = 40

    def begin(self, table: Table, loosed: Loosed, value: str) -> None:
        tiles, tile = table.field.tiles, SIGNS[value]
        cells = [
            cell
            for cell in loosed.cells
            if tiles[cell] in (FLOOR + WATER + COVER + FIRE + FLAMES + BRUSH).replace(tile, "")
            and (tile in WALKABLE or tiles[cell] == COVER or is_free(table, cell))
            and not (tile == WALL and cell in table.field.ways_out)
        ]
        lay(table, loosed.maker, tile, cells)

    def worth(self, prices: Appraiser, working: Working, other: Sheet, value: str) -> float:
        if (terrain := prices.view.rules.terrain.get(value)) and terrain.hurts:
            return worth_of_triggers(prices, other, [one for one in terrain.when if one.on.startswith("turn_")])
        # Bad ground keeps one who must close in under fire for longer.
        walking = not (shoots(other.weapon) or other.spec.spells or engaged(prices.view, other))
        mired = value in ("water", "cover") and walking and prices.view.field.tiles[other.at] != WATER
        return prices.actions(other, -1 / 3) if mired else 0.0

    def words(self, working: Working, value: str) -> list[Phrase]:
        return [("part-ground", {"word": value})]
