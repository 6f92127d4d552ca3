"""prompt_toolkit's key presses as a program's inputs."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import groupby

from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from game.records.settings import latin
from game.ui.drivers.typed import keys_of, paste_of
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
    Keys.ControlLeft: "word_left",
    Keys.ControlRight: "word_right",
    Keys.ControlW: "word_backspace",
}
# A Mac's terminal sends Option with an arrow as Alt with b or f.
_WITH_ALT = {
    **dict.fromkeys(("left", "b"), "word_left"),
    **dict.fromkeys(("right", "f"), "word_right"),
    "backspace": "word_backspace",
}
_IN_TEXT = (Keys.ControlM, Keys.ControlJ, Keys.ControlI)
# So many different characters at one instant weren't typed. A held key, however long, is one.
_PASTE_VARIETY = 5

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


def decode(presses: Iterable[KeyPress], pasting: bool = False) -> Iterator[Input]:
    """The presses arrived together. `pasting`: hard on the heels of a paste that the terminal didn't mark."""
    for is_text, run in groupby(_inputs(deque(presses)), key=lambda one: isinstance(one, KeyPress)):
        if not is_text:
            yield from (one for one in run if not isinstance(one, KeyPress))
            continue
        typed = [one for one in run if isinstance(one, KeyPress)]
        text = "".join(press.data for press in typed)
        if pasting or len(set(text)) >= _PASTE_VARIETY:
            yield paste_of(text, guessed=True)
        else:
            for press in typed:
                yield from [Key(_NAMES[press.key])] if press.key in _IN_TEXT else keys_of(press.key)


def _inputs(queue: deque[KeyPress]) -> Iterator[Input | KeyPress]:
    """What could be part of a text is left as it is."""
    while queue:
        press = queue.popleft()
        if press.key == Keys.Escape:
            yield from _escape(press, queue)
        elif press.key == Keys.Vt100MouseEvent:
            yield from _mouse(press.data)
        elif press.key == Keys.BracketedPaste:
            yield paste_of(press.data)
        elif press.key in _IN_TEXT or not isinstance(press.key, Keys):
            yield press
        elif name := _NAMES.get(press.key) or _NUMPAD.get(press.data):
            yield Key(name)


def _escape(press: KeyPress, queue: deque[KeyPress]) -> Iterator[Key]:
    """Escape is also how a terminal says Alt, and how a sequence that prompt_toolkit doesn't know begins."""
    following = queue[0].key if queue else Keys.Escape
    name = _NAMES.get(following, "") if isinstance(following, Keys) else latin(following.lower())
    if following in ("[", "O"):
        sequence = "\x1b" + queue.popleft().data
        while queue and not isinstance(queue[0].key, Keys):
            sequence += queue.popleft().data
            if "@" <= sequence[-1] <= "~":
                break
        if sequence in _NUMPAD:
            yield Key(_NUMPAD[sequence])
    elif name in _WITH_ALT or not isinstance(following, Keys):
        queue.popleft()
        if name in _WITH_ALT:
            yield Key(_WITH_ALT[name])
    elif press.data == "\x1b":  # one that carries more than itself is the Alt of the key after it
        yield Key("escape")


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
