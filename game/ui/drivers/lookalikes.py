"""What to write for a cell that a terminal can't show as it is."""

import sys
import unicodedata
from functools import lru_cache

_ASCII = {
    "-": "─━═╌┄┈‐‑–—−",
    "|": "│┃║╎┆┊▏▎▍",
    "#": "█▓▉▊▋▌▐▀▇▆■▪",
    "=": "▅▄",
    ":": "▒",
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
def writable(code: int, encoding: str) -> str:
    """One character, one cell wide, that `encoding` has."""
    if code == 0:
        return " "
    glyph = chr(code) if 0 < code <= sys.maxunicode else "\ufffd"
    if unicodedata.category(glyph) == "Zs":
        return " "
    # A control code would be obeyed, and a wide or combining character would shift the rest of the row.
    if not glyph.isprintable() or unicodedata.east_asian_width(glyph) in "WF" or unicodedata.category(glyph)[0] == "M":
        glyph = "\ufffd"
    try:
        glyph.encode(encoding)
    except UnicodeEncodeError:
        return _lookalike(glyph)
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
    return glyph if glyph.isalpha() or glyph.isascii() else writable(ord(glyph), "ascii")
