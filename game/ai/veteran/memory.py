"""Keeping what has been worked out. It is all keyed by whole values, so it saves time and never changes a choice."""

from typing import Generic, TypeVar

from game.core.view import View
from game.model.orders import Decision

T = TypeVar("T")


class Latest(Generic[T]):
    """A cache of one, for keys that can be compared but not hashed."""

    key: object = None
    value: T | None = None

    def get(self, key: object) -> T | None:
        return self.value if self.key == key else None

    def keep(self, key: object, value: T) -> T:
        self.key, self.value = key, value
        return value

    def cache_clear(self) -> None:
        self.key = self.value = None


def may_recur(view: View) -> bool:
    """Once blows are falling, hardly any position comes up again, but in a duel where nothing wears out.

    Keeping those would cost more than it seems, since they crowd the processor's own cache.
    """
    if view.round <= 2 or view.quiet:
        return True
    return len(view.fighters) == 2 and not any(one.past or one.body for one in view.fighters.values())


class Asked:
    """A view, a decision and a hunch as a key. The hash looks at a few fields; equality, at every one."""

    __slots__ = ("_hash", "decision", "hunch", "view")

    def __init__(self, view: View, decision: Decision, hunch: int = 0) -> None:
        self.view, self.decision, self.hunch = view, decision, hunch
        states = [(one.at, one.hp, one.body, one.psi, one.effects) for one in view.fighters.values()]
        self._hash = hash((decision, hunch, view.round, view.quiet, *states))

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        if type(other) is not Asked:
            return False
        return self.hunch == other.hunch and self.decision == other.decision and self.view == other.view
