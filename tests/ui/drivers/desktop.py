"""The demo's window on a private X server, worked with xdotool."""

import ctypes
import ctypes.util
import os
import shutil
import subprocess
import time
from contextlib import contextmanager

import pytest

from tests.ui.drivers.demo import COMMAND, ROOT

TIMEOUT = 30


def headless():
    """An environment that leads to none of the developer's own displays."""
    hidden = ("DISPLAY", "WAYLAND_", "XDG_RUNTIME_DIR", "XDG_SESSION_TYPE", "XMODIFIERS", "SDL_")
    return {name: value for name, value in os.environ.items() if not name.startswith(hidden)}


@contextmanager
def virtual_display(size="2560x1600"):
    if missing := [tool for tool in ("Xvfb", "xdotool", "setxkbmap") if not shutil.which(tool)]:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"not installed: {', '.join(missing)}")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


class Window:
    def __init__(self, display, log, scale=1):
        self._log = log
        self._environment = headless() | {"DISPLAY": display, "DEMO_LOG": str(log), "LC_ALL": "C.UTF-8"}
        log.touch()
        self.run("xdotool", "mousemove", 2500, 1500)
        self.process = subprocess.Popen(
            [*COMMAND, "window", str(scale)],
            cwd=ROOT,
            env=self._environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    def __enter__(self):
        try:
            self.wait_until(lambda: self.logged("draw"))
            self.id = int(self.run("xdotool", "search", "--sync", "--onlyvisible", "--pid", self.process.pid))
            # There is no window manager to do this.
            self.do(f"windowmove {self.id} 0 0 windowfocus --sync {self.id}")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def run(self, *argv):
        return subprocess.run(
            list(map(str, argv)), env=self._environment, check=True, stdout=subprocess.PIPE, timeout=TIMEOUT
        ).stdout

    def do(self, line):
        self.run("xdotool", *line.split())

    def logged(self, call):
        lines = (line.partition(" ") for line in self._log.read_text("utf-8").splitlines())
        return [detail for name, _, detail in lines if name == call]

    def inputs(self):
        """All that arrived since the last call. F1 marks the end, so a doubled key can't come too late to be seen."""
        self.do("key F1")
        self.wait_until(lambda: "f1" in self.logged("input"))
        names = self.logged("input")
        self._log.write_text("")
        return " ".join(names[:-1])

    def wait_until(self, condition):
        deadline = time.monotonic() + TIMEOUT
        while not condition():
            assert self.process.poll() is None, self.process.stdout.read()
            assert time.monotonic() < deadline, self._log.read_text("utf-8")
            time.sleep(0.01)

    def wait_exit(self):
        """The exit status and everything printed."""
        printed, _ = self.process.communicate(timeout=TIMEOUT)
        return self.process.returncode, printed

    def close(self):
        """Send what a window manager sends for the close button, which xdotool can't."""
        x11 = ctypes.CDLL(ctypes.util.find_library("X11"))
        x11.XOpenDisplay.restype = ctypes.c_void_p
        display = ctypes.c_void_p(x11.XOpenDisplay(self._environment["DISPLAY"].encode()))
        protocols, delete = (x11.XInternAtom(display, name, 0) for name in (b"WM_PROTOCOLS", b"WM_DELETE_WINDOW"))
        # An XClientMessageEvent: type, serial, send_event, display, window, message_type, format, data.
        event = (ctypes.c_long * 24)(33, 0, 1, 0, self.id, protocols, 32, delete)
        x11.XSendEvent(display, ctypes.c_ulong(self.id), 0, ctypes.c_long(0), event)
        x11.XCloseDisplay(display)
