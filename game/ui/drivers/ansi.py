"""A console as ANSI text, with only the cells that changed."""

import sys
from functools import lru_cache
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tcod.console import Console

from game.ui.drivers.colours import Depth, style
from game.ui.drivers.lookalikes import writable
from game.ui.glyphs import RIGHT_HALF
from game.ui.program import Colour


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
        return self._text(cells, np.flatnonzero(changed), np.roll(halves, -1, axis=1).ravel())

    def _text(self, cells: NDArray[Any], places: NDArray[np.intp], wide: NDArray[np.bool_]) -> str:
        """Run by run of neighbours in the same colours, since a large terminal has thousands of cells."""
        width, wide = cells.shape[1], wide[places]
        codes, inks, papers = cells.reshape(-1, 3)[places].T
        # Terminals disagree on the width of some emoji, so the place after one is found anew.
        strays = wide | (codes > RIGHT_HALF)
        jumps = (np.diff(places, prepend=-2) != 1) | (places % width == 0) | np.roll(strays, 1)
        starts = np.flatnonzero(jumps | wide | (inks != np.roll(inks, 1)) | (papers != np.roll(papers, 1)))
        all_codes, out, pen = codes.tolist(), [], ""
        signs = {code: writable(code, self._encoding) for code in set(all_codes)}
        runs = (part[starts].tolist() for part in (places, jumps, wide, inks, papers))
        for (start, end), place, jump, is_wide, ink, paper in zip(
            pairwise([*starts.tolist(), len(places)]), *runs, strict=True
        ):
            there = f"\x1b[{place // width + 1};{place % width + 1}H"
            if jump:
                out.append(there)
            if pen != (wanted := style(_colour(ink), _colour(paper), self._depth)):
                out.append(pen := wanted)
            if is_wide:  # both of its cells are wiped first
                out.append(f"  {there}{writable(all_codes[start], self._encoding, 2)}")
            else:
                out += map(signs.__getitem__, all_codes[start:end])
        return "".join(out)


@lru_cache(maxsize=1024)
def _colour(packed: int) -> Colour:
    red, green, blue, _ = packed.to_bytes(4, sys.byteorder)
    return red, green, blue
