"""Everybody's bars, beside the map."""

from collections.abc import Collection
from math import ceil

from game.core.sheet import Sheet
from game.core.view import View
from game.model.gear import Worn
from game.systems.muster import worn_pieces
from game.text.cells import cells
from game.text.diagram import tokens
from game.text.language import Language
from game.text.sheets import armed_with, condition
from game.ui.fight.board import side_ink
from game.ui.widgets.canvas import Box, Canvas

_LEVELS = "·▁▂▃▄▅▆"


def _full(sheet: Sheet, slot: str) -> int:
    pieces: list[tuple[Worn, int]] = worn_pieces(sheet.spec)
    return next((max(left, piece.durability) for piece, left in pieces if piece.slot == slot), 0)


def _health_ink(sheet: Sheet) -> str:
    return "good" if sheet.hp * 3 > sheet.max_hp else "grave"


def draw_roster(canvas: Canvas, box: Box, say: Language, view: View, active: int, wanted: Collection[int] = ()) -> None:
    """Two rows each when there is room, else one; a crowd goes in two columns under one fighter in full."""
    roster, room = _Roster(canvas, box, say, view, active, wanted), box.height - 1
    # The fallen are the first to be left out.
    sheets = sorted(view.fighters.values(), key=lambda sheet: (not sheet.present, sheet.id not in (active, *wanted)))
    standing = len(view.standing())
    roster.headings()
    if standing <= room:
        shown = sorted(sheets[:room], key=lambda sheet: (sheet.side, sheet.id))
        roomy = len(shown) * 2 <= room
        for row, sheet in enumerate(shown):
            roster.in_full(box.y + 1 + row * (1 + roomy), sheet, roomy)
        return
    roster.in_full(box.y + 1, min(sheets, key=lambda sheet: (sheet.id not in wanted, sheet.id != active)), False)
    rows, half = room - 1, box.width // 2
    if standing > 2 * rows:
        canvas.put(box.x, box.y, say("fight-more", n=standing - 2 * rows), "quiet", width=roster.name_width + 2)
    shown = sorted(sheets[: min(standing, 2 * rows)], key=lambda sheet: (sheet.side, sheet.id))
    first_side = sum(sheet.side == shown[0].side for sheet in shown)
    split = max(len(shown) - rows, min(first_side, rows))
    for column, group in enumerate((shown[:split], shown[split:])):
        for row, sheet in enumerate(group):
            roster.in_brief(box.x + column * half, box.y + 2 + row, half - 1, sheet)


class _Roster:
    def __init__(
        self, canvas: Canvas, box: Box, say: Language, view: View, active: int, wanted: Collection[int]
    ) -> None:
        self.canvas, self.box, self.say, self.view, self.wanted = canvas, box, say, view, wanted
        everyone = view.fighters.values()
        self.tokens = tokens(say, view) | {active: "@"}
        self.slots = [slot for slot in ("body", "helmet") if any(_full(sheet, slot) for sheet in everyone)]
        longest = max(cells(say.name(sheet.spec)) for sheet in everyone)
        self.name_width = min(longest + 1, max(13, box.width - (36 if self.slots else 24)))
        self.column = min(18, (box.width - 3 - self.name_width) // (1 + len(self.slots)))
        self.bars_x = box.x + 3 + self.name_width

    def headings(self) -> None:
        for index, title in enumerate(("hp", *self.slots)):
            self.canvas.put(self.bars_x + index * self.column, self.box.y, self.say(f"fight-bar-{title}"), "quiet")

    def _name(self, x: int, y: int, width: int, sheet: Sheet) -> None:
        ink = side_ink(self.view, sheet) if sheet.present else "faint"
        self.canvas.put(x, y, self.tokens[sheet.id], ink)
        self.canvas.put(x + 3, y, self.say.name(sheet.spec), ink, "chosen" if sheet.id in self.wanted else "", width)
        if sheet.present and sheet.effects:
            self.canvas.put(x + 2, y, "!", "magic")

    def in_full(self, y: int, sheet: Sheet, roomy: bool) -> None:
        canvas, box, x, column = self.canvas, self.box, self.bars_x, self.column
        self._name(box.x, y, self.name_width - 1, sheet)
        notes = condition(self.say, self.view, sheet)
        if not sheet.present:
            canvas.put(x, y, notes[0], "faint")
            return
        _gauge(canvas, x, y, column, sheet.hp, sheet.max_hp, _health_ink(sheet))
        for index, slot in enumerate(self.slots, 1):
            if full := _full(sheet, slot):
                _gauge(canvas, x + index * column, y, column, getattr(sheet, slot), full, slot)
        if roomy:
            spans = [(armed_with(self.say, sheet), "quiet"), *((f" · {note}", "magic") for note in notes)]
            canvas.spans(box.x + 3, y + 1, spans, box.width - 3)
        else:
            end = x + column * (1 + len(self.slots))
            if (spare := box.x + box.width - end) > 4:
                canvas.put(end, y, ", ".join(notes), "magic", width=spare)

    def in_brief(self, x: int, y: int, width: int, sheet: Sheet) -> None:
        """HP in figures, and each bar stood on end."""
        levels = [(sheet.hp, sheet.max_hp, _health_ink(sheet))]
        levels += [(getattr(sheet, slot), _full(sheet, slot), slot) for slot in self.slots]
        figures = f"{sheet.hp:>3} "
        start = x + width - len(levels) - len(figures)
        self._name(x, y, start - x - 4, sheet)
        start = self.canvas.put(start, y, figures)
        for offset, (left, full, ink) in enumerate(levels):
            self.canvas.put(start + offset, y, _LEVELS[min(6, ceil(6 * left / full))] if full else "", ink)


def _gauge(canvas: Canvas, x: int, y: int, width: int, left: int, full: int, ink: str) -> None:
    digits = max(3, len(str(full)))
    length = max(1, width - digits - 2)
    canvas.bar(x, y, length, left, full, ink)
    canvas.put(x + length + 1, y, str(left), "plain" if left else "faint")
