"""The map."""

from collections.abc import Iterable
from math import ceil

from game.core.field import Field, heading
from game.core.sheet import Sheet
from game.core.view import View
from game.model.scene import FLOOR, WALL
from game.model.values import Cell
from game.text.diagram import SIDE_SIGNS, tokens
from game.text.intents import told_area
from game.text.language import Language
from game.ui.fight.ground import SMALLEST, SOLID, CellSize, blank, stamp
from game.ui.fight.overlay import Flight, Marks, Overlay
from game.ui.fight.signs import GUARD, WESTWARD, health_ink, intent_sign, side_ink
from game.ui.widgets.canvas import Box, Canvas, Span, Stamp

POST = "Ω"
_LEVELS = "▁▂▃▄▅▆"
_STROKES = {(1, 0): "─", (0, 1): "│", (1, 1): "\\", (1, -1): "/"}
_TRAIL = 3
_LOUD = ("flash", "area", "chosen")  # papers that cover a side's tint, and danger


class Board:
    """It remembers where it was last drawn, for the mouse and for scrolling."""

    def __init__(self) -> None:
        self._box = Box(0, 0, 0, 0)
        self._corner = (0, 0)
        self._size = SMALLEST

    def cell_at(self, x: int, y: int) -> Cell | None:
        box, (width, height) = self._box, self._size
        if not box.holds(x, y):
            return None
        return self._corner[0] + (x - box.x) // width, self._corner[1] + (y - box.y) // height

    def _place(self, cell: Cell) -> tuple[int, int]:
        """Its top left character."""
        (width, height), (left, top) = self._size, self._corner
        return self._box.x + (cell[0] - left) * width, self._box.y + (cell[1] - top) * height

    def _middle(self, cell: Cell) -> tuple[int, int]:
        (x, y), (dx, dy) = self._place(cell), self._size.middle
        return x + dx, y + dy

    def _shows(self, cell: Cell) -> bool:
        return self._box.holds(*self._place(cell))

    def draw(self, canvas: Canvas, frame: Box, say: Language, view: View, overlay: Overlay, size: CellSize) -> None:
        self._size = size
        columns, rows = self._scroll(frame, view, overlay)
        left, top = self._corner
        canvas.frame(frame)
        self._draw_edges(canvas, frame, left + columns < view.field.width, top + rows < view.field.height)
        standing = {sheet.at: sheet for sheet in view.standing()}
        danger = {cell for sheet in standing.values() for cell in _threatened(view, sheet)}
        things = _things(view, overlay)
        marks, covered = self._marks(view, overlay, danger), standing.keys() | things.keys()
        grid = [
            [self._stamp(view.field, (x, y), overlay, marks, (x, y) in covered) for x in range(left, left + columns)]
            for y in range(top, top + rows)
        ]
        canvas.mosaic(self._box.x, self._box.y, grid)
        for cell, (text, ink) in things.items():
            if self._shows(cell) and cell not in standing and (overlay.known is None or cell in overlay.known):
                canvas.put(*self._middle(cell), text.strip(), ink)
        corners = {overlay.quarry: ("×", "heading")} if overlay.quarry and self._size != SMALLEST else {}
        corners |= {cell: ("!", "bright") for cell in danger if cell in covered or marks[cell][1] != "!"}
        corners |= {overlay.cursor: ("◄", "bright")} if overlay.cursor else {}
        self._draw_corners(canvas, corners)
        named = tokens(say, view) | {overlay.active: "@"}
        for at in sorted(standing):
            sheet = standing[at]
            if not self._shows(at):
                self._draw_beyond(canvas, frame, at, named[sheet.id], side_ink(view, sheet))
            elif overlay.known is None or at in overlay.known:
                self._draw_fighter(canvas, view, sheet, named[sheet.id].strip(), at in corners)
        self._draw_motion(canvas, overlay)
        if (focus := overlay.cursor or overlay.focus) and self._shows(focus):
            canvas.focus = self._middle(focus)

    def _scroll(self, frame: Box, view: View, overlay: Overlay) -> tuple[int, int]:
        """Returns how many columns and rows of cells are shown."""
        ground, (width, height), (left, top) = view.field, self._size, self._corner
        columns, rows = min(ground.width, (frame.width - 2) // width), min(ground.height, (frame.height - 2) // height)
        x, y = frame.x + (frame.width - columns * width + 1) // 2, frame.y + (frame.height - rows * height) // 2
        self._box = Box(x, y, columns * width, rows * height)
        wanted = [*filter(None, [overlay.cursor, overlay.focus, overlay.also])]
        wanted += [sheet.at for sheet in view.standing()]
        wanted += [cell for cell in overlay.landmarks if cell in (overlay.lit or ())]
        self._corner = (
            _scrolled(left, (x for x, _ in wanted), columns, ground.width),
            _scrolled(top, (y for _, y in wanted), rows, ground.height),
        )
        return columns, rows

    def _marks(self, view: View, overlay: Overlay, danger: set[Cell]) -> Marks:
        marks = dict(overlay.marks)
        for cell in danger:
            paper, sign = marks.get(cell, ("", ""))
            marks[cell] = (paper if paper in _LOUD else "danger"), (sign if sign in ("•", "*") else "!")
        for sheet in view.standing():
            paper, sign = marks.get(sheet.at, ("", ""))
            if paper not in _LOUD and not (paper == "danger" and self._size == SMALLEST):
                marks[sheet.at] = f"{side_ink(view, sheet)}_tint", sign
        if overlay.cursor:
            marks[overlay.cursor] = "chosen", marks.get(overlay.cursor, ("", ""))[1]
        return marks

    def _stamp(self, ground: Field, cell: Cell, overlay: Overlay, marks: Marks, covered: bool) -> Stamp:
        if overlay.known is not None and cell not in overlay.known:
            return blank(self._size, "chosen" if cell == overlay.cursor else "")
        tile, (x, y) = ground.tiles[cell], cell
        odd = ground.tiles.get((x, y + 1), WALL) != WALL if tile == WALL else tile == FLOOR and (x + y) % 2 == 1
        dark = overlay.lit is not None and cell not in overlay.lit
        look = stamp(self._size, tile, odd, dark, *marks.get(cell, ("", "")))
        return blank(self._size, look.paper) if covered else look

    def _draw_corners(self, canvas: Canvas, corners: dict[Cell, Span]) -> None:
        """Signs that say what a paper does, for where papers can't be told apart."""
        width, height = self._size
        for cell, (sign, ink) in corners.items():
            if self._shows(cell):
                x, y = self._place(cell)
                canvas.put(x + width - 1, y + height - 1, sign, ink, "chosen" if sign == "◄" else "")

    def _draw_fighter(self, canvas: Canvas, view: View, sheet: Sheet, token: str, cornered: bool) -> None:
        (width, height), (left, top), (x, y) = self._size, self._place(sheet.at), self._middle(sheet.at)
        sign, sign_ink = intent_sign(view, sheet)
        before, after = (sign, "") if sign and sign in WESTWARD else ("", sign)
        if sign == GUARD and len(token) + 2 <= width:
            before = "["
        spans = [(before, sign_ink), (token, side_ink(view, sheet)), (after, sign_ink)]
        if (length := len(before + token + after)) <= width:
            canvas.spans(max(left, min(x - len(before), left + width - length)), y, spans, width)
        else:
            canvas.put(left, y, *spans[1])
            if chr(canvas.console.ch[y, left - 1]) in " │" + SOLID + _LEVELS:
                # The neighbour's spare half is lent.
                canvas.put(left - 1, y, "[" if sign == GUARD else sign, sign_ink, f"{side_ink(view, sheet)}_tint")
        if height > 1:
            pips = width - cornered if width < 4 else width - 1 - (width > 4)
            halves = max(1, min(ceil(2 * pips * sheet.hp / sheet.max_hp), 2 * pips - (sheet.hp < sheet.max_hp)))
            bar = [
                ("▬" * (halves // 2) + "-" * (halves % 2), health_ink(sheet)),
                ("·" * (pips - ceil(halves / 2)), "quiet"),
            ]
            canvas.spans(left + (width >= 5), top + height - 1 - (height > 3), bar, pips)
        elif length == 1 and not cornered and sheet.hp < sheet.max_hp:
            canvas.put(left + 1, y, _LEVELS[max(0, len(_LEVELS) * sheet.hp // sheet.max_hp)], health_ink(sheet))

    def _draw_motion(self, canvas: Canvas, overlay: Overlay) -> None:
        box = self._box
        if overlay.flight:
            for (x, y), span in self._trail(overlay.flight):
                if box.holds(x, y):
                    canvas.put(x, y, *span)
        for cell, (text, ink) in overlay.captions.items():
            if self._shows(cell):
                x, y = self._middle(cell)
                x = max(box.x, min(x - (len(text) - 1) // 2, box.x + box.width - len(text)))
                canvas.put(x, y - 1, text, ink, "floor_tint")

    def _trail(self, flight: Flight) -> list[tuple[tuple[int, int], Span]]:
        """From character to character, so that it is smooth on large cells. The head comes last."""
        (x, y), (end_x, end_y) = self._middle(flight.start), self._middle(flight.end)
        dx, dy = heading(flight.start, flight.end)
        stroke = _STROKES.get((dx, dy)) or _STROKES.get((-dx, -dy), "*")
        steps = max(abs(end_x - x), abs(end_y - y), 1)
        head = max(1, ceil(flight.progress * (steps - 1)))
        return [
            (
                (x + round((end_x - x) * step / steps), y + round((end_y - y) * step / steps)),
                (flight.sign or stroke, flight.ink) if step == head else ("·" if flight.sign else stroke, "quiet"),
            )
            for step in range(max(1, head - _TRAIL), head + 1)
        ]

    def _draw_edges(self, canvas: Canvas, frame: Box, more_right: bool, more_below: bool) -> None:
        middle_x, middle_y = frame.x + frame.width // 2, frame.y + frame.height // 2
        canvas.put(frame.x, middle_y, "◄" * (self._corner[0] > 0), "quiet")
        canvas.put(frame.x + frame.width - 1, middle_y, "►" * more_right, "quiet")
        canvas.put(middle_x, frame.y, "▲" * (self._corner[1] > 0), "quiet")
        canvas.put(middle_x, frame.y + frame.height - 1, "▼" * more_below, "quiet")

    def _draw_beyond(self, canvas: Canvas, frame: Box, at: Cell, token: str, ink: str) -> None:
        """Whoever is out of the picture stands on its frame."""
        (x, y), box = self._middle(at), self._box
        x = frame.x if x < box.x else frame.x + frame.width - 1 if x >= box.x + box.width else x
        y = frame.y if y < box.y else frame.y + frame.height - 1 if y >= box.y + box.height else y
        canvas.put(x, y, token[-1] if token[-1] in SIDE_SIGNS else token[0], ink)


def _threatened(view: View, sheet: Sheet) -> tuple[Cell, ...]:
    return sheet.marked.cells if sheet.marked else told_area(view, sheet)


def _things(view: View, overlay: Overlay) -> dict[Cell, Span]:
    things = {sheet.at: ("†", "quiet") for sheet in view.fighters.values() if not sheet.alive}
    things |= {at: (")", "heading") for sheet in view.fighters.values() for _, at in sheet.dropped}
    things |= {view.rules.post.at: (POST, "magic")} if view.rules.post else {}
    return things | overlay.landmarks


def _scrolled(corner: int, wanted: Iterable[int], shown: int, whole: int) -> int:
    """Moves as little as it can to show, with a margin, as many of them as it can. The first matter most."""
    low = high = -1
    for place in wanted:
        if low < 0:
            low = high = place
        elif max(high, place) - min(low, place) < shown:
            low, high = min(low, place), max(high, place)
    if low >= 0:
        margin = min(shown // 3, (shown - 1 - (high - low)) // 2)
        corner = max(high + margin - shown + 1, min(corner, low - margin))
    return max(0, min(whole - shown, corner))
