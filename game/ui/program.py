"""All that a driver and the screens know of each other."""

from dataclasses import dataclass
from typing import Protocol

from tcod.console import Console

Colour = tuple[int, int, int]

# A cell on any other background is a highlight; without colours it is shown in reverse video.
BACKGROUND: Colour = (16, 14, 13)


@dataclass(frozen=True)
class Key:
    """One typed character as it arrived ("a", "?", "ф", " "), or a named key.

    The names: up, down, left, right, home, end, pageup, pagedown, centre (numpad 5), enter, escape, backspace,
    delete, tab, backtab, f1.
    """

    name: str


@dataclass(frozen=True)
class Click:
    x: int
    y: int
    right: bool = False


@dataclass(frozen=True)
class Hover:
    x: int
    y: int


@dataclass(frozen=True)
class Wheel:
    down: bool


Input = Key | Click | Hover | Wheel


class Program(Protocol):
    clipboard: str  # text for the driver to put on the clipboard, and clear

    @property
    def done(self) -> bool: ...

    @property
    def patience(self) -> float | None:
        """How many seconds the driver may wait for input before the next `tick`; None is for ever."""

    def draw(self, console: Console) -> None:
        """Fill the whole console, whatever its size."""

    def handle(self, event: Input) -> None: ...

    def tick(self, seconds: float) -> None:
        """Called before every draw, with the time since the last call."""
