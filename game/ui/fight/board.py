"""The map."""

from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import groupby
from operator import itemgetter

from game.core.sheet import Sheet
from game.core.view import View
from game.model.scene import TILES
from game.model.values import Cell
from game.text.diagram import SIDE_SIGNS, tokens
from game.text.language import Language
from game.ui.fight.aiming import Marks
from game.ui.widgets.canvas import Box, Canvas

_INKS = {
    "floor": "faint",
    "wall": "wall",
    "water": "water",
    "cover": "cover",
    "fire": "grave",
    "flames": "harm",
    "brush": "cover",
    "keg": "harm",
    "pillar": "wall",
}
POST = "Ω"


def side_ink(view: View, sheet: Sheet) -> str:
    return f"side{sorted({other.side for other in view.fighters.values()}).index(sheet.side) % 4}"


@dataclass
class Overlay:
    active: int = 0
    cursor: Cell | None = None
    focus: Cell | None = None  # what a map too large for its box keeps in sight
    also: Cell | None = None  # and what else, if there is room
    marks: Marks = field(default_factory=dict)
    signs: dict[Cell, tuple[str, str]] = field(default_factory=dict)  # text and ink, over everything
    landmarks: dict[Cell, tuple[str, str]] = field(default_factory=dict)  # the same, under the fighters
    known: Collection[Cell] | None = None  # None: the whole map
    lit: Collection[Cell] | None = None


class Board:
    """A cell is two characters wide, so that the field looks square."""

    def __init__(self) -> None:
        self._box = Box(0, 0, 0, 0)
        self._corner = (0, 0)

    def cell_at(self, x: int, y: int) -> Cell | None:
        box = self._box
        return (self._corner[0] + (x - box.x) // 2, self._corner[1] + y - box.y) if box.holds(x, y) else None

    def draw(self, canvas: Canvas, frame: Box, say: Language, view: View, overlay: Overlay) -> None:
        ground = view.field
        columns, rows = min(ground.width, (frame.width - 3) // 2), min(ground.height, frame.height - 2)
        left, top = frame.x + 2 + (frame.width - 3 - columns * 2) // 2, frame.y + (frame.height - rows) // 2
        self._box = Box(left, top, columns * 2, rows)
        x, y = overlay.cursor or overlay.focus or (self._corner[0] + columns // 2, self._corner[1] + rows // 2)
        also_x, also_y = overlay.also or (x, y)
        corner_x, corner_y = self._corner = (
            _scrolled(self._corner[0], x, also_x, columns, ground.width),
            _scrolled(self._corner[1], y, also_y, rows, ground.height),
        )
        canvas.frame(frame)
        self._draw_edges(canvas, frame, corner_x + columns < ground.width, corner_y + rows < ground.height)
        things = self._things(say, view, overlay)
        danger = {cell for sheet in view.standing() if sheet.marked for cell in sheet.marked.cells}
        self._draw_beyond(canvas, frame, {sheet.at: things[sheet.at] for sheet in view.standing()})
        focus = overlay.cursor or overlay.focus
        if focus and self._box.holds(*(spot := (left + 2 * (focus[0] - corner_x), top + focus[1] - corner_y))):
            canvas.focus = spot
        for row in range(rows):
            x, cells = left, ((corner_x + column, corner_y + row) for column in range(columns))
            looks = (_look(cell, ground.tiles[cell], things, overlay, cell in danger) for cell in cells)
            for (ink, paper), alike in groupby(looks, key=itemgetter(1, 2)):  # far quicker than a cell at a time
                x = canvas.put(x, top + row, "".join(text for text, _, _ in alike), ink, paper)

    def _draw_edges(self, canvas: Canvas, frame: Box, more_right: bool, more_below: bool) -> None:
        middle_x, middle_y = frame.x + frame.width // 2, frame.y + frame.height // 2
        canvas.put(frame.x, middle_y, "◄" * (self._corner[0] > 0), "quiet")
        canvas.put(frame.x + frame.width - 1, middle_y, "►" * more_right, "quiet")
        canvas.put(middle_x, frame.y, "▲" * (self._corner[1] > 0), "quiet")
        canvas.put(middle_x, frame.y + frame.height - 1, "▼" * more_below, "quiet")

    def _draw_beyond(self, canvas: Canvas, frame: Box, fighters: dict[Cell, tuple[str, str]]) -> None:
        """Whoever is out of the picture stands on its frame."""
        for (x, y), (token, ink) in fighters.items():
            column, row = self._box.x + 2 * (x - self._corner[0]), self._box.y + y - self._corner[1]
            if not self._box.holds(column, row):
                column = max(frame.x, min(frame.x + frame.width - 1, column))
                sign = token[1] if token[1] in SIDE_SIGNS else token[0]
                canvas.put(column, max(frame.y, min(frame.y + frame.height - 1, row)), sign, ink)

    def _things(self, say: Language, view: View, overlay: Overlay) -> dict[Cell, tuple[str, str]]:
        things = {sheet.at: ("† ", "quiet") for sheet in view.fighters.values() if not sheet.alive}
        things |= {at: (") ", "heading") for sheet in view.fighters.values() for _, at in sheet.dropped}
        things |= {view.rules.post.at: (POST + " ", "magic")} if view.rules.post else {}
        things |= overlay.landmarks
        named = tokens(say, view)
        for sheet in view.standing():
            things[sheet.at] = ("@ " if sheet.id == overlay.active else named[sheet.id], side_ink(view, sheet))
        return things | overlay.signs


def _look(
    cell: Cell, tile: str, things: dict[Cell, tuple[str, str]], overlay: Overlay, danger: bool
) -> tuple[str, str, str]:
    """A cell's two characters, its ink and its paper."""
    if overlay.known is not None and cell not in overlay.known:
        return "  ", "plain", ""
    paper, sign = overlay.marks.get(cell, ("", ""))
    if cell in things:
        text, ink = things[cell]
    elif sign in ("•", "*"):
        text, ink = (sign + " " if TILES[tile] == "floor" else tile + sign), "bright"
    else:
        dark = overlay.lit is not None and cell not in overlay.lit
        floor = ":" if sign else "," if dark else "."
        text = tile * 2 if TILES[tile] == "wall" else (floor if tile == "." else tile) + " "
        ink = "faint" if dark else "quiet" if tile == "." and (paper or overlay.lit) else ""
        ink = ink or _INKS.get(TILES[tile], "heading")
    if danger:
        text, paper = text[0] + (text[1:].strip() or "!"), paper or "danger"
    if cell == overlay.cursor:
        text, paper = text[0] + (text[1:].strip() or "◄"), "chosen"
    return text, ink, paper


def _scrolled(corner: int, focus: int, also: int, shown: int, whole: int) -> int:
    """Moves as little as it can to show both with a margin; if both can't be shown, the focus."""
    low, high = sorted((focus, max(focus - shown + 2, min(focus + shown - 2, also))))
    margin = min(shown // 3, (shown - 1 - (high - low)) // 2)
    return max(0, min(whole - shown, max(high + margin - shown + 1, min(corner, low - margin))))
