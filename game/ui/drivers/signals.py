"""Signals that end the game, turned into exceptions so that every `finally` runs."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

# Windows has only some of these.
_ENDINGS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK") if hasattr(signal, name)
]


@contextmanager
def unwinding_on_signals() -> Iterator[None]:
    """SIGINT raises KeyboardInterrupt; the others raise SystemExit with the shell's status for them."""
    ending = False

    def end(number: int, _frame: object) -> None:
        nonlocal ending
        # A closing terminal can send several, and the second must not cut the clean-up short.
        if not ending:
            ending = True
            raise KeyboardInterrupt if number == signal.SIGINT else SystemExit(128 + number)

    before = {number: signal.signal(number, end) for number in _ENDINGS}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, signal.SIG_DFL if handler is None else handler)
