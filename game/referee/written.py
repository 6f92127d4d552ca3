"""One round, played from the orders and dice that somebody wrote down."""

from collections.abc import Mapping

from game.content.reader import within
from game.core.battle import Battle
from game.core.view import View
from game.model.errors import IllegalOrder
from game.model.events import Event, Faces, FateKept
from game.model.orders import Decision, Fate, Order, Orders, Release, Roll, Stance
from game.records.match import Match
from game.referee.tells import tellers
from game.rulesets.legality import cost_now


def fate_remarks(view: View, posts: Mapping[int, Orders]) -> list[Event]:
    asking = (sheet for sheet in view.standing() if Fate(take=True) in posts.get(sheet.id, ()))
    return [FateKept(sheet.id, sheet.fate) for sheet in asking]


def play_round(match: Match, posts: Mapping[int, Orders], dice: Mapping[int, Faces]) -> None:
    """A fighter with no post follows their AI, or stands frozen. An error leaves the match in mid-round."""
    battle, scripts = match.battle, {fighter: _Script(orders) for fighter, orders in posts.items()}
    remarks = fate_remarks(battle.view(), posts)
    early = set(tellers(battle.view())) & match.seats.keys() - scripts.keys()
    match.next_round(dice)
    match.rounds[-1].remarks = remarks
    while not battle.over and (pending := battle.pending):
        # An AI's tell was printed before anybody posted, so it must not depend on a comrade's post.
        decision = next((one for one in pending if one.fighter in early), pending[0])
        if decision.fighter in match.seats and decision.fighter not in scripts:
            match.let_ai_decide(decision)
            continue
        script = scripts.get(decision.fighter) or _Script(())
        with within(battle.view().decider(decision).name):
            orders = script.answer(decision)
            battle.check(decision, orders)
            script.check_room(battle, decision, orders)
        match.commit(decision.fighter, orders)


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
