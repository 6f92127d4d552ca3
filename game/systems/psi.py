"""The psi pool: gathering it, spending it, and what a die showing 1 costs."""

from game.core.table import Figure, Rule, Table
from game.model.events import Focused, Pool, PsiChanged
from game.model.house import House
from game.model.orders import Focus
from game.systems.health import hurt
from game.systems.pools import roll_pool


def change_psi(table: Table, figure: Figure, change: int) -> int:
    change = max(change, -figure.psi.pool)
    if change:
        figure.psi.pool += change
        table.events.append(PsiChanged(figure.id, change, figure.psi.pool))
    return change


def spend_psi(table: Table, figure: Figure, declared: int) -> int:
    """As much of it as is still there."""
    return -change_psi(table, figure, -declared)


def ones(house: House, roll: Pool) -> int:
    return roll.faces.count(1) if house.backlash == "ones" else 0


def pay(table: Table, mage: Figure, points: int) -> int:
    """Take points of psi, and return how many the pool was short."""
    short = max(0, points - mage.psi.pool)
    mage.psi.pool -= points - short
    return short


def backlash(table: Table, mage: Figure, short: int) -> None:
    hurt(table, mage, short * table.house.backlash_damage, mage.id, "backlash")


class Focusing(Rule):
    heeds = (Focus,)

    def process(self, table: Table) -> None:
        for who, _, _ in table.acts[Focus]:
            totals = who.totals.bonus
            roll = roll_pool(table.house, who.dice, totals.sorcery, totals.focus)
            gathered = roll.total - 2 * ones(table.house, roll)  # a 1 takes a point in place of giving one
            who.psi.pool = max(0, gathered)
            table.events.append(Focused(who.id, roll, who.psi.pool))
            backlash(table, who, -gathered)
