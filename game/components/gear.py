"""The components of weapons and things worn."""

from game.components.base import Component
from game.model.gear import Weapon, Worn


class Item(Component):
    spec: Weapon | Worn


class Durability(Component):
    left: int
    full: int


class Loading(Component):
    left: int = 0  # actions until it can shoot


class Broken(Component):
    """Entities are never deleted, since a fork must give each the same id."""
