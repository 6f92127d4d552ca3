"""Tests against a difficulty."""

from game.core.dice import explode
from game.core.figure import Figure
from game.core.table import Rule, Table
from game.model.events import Pool, Tested
from game.model.orders import Check
from game.systems.pools import roll_pool
from game.systems.psi import spend_psi


def pool_test(table: Table, figure: Figure, characteristic: str, bonus: int) -> Pool:
    totals = figure.totals
    return roll_pool(table.house, figure.dice, getattr(totals, characteristic), bonus + totals.on_total(characteristic))


def plain_test(table: Table, figure: Figure, characteristic: str, bonus: int) -> Pool:
    faces = explode(figure.dice, table.house.die)
    return Pool(faces, 0, bonus, sum(faces) + bonus)


def passes(roll: Pool, difficulty: int) -> bool:
    return not roll.failed and roll.total >= difficulty


def attempt(table: Table, figure: Figure, characteristic: str, difficulty: int, psi: int, door: bool = False) -> bool:
    roll = table.ruleset.test(table, figure, characteristic, spend_psi(table, figure, psi))
    passed = passes(roll, difficulty)
    table.events.append(Tested(figure.id, characteristic, difficulty, roll, passed, door))
    return passed


class Checks(Rule):
    heeds = (Check,)

    def process(self, table: Table) -> None:
        for who, order, _ in table.acts[Check]:
            attempt(table, who, order.characteristic, order.difficulty, order.psi)
