"""Everybody's bars, beside the map."""

from collections.abc import Collection

from game.core.view import Sheet, View
from game.model.gear import Worn
from game.systems.muster import worn_pieces
from game.text.diagram import tokens
from game.text.language import Language
from game.text.sheets import armed_with, condition
from game.ui.canvas import Box, Canvas
from game.ui.fight.board import side_ink


def _full(sheet: Sheet, slot: str) -> int:
    pieces: list[tuple[Worn, int]] = worn_pieces(sheet.spec)
    return next((max(left, piece.durability) for piece, left in pieces if piece.slot == slot), 0)


def draw_roster(canvas: Canvas, box: Box, say: Language, view: View, active: int, wanted: Collection[int] = ()) -> None:
    """Two rows each when there is room. When even one each is too many, the fallen go first and `wanted` last."""
    sheets = sorted(view.fighters.values(), key=lambda sheet: (not sheet.present, sheet.id not in (active, *wanted)))
    room = box.height - 1
    hidden = max(0, sum(sheet.present for sheet in sheets) - room)
    sheets = sorted(sheets[:room], key=lambda sheet: (sheet.side, sheet.id))
    roomy = len(sheets) * 2 <= room
    slots = [slot for slot in ("body", "helmet") if any(_full(sheet, slot) for sheet in view.fighters.values())]
    name_width = min(max(len(say.name(sheet.spec)) for sheet in view.fighters.values()) + 1, max(13, box.width - 36))
    column = min(18, (box.width - 3 - name_width) // (1 + len(slots)))
    bars_x = box.x + 3 + name_width
    for index, title in enumerate(("hp", *slots)):
        canvas.put(bars_x + index * column, box.y, say(f"fight-bar-{title}"), "quiet")
    if hidden:
        canvas.put(box.x, box.y, say("fight-more", n=hidden), "quiet", width=name_width + 2)
    named = tokens(say, view)
    for row, sheet in enumerate(sheets):
        y, ink = box.y + 1 + row * (1 + roomy), side_ink(view, sheet) if sheet.present else "faint"
        canvas.put(box.x, y, "@" if sheet.id == active else named[sheet.id], ink)
        canvas.put(box.x + 3, y, say.name(sheet.spec), ink, "chosen" if sheet.id in wanted else "", name_width - 1)
        notes = condition(say, view, sheet)
        if not sheet.present:
            canvas.put(bars_x, y, notes[0], "faint")
            continue
        _gauge(canvas, bars_x, y, column, sheet.hp, sheet.max_hp, "good" if sheet.hp * 3 > sheet.max_hp else "grave")
        for index, slot in enumerate(slots, 1):
            if full := _full(sheet, slot):
                _gauge(canvas, bars_x + index * column, y, column, getattr(sheet, slot), full, slot)
        if roomy:
            spans = [(armed_with(say, sheet), "quiet"), *((f" · {note}", "magic") for note in notes)]
            canvas.spans(box.x + 3, y + 1, spans, box.width - 3)
        elif notes and not slots:
            canvas.put(bars_x + column, y, ", ".join(notes), "magic", width=box.x + box.width - bars_x - column)
        elif sheet.effects:
            canvas.put(box.x + 2, y, "!", "magic")


def _gauge(canvas: Canvas, x: int, y: int, width: int, left: int, full: int, ink: str) -> None:
    digits = max(3, len(str(full)))
    length = max(1, width - digits - 2)
    canvas.bar(x, y, length, left, full, ink)
    canvas.put(x + length + 1, y, str(left), "plain" if left else "faint")
