"""Damage that meets guard and armour as a shot with no cover does; with pools, an attack with Melee."""

from game.core.field import reading_order
from game.core.sheet import Sheet
from game.core.table import Table
from game.model.gear import Weapon
from game.model.magic import Working
from game.model.values import Quantity
from game.questions.contests import contest_at
from game.questions.workings import damage_of
from game.systems.blow import Blow
from game.systems.d6_attacks import contest_with
from game.systems.part import Appraiser, Loosed, Part, Stage
from game.systems.pools import pool_twice


class PlainBlow(Part):
    key = "blow"
    holds = Quantity
    stage = Stage.BLOWS
    rank = 10
    harmful = True

    def begin(self, table: Table, loosed: Loosed, value: Quantity) -> None:
        size, maker = damage_of(table.house, loosed.amount(table, value), loosed.roll), loosed.maker
        for figure in sorted(loosed.touched, key=lambda one: reading_order(one.at)):
            if table.ruleset.blow:
                loosed.blows.append(
                    Blow(maker, figure, Weapon(name=loosed.means), "blow", 0, (), size, 0, 0, size, False)
                )
            else:
                terms = contest_at(table, maker, figure, close=True, fist=True)._replace(strength=size)
                roll = pool_twice(table, maker, terms.points, terms.bonus, terms.attack_twice)
                loosed.dealt += contest_with(table, maker, figure, terms, roll, "blow", means=loosed.means).damage

    def worth(self, prices: Appraiser, working: Working, other: Sheet, value: Quantity) -> float:
        return prices.blow(other, value)
