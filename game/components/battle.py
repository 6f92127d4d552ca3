"""The components of the one entity that stands for the battle itself."""

from typing import ClassVar

from game.components.base import Component
from game.model.events import Outcome
from game.model.orders import Question


class Clock(Component):
    round: int = 0
    beat: int = 0
    phase: str = ""  # empty between rounds
    question: Question = "orders"
    waiting: tuple[int, ...] = ()
    step: int = 0  # how many decisions have been played out
    last_hurt: int = 0
    outcome: Outcome = "ongoing"
    winner: str | None = None


class Ground(Component):
    rows: tuple[str, ...]


class TurnOrder(Component):
    fighters: tuple[int, ...] = ()
    place: int = -1


class Stream(Component):
    """One owner's dice. Entered faces come before the seed's; a 0 among them leaves that die to the seed."""

    secret: ClassVar[bool] = True
    owner: str
    state: int
    entered: tuple[int, ...] | None = None
