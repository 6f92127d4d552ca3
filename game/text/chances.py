"""Chances in figures and small pictures."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from math import ceil

from game.text.language import Language

_BARS = " ▁▂▃▄▅▆▇█"
_ROUNDING_ERROR = 1e-13


def percent(say: Language, chance: float, places: int = 0) -> str:
    """Only the impossible is 0% and only the certain is 100%."""
    if chance <= 0:
        return "0%"
    if chance >= 1 - _ROUNDING_ERROR:
        return "100%"
    places = places if 0.01 <= chance <= 0.99 else max(places, 1)
    least = 10.0**-places
    shown = min(max(chance * 100, least), 100 - least)
    sign = "<" if chance * 100 < least else ">" if chance * 100 > 100 - least else ""
    return sign + decimal(say, shown, places) + "%"


def decimal(say: Language, number: float, places: int) -> str:
    return f"{number:.{places}f}".replace(".", say("word-decimal-point")).replace("-", "−")


def bins(losses: Mapping[int, float], hp: int, most: int) -> list[tuple[int, int, float]]:
    """From, to and chance. No loss and death each have a bin of their own."""
    width = max(1, ceil((hp - 1) / (most - 2)))
    edges = [(0, 0), *((low, min(low + width - 1, hp - 1)) for low in range(1, hp, width)), (hp, hp)]
    ordered = sorted(losses)
    return [
        (low, high, sum(losses[loss] for loss in ordered[bisect_left(ordered, low) : bisect_right(ordered, high)]))
        for low, high in edges
    ]


def sparkline(losses: Mapping[int, float], hp: int, width: int) -> str:
    chances = [chance for _, _, chance in bins(losses, hp, width)]
    return "".join(_BARS[ceil(chance / max(chances) * 8)] if chance else "·" for chance in chances)
