"""One round, played from the orders and dice that somebody wrote down."""

from collections.abc import Callable, Mapping

from game.ai.seats import Seats, view_for
from game.content.reader import within
from game.core.battle import Battle
from game.model.errors import IllegalOrder
from game.model.events import Event, Faces
from game.model.orders import Decision, Fate, Order, Orders, Release, Roll, Stance
from game.rulesets.legality import cost_now

Commit = Callable[[int, Orders], list[Event]]


def play_round(
    battle: Battle, posts: Mapping[int, Orders], dice: Mapping[int, Faces], seats: Seats, commit: Commit | None = None
) -> list[Event]:
    """A fighter with no post follows their AI, or stands frozen. An error leaves the battle in mid-round."""
    for fighter, faces in dice.items():
        battle.enter_dice(fighter, faces)
    names = {id_: sheet.name for id_, sheet in battle.view().fighters.items()}
    scripts = {fighter: _Script(orders) for fighter, orders in posts.items()}
    events = battle.next_round()
    while not battle.over and (pending := battle.pending):
        decision = pending[0]
        script, tactic = scripts.get(decision.fighter), seats.get(decision.fighter)
        if tactic and script is None:
            orders = tactic.decide(view_for(battle, decision, tactic), decision)
            events += (commit or battle.submit)(decision.fighter, orders)
            continue
        script = script or _Script(())
        with within(names[decision.fighter]):
            orders = script.answer(decision)
            battle.check(decision, orders)
            script.check_room(battle, decision, orders)
        events += (commit or battle.submit)(decision.fighter, orders)
    battle.finish_dice()
    return events


class _Script:
    """One fighter's orders for a round, handed out as the battle asks for them."""

    def __init__(self, orders: Orders) -> None:
        self.fate = next((order for order in orders if isinstance(order, Fate)), Fate())
        self.left: list[Order] = [order for order in orders if not isinstance(order, Fate)]
        # A turn ends with its last action, so a stance written after that goes just before it.
        if len(self.left) > 1 and isinstance(self.left[-1], Stance):
            self.left.insert(-1, self.left.pop())

    def answer(self, decision: Decision) -> Orders:
        if decision.question == "fate":
            return (self.fate,)
        if Roll() in self.left:
            raise IllegalOrder("order-assign-roll")
        count = len(self.left) if decision.question == "orders" else 1
        orders, self.left = self.left[:count], self.left[count:]
        return tuple(orders)

    def check_room(self, battle: Battle, decision: Decision, orders: Orders) -> None:
        if decision.question == "action" and orders:
            owed = sum(not isinstance(order, Release | Stance) for order in self.left)
            if cost_now(battle.view(), decision, orders[0]) + owed > decision.actions:
                raise IllegalOrder("order-too-many", actions=decision.actions)
