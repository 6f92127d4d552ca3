"""Taking the terminal over, and giving it back."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from prompt_toolkit.input import Input
from prompt_toolkit.output import Output

# The status of a process that SIGHUP ended.
HUNG_UP = 129


def usable() -> bool:
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
        return False
    if sys.platform == "win32":
        from prompt_toolkit.output.windows10 import is_win_vt100_enabled

        return is_win_vt100_enabled()
    return os.environ.get("TERM", "").lower() not in ("dumb", "unknown")


def size_of(screen: Output) -> tuple[int, int]:
    """Rows and columns."""
    if sys.platform == "win32":  # prompt_toolkit keeps the last column back there, for programs that let lines wrap
        columns, rows = os.get_terminal_size(screen.fileno())
        return rows, columns
    return screen.get_size()


@contextmanager
def full_screen(keyboard: Input, screen: Output) -> Iterator[None]:
    with keyboard.raw_mode():
        try:
            screen.enter_alternate_screen()
            screen.hide_cursor()
            # Or the bottom right cell would scroll the screen.
            screen.disable_autowrap()
            screen.enable_mouse_support()
            screen.enable_bracketed_paste()
            flush(screen)
            yield
        finally:
            screen.disable_bracketed_paste()
            screen.disable_mouse_support()
            screen.enable_autowrap()
            screen.reset_attributes()
            screen.quit_alternate_screen()
            screen.show_cursor()
            flush(screen)
            # Mouse reports still queued would turn up at the shell's prompt.
            keyboard.read_keys()


def flush(screen: Output) -> None:
    try:
        screen.flush()
    except OSError:
        # The terminal is gone. What is still buffered needs somewhere to go, or Python fails again as it exits.
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), screen.fileno())
        raise SystemExit(HUNG_UP) from None


def suspend() -> None:
    """Stop as Ctrl-Z does in a shell, and return once in the foreground again."""
    if sys.platform != "win32":
        import termios

        # The whole group, or the shell would go on waiting for a launcher such as `uv run`.
        os.kill(0, signal.SIGTSTP)
        # After `bg` this stops us again until `fg`, before we can mistake the shell's modes for ours.
        with suppress(termios.error):
            termios.tcdrain(sys.stdin)
