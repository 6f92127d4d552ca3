"""What a part of a spell, a supply, an ability or a trigger is. Each has one file in `parts/`."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, ClassVar, Protocol

from game.core.dice import face
from game.core.figure import Figure
from game.core.sheet import Sheet
from game.core.table import Table
from game.core.view import View
from game.model.events import DiceRolled, Event, Pool
from game.model.fighter import Fighter
from game.model.magic import Working
from game.model.values import Bonus, Cell, Quantity
from game.systems.blow import Blow


@dataclass(slots=True)
class Loosed:
    """A working on its way."""

    maker: Figure
    working: Working
    means: str  # what the log calls it
    target: int
    centre: Cell
    cells: tuple[Cell, ...]
    touched: list[Figure]
    cause: str = "spell"
    roll: Pool | None = None  # what those it touches may resist
    by: int = 0  # who is credited with its harm, if not its maker
    unowned: bool = False  # it is nobody's doing, and its maker only lends dice
    basis: int | None = None  # if set, its amounts are percentages of this
    dealt: int = 0  # the damage so far, for draining
    blows: list[Blow] = field(default_factory=list)  # they land together, when their stage ends
    events: list[Event] = field(default_factory=list)  # what has come of it, but for those blows

    @property
    def culprit(self) -> int:
        return 0 if self.unowned else self.by or self.maker.id

    def amount(self, table: Table, quantity: Quantity) -> int:
        """Rolled once for all who are touched."""
        if isinstance(quantity, int):
            return quantity if self.basis is None else quantity * self.basis // 100
        if not self.touched:
            return 0
        faces = tuple([face(self.maker.dice, sides) for sides in quantity.each])
        total = max(0, sum(faces) + quantity.flat)
        table.events.append(DiceRolled(self.maker.id, self.means, quantity, faces, total))
        return total


class Stage(IntEnum):
    """Each is done for every working of a step before the next begins."""

    HARM = 1
    BLOWS = 2
    TOUCH = 3
    FIELD = 4


class Appraiser(Protocol):
    """An AI's prices, all in one coin. Each is how much good something does the fighter whom it touches."""

    @property
    def view(self) -> View: ...
    @property
    def maker(self) -> Sheet: ...
    @property
    def dealt(self) -> float:
        """The damage of the parts that have been priced so far."""

    @property
    def later(self) -> int:
        """The actions that its maker has left once it is done."""

    def hp(self, other: Sheet, change: float, variance: float = 0.0) -> float:
        """Of healing, or of harm that no guard or armour meets."""

    def blow(self, other: Sheet, damage: Quantity) -> float: ...

    def strike(self, other: Sheet, percent: int, shot: bool) -> float:
        """Of the maker's own attack; 0 if it can't reach them."""

    def effect(self, other: Sheet, name: str) -> float:
        """Of having an ailment or an effect that they would otherwise lack."""

    def bonus(self, other: Sheet, bonus: Bonus, turns: int) -> float: ...

    def actions(self, other: Sheet, change: float) -> float:
        """Of so many more actions to fight with, or fewer."""

    def wind_up(self, other: Sheet) -> float:
        """Of the blow that they are winding up, if any, landing."""

    def psi(self, other: Sheet, change: int) -> float: ...
    def guard(self, other: Sheet, change: int) -> float: ...
    def armour(self, other: Sheet, change: int) -> float: ...

    def comrade(self, spec: Fighter) -> float:
        """To the maker's side, of being joined by such a fighter."""


Phrase = tuple[str, dict[str, object]]  # a message and its details


class Part:
    """What it does, what it is worth on average, and how it is described. `value` is what its key is set to."""

    key: ClassVar[str]
    holds: ClassVar[Any] = bool  # the type of its value, unless `Working` has a field of its name
    stage: ClassVar[Stage] = Stage.TOUCH
    rank: ClassVar[int] = 50  # within its stage
    harmful: ClassVar[bool] = False
    directed: ClassVar[bool] = False  # what it does turns on the side that its maker stands on
    uses_weapon: ClassVar[bool] = False  # so an ability that has it reaches as far as the weapon does

    def begin(self, table: Table, loosed: Loosed, value: Any) -> Any:
        """Once, before anybody is touched. Returns the value to touch them with."""
        return value

    def touch(self, table: Table, loosed: Loosed, figure: Figure, value: Any) -> None:
        pass

    def worth(self, prices: Appraiser, working: Working, other: Sheet, value: Any) -> float:
        """The good that it does one whom it touches."""
        return 0.0

    def worth_to_maker(self, prices: Appraiser, working: Working, touched: Sequence[Sheet], value: Any) -> float:
        """The good that it does its maker's side besides."""
        return 0.0

    def stirs(self, view: View, maker: Sheet, working: Working, centre: Cell, value: Any) -> list[tuple[str, Cell]]:
        """The elements that it would bring to cells, for an AI to price what the ground does then."""
        return []

    def words(self, working: Working, value: Any) -> list[Phrase]:
        return [(f"part-{self.key}", {"n": int(value) if isinstance(value, int) else str(value)})]
