"""A shot with the missile weapon in hand, for a percentage of its damage. One load serves for all who are touched."""

from typing import Annotated

from msgspec import Meta

from game.core.sheet import Sheet
from game.core.table import Table
from game.model.gear import shoots
from game.model.magic import Working
from game.questions.reach import weapon_now
from game.systems.part import Appraiser, Loosed, Part, Stage
from game.systems.strikes import strike_each


class Shoot(Part):
    key = "shoot"
    holds = Annotated[int, Meta(ge=1, le=1000)]
    stage = Stage.BLOWS
    harmful = True
    uses_weapon = True

    def begin(self, table: Table, loosed: Loosed, value: int) -> None:
        maker, weapon = loosed.maker, weapon_now(table, loosed.maker)
        loading = maker.gear[maker.kit.weapon][1] if weapon else None
        if weapon and shoots(weapon) and not (loading and loading.left):
            if loading:
                loading.left = weapon.reload
            strike_each(table, loosed, value, shot=True)

    def worth(self, prices: Appraiser, working: Working, other: Sheet, value: int) -> float:
        return prices.strike(other, value, shot=True)
