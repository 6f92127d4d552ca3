"""Everything that a player can decide. Fighters are named by id, items and spells by name."""

from typing import Literal

from game.model.values import Cell, Value


class _Order(Value, frozen=True, tag_field="order", tag=str.lower):
    pass


class Attack(_Order, frozen=True):
    target: int
    psi: int = 0
    single: bool = False  # with one weapon of a twin grip
    fist: bool = False  # a punch, whatever is in hand


class Defend(_Order, frozen=True):
    pass


class Move(_Order, frozen=True):
    to: Cell


class Approach(_Order, frozen=True):
    target: int


class Flee(_Order, frozen=True):
    stay: bool = False  # backing off, which never leaves the field


class Stow(_Order, frozen=True):
    item: str = ""


class Draw(_Order, frozen=True):
    item: str
    pair: bool = False  # beside the weapon in hand


class Reload(_Order, frozen=True):
    pass


class Heal(_Order, frozen=True):
    target: int = 0


class Use(_Order, frozen=True):
    item: str
    target: int = 0
    at: Cell | None = None


class Open(_Order, frozen=True):
    at: Cell
    psi: int = 0


class Wait(_Order, frozen=True):
    pass


class Focus(_Order, frozen=True):
    pass


class Cast(_Order, frozen=True):
    spell: str
    target: int = 0
    at: Cell | None = None


class Release(_Order, frozen=True):
    pass


class Stance(_Order, frozen=True):
    defence: str


class Check(_Order, frozen=True):
    characteristic: str
    difficulty: int
    psi: int = 0


class Roll(_Order, frozen=True):
    """Spend an action and see the die; the next decision assigns it."""


Assignable = Defend | Move | Approach | Flee | Heal


class Rolled(_Order, frozen=True):
    """An order whose roll came first."""

    then: Assignable


class Fate(_Order, frozen=True):
    take: bool = True


Order = (
    Assignable | Attack | Stow | Draw | Reload | Use | Open | Wait
    | Focus | Cast | Release | Stance | Check | Roll | Rolled | Fate
)  # fmt: skip
Orders = tuple[Order, ...]
MOVES = (Move, Approach, Flee)

# "orders": a round's worth, sealed. "action": the next step of a turn, done at once; none ends the turn.
Question = Literal["orders", "action", "fate"]


class Decision(Value, frozen=True):
    fighter: int
    question: Question
    actions: int  # for the whole round's orders, those given included; or left in the turn
    given: Orders = ()  # locked in by a roll that came first
    held: tuple[int, ...] = ()  # the faces of a roll that waits to be assigned


def bare(order: Order) -> Order:
    return order.then if type(order) is Rolled else order


def verb(order: Order) -> str:
    return type(order).__name__.lower()
