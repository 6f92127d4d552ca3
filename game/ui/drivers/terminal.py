"""Plays a program in the terminal."""

import asyncio
import os
import signal
import sys
from base64 import b64encode
from enum import Enum, auto

from prompt_toolkit.input import Input, create_input
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys
from prompt_toolkit.output import Output, create_output

from game.model.errors import BadInput
from game.ui.drivers.ansi import Painter
from game.ui.drivers.colours import depth_of
from game.ui.drivers.pace import Pace
from game.ui.drivers.signals import unwinding_on_signals
from game.ui.drivers.terminal_keys import decode
from game.ui.drivers.terminal_modes import HUNG_UP, flush, full_screen, size_of, suspend, usable
from game.ui.program import Paste, Program

# Escape also begins the sequence of every arrow key, so alone it counts only after this much silence.
_ESCAPE_DELAY = 0.05
# Windows has no signal for a resize.
_SIZE_POLL = 0.25 if sys.platform == "win32" else None
# Endless input must not hold back the picture for ever.
_LONGEST_BURST = 10_000
# A terminal can claim 65535 cells each way.
_LONGEST_SIDE = 1000

_BREAKS = (Keys.ControlC, Keys.ControlZ)


def run(program: Program) -> None:
    """Ctrl-C raises KeyboardInterrupt, and SIGTERM or a closed terminal SystemExit, with the terminal restored."""
    if not usable():
        raise BadInput("driver-no-terminal")
    keyboard, screen = create_input(), create_output()
    with unwinding_on_signals():
        while not program.done:
            with full_screen(keyboard, screen):
                pause = asyncio.run(_TerminalLoop(program, keyboard, screen).play())
            if pause is _Pause.SUSPEND:
                suspend()


class _Pause(Enum):
    SUSPEND = auto()
    # Stopped and continued from outside: meanwhile the shell has reset the modes and written over the screen.
    RETAKE = auto()


class _TerminalLoop:
    """Play from taking the terminal until giving it back. asyncio is how prompt_toolkit waits on every platform."""

    def __init__(self, program: Program, keyboard: Input, screen: Output) -> None:
        self._program = program
        self._keyboard = keyboard
        self._screen = screen
        self._pace = Pace(program)
        self._painter = Painter(depth_of(os.environ), screen.encoding())
        self._woken = asyncio.Event()
        self._presses: list[KeyPress] = []
        self._silence: asyncio.TimerHandle | None = None
        self._pause: _Pause | None = None
        self._pasting = False  # a long paste comes in pieces, and ends with a silence
        self._cursor: tuple[int, int] | None = None

    async def play(self) -> _Pause | None:
        if sys.platform != "win32":
            loop = asyncio.get_running_loop()
            loop.add_signal_handler(signal.SIGWINCH, self._repaint)
            loop.add_signal_handler(signal.SIGTSTP, self._leave, _Pause.SUSPEND)
            loop.add_signal_handler(signal.SIGCONT, self._leave, _Pause.RETAKE)
        with self._keyboard.attach(self._read):
            while not self._pause and (self._pace.works_on() or self._draw()):
                await self._wait()
                if self._keyboard.closed:
                    raise SystemExit(HUNG_UP)
                self._deliver()
        return self._pause

    def _draw(self) -> bool:
        rows, columns = (min(max(side, 1), _LONGEST_SIDE) for side in size_of(self._screen))
        console = self._pace.frame(columns, rows)
        if console is None:
            return False
        if copied := self._pace.copied():
            # OSC 52 reaches the clipboard of the machine that the player sits at, over SSH too.
            self._screen.write_raw(f"\x1b]52;c;{b64encode(copied.encode()).decode()}\x07")
        changes, cursor = self._painter.paint(console), self._program.cursor
        if changes or cursor != self._cursor:
            self._cursor = cursor
            self._screen.hide_cursor()
            self._screen.write_raw(changes)
            if cursor:
                self._screen.write_raw(f"\x1b[{cursor[1] + 1};{cursor[0] + 1}H")
                self._screen.show_cursor()
            flush(self._screen)
        return True

    async def _wait(self) -> None:
        waits = [wait for wait in (self._program.patience, _SIZE_POLL) if wait is not None]
        timer = asyncio.get_running_loop().call_later(min(waits), self._woken.set) if waits else None
        await self._woken.wait()
        self._woken.clear()
        if timer:
            timer.cancel()

    def _read(self) -> None:
        while len(self._presses) < _LONGEST_BURST and (presses := self._keyboard.read_keys()):
            self._presses += presses
        self._await_silence()
        if self._presses or self._keyboard.closed:
            self._woken.set()

    def _await_silence(self) -> None:
        if self._silence:
            self._silence.cancel()
        self._silence = asyncio.get_running_loop().call_later(_ESCAPE_DELAY, self._settle)

    def _settle(self) -> None:
        self._pasting = False
        if presses := self._keyboard.flush_keys():
            self._presses += presses
            self._woken.set()

    def _deliver(self) -> None:
        presses, self._presses = self._presses, []
        cut = next((at for at, press in enumerate(presses) if press.key in _BREAKS), len(presses))
        if any(press.key == Keys.ControlL for press in presses):
            self._painter.forget()
        if not self._pause:
            inputs = list(decode(presses[:cut], self._pasting))
            if inputs:
                self._pasting = isinstance(inputs[-1], Paste) and inputs[-1].guessed
                self._await_silence()
            self._pace.deliver(inputs)
        # Raw mode turns these two into ordinary keys. As in a shell, they discard what was typed after them.
        if cut < len(presses):
            if presses[cut].key == Keys.ControlC:
                raise KeyboardInterrupt
            self._pause = _Pause.SUSPEND

    def _repaint(self) -> None:
        self._painter.forget()
        self._woken.set()

    def _leave(self, pause: _Pause) -> None:
        self._pause = pause
        self._woken.set()
