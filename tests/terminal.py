"""Runs a command on a real pseudo-terminal and reads its screen.

POSIX only: importing this skips the test module on Windows.
"""

import os
import select
import signal
import struct
import subprocess
import sys
import time
from contextlib import suppress

import pyte

if sys.platform == "win32":
    import pytest

    pytest.skip("Windows has no pseudo-terminals", allow_module_level=True)

import fcntl
import termios

# Reached only by a failing test, so it can be generous.
TIMEOUT = 30

_INHERITED_LOOKS = ("COLORTERM", "NO_COLOR", "COLUMNS", "LINES", "PYTHONIOENCODING", "PYTHONUNBUFFERED")
_PRIVATE_MODES = {
    "alternate screen": (1049,),
    "mouse": (1000, 1002, 1003, 1006, 1015),
    "bracketed paste": (2004,),
}


class Terminal:
    """`env` is laid over a 256-colour UTF-8 environment; None as a value removes a variable.

    `screen` is the pyte screen, and `output` every byte that the command wrote. pyte has no alternate screen, so the
    last picture stays readable after the command ends.
    """

    def __init__(self, argv, size=(80, 24), env=None, cwd=None):
        self.screen = pyte.Screen(*size)
        self.output = bytearray()
        self._stream = pyte.ByteStream(self.screen)
        # The command's end stays open here too, so that its modes can be read after it exits.
        self._master, self._slave = os.openpty()
        os.set_blocking(self._master, False)
        self._modes = termios.tcgetattr(self._slave)
        self.resize(*size)
        inherited = {name: value for name, value in os.environ.items() if name not in _INHERITED_LOOKS}
        environment = inherited | {"TERM": "xterm-256color", "PYTHONUTF8": "1"} | (env or {})
        self.process = subprocess.Popen(
            argv,
            stdin=self._slave,
            stdout=self._slave,
            stderr=self._slave,
            cwd=cwd,
            env={name: str(value) for name, value in environment.items() if value is not None},
            start_new_session=True,
            # Only a controlling terminal sends SIGWINCH and SIGHUP.
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
        self.hang_up()
        self.process.wait()
        os.close(self._slave)

    @property
    def text(self):
        rows = (self.screen.buffer[y] for y in range(self.screen.lines))
        return "\n".join("".join(row[x].data for x in range(self.screen.columns)).rstrip() for row in rows)

    @property
    def unrestored(self):
        """What is not as the command found it."""
        changed = {
            # pyte keeps private modes shifted by five bits.
            name: any(mode << 5 in self.screen.mode for mode in modes)
            for name, modes in _PRIVATE_MODES.items()
        } | {
            "line modes": termios.tcgetattr(self._slave) != self._modes,
            "cursor": self.screen.cursor.hidden,
            "wrapping": pyte.modes.DECAWM not in self.screen.mode,
            "colours": self.screen.cursor.attrs != self.screen.default_char,
        }
        return {name for name, differs in changed.items() if differs}

    @property
    def restored(self):
        return not self.unrestored

    def cell(self, x, y):
        """pyte's character, with `data`, `fg`, `bg` and `reverse`."""
        return self.screen.buffer[y][x]

    def send(self, text):
        data = text.encode() if isinstance(text, str) else text

        def sent():
            nonlocal data
            with suppress(BlockingIOError):
                data = data[os.write(self._master, data) :]
            return not data

        self.wait_until(sent, what="the input to be read")

    def resize(self, cols, rows):
        self.screen.resize(rows, cols)
        fcntl.ioctl(self._master, termios.TIOCSWINSZ, struct.pack("HHHH", rows, cols, 0, 0))

    def signal(self, sig):
        self.process.send_signal(sig)

    def hang_up(self):
        """As when the terminal's window is closed."""
        if self._master is not None:
            os.close(self._master)
            self._master = None

    def wait_for(self, text, timeout=TIMEOUT):
        """Returns as soon as `text` shows, which can be before the rest of its frame."""
        self.wait_until(lambda: text in self.text, timeout, repr(text))

    def wait_until(self, condition, timeout=TIMEOUT, what="the condition"):
        deadline = time.monotonic() + timeout
        while not condition():
            ended = self.process.poll() is not None
            if not self._read(0.02) and ended and not condition():
                raise AssertionError(f"Exited with {self.process.returncode} while waiting for {what}:\n{self.text}")
            if time.monotonic() > deadline and not condition():
                raise AssertionError(f"Waited {timeout} s for {what}:\n{self.text}")

    def wait_exit(self, timeout=TIMEOUT):
        """The exit status, once all output is on the screen."""
        self.wait_until(lambda: self.process.poll() is not None, timeout, "the exit")
        while self._read(0.02):
            pass
        return self.process.returncode

    def _read(self, wait):
        if not select.select([] if self._master is None else [self._master], [], [], wait)[0]:
            return False
        try:
            data = os.read(self._master, 1 << 16)
        except OSError:
            return False
        self.output += data
        self._stream.feed(data)
        return bool(data)
