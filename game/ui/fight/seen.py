"""The orders that everybody has been seen to give."""

from collections import defaultdict

from game.model import orders as o
from game.model.events import Revealed
from game.records.match import Match

Seen = dict[int, list[o.Orders]]  # for each fighter, round by round


def seen_orders(match: Match, rounds: int | None = None) -> Seen:
    """Sealed orders count only once they are revealed. `rounds`: of the first so many."""
    seen: Seen = defaultdict(list)
    sealed = o.Defend in match.battle.ruleset.orders
    for round_ in match.rounds[:rounds]:
        shown = [(one.who, one.orders) for one in round_.events if type(one) is Revealed] if sealed else round_.commits
        given: dict[int, o.Orders] = defaultdict(tuple)
        for who, orders in shown:
            given[who] += tuple(o.bare(order) for order in orders if type(order) is not o.Fate)
        for who, orders in given.items():
            seen[who].append(orders)
    return dict(seen)
