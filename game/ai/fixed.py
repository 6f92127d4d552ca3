"""Tactics with no judgement in them: the lab's yardsticks."""

from game.ai.footwork import close_in, in_reach, nearest, plain_attack, spare_weapon, usual_steps
from game.ai.tactic import Tactic
from game.ai.temperament import rout
from game.core.dice import pick
from game.core.field import distance
from game.core.paths import steps_between
from game.core.sheet import Sheet
from game.core.view import View
from game.model.orders import Attack, Decision, Defend, Order, Orders, Reload, Roll
from game.questions.contests import may_attack
from game.questions.hands import arm_with
from game.rulesets.options import options


class Random(Tactic):
    effort = 50

    def choose(self, view: View, decision: Decision) -> Orders:
        luck, chosen = self.luck(view, decision), list[Order]()
        while among := options(view, decision, chosen):
            # Kinds first: there are dozens of cells to move to and one way to defend.
            kind = pick(luck, list(dict.fromkeys(map(type, among))))
            chosen.append(pick(luck, [order for order in among if type(order) is kind]))
            if kind is Roll:
                break
        return tuple(chosen)


class Berserk(Tactic):
    """Attacks with every action."""

    guards = False

    def choose(self, view: View, decision: Decision) -> Orders:
        me, sealed = view.fighters[decision.fighter], decision.question == "orders"
        actions, weapon = decision.actions if sealed else 1, me.weapon
        orders: list[Order] = []
        if me.totals.routed:
            return rout(view, decision, me)
        if not may_attack(view.house, me.winding):
            return ()
        if weapon is None and (weapon := spare_weapon(view, me)):
            orders = arm_with(me, weapon, swaps=not sealed)
        if targets := in_reach(view, me, weapon):
            target = targets[0] if len(targets) == 1 else min(targets, key=lambda enemy: enemy.hp)
        elif not me.loading:
            target = self._advance(view, me, orders, actions)
        else:
            target = nearest(view, me)
        reload = (
            weapon.reload if weapon and weapon.reload and (not weapon.range or distance(me.at, target.at) > 1) else 0
        )
        attack = plain_attack(view, me, target)
        if not (orders or reload or self.guards):
            return (attack,) * actions
        loading = me.loading if reload else 0
        while len(orders) < actions:
            if loading:
                orders.append(Reload())
                loading -= 1
            elif self.guards and len(orders) == 1 and Defend in view.ruleset.orders and type(orders[0]) is Attack:
                orders.append(Defend())
            else:
                orders.append(attack)
                loading = reload
        return tuple(orders[:actions])

    def _advance(self, view: View, me: Sheet, orders: list[Order], actions: int) -> Sheet:
        target = nearest(view, me)
        gap = steps_between(view.field, me.at, target.at) - me.reach
        while len(orders) < actions:
            orders.append(close_in(view, me, target))
            gap -= max(1, usual_steps(view, me))
            if gap <= 0 and not me.totals.rooted and view.field.sees(me.at, target.at):
                break
        return target


class Cautious(Berserk):
    """Attacks, then defends."""

    guards = True
