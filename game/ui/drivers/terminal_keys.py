"""prompt_toolkit's key presses as a program's inputs."""

import re
from collections import deque
from collections.abc import Iterable, Iterator

from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from game.ui.drivers.typed import keys_of
from game.ui.program import Click, Hover, Input, Key, Wheel

_NAMES: dict[str, str] = {
    Keys.Up: "up",
    Keys.Down: "down",
    Keys.Left: "left",
    Keys.Right: "right",
    Keys.Home: "home",
    Keys.End: "end",
    Keys.PageUp: "pageup",
    Keys.PageDown: "pagedown",
    Keys.ControlM: "enter",
    Keys.ControlJ: "enter",
    Keys.ControlH: "backspace",
    Keys.Delete: "delete",
    Keys.ControlI: "tab",
    Keys.BackTab: "backtab",
    Keys.F1: "f1",
}

# Numpad keys that prompt_toolkit has no name for. The "O" ones come from a keypad left in application mode.
_NUMPAD = {
    "\x1b[E": "centre",
    "\x1b[G": "centre",
    "\x1bOE": "centre",
    "\x1bOM": "enter",
    **{f"\x1bO{letter}": sign for letter, sign in zip("jkmnopqrstuvwxy", "*+-./0123456789", strict=True)},
}

_MOUSE = re.compile(r"\x1b\[(<?)(\d{1,5});(\d{1,5});(\d{1,5})([Mm])")
_MODIFIERS, _MOTION, _WHEEL = 0b11100, 32, 64


def decode(presses: Iterable[KeyPress]) -> Iterator[Input]:
    queue = deque(presses)
    while queue:
        press = queue.popleft()
        if press.key == Keys.Escape:
            # An Escape that carries more than itself is the Alt of the key after it.
            if press.data == "\x1b":
                yield from _escape(queue)
        elif press.key == Keys.Vt100MouseEvent:
            yield from _mouse(press.data)
        elif press.key == Keys.BracketedPaste:
            yield from keys_of(press.data)
        elif not isinstance(press.key, Keys):
            yield from keys_of(press.key)
        elif name := _NAMES.get(press.key) or _NUMPAD.get(press.data):
            yield Key(name)


def _escape(queue: deque[KeyPress]) -> Iterator[Key]:
    """A sequence that prompt_toolkit doesn't know comes as Escape and loose letters, which would act as commands."""
    if not queue or queue[0].key not in ("[", "O"):
        yield Key("escape")
        return
    sequence = "\x1b" + queue.popleft().data
    while queue and not isinstance(queue[0].key, Keys):
        sequence += queue.popleft().data
        if "@" <= sequence[-1] <= "~":
            break
    if sequence in _NUMPAD:
        yield Key(_NUMPAD[sequence])


def _mouse(report: str) -> Iterator[Input]:
    if found := _MOUSE.fullmatch(report):
        if found[5] == "m":
            return
        # SGR reports start with "<"; urxvt's add 32 to the button.
        button, x, y = int(found[2]) - (0 if found[1] else 32), int(found[3]) - 1, int(found[4]) - 1
    elif report.startswith("\x1b[M") and len(report) == 6:
        # The oldest form is three raw bytes; those over 127 arrive as surrogates.
        button, x, y = (ord(byte) % 256 - offset for byte, offset in zip(report[3:], (32, 33, 33), strict=True))
    else:
        return
    if min(button, x, y) < 0:
        return
    button &= ~_MODIFIERS
    if button in (_WHEEL, _WHEEL + 1):
        yield Wheel(down=button != _WHEEL)
    elif button & _MOTION:
        yield Hover(x, y)
    elif button in (0, 2):
        yield Click(x, y, right=button == 2)
