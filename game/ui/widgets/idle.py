"""Slow work is put off until the player pauses, so that no key waits for it."""

_PAUSE = 0.25  # seconds


class IdleTimer:
    def __init__(self) -> None:
        self._waited: float | None = None

    @property
    def awaited(self) -> bool:
        return self._waited is not None

    @property
    def patience(self) -> float | None:
        return _PAUSE if self.awaited else None

    def wait(self) -> None:
        """From now, even if it was waiting already."""
        self._waited = 0.0

    def cancel(self) -> None:
        self._waited = None

    def has_come(self, seconds: float) -> bool:
        """For every tick; true once."""
        if self._waited is None:
            return False
        self._waited += seconds
        if self._waited >= _PAUSE * 0.95:  # a driver may wake a little early
            self.cancel()
        return not self.awaited
