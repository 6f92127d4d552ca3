"""For smoke_windows: plays a duel on a real driver, and writes down each picture that the game draws.

python -m tools.windows_probe terminal|window REPORT
"""

import ctypes
import json
import sys
from pathlib import Path
from unittest.mock import patch

from tcod.console import Console

from game.__main__ import main
from game.ui.app import App

COLUMNS, ROWS = 80, 24
# Each is pressed once the picture shows what comes before it.
SCRIPT = [("Round 1", "\r\r"), ("Round 2", "\x1b"), ("Back to the fight", "")]


class _KeyRecord(ctypes.Structure):
    """INPUT_RECORD, with a KEY_EVENT_RECORD in it."""

    _fields_ = (
        ("kind", ctypes.c_ushort),
        ("down", ctypes.c_int),
        ("repeats", ctypes.c_ushort),
        ("virtual_key", ctypes.c_ushort),
        ("scan_code", ctypes.c_ushort),
        ("letter", ctypes.c_wchar),
        ("modifiers", ctypes.c_uint),
    )


def _shrink_console() -> None:
    if sys.platform == "win32":
        kernel = ctypes.windll.kernel32
        screen = ctypes.c_void_p(kernel.GetStdHandle(-11))
        kernel.SetConsoleWindowInfo(screen, True, (ctypes.c_short * 4)(0, 0, COLUMNS - 1, ROWS - 1))
        kernel.SetConsoleScreenBufferSize(screen, ROWS << 16 | COLUMNS)


def _press(ui: str, letter: str) -> None:
    """Through Windows' own queues. Enter and Esc have their letters' numbers as virtual keys."""
    if sys.platform == "win32":
        kernel, user = ctypes.windll.kernel32, ctypes.windll.user32
        scan_code = user.MapVirtualKeyW(ord(letter), 0)
        if ui == "terminal":
            record = _KeyRecord(1, True, 1, ord(letter), scan_code, letter, 0)
            keyboard = ctypes.c_void_p(kernel.GetStdHandle(-10))
            kernel.WriteConsoleInputW(keyboard, ctypes.byref(record), 1, ctypes.byref(ctypes.c_uint()))
        else:
            window = ctypes.c_void_p(user.FindWindowW(None, "Landsknecht"))
            for message in (0x100, 0x101):  # WM_KEYDOWN, WM_KEYUP
                user.PostMessageW(window, message, ord(letter), scan_code << 16 | 1)


def probe(ui: str, report: Path) -> None:
    draw, script = App.draw, list(SCRIPT)

    def watched(app: App, console: Console) -> None:
        draw(app, console)
        picture = "\n".join("".join(map(chr, row)) for row in console.ch.tolist())
        if script and script[0][0] in picture:
            for letter in script.pop(0)[1]:
                _press(ui, letter)
        seen = {"size": [console.width, console.height], "awaited": script[0][0] if script else "", "picture": picture}
        report.write_text(json.dumps(seen), encoding="utf-8")
        if not script:
            raise SystemExit(0)

    if ui == "terminal":
        _shrink_console()
    sys.argv[1:] = ["--ui", ui, "--lang", "en", "play", "duel", "--seed", "1"]
    with patch.object(App, "draw", watched):
        main()


if __name__ == "__main__":
    probe(sys.argv[1], Path(sys.argv[2]))
