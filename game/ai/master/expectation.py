"""What a master expects of the enemy: their tells, their habits, and that they may do again what they did last."""

from itertools import count

from game.ai.fixed import Berserk, Cautious
from game.ai.footwork import in_reach
from game.ai.guesses import tricks_of
from game.ai.recruit.tactic import Recruit
from game.ai.steps import by_habit
from game.ai.tactic import Tactic
from game.ai.weights import WEIGHTS
from game.core.dice import derive
from game.core.sheet import Sheet
from game.core.view import View
from game.model.magic import Ability
from game.model.orders import Attack, Decision, Defend, Order, Orders, Use
from game.rulesets.legality import is_legal

Joint = dict[int, Orders]  # a side's plan
_GUESSES = 8  # throws of a habit's chances, to find one that fits a tell


def bluffs_of(sheet: Sheet) -> list[Ability]:
    """The abilities that stand or fall by the other's sealed orders."""
    return [one for one in tricks_of(sheet)[::-1] if one.target == "enemy"]  # a universal trait's first


def _in_a_rut(sheet: Sheet) -> bool:
    return len(sheet.past) >= WEIGHTS.rut and len(set(sheet.past)) == 1


class Expectation:
    def __init__(self, view: View, asked: dict[int, Decision], obvious: Joint, seed: int) -> None:
        """`obvious`: what veterans would do in the enemy's place."""
        self.view, self.asked, self.obvious, self.seed = view, asked, obvious, seed
        self.habits = [
            {id_: orders for id_ in obvious if (orders := self._habit(id_, throw))}
            for throw in range(len(WEIGHTS.expects))
        ]

    def likely(self) -> list[Joint]:
        """One for each throw of the dice in turn."""
        minds = {
            "veteran": self.obvious,
            "recruit": self._led_by(Recruit(self.seed)),
            "berserk": self._led_by(Berserk()),
        }
        ages = count()
        plans = [self._again(next(ages)) if name == "again" else minds[name] for name in WEIGHTS.expects]
        routines = {id_: orders for id_, orders in self._again(0).items() if _in_a_rut(self.view.fighters[id_])}
        return [self._known(plan | routines, habits) for plan, habits in zip(plans, self.habits, strict=True)]

    def sharp(self, aimed: list[Joint]) -> list[Joint]:
        """What they might do if they saw through us. `aimed`: plans in which they turn on one of us."""
        bluffs = [self._legal({id_: self._bluff(id_, place) for id_ in self.obvious}) for place in (0, 1)]
        plans = [self._led_by(Berserk()), *(one for one in bluffs if one != self.obvious), self._led_by(Cautious())]
        return [self._known(plan, self.habits[0]) for plan in (*plans, *aimed)]

    def can_choose(self) -> bool:
        """Whether any of them might depart from what is expected."""
        free = [id_ for id_ in self.obvious if not _in_a_rut(self.view.fighters[id_])]
        return any(id_ not in habits for habits in self.habits for id_ in free)

    def _habit(self, id_: int, throw: int) -> Orders | None:
        sheet = self.view.fighters[id_]
        for guess in range(_GUESSES if sheet.told else bool(sheet.spec.habits)):
            orders = by_habit(self.view, self.asked[id_], derive(self.seed, throw, guess))
            if orders and orders[: len(sheet.told)] == sheet.told:
                return orders
        return None

    def _known(self, plan: Joint, habits: Joint) -> Joint:
        return {id_: habits.get(id_) or self._as_told(id_, orders) for id_, orders in plan.items()}

    def _as_told(self, id_: int, orders: Orders) -> Orders:
        told = self.view.fighters[id_].told
        if orders[: len(told)] == told:
            return orders
        return (*told, *orders[1:]) if is_legal(self.view, self.asked[id_], (*told, *orders[1:])) else told

    def _again(self, age: int) -> Joint:
        """Those with somebody in reach do as they did so many rounds before the last."""
        return self._legal({id_: self._repeated(self.view.fighters[id_], age) for id_ in self.obvious})

    def _repeated(self, sheet: Sheet, age: int) -> Orders:
        near = [enemy.id for enemy in in_reach(self.view, sheet, sheet.weapon)]
        if not (near and sheet.past):
            return ()
        way, actions = sheet.past[age % len(sheet.past)], self.asked[sheet.id].actions
        named = [order.target for order in self.obvious[sheet.id] if type(order) is Attack and order.target in near]
        target = (named or near)[0]
        orders: list[Order] = [Use(one.name, target) for one in bluffs_of(sheet) if f"using.{one.name}" in way]
        orders += [Defend()] * ("defending" in way)
        rest = Attack(target) if "attacking" in way else Defend()
        return (*orders, *[rest] * actions)[:actions] if orders or "attacking" in way else ()

    def _bluff(self, id_: int, place: int) -> Orders:
        sheet = self.view.fighters[id_]
        for ability in bluffs_of(sheet)[place:]:
            for target in in_reach(self.view, sheet, sheet.weapon):
                return Use(ability.name, target.id), *[Attack(target.id)] * (self.asked[id_].actions - ability.actions)
        return ()

    def _led_by(self, tactic: Tactic) -> Joint:
        return self._legal({id_: tactic.choose(self.view, self.asked[id_]) for id_ in self.obvious})

    def _legal(self, plan: Joint) -> Joint:
        return {
            id_: orders if orders and is_legal(self.view, self.asked[id_], orders) else self.obvious[id_]
            for id_, orders in plan.items()
        }
