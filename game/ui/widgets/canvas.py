"""Drawing on a Console in the palette's named inks."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from math import ceil
from typing import NamedTuple

import numpy as np
from tcod.console import Console, rgba_graphic

from game.text.cells import cells, fitted, is_narrow, wrap
from game.text.prose import Line
from game.ui.glyphs import RIGHT_HALF, codes_of
from game.ui.program import BACKGROUND, Colour

Span = tuple[str, str]  # text and ink


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x < self.x + self.width and self.y <= y < self.y + self.height


class Stamp(NamedTuple):
    """A small block of narrow characters on one paper."""

    rows: tuple[Span, ...]
    paper: str = ""


@lru_cache(maxsize=2048)
def _inked(rows: tuple[tuple[str, Colour], ...], paper: Colour) -> bytes:
    block = [(ord(sign), (*ink, 255), (*paper, 255)) for text, ink in rows for sign in text]
    return np.array(block, dtype=rgba_graphic).tobytes()


@lru_cache(maxsize=4096)
def wrapped(line: Line, width: int) -> tuple[tuple[Span, ...], ...]:
    """Arithmetic follows its sentence on the same row when there is room, and never breaks in two if it can help it."""
    width = max(width, 8)
    indent = " " * min(len(line.text) - len(line.text.lstrip()), width // 2)
    texts = [row for paragraph in line.text.split("\n") for row in wrap(paragraph, width, later=indent) or [""]]
    rows: list[tuple[Span, ...]] = [((text, line.tone),) for text in texts]
    if line.sums and cells(texts[-1]) + 2 + cells(line.sums) <= width:
        rows[-1] += (("  " + line.sums, "quiet"),)
    elif line.sums:
        rows += [(("    " + text, "quiet"),) for text in wrap(line.sums, width - 4)]
    return tuple(rows)


def rows_of(lines: Iterable[Line], width: int) -> list[tuple[Span, ...]]:
    return [row for line in lines for row in wrapped(line, width)]


class Canvas:
    def __init__(self, console: Console, inks: dict[str, Colour]) -> None:
        self.console, self.inks = console, inks
        self.width, self.height = console.width, console.height
        self.buttons: list[tuple[Box, Callable[[], object]]] = []
        self.focus: tuple[int, int] | None = None  # where the terminal's cursor goes
        self._has_wide = False

    def put(self, x: int, y: int, text: str, ink: str = "plain", paper: str = "", width: int | None = None) -> int:
        """Returns the column after the text."""
        if not text:
            return x
        room = self.width - x if width is None or width > self.width - x else width
        if not (narrow := is_narrow(text)) or len(text) > room:
            narrow = is_narrow(text := fitted(text, room))
        end = x + (len(text) if narrow else cells(text))
        if end > x >= 0 and 0 <= y < self.height:
            if self._has_wide:
                self._clear_halves(y, x, end)
            fg, bg = self.inks[ink], self.inks[paper] if paper else None
            self.console.print(x, y, text if narrow else " " * (end - x), fg=fg, bg=bg)
            if not narrow:
                self.console.ch[y, x:end], self._has_wide = codes_of(text), True
        return end

    def _clear_halves(self, y: int, start: int, end: int) -> None:
        """A wide sign that is about to be half covered goes altogether."""
        row = self.console.ch[y]
        for edge in (start, end):
            if 0 < edge < self.width and row[edge] == RIGHT_HALF:
                row[edge - 1 : edge + 1] = ord(" ")

    def mosaic(self, x: int, y: int, grid: list[list[Stamp]]) -> None:
        """Stamps of one size, side by side, on a part of the console that is still empty. Far quicker than `put`."""
        inks, first = self.inks, grid[0][0].rows
        blocks = {
            stamp: _inked(tuple((text, inks[ink]) for text, ink in stamp.rows), inks.get(stamp.paper, BACKGROUND))
            for stamp in {stamp for row in grid for stamp in row}
        }
        down, across, height, width = len(grid), len(grid[0]), len(first), len(first[0][0])
        joined = np.frombuffer(b"".join([blocks[stamp] for row in grid for stamp in row]), np.uint32)
        laid = joined.reshape(down, across, height, width, 3).swapaxes(1, 2).reshape(down * height, across * width, 3)
        whole = self.console.rgba.view(np.uint32).reshape(self.height, self.width, 3)
        whole[y : y + down * height, x : x + across * width] = laid

    def blank(self, y: int) -> None:
        self.console.print(0, y, " " * self.width, bg=BACKGROUND)

    def spans(self, x: int, y: int, spans: Iterable[Span], width: int) -> None:
        end = x + width
        for text, ink in spans:
            x = self.put(x, y, text, ink, width=end - x)

    def centre(self, y: int, text: str, ink: str = "plain") -> None:
        self.put(max(0, (self.width - cells(text)) // 2), y, text, ink)

    def rows(self, box: Box, rows: list[tuple[Span, ...]]) -> None:
        for offset, row in enumerate(rows[: max(0, box.height)]):
            self.spans(box.x, box.y + offset, row, box.width)

    def lines(self, box: Box, lines: Iterable[Line]) -> None:
        self.rows(box, rows_of(lines, box.width))

    def rule(self, x: int, y: int, width: int, title: str = "") -> None:
        self.put(x, y, "─" * width, "faint")
        if title:
            self.put(x + 2, y, f" {fitted(title, width - 4)} ", "heading")

    def frame(self, box: Box) -> None:
        x, y, width, height = box
        self.put(x, y, "┌" + "─" * (width - 2) + "┐", "faint")
        for column in (x, x + width - 1):
            self.console.print(column, y + 1, "│\n" * (height - 2), fg=self.inks["faint"])
        self.put(x, y + height - 1, "└" + "─" * (width - 2) + "┘", "faint")

    def bar(self, x: int, y: int, width: int, left: int, full: int, ink: str) -> None:
        """Never empty while anything is left, and never full once anything is lost."""
        filled = min(ceil(width * left / full), width - (left < full)) if full else 0
        # Not full blocks: those of neighbouring rows would run together.
        self.put(self.put(x, y, "▆" * filled, ink), y, "▁" * (width - filled), "faint")

    def button(self, box: Box, press: Callable[[], object]) -> None:
        self.buttons.append((box, press))
