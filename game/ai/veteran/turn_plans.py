"""Plans for what is left of a turn."""

from game.ai.veteran.actions import ActionPlan
from game.ai.veteran.averages import blow
from game.ai.veteran.fighter_value import ready_weapon
from game.ai.veteran.plans import Plan, Planner
from game.ai.veteran.situation import NOTHING, Situation
from game.ai.veteran.spells import SpellChoices
from game.ai.weights import WEIGHTS
from game.core.field import distance
from game.model.gear import Weapon
from game.model.orders import Cast, Focus, Move, Orders, Release, Stance
from game.model.values import Cell
from game.questions.actions import action_cost
from game.questions.contests import chosen_defence, defences


class TurnPlanner(Planner):
    def __init__(self, situation: Situation) -> None:
        super().__init__(situation)
        self.stride = len(situation.strides) - 1
        self.leaving = action_cost(situation.house, Move(self.me.at), self.me.totals, situation.engaged, self.actions)

    def think(self) -> list[Plan]:
        situation, me = self.situation, self.me
        self._with(me.weapon, (), 0.0)
        for weapon, orders, gain in self.swaps():
            self._with(weapon, orders, gain)
        if opening := self.opening():
            gain = self.posts.pull * situation.stride * 2 + situation.round / 10
            self.offer(self._at(me.at, me.weapon, 0), me.at, (opening,), extra=gain)
        if self.sorcery and me.spec.spells and me.totals.sorcery > 0 and not me.spent:
            self.offer(self._at(me.at, me.weapon, 0), me.at, (Focus(),), extra=self.sorcery.focus())
        for cell, order, price in self.blinks():
            self.offer(self._at(cell, me.weapon, self.actions - 1, type(order) is Cast), cell, (order,), extra=-price)
        if me.channel:
            self.plans = [(worth, (Release(), *orders)) for worth, orders in self.plans]
            # A spell cast in this very turn does no more by being kept, but needn't be paid for in full again.
            if (kept := self.channel_worth() * (WEIGHTS.thrift if me.channel in me.cast else 1)) > 0:
                self.offer(self._at(me.at, me.weapon, 0), me.at, extra=kept)
        return sorted(self.plans, key=lambda plan: -plan[0])

    def _at(self, cell: Cell, weapon: Weapon | None, actions: int, has_cast: bool = False) -> ActionPlan:
        deeds = self._spent(cell, weapon, actions, has_cast, False)
        if self.me.twin and weapon is self.me.weapon and deeds.dealt and not deeds.both:
            doubled = self._spent(cell, weapon, actions, has_cast, True)
            doubled.gain -= self._next_turn(doubled)
            return max(deeds, doubled, key=lambda one: one.worth)
        return deeds

    def _next_turn(self, deeds: ActionPlan) -> float:
        """What is given up by spending it on a wind-up. With nobody left, that is nothing."""
        left = sum(max(0.0, 1 - deeds.dealt.get(enemy.id, NOTHING)[0] * 0.7) for enemy in self.situation.enemies)
        return WEIGHTS.wind_up * self.situation.round * min(1.0, left)

    def _spent(self, cell: Cell, weapon: Weapon | None, actions: int, has_cast: bool, both: bool) -> ActionPlan:
        deeds = ActionPlan(self.situation, self.sorcery, cell, weapon)
        deeds.casts += has_cast
        deeds.both |= both
        marks = deeds.marks() if actions > 0 else []
        while actions > 0 and deeds.spend(marks, actions):
            actions -= 1
        return deeds

    def _steps(self, actions: int) -> int:
        return max(0, actions - self.leaving + 1) * self.stride

    def _walk(self, cell: Cell) -> tuple[Orders, int]:
        moves = -(-(self.posts.steps_to(cell) or 1) // self.stride)
        return (Move(cell),) * moves, moves + self.leaving - 1

    def _with(self, weapon: Weapon | None, draw: Orders, gain: float) -> None:
        situation, me, posts, actions = self.situation, self.me, self.posts, self.actions - len(draw)
        here = self._at(me.at, weapon, actions)
        self.offer(here, me.at, draw, extra=gain)
        if not (most := self._steps(actions)):
            return
        if situation.engaged and weapon and weapon.range and self.leaving >= situation.actions:
            return  # getting clear takes the whole turn, and the enemy just follows
        parting = self.menace.free_attacks(me.at) if situation.engaged else None
        reach = (weapon.range or weapon.reach) if weapon else 1
        strikes = []
        for enemy in self.quarries():
            strikes += posts.to_strike(enemy, weapon, reach, most)
            if posts.spell_range > reach:
                strikes += posts.to_strike(enemy, None, posts.spell_range, most)
        # Acting here and then walking off: only the best cell for each length of walk is worth a plan.
        ends: dict[int, tuple[float, Cell, Orders]] = {}
        for cell in dict.fromkeys([*strikes, *posts.to_stand(most)]):
            walk, cost = self._walk(cell)
            worth = posts.worth(cell, weapon) - cost * situation.round / 100
            if cost not in ends or worth > ends[cost][0]:
                ends[cost] = worth, cell, walk
            if cost < actions and cell in strikes:
                deeds = self._at(cell, weapon, actions - cost)
                if parting:
                    deeds.suffer(parting)
                self.offer(deeds, cell, (*draw, *walk), extra=gain - cost * situation.round / 100)
        for cost, (_, cell, walk) in ends.items():
            deeds = self._at(me.at, weapon, actions - cost if here.orders else 0)
            if parting:
                deeds.suffer(parting)
            self.offer(deeds, cell, draw, walk, gain - cost * situation.round / 100)


def slog(situation: Situation) -> list[Plan]:
    """The rest of a turn for one who has begun it toe to toe, and has nothing to gain by a second look at the field."""
    me, actions = situation.me, situation.decision.actions
    if not (me.spent and situation.engaged and me.weapon) or me.weapon.range or me.channel or me.totals.slippery:
        return []
    if me.twin and not me.winding:
        return []
    deeds = ActionPlan(
        situation, SpellChoices(situation) if me.supplies or (me.psi and me.spec.spells) else None, me.at, me.weapon
    )
    marks = deeds.marks()
    while actions and deeds.spend(marks, actions):
        actions -= 1
    return [(deeds.worth, tuple(deeds.orders))] if deeds.orders else []


def better_stance(situation: Situation) -> Stance | None:
    """The defence with the most dice is best, unless it is Toughness and the bleeding costs more than it saves.

    A stance takes no action, so nothing here may depend on the present one, or it could be changed for ever.
    """
    me, dice = situation.me, defences(situation.me.totals)
    wanted = chosen_defence(me.totals, "best", False)[0]
    if wanted == "toughness" and not me.totals.bloodless and "bleeding" not in me.effects:
        other = max(("armour", "athletics"), key=dice.__getitem__)
        foe = min(situation.enemies, key=lambda enemy: distance(me.at, enemy.at))
        endured, avoided = (
            blow(situation.view, foe.totals, ready_weapon(foe), me, stance=s)[0] for s in (wanted, other)
        )
        risk = 1 - (5 / 6) ** dice["toughness"]
        if (avoided - endured) * situation.actions < situation.house.bleeding * risk:
            wanted = other
    return None if chosen_defence(me.totals, me.stance, False)[0] == wanted else Stance(wanted)
