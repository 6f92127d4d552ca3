"""What to write for a cell that a terminal can't show as it is."""

import unicodedata
from functools import lru_cache

from game.text.cells import cells
from game.text.language import is_control
from game.ui.glyphs import sign_of

_ASCII = {
    "-": "─━═╌┄┈‐‑–—−",
    "|": "│┃║╎┆┊▏▎▍",
    "#": "█▓▒▉▊▋▌▐▀▇▆■▪",
    "=": "▅▄▬",
    ".": "░·…∙",
    "_": "▁▂▃",
    "<": "←◀◄◂‹≤",
    ">": "→▶►▸›≥",
    "^": "↑▲△▴",
    "v": "↓▼▽▾✓",
    "/": "↗↙╱",
    "\\": "↖↘╲",
    "*": "•●◆★☆♦♥♣♠",
    "o": "○◇□°",
    "x": "×✗╳⚔☠",
    "+": "†‡±",
    "~": "≈",
    "'": "‘’",
    '"': "“”„«»",
}
_LOOKALIKES = {glyph: plain for plain, glyphs in _ASCII.items() for glyph in glyphs}


@lru_cache(maxsize=4096)
def writable(code: int, encoding: str, width: int = 1) -> str:
    """Text that `encoding` has, and that takes exactly `width` cells."""
    glyph = sign_of(code)
    if not code or not glyph or unicodedata.category(glyph[0]) == "Zs":
        return " " * width
    # A control code would be obeyed, and a sign of another width would shift the rest of the row.
    if any(map(is_control, glyph)) or cells(glyph) != width:
        return writable(0xFFFD, encoding).ljust(width)
    try:
        glyph.encode(encoding)
    except UnicodeEncodeError:
        return _lookalike(glyph[0]).ljust(width)
    return glyph


def _lookalike(glyph: str) -> str:
    if glyph in _LOOKALIKES:
        return _LOOKALIKES[glyph]
    if "\u2500" <= glyph <= "\u257f":
        return "+"
    if "\u2580" <= glyph <= "\u259f":
        return "#"
    unaccented = unicodedata.normalize("NFKD", glyph)[0]
    return unaccented if unaccented.isascii() else "?"


def plain_signs(glyph: str) -> str:
    """For the ASCII setting. Letters stay: Russian can't do without its own."""
    if glyph.isascii() or unicodedata.category(glyph[0])[0] in "LM":
        return glyph
    return writable(ord(glyph[0]), "ascii")
