"""Plays a program in a window."""

import math
from collections.abc import Callable, Iterator
from time import monotonic

from tcod import event as sdl
from tcod.cffi import lib
from tcod.context import Context

from game.ui.drivers import display, font
from game.ui.drivers.pace import Pace
from game.ui.drivers.signals import unwinding_on_signals
from game.ui.drivers.window_keys import decode
from game.ui.program import BACKGROUND, LEAST_HEIGHT, LEAST_WIDTH, Hover, Input, Program

COLUMNS, ROWS = 120, 34

# Python can't act on a signal while SDL waits.
_LONGEST_WAIT = 0.2


def run(program: Program, title: str, scale: int = 1, on_close: Callable[[], object] | None = None) -> None:
    """Closing the window calls `on_close`, or without one returns. SIGTERM raises SystemExit."""
    if scale < 1:
        raise ValueError(f"scale must be 1 or more, not {scale}")
    tiles = font.tileset()
    width, height = COLUMNS * tiles.tile_width * scale, ROWS * tiles.tile_height * scale
    with unwinding_on_signals(), display.opened(title, width, height, tiles) as context:
        _Window(program, context, scale).play(on_close)


class _Window:
    def __init__(self, program: Program, context: Context, scale: int) -> None:
        self._program = program
        self._context = context
        self._scale = scale
        self._pace = Pace(program)
        self._columns = self._rows = 0
        self._hovered: Hover | None = None

    def play(self, on_close: Callable[[], object] | None) -> None:
        while self._pace.works_on() or self._draw():
            if not self._wait():
                if on_close is None or self._program.done:
                    return
                on_close()

    def _draw(self) -> bool:
        columns, rows = self._context.recommended_console_size()
        scale = max(1, min(self._scale, columns // LEAST_WIDTH, rows // LEAST_HEIGHT))
        self._columns, self._rows = max(1, columns // scale), max(1, rows // scale)
        console = self._pace.frame(self._columns, self._rows)
        if console is None:
            return False
        if copied := self._pace.copied():
            lib.SDL_SetClipboardText(copied.encode())
        self._context.present(
            font.legible(console), keep_aspect=True, integer_scaling=True, clear_color=BACKGROUND, align=(0, 0)
        )
        return True

    def _wait(self) -> bool:
        """Until there is a reason to draw; False if the window was closed."""
        patience = self._program.patience
        due = math.inf if patience is None else monotonic() + patience
        while True:
            # tcod rounds down to whole milliseconds, which would spin through the last one.
            wait = min(max(due - monotonic(), 0), _LONGEST_WAIT)
            events = list(sdl.wait(math.ceil(wait * 1000) / 1000))
            inputs = list(self._inputs(events))
            self._pace.deliver(inputs)
            if any(isinstance(event, sdl.Quit) for event in events):
                return False
            if inputs or monotonic() >= due or any(isinstance(event, sdl.WindowEvent) for event in events):
                return True

    def _inputs(self, events: list[sdl.Event]) -> Iterator[Input]:
        for event in decode(events, self._cell_at):
            if isinstance(event, Hover):
                # SDL reports every pixel.
                if event == self._hovered:
                    continue
                self._hovered = event
            yield event

    def _cell_at(self, x: float, y: float) -> tuple[int, int] | None:
        column, row = map(math.floor, self._context.pixel_to_tile(x, y))
        return (column, row) if 0 <= column < self._columns and 0 <= row < self._rows else None
