"""What hands can hold, and what it takes to change it."""

from game.core.sheet import Sheet
from game.model.gear import Weapon, Worn
from game.model.orders import Draw, Order, Stow


def is_great(item: Weapon | Worn) -> bool:
    """A pair fills both hands too, but no twin grip can hold two pairs."""
    return isinstance(item, Weapon) and item.hands == 2 and not item.pair


def fits(wanted: Weapon | Worn, weapon: Weapon | None, shield: bool) -> bool:
    """Whether hands that hold these have room for that."""
    if isinstance(wanted, Weapon):
        return weapon is None and not (shield and wanted.hands == 2)
    return not shield and not (weapon and weapon.hands == 2)


def can_pair(held: Weapon | None, other: Weapon | Worn) -> bool:
    return held is not None and type(other) is Weapon and held.hands == other.hands == 1


def stowed(order: Stow, weapon: Weapon | None, shield: Weapon | Worn | None) -> Weapon | Worn | None:
    """Which of the things in hand the order puts away."""
    return next((item for item in (weapon, shield) if item and order.item in ("", item.name)), None)


def arm_with(me: Sheet, weapon: Weapon, swaps: bool) -> list[Order]:
    """The orders that put a carried weapon in hand. `swaps`: one action does it all."""
    if swaps:
        return [Draw(weapon.name)]
    orders: list[Order] = [Stow(me.weapon.name)] if me.weapon else []
    if (shield := me.worn("shield")) and not fits(weapon, None, me.shielded):
        orders.append(Stow(shield.spec.name))
    return [*orders, Draw(weapon.name)]
