"""Everybody's bars, intents and last orders, beside the map."""

from collections.abc import Collection
from math import ceil

from msgspec import structs

from game.core.sheet import Sheet
from game.core.view import View
from game.model.gear import Worn
from game.systems.muster import worn_pieces
from game.text.cells import cells
from game.text.diagram import tokens
from game.text.intents import gists, intent
from game.text.language import Language
from game.text.sheets import armed_with, condition, effects_shown
from game.text.short_names import keeping_number, short_names
from game.ui.app import App
from game.ui.fight.seen import Seen
from game.ui.fight.signs import command_for, health_ink, intent_sign, side_ink
from game.ui.widgets.canvas import Box, Canvas, Span

_LEVELS = "·▁▂▃▄▅▆"
_MOST_ROWS = 3
_NARROWEST_GAUGE = 7


def _full(sheet: Sheet, slot: str) -> int:
    pieces: list[tuple[Worn, int]] = worn_pieces(sheet.spec)
    return next((max(left, piece.durability) for piece, left in pieces if piece.slot == slot), 0)


class Roster:
    """`active` is being ordered, and those `wanted` are pointed at."""

    def __init__(
        self, app: App, say: Language, view: View, seen: Seen, active: int = 0, wanted: Collection[int] = ()
    ) -> None:
        self.app, self.say, self.view, self.seen, self.active, self.wanted = app, say, view, seen, active, wanted
        self.tokens = tokens(say, view) | {active: "@"}
        self.names = {id_: say.name(sheet.spec) for id_, sheet in view.fighters.items()}
        self.slots = [slot for slot in ("body", "helmet") if any(_full(one, slot) for one in view.fighters.values())]
        self.last_width = min(4, max([view.house.actions, *(len(rounds[-1]) for rounds in seen.values())]))

    def draw(self, canvas: Canvas, box: Box) -> bool:
        """Up to three rows each, as there is room; a crowd goes in two columns under one fighter in full.

        Returns whether every tell is there in words.
        """
        view, room, pointed = self.view, box.height - 1, (self.active, *self.wanted)
        # The fallen are the first to be left out.
        sheets = sorted(view.fighters.values(), key=lambda sheet: (not sheet.present, sheet.id not in pointed))
        standing, columns = len(view.standing()), _Columns(self, box)
        columns.draw_headings(canvas)
        if standing <= room:
            y, heights = box.y + 1, _heights(sheets, room)
            for sheet in sorted(sheets[: len(heights)], key=lambda sheet: (sheet.side, sheet.id)):
                self._in_full(canvas, columns, y, sheet, heights[sheet.id])
                y += heights[sheet.id]
            return all(heights[sheet.id] > 1 for sheet in view.standing() if sheet.told)
        first = min(sheets, key=lambda sheet: (sheet.id not in self.wanted, sheet.id != self.active))
        self._in_full(canvas, columns, box.y + 1, first, 1)
        rows, half = room - 1, box.width // 2
        if standing > 2 * rows:
            canvas.put(box.x, box.y, self.say("fight-more", n=standing - 2 * rows), "quiet", width=columns.name + 2)
        shown = sorted(sheets[: min(standing, 2 * rows)], key=lambda sheet: (sheet.side, sheet.id))
        first_side = sum(sheet.side == shown[0].side for sheet in shown)
        split = max(len(shown) - rows, min(first_side, rows))
        name_width = half - 9 - bool(self.slots) - self.last_width
        names = short_names(self.names, name_width)
        for column, group in enumerate((shown[:split], shown[split:])):
            for y, sheet in enumerate(group, box.y + 2):
                x = box.x + column * half
                self._name(canvas, x, y, sheet, names[sheet.id], name_width)
                self._in_brief(canvas, x + 4 + name_width, y, sheet)
        return False

    def _name(self, canvas: Canvas, x: int, y: int, sheet: Sheet, name: str, width: int) -> None:
        ink = side_ink(self.view, sheet) if sheet.present else "faint"
        end = canvas.put(x, y, self.tokens[sheet.id].strip(), ink)
        canvas.put(x + 3, y, name, ink, "chosen" if sheet.id in self.wanted else "", width)
        if sheet.present:
            canvas.put(end, y, *intent_sign(self.view, sheet))
            canvas.put(x + 3 + cells(name), y, "♦" * bool(effects_shown(self.view.rules, sheet)), "magic")

    def _last(self, sheet: Sheet) -> str:
        """As the keys that give those orders."""
        orders = self.seen[sheet.id][-1] if sheet.id in self.seen else ()
        return "".join(self.app.key(command_for(sheet, order)) for order in orders[: self.last_width])

    def _in_full(self, canvas: Canvas, columns: "_Columns", y: int, sheet: Sheet, rows: int) -> None:
        say, view, box = self.say, self.view, columns.box
        self._name(canvas, box.x, y, sheet, columns.names[sheet.id], columns.name - 1)
        notes = condition(say, view, structs.replace(sheet, told=(), marked=None))
        if not sheet.present:
            canvas.put(columns.starts[0], y, notes[0], "faint")
            return
        levels = [(sheet.hp, sheet.max_hp, health_ink(sheet))]
        levels += [(getattr(sheet, slot), _full(sheet, slot), slot) for slot in self.slots]
        for (left, full, ink), start, end in zip(levels, columns.starts, columns.starts[1:], strict=False):
            if full:
                _gauge(canvas, start, y, end - start, left, full, ink)
        canvas.put(columns.starts[-1], y, self._last(sheet), "heading")
        width = box.width - 3
        coming = [(keeping_number(told, width), "bright")] if (told := intent(say, view, sheet)) else []
        state = [*((note, "magic") for note in notes), (armed_with(say, sheet), "quiet")]
        if rows == 2:
            canvas.spans(box.x + 3, y + 1, _joined([*coming, *state], width), width)
        elif rows > 2:
            if sheet.id in self.seen:
                coming.append((say("fight-last", orders=gists(say, view, sheet, self.seen[sheet.id][-1])), "quiet"))
            canvas.spans(box.x + 3, y + 1, _joined(state, width), width)
            canvas.spans(box.x + 3, y + 2, _joined(coming, width), width)

    def _in_brief(self, canvas: Canvas, x: int, y: int, sheet: Sheet) -> None:
        """HP in figures, the armour as a bar stood on end, and the last orders."""
        x = canvas.put(x, y, f"{min(sheet.hp, 999):>3}" if sheet.hp < 1000 else "1k+", health_ink(sheet))
        if full := sum(_full(sheet, slot) for slot in self.slots):
            canvas.put(x, y, _LEVELS[min(6, ceil(6 * (sheet.body + sheet.helmet) / full))], "body")
        canvas.put(x + bool(self.slots) + 1, y, self._last(sheet), "heading")


class _Columns:
    """Where the parts of a full row start."""

    def __init__(self, roster: Roster, box: Box) -> None:
        self.roster, self.box, armours = roster, box, len(roster.slots)
        last = max(roster.last_width, cells(roster.say("fight-bar-last")))
        longest, room = max(map(cells, roster.names.values())), box.width - 3 - last
        self.name = min(longest + 1, max(12, room - 11 - 9 * armours))
        self.names = short_names(roster.names, self.name - 1)
        room -= self.name
        armour = max(_NARROWEST_GAUGE, min(16, (room - 2) // (1 + armours)))
        health, start = min(18, room - armour * armours), box.x + 3 + self.name
        self.starts = [start, *(start + health + armour * index for index in range(armours + 1))]

    def draw_headings(self, canvas: Canvas) -> None:
        for x, title in zip(self.starts, ("hp", *self.roster.slots, *["last"] * bool(self.roster.seen)), strict=False):
            canvas.put(x, self.box.y, self.roster.say(f"fight-bar-{title}"), "quiet")


def _heights(sheets: list[Sheet], room: int) -> dict[int, int]:
    """Rows left over go to intents, and then to the fallen."""
    standing = [sheet for sheet in sheets if sheet.present]
    each = min(_MOST_ROWS, room // max(1, len(standing)))
    heights, spare = {sheet.id: each for sheet in standing}, room - each * len(standing)
    wishes = [sheet for sheet in standing if each == 1 and (sheet.told or sheet.marked)] + sheets[len(standing) :]
    return heights | {sheet.id: 1 + sheet.present for sheet in wishes[:spare]}


def _joined(spans: list[Span], width: int) -> list[Span]:
    """Those after the first, as long as they fit whole."""
    kept = spans[:1]
    for text, ink in spans[1:]:
        if sum(cells(said) for said, _ in kept) + 3 + cells(text) <= width:
            kept += [(" · ", "faint"), (text, ink)]
    return kept


def _gauge(canvas: Canvas, x: int, y: int, width: int, left: int, full: int, ink: str) -> None:
    digits = max(3, len(str(full)))
    length = max(1, width - digits - 2)
    canvas.bar(x, y, length, left, full, ink)
    canvas.put(x + length + 1, y, str(left), "plain" if left else "faint")
