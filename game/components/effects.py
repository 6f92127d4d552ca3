"""What can be upon a fighter for a while."""

from game.components.base import Component
from game.model.values import Bonus, Cell, Value


class Bleeding(Component):
    by: int = 0


class Poison(Component):
    by: int = 0
    turns: int = 0


class Stun(Component):
    by: int = 0
    serving: bool = False  # the lost turn has begun


class Injury(Component):
    by: int = 0


AILMENTS: dict[str, type[Bleeding | Poison | Stun | Injury]] = {
    "bleeding": Bleeding,
    "poison": Poison,
    "stun": Stun,
    "injury": Injury,
}


class Charm(Value, frozen=True):
    name: str
    bonus: Bonus
    turns: int = 0  # 0 doesn't run out
    keeper: int = 0  # the mage who channels it


class Charms(Component):
    active: tuple[Charm, ...]


class Channel(Component):
    spell: str
    target: int = 0
    at: Cell | None = None


class Winding(Component):
    """Struck with two great weapons at once, and owes a turn."""


class FateRoll(Component):
    declined: bool = False


class Lasting(Value, frozen=True):
    name: str  # of an effect in the rules
    by: int = 0
    turns: int = 0  # 0 doesn't run out


class Effects(Component):
    active: tuple[Lasting, ...]


class Cooldown(Value, frozen=True):
    ability: str
    turns: int  # turn ends until it can be ordered again
    used: int


class Cooldowns(Component):
    active: tuple[Cooldown, ...]


class Marked(Value, frozen=True):
    ability: str
    centre: Cell
    cells: tuple[Cell, ...]
    turns: int  # its maker's turn ends before the one at which it lands


class Impending(Component):
    marked: Marked


class Firings(Component):
    """For each trigger that has a limit: its key, the last round that it fired in, how often then, and in all."""

    counts: tuple[tuple[str, int, int, int], ...]


class Camped(Component):
    round: int  # the one after which they rested; there is no second camp until another has been fought


class Risen(Component):
    round: int  # in which they last stood again
