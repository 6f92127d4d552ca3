"""The psi pool: gathering it, spending it, and what a die showing 1 costs."""

from game.core.figure import Figure
from game.core.table import Rule, Table
from game.model.events import Focused, PsiChanged, PsiFellShort
from game.model.orders import Focus
from game.questions.psi import backlash_of, gathered, shortfall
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
    if declared > figure.psi.pool and table.rules.edition > 1:
        table.events.append(PsiFellShort(figure.id, declared, figure.psi.pool))
    return -change_psi(table, figure, -declared)


def pay(table: Table, mage: Figure, points: int) -> int:
    """Take points of psi, and return how many the pool was short."""
    short = shortfall(points, mage.psi.pool)
    mage.psi.pool -= points - short
    return short


def backlash(table: Table, mage: Figure, short: int) -> None:
    hurt(table, mage, backlash_of(table.house, short), mage.id, "backlash")


class Focusing(Rule):
    heeds = (Focus,)

    def process(self, table: Table) -> None:
        for who, _, _ in table.acts[Focus]:
            totals = who.totals
            roll = roll_pool(table.house, who.dice, totals.sorcery, totals.focus)
            pool = gathered(table.house, roll.total, roll.faces.count(1))
            who.psi.pool = max(0, pool)
            table.events.append(Focused(who.id, roll, who.psi.pool))
            backlash(table, who, -pool)
