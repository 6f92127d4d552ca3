"""What is shown on the map besides the ground and the fighters."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from game.model.values import Cell
from game.ui.widgets.canvas import Span

Marks = dict[Cell, tuple[str, str]]  # a paper, and a sign for where papers can't be told apart


class Flight(NamedTuple):
    """A blow, a shot or a spell on its way."""

    start: Cell
    end: Cell
    progress: float
    ink: str
    sign: str = ""  # by default, a stroke along its way


@dataclass
class Overlay:
    active: int = 0
    cursor: Cell | None = None
    focus: Cell | None = None  # what a map too large for its box keeps in sight
    also: Cell | None = None  # and what else, if there is room
    marks: Marks = field(default_factory=dict)
    landmarks: dict[Cell, Span] = field(default_factory=dict)  # under the fighters
    known: Collection[Cell] | None = None  # None: the whole map
    lit: Collection[Cell] | None = None
    quarry: Cell | None = None  # whom the attack key means
    flight: Flight | None = None
    captions: dict[Cell, Span] = field(default_factory=dict)  # over a fighter's head
