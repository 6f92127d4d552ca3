"""Where each part of the fight screen goes, and the parts that any view of a fight has."""

from typing import NamedTuple

from game.core.view import View
from game.text.cells import cells
from game.text.prose import Line
from game.ui.widgets.canvas import Box, Canvas, Span, wrapped

_PANEL_WIDTH = 42
_PANEL_ROWS = 5


class Layout(NamedTuple):
    board: Box
    orders: Box
    roster: Box
    panel: Box
    status: Box
    log: Box


def lay_out(canvas: Canvas, view: View) -> Layout:
    width, height = canvas.width, canvas.height
    count = len(view.fighters)
    roster = 2 * count if 2 * count <= height // 2 - 4 else count
    wanted = max(view.field.height + 4, 13, 1 + _PANEL_ROWS + roster)
    top = min(wanted, max(13, height * 5 // 8 - 2))
    board_width = max(37, min(view.field.width * 2 + 3, width - _PANEL_WIDTH - 1))
    side = Box(board_width + 1, 1, min(width - board_width - 1, 72), top)
    status = 3 if view.ruleset.blow else 2  # a hint, the risk, and where armour wears out, the risk to that
    return Layout(
        board=Box(0, 1, board_width, top - 2),
        orders=Box(1, top - 1, board_width - 1, 2),
        roster=side._replace(height=top - _PANEL_ROWS),
        panel=side._replace(y=1 + top - _PANEL_ROWS, height=_PANEL_ROWS),
        status=Box(1, top + 1, width - 2, status),
        log=Box(1, top + status + 2, width - 2, height - top - status - 3),
    )


def draw_log(canvas: Canvas, box: Box, log: list[Line], scrolled: int, title: str = "") -> int:
    """Returns how far back it really is: no farther than the first line."""
    rows: list[tuple[Span, ...]] = []
    for line in reversed(log):
        rows[:0] = wrapped(line, box.width)
        if len(rows) >= box.height + scrolled:
            break
    scrolled = max(0, min(scrolled, len(rows) - box.height))
    canvas.rule(0, box.y - 1, canvas.width, title if scrolled else "")
    canvas.rows(box, rows[max(0, len(rows) - box.height - scrolled) :])
    return scrolled


def draw_header(canvas: Canvas, left: str, right: str, ink: str = "plain") -> None:
    start = max(0, canvas.width - cells(right) - 1)
    canvas.put(1, 0, left, "heading", width=start - 3)
    canvas.put(start, 0, right, ink)
