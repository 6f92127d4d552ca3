"""Its maker appears in the cell."""

from game.core.table import Table
from game.model.events import Moved
from game.systems.part import Loosed, Part, Stage
from game.systems.shoves import is_free


class Blink(Part):
    key = "blink"
    stage = Stage.FIELD
    rank = 10

    def begin(self, table: Table, loosed: Loosed, value: bool) -> None:
        maker = loosed.maker
        if maker.hp and is_free(table, loosed.centre):
            maker.position.at = loosed.centre
            table.events.append(Moved(maker.id, (loosed.centre,), manner="blink"))
