"""SDL's events as a program's inputs."""

import sys
from collections.abc import Callable, Iterator, Sequence
from string import ascii_lowercase

from tcod import event as sdl
from tcod import ffi, lib
from tcod.event import KeySym, Modifier, MouseButton, Scancode

from game.ui.drivers.typed import keys_of, paste_of
from game.ui.program import Click, Hover, Input, Key, Wheel

# Only keys that type nothing: the rest come as text, in the player's own layout.
_NAMES = {
    KeySym.UP: "up",
    KeySym.DOWN: "down",
    KeySym.LEFT: "left",
    KeySym.RIGHT: "right",
    KeySym.HOME: "home",
    KeySym.END: "end",
    KeySym.PAGEUP: "pageup",
    KeySym.PAGEDOWN: "pagedown",
    KeySym.RETURN: "enter",
    KeySym.KP_ENTER: "enter",
    KeySym.ESCAPE: "escape",
    KeySym.BACKSPACE: "backspace",
    KeySym.DELETE: "delete",
    KeySym.TAB: "tab",
    KeySym.F1: "f1",
}

_NUMPAD = {
    Scancode.KP_1: "end",
    Scancode.KP_2: "down",
    Scancode.KP_3: "pagedown",
    Scancode.KP_4: "left",
    Scancode.KP_5: "centre",
    Scancode.KP_6: "right",
    Scancode.KP_7: "home",
    Scancode.KP_8: "up",
    Scancode.KP_9: "pageup",
    Scancode.KP_PERIOD: "delete",
}

_BY_WORD = {KeySym.LEFT: "word_left", KeySym.RIGHT: "word_right", KeySym.BACKSPACE: "word_backspace"}
_PLACES = {Scancode[letter.upper()]: letter for letter in ascii_lowercase} | {Scancode.PERIOD: "."}

CellAt = Callable[[float, float], tuple[int, int] | None]


def decode(events: Sequence[sdl.Event], cell_at: CellAt) -> Iterator[Input]:
    for before, event, following in zip([None, *events], events, [*events[1:], None], strict=False):
        match event:
            case sdl.TextInput(text=text):
                if not isinstance(before, sdl.KeyDown):
                    yield from keys_of(text)
                elif not _is_alt(before):
                    yield from keys_of(text, _PLACES.get(before.scancode, ""))
            case sdl.KeyDown():
                yield from _key(event, types=isinstance(following, sdl.TextInput))
            case sdl.MouseMotion(position=position) if cell := cell_at(*position):
                yield Hover(*cell)
            case sdl.MouseButtonDown(button=MouseButton.LEFT | MouseButton.RIGHT) if cell := cell_at(*event.position):
                yield Click(*cell, right=event.button == MouseButton.RIGHT)
            case sdl.MouseWheel(y=notches):
                yield from [Wheel(down=notches < 0)] * abs(notches)


def _key(event: sdl.KeyDown, types: bool) -> Iterator[Input]:
    shift = event.mod & Modifier.SHIFT
    if event.scancode in _NUMPAD:
        # A Mac's numpad types digits though it reports no NumLock.
        if not types and (shift or not event.mod & Modifier.NUM):
            yield Key(_NUMPAD[event.scancode])
    elif event.sym == KeySym.TAB and shift:
        yield Key("backtab")
    elif event.mod & (Modifier.ALT | Modifier.CTRL) and event.sym in _BY_WORD:
        yield Key(_BY_WORD[event.sym])
    elif _is_alt(event) and event.scancode in (Scancode.B, Scancode.F):
        yield Key("word_left" if event.scancode == Scancode.B else "word_right")
    elif event.sym in _NAMES:
        yield Key(_NAMES[event.sym])
    elif _pastes(event):
        yield paste_of(_clipboard())


def _is_alt(event: sdl.KeyDown) -> bool:
    """Not AltGr, and not a Mac's Option: those type letters."""
    return sys.platform != "darwin" and bool(event.mod & Modifier.LALT) and not event.mod & Modifier.CTRL


def _pastes(event: sdl.KeyDown) -> bool:
    if event.sym == KeySym.INSERT:
        return bool(event.mod & Modifier.SHIFT)
    # Windows reports AltGr as Ctrl and Alt.
    command = event.mod & (Modifier.CTRL | Modifier.GUI) and not event.mod & Modifier.ALT
    # tcod names no Cyrillic letter; on such a layout the shortcut stays where V would be.
    v = event.scancode == Scancode.V if event.sym == KeySym.UNKNOWN else event.sym == KeySym.V
    return bool(command) and v


def _clipboard() -> str:
    text = ffi.gc(lib.SDL_GetClipboardText(), lib.SDL_free)
    return bytes(ffi.string(text)).decode(errors="ignore")
