"""How many colours a terminal has, and the codes for the nearest ones."""

import colorsys
import sys
from collections.abc import Mapping
from enum import Enum, auto
from functools import lru_cache

from game.ui.palettes import tints
from game.ui.program import BACKGROUND, Colour


class Depth(Enum):
    NONE = auto()
    SIXTEEN = auto()
    INDEXED = auto()
    TRUE = auto()


_SIXTEEN_COLOUR_TERMS = {"ansi", "cons25", "cygwin", "eterm", "linux", "putty", "rxvt", "screen", "tmux", "xterm"}
_CUBE_LEVELS = (0, 95, 135, 175, 215, 255)

_BLACK, _RED, _GREEN, _YELLOW, _BLUE, _MAGENTA, _CYAN, _WHITE = range(8)
_BRIGHT = 8
_HUES = (_RED, _YELLOW, _GREEN, _CYAN, _BLUE, _MAGENTA)


def depth_of(environment: Mapping[str, str]) -> Depth:
    term = environment.get("TERM", "")
    if environment.get("NO_COLOR"):
        return Depth.NONE
    if environment.get("COLORTERM") in ("truecolor", "24bit") or term.endswith("-direct"):
        return Depth.TRUE
    if "256" in term:
        return Depth.INDEXED
    if term.startswith(("vt1", "vt2")):
        return Depth.NONE
    if term in _SIXTEEN_COLOUR_TERMS or term.endswith("color"):
        return Depth.SIXTEEN
    # The Windows console sets no variable at all.
    return Depth.TRUE if sys.platform == "win32" and not term else Depth.INDEXED


@lru_cache(maxsize=4096)
def style(fg: Colour, bg: Colour, depth: Depth) -> str:
    """The escape sequence that sets both colours."""
    if depth in (Depth.NONE, Depth.SIXTEEN) and bg in tints():
        bg = BACKGROUND
    match depth:
        case Depth.TRUE:
            return "\x1b[38;2;{};{};{};48;2;{};{};{}m".format(*fg, *bg)
        case Depth.INDEXED:
            return f"\x1b[38;5;{_indexed(fg)};48;5;{_indexed(bg)}m"
        case Depth.SIXTEEN:
            paper = _paper(bg)
            ink = _ink(fg, paper)
            return f"\x1b[{30 + ink if ink < _BRIGHT else 90 + ink - _BRIGHT};{40 + paper}m"
        case Depth.NONE:
            return "\x1b[0m" if bg == BACKGROUND else "\x1b[7m"


def _indexed(colour: Colour) -> int:
    """The nearest of the 6×6×6 cube and the 24 greys; the first sixteen vary with the theme."""
    r, g, b = (min(range(6), key=lambda step: abs(_CUBE_LEVELS[step] - part)) for part in colour)
    grey = min(23, max(0, round((sum(colour) / 3 - 8) / 10)))
    cube_error = sum((part - _CUBE_LEVELS[step]) ** 2 for part, step in zip(colour, (r, g, b), strict=True))
    grey_error = sum((part - 8 - 10 * grey) ** 2 for part in colour)
    return 232 + grey if grey_error < cube_error else 16 + 36 * r + 6 * g + b


def _hue(colour: Colour) -> int | None:
    # By distance every muted colour would be grey, and the hue is what tells friend from foe.
    hue, saturation, _ = colorsys.rgb_to_hsv(*colour)
    return _HUES[round(hue * 6) % 6] if saturation > 0.3 else None


def _paper(colour: Colour) -> int:
    if colour == BACKGROUND:
        return _BLACK
    # Never black, or a dim highlight would vanish.
    return _hue(colour) or (_WHITE if max(colour) > 140 else _BLUE)


def _ink(colour: Colour, paper: int) -> int:
    light = max(colour)
    if paper != _BLACK:
        # So few colours clash easily: on a highlight, being readable comes before hue.
        return _WHITE + _BRIGHT if paper in (_RED, _BLUE, _MAGENTA) else _BLACK
    if hue := _hue(colour):
        # Plain blue on black is unreadable in most themes.
        return hue + _BRIGHT if light > 190 or hue == _BLUE else hue
    return _WHITE + _BRIGHT if light > 225 else _WHITE if light > 130 else _BLACK + _BRIGHT
