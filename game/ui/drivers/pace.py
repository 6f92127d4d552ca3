"""The order in which both drivers call a program."""

from collections.abc import Iterable
from time import monotonic

from tcod.console import Console

from game.ui.program import BACKGROUND, Input, Program

_FRAME = 1 / 30


class Pace:
    """Time counts from when this is made, so a driver makes a new one after a suspension."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._ticked = monotonic()
        self._fresh_until = 0.0  # the last picture will do until then

    def deliver(self, events: Iterable[Input]) -> None:
        for event in events:
            self._fresh_until = 0.0
            # Ticking first keeps the wait for a key from being charged to the animation that the key starts.
            # A program that is hard at work has not been waiting, and would only do more of it.
            if self._program.patience != 0:
                self._tick()
            if self._program.done:
                return
            self._program.handle(event)

    def works_on(self) -> bool:
        """Ticks a program that is hard at work, and says that it needs no new picture yet."""
        if self._program.patience != 0 or monotonic() >= self._fresh_until:
            return False
        self._tick()
        return self._program.patience == 0 and not self._program.done

    def frame(self, columns: int, rows: int) -> Console | None:
        """The next picture, or None once the program is done."""
        self._tick()
        if self._program.done:
            return None
        console = Console(columns, rows, order="C")
        console.clear(bg=BACKGROUND)
        self._program.draw(console)
        self._fresh_until = monotonic() + _FRAME
        return console

    def copied(self) -> str:
        text, self._program.clipboard = self._program.clipboard, ""
        return text

    def _tick(self) -> None:
        if not self._program.done:
            before, self._ticked = self._ticked, monotonic()
            self._program.tick(self._ticked - before)
