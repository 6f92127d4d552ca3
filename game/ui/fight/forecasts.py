"""Odds that are worked out a little at a time, so that no key waits for them."""

from collections.abc import Callable
from time import perf_counter
from typing import Any, TypeVar, cast

from game.odds.scratch import Forecast

T = TypeVar("T")
_SLICE = 0.002  # seconds of work between two looks at the keyboard


class Forecasts:
    """True for as long as the view that they were made from."""

    def __init__(self) -> None:
        self._latest: dict[object, Any] = {}
        self._running: dict[object, Forecast[Any]] = {}  # the last to be asked for comes last
        self.revision = 0  # goes up with each new figure

    @property
    def busy(self) -> bool:
        return bool(self._running)

    def get(self, key: object, start: Callable[[], Forecast[T]], at_once: bool = True) -> T | None:
        """The best figure so far. A new forecast takes its first step at once, which is all that an exact one needs."""
        if key not in self._latest:
            self._latest[key], self._running[key] = None, start()
            if at_once:
                self._step(key)
        elif key in self._running:
            self._running[key] = self._running.pop(key)
        return cast("T | None", self._latest[key])

    def _step(self, key: object) -> None:
        try:
            figure = next(self._running[key])
        except StopIteration:
            del self._running[key]
            return
        if figure is not None:
            self._latest[key], self.revision = figure, self.revision + 1
            if figure.exact:
                del self._running[key]

    def work(self) -> None:
        """At least one step, and more while another as long as the last would fit."""
        now, took = perf_counter(), 0.0
        until = now + _SLICE
        while self._running and now + took < until:
            # A rough figure for each comes before a fine one for any.
            blank = (key for key in reversed(self._running) if self._latest[key] is None)
            self._step(next(blank, None) or next(reversed(self._running)))
            took, now = perf_counter() - now, perf_counter()
