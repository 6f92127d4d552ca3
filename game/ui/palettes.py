"""The named colours."""

from functools import cache

import tomli

from game.assets import ASSETS
from game.ui.program import Colour


@cache
def _palettes() -> dict[str, dict[str, Colour]]:
    written = tomli.loads((ASSETS / "palettes.toml").read_text(encoding="utf-8"))
    return {name: {ink: (r, g, b) for ink, (r, g, b) in inks.items()} for name, inks in written.items()}


@cache
def palette(name: str) -> dict[str, Colour]:
    return _palettes()["standard"] | _palettes()[name]


@cache
def tints() -> frozenset[Colour]:
    """Papers that only decorate. A terminal with few colours leaves them out, so that highlights stand alone."""
    return frozenset(colour for inks in _palettes().values() for ink, colour in inks.items() if ink.endswith("_tint"))
