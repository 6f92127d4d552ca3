"""A console as ANSI text, with only the cells that changed."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from tcod.console import Console

from game.ui.drivers.colours import Depth, style
from game.ui.drivers.lookalikes import writable
from game.ui.glyphs import RIGHT_HALF


class Painter:
    """Remembers what the terminal shows."""

    def __init__(self, depth: Depth, encoding: str) -> None:
        self._depth = depth
        self._encoding = encoding
        self._shown: NDArray[Any] | None = None

    def forget(self) -> None:
        """Paint every cell next time."""
        self._shown = None

    def paint(self, console: Console) -> str:
        # As three plain integers a cell: numpy compares records many times more slowly.
        cells, shown = console.rgba.view(np.uint32).reshape(console.height, console.width, 3), self._shown
        fresh = shown is None or shown.shape != cells.shape
        differs = np.ones(cells.shape, dtype=bool) if fresh else cells != shown
        changed = differs[..., 0] | differs[..., 1] | differs[..., 2]
        halves = console.ch == RIGHT_HALF
        # Writing over half of a wide sign wipes the other half, so a row that has or had one is painted whole.
        wide = halves if fresh or shown is None else halves | (shown[..., 0] == RIGHT_HALF)
        changed[wide.any(axis=1) & changed.any(axis=1)] = True
        changed &= ~halves
        self._shown = cells.copy()

        at = np.divmod(np.flatnonzero(changed), console.width)
        parts = (*at, console.ch[at], console.fg[at], console.bg[at], np.roll(halves, -1, axis=1)[at])
        out = []
        cursor = colours = pen = None
        for y, x, code, fg, bg, is_wide in zip(*(part.tolist() for part in parts), strict=True):
            if cursor != (y, x):
                out.append(f"\x1b[{y + 1};{x + 1}H")
            if colours != (fg, bg):
                colours = (fg, bg)
                wanted = style(tuple(fg), tuple(bg), self._depth)
                if pen != wanted:
                    pen = wanted
                    out.append(pen)
            if is_wide:
                # Terminals disagree on the width of some emoji: both cells are wiped, and the next is found anew.
                out.append(f"  \x1b[{y + 1};{x + 1}H")
            out.append(writable(code, self._encoding, 1 + is_wide))
            cursor = None if is_wide or code > RIGHT_HALF else (y, x + 1)
        return "".join(out)
