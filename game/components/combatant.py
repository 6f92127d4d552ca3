"""The components that every fighter has."""

from typing import ClassVar

from game.components.base import Component
from game.model.events import Faces
from game.model.fighter import Fighter
from game.model.orders import Orders
from game.model.values import NO_BONUS, Bonus, Cell


class Combatant(Component):
    spec: Fighter


class Position(Component):
    at: Cell
    origin: Cell  # where the round began


class Health(Component):
    hp: int
    max_hp: int
    felled: tuple[int, str, str] = (0, "", "")  # who, how and with what took the last point


class Totals(Component):
    """The fighter's own numbers with traits, gear in use and effects added; kept so that blows needn't sum them."""

    bonus: Bonus = NO_BONUS
    effects: tuple[str, ...] = ()
    situational: Bonus = NO_BONUS  # the part of `bonus` whose conditions held when they were last judged


class Kit(Component):
    """Item entities; 0 is none."""

    items: tuple[int, ...] = ()
    weapon: int = 0
    twin: int = 0
    pair: int = 0  # a one-handed weapon in the other hand
    shield: int = 0
    body: int = 0
    helmet: int = 0
    bandages: int = 0
    supplies: tuple[str, ...] = ()
    dropped: tuple[tuple[int, Cell], ...] = ()  # weapons that lie on the field


class Guard(Component):
    rolls: tuple[tuple[int, int], ...] = ()  # the beat each was ordered in, and what is left of it
    shield: int = 0  # how much of what is left is the shield's
    standing: str = "best"


class Plan(Component):
    secret: ClassVar[bool] = True
    orders: Orders = ()
    rolls: tuple[Faces, ...] = ()  # for each order, the roll that came first, if any
    held: Faces = ()


class Turn(Component):
    actions: int = 0
    spent: int = 0
    charging: bool = False
    cast: tuple[str, ...] = ()
    attacked: bool = False  # kept only for a twin grip, which attacks once a turn
    told: Orders = ()  # their first order of this round, if they have a tell
    charged: bool = False  # in this step
    occupied: bool = False  # winding up, or just summoned, and so makes no free attacks


class Psi(Component):
    pool: int = 0


class Gone(Component):
    fled: bool = False


class PastOrders(Component):
    """What everybody has seen them do at close quarters. Only an AI's guesses read it, and no rule."""

    rounds: tuple[tuple[str, ...], ...]  # the latest first, each as `questions.past_orders.way_of` puts it
