"""The bundled font."""

from functools import cache

import numpy as np
from numpy.typing import NDArray
from tcod.cffi import lib
from tcod.console import Console
from tcod.tileset import Tileset

from game.assets import ASSETS
from game.ui.glyphs import sign_of

FILE = ASSETS / "font" / "misc-fixed-10x20.bdf"
REPLACEMENT = 0xFFFD


@cache
def tileset() -> Tileset:
    # tcod's load_bdf spells the path in Windows' ANSI code page, which may lack the letters of the user's folder.
    font = FILE.read_bytes()
    return Tileset._claim(lib.TCOD_load_bdf_memory(len(font), font))


@cache
def glyphs() -> frozenset[int]:
    return frozenset(tileset())


def legible(console: Console) -> Console:
    """A copy with a mark for each character that the font lacks; tcod would leave a blank."""
    copy = Console(console.width, console.height, order="C", buffer=console.rgba.copy())
    for code in set(np.unique(copy.ch).tolist()) - glyphs() - {0}:
        base = ord(sign_of(code)[:1] or " ")
        copy.ch[copy.ch == code] = base if base in glyphs() else REPLACEMENT
    return copy


def picture(console: Console) -> NDArray[np.uint8]:
    """What the window would show, as rows of RGBA pixels. Needs no display."""
    return tileset().render(legible(console))
