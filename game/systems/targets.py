"""Telling of an order that goes to somebody other than the one whom it named."""

from game.core.figure import Figure
from game.core.table import Table
from game.model.events import Redirected


def tell_redirection(table: Table, who: Figure, wanted: int, target: int) -> None:
    """That the fallen are passed over needs no telling, and the records of the first edition have no such event."""
    if wanted and wanted != target and table.rules.edition > 1 and table.present(wanted):
        table.events.append(Redirected(who.id, target, wanted))
