"""The order in which both drivers call a program."""

from collections.abc import Iterable
from time import monotonic

from tcod.console import Console

from game.ui.program import BACKGROUND, Input, Program


class Pace:
    """Time counts from when this is made, so a driver makes a new one after a suspension."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._ticked = monotonic()

    def deliver(self, events: Iterable[Input]) -> None:
        for event in events:
            # Ticking first keeps the wait for a key from being charged to the animation that the key starts.
            self._tick()
            if self._program.done:
                return
            self._program.handle(event)

    def frame(self, columns: int, rows: int) -> Console | None:
        """The next picture, or None once the program is done."""
        self._tick()
        if self._program.done:
            return None
        console = Console(columns, rows, order="C")
        console.clear(bg=BACKGROUND)
        self._program.draw(console)
        return console

    def copied(self) -> str:
        text, self._program.clipboard = self._program.clipboard, ""
        return text

    def _tick(self) -> None:
        if not self._program.done:
            before, self._ticked = self._ticked, monotonic()
            self._program.tick(self._ticked - before)
