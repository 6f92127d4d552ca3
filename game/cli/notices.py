"""Tells of files that opened, but maybe not as their authors meant."""

from collections.abc import Callable

from game.cli.command import say
from game.cli.output import warn
from game.model.errors import BadInput


class Notices:
    """Each is told once, though a command may read its file many times."""

    def __init__(self) -> None:
        self._told: dict[str, BadInput] = {}
        self._tell: Callable[[BadInput], object] = lambda notice: warn(say().error(notice))

    def hear(self, notice: BadInput) -> None:
        if str(notice) not in self._told:
            self._told[str(notice)] = notice
            self._tell(notice)

    def move_to(self, tell: Callable[[BadInput], object]) -> None:
        """For a full screen, which hides what was printed before it."""
        self._tell = tell
        for notice in self._told.values():
            tell(notice)
