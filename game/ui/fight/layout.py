"""Where each part of the fight screen goes, and the parts that any view of a fight has."""

from typing import NamedTuple

from game.core.view import View
from game.text.cells import cells
from game.text.prose import Line
from game.ui.fight.ground import SIZES, SMALLEST, CellSize, size_for
from game.ui.widgets.canvas import Box, Canvas, Span, wrapped

_PANEL_WIDTH = 42
_PANEL_ROWS = 5
_LEAST_TOP = 13
_ROOMY_TOP = 17  # from here on the panel has a row more, for the chance of getting within reach
_LEAST_LOG = 4
_BESIDE_TITLE = 32
_WIDE_BOARD = 50  # under one this wide, the orders fit one row
_LEAST_CLOSE_UP = (15, 8)  # cells


class Layout(NamedTuple):
    cell: CellSize
    board: Box
    orders: Box
    abilities: Box  # under the orders, or where there is no room, on the log's rule
    roster: Box
    panel: Box
    status: Box
    log: Box

    @property
    def drawer(self) -> Box:
        """The status and the log together, for what needs the whole width."""
        return self.status._replace(height=self.log.y + self.log.height - self.status.y)


def _status_rows(view: View) -> int:
    """A hint, the risk, and where armour wears out, the risk to that."""
    return 3 if view.ruleset.blow else 2


def _room(canvas: Canvas, view: View) -> tuple[int, int]:
    """The most characters that the map can have, inside its frame."""
    return canvas.width - _PANEL_WIDTH - 3, canvas.height - 7 - _status_rows(view) - _LEAST_LOG


class Zoom:
    """A field that only fits in the smallest cells is shown close up, for as long as all the fighters fit."""

    def __init__(self) -> None:
        self._close = False
        self._chosen = False  # by the player, so it stays
        self._judged: object = None

    def toggle(self) -> None:
        self._close, self._chosen = not self._close, True

    def size(self, canvas: Canvas, view: View, settled: bool) -> CellSize:
        """`settled`: nobody is moving, so it may change."""
        width, height = room = _room(canvas, view)
        whole, (columns, rows) = size_for(view.field.width, view.field.height, width, height), _LEAST_CLOSE_UP
        near = next((s for s in SIZES[-3:-1] if width // s.width >= columns and height // s.height >= rows), None)
        if whole != SMALLEST:
            return whole
        if not self._chosen and near and (settled or not self._judged) and self._judged != (view.round, room):
            self._judged, places = (view.round, room), [sheet.at for sheet in view.standing()] or [(0, 0)]
            across, down = (max(axis) - min(axis) + (1 if self._close else 3) for axis in zip(*places, strict=True))
            self._close = across <= width // near.width and down <= height // near.height
        if self._close and (near or self._chosen):
            return near or CellSize(4, 2)
        return SMALLEST


def lay_out(canvas: Canvas, view: View, cell: CellSize | None = None) -> Layout:
    width, height, field, status = canvas.width, canvas.height, view.field, _status_rows(view)
    across, down = _room(canvas, view)
    cell = cell or size_for(field.width, field.height, across, down)
    board_width = max(37, min(field.width, across // cell.width) * cell.width + 2)
    count = len(view.fighters)
    modest = max(_LEAST_TOP, height * 5 // 8 - 2)  # the roster may take this much, and the map more
    if field.height * cell.height > down:
        down -= 1
    top = min(field.height, down // cell.height) * cell.height + 4
    top = max(top, _LEAST_TOP, min(modest, 1 + _PANEL_ROWS + 3 * count))
    side = Box(board_width + 1, 1, min(width - board_width - 1, 72), top)
    roster = min(top - _PANEL_ROWS - (top >= _ROOMY_TOP), 2 + 3 * count)
    wide = board_width >= _WIDE_BOARD
    return Layout(
        cell=cell,
        board=Box(0, 1, board_width, top - 2),
        orders=Box(1, top - 1, board_width - 1, 2 - wide),
        abilities=Box(1, top, board_width - 1, 1)
        if wide
        else Box(_BESIDE_TITLE, top + status + 1, width - _BESIDE_TITLE, 1),
        roster=side._replace(height=roster),
        panel=side._replace(y=1 + roster, height=top - roster),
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
