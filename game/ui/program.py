"""All that a driver and the screens know of each other."""

from dataclasses import dataclass, field
from typing import Protocol

from tcod.console import Console

Colour = tuple[int, int, int]
LEAST_WIDTH, LEAST_HEIGHT = 80, 24

# A cell on any other background is a highlight; without colours it is shown in reverse video.
BACKGROUND: Colour = (16, 14, 13)


@dataclass(frozen=True)
class Key:
    """One typed character as it arrived ("a", "?", "ф", " "), or a named key.

    The names: up, down, left, right, home, end, pageup, pagedown, centre (numpad 5), enter, escape, backspace,
    delete, tab, backtab, f1, word_left, word_right, word_backspace.
    """

    name: str
    # The letter that a US keyboard has in its place, or "" for none. A terminal can't tell.
    place: str | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Paste:
    text: str
    guessed: bool = False  # it came unannounced, and too fast for fingers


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


Input = Key | Paste | Click | Hover | Wheel


class Program(Protocol):
    clipboard: str  # text for the driver to put on the clipboard, and clear
    cursor: tuple[int, int] | None  # where the last picture has its focus, for screen readers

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
