"""Plans for what is left of a turn."""

from functools import lru_cache

from game.ai.veteran.actions import ActionPlan
from game.ai.veteran.averages import NOTHING
from game.ai.veteran.blows import damage
from game.ai.veteran.errands import is_called_away
from game.ai.veteran.plans import Plan, Planner, Swap
from game.ai.veteran.profiles import Profile
from game.ai.veteran.situation import Situation
from game.ai.veteran.spells import SpellChoices
from game.ai.veteran.threats import free_attacks
from game.ai.weights import WEIGHTS
from game.core.field import distance
from game.model.orders import Cast, Flee, Focus, Move, Orders, Release, Stance
from game.model.values import Cell
from game.questions.actions import action_cost
from game.questions.ailments import immune
from game.questions.contests import chosen_defence, defences

_LEAVE = Flee()


class TurnPlanner(Planner):
    def __init__(self, situation: Situation, actions: int) -> None:
        super().__init__(situation, actions)
        # The actions that the first move costs.
        self.leaving = action_cost(situation.house, _LEAVE, self.me.totals, situation.engaged, actions)
        self._as_they_stand: ActionPlan | None = None
        self._strikes_found: dict[Swap, list[tuple[float, Orders, Cell]]] = {}

    def think(self, thorough: bool) -> list[Plan]:
        situation, me = self.situation, self.me
        as_it_is = Swap(situation.held, me.loading, (), 0.0)
        if obvious := self._obvious(as_it_is, thorough):
            return [obvious]
        self.survey()
        if not (thorough or me.channel or self.swaps) and (sally := self._sally(as_it_is)):
            return [sally]
        for swap in (as_it_is, *self.swaps):
            self._with(swap, thorough)
        if opening := self.opening():
            self.offer(*opening, me.at, situation.held)
        if self.spells and self.may_focus():
            self.offer(self.spells.focus(), (Focus(),), me.at, situation.held)
        for cell, order, price in self.blinks():
            plan = self._at(cell, as_it_is, self.actions - 1, type(order) is Cast)
            self.offer(plan.worth - price, (order, *plan.orders), cell, plan.held)
        if me.channel:
            self.plans = [(worth, (Release(), *orders)) for worth, orders in self.plans]
            # A spell cast in this very turn does no more by being kept, but needn't be paid for in full again.
            if (kept := self.channel_worth() * (WEIGHTS.thrift if me.channel in me.cast else 1)) > 0:
                self.offer(kept, (), me.at, situation.held)
        return self.ranked()

    def _obvious(self, as_it_is: Swap, thorough: bool) -> Plan | None:
        """What to do on the spot, if a search of the field would hardly ever find better."""
        situation, me = self.situation, self.me
        if me.channel:
            spent = (situation.engaged and me.channel in me.cast) or self.channel_worth() <= 0
            return (0.0, (Release(),)) if spent and not thorough else None
        held_fast = me.spent and self.leaving > 1 and me.weapon
        if is_called_away(situation) or (not held_fast and (thorough or situation.temper.surrounds)):
            return None
        if self.spells and self.may_focus():
            return self._as_mage(self.spells, as_it_is)
        here = self._at(me.at, as_it_is, self.actions, first_only=not thorough)
        if not here.orders:
            self._as_they_stand = here
            return None
        # Leaving a melee takes so much of a turn that a poor target is better than none.
        enough = WEIGHTS.wasted if self.leaving > 1 and not situation.held.shoots else WEIGHTS.content
        content = (
            me.spent or here.strikes or self.leaving > 1
        ) and here.gain > enough * situation.round / situation.actions
        if held_fast or (me.spent and me.weapon and here.strikes) or (content and not self.swaps):
            return here.worth, tuple(here.orders)
        return None

    def _as_mage(self, spells: SpellChoices, as_it_is: Swap) -> Plan | None:
        """With the whole turn ahead: a focus, or a spell that would be no better from anywhere else."""
        situation = self.situation
        if self.must_focus():
            return 0.0, (Focus(),)
        here = self._here(as_it_is)
        if not situation.engaged and spells.better_elsewhere(here.gain):
            return None
        worth, orders = max((here.worth, tuple(here.orders)), (spells.focus(), (Focus(),)), key=lambda plan: plan[0])
        return (worth, orders) if worth > WEIGHTS.content * situation.round else None

    def _sally(self, as_it_is: Swap) -> Plan | None:
        """A walk to where they can strike, if that gains so much that the danger there needn't be weighed."""
        situation, positions = self.situation, self.positions
        if situation.engaged or positions.outnumbered or positions.errands or situation.temper.surrounds:
            return None
        plans = [(worth, orders) for worth, orders, _ in self._strikes(as_it_is)]
        here = self._here(as_it_is)
        worth, orders = max([(here.worth, tuple(here.orders)), *plans], key=lambda plan: plan[0])
        if self.spells and self.may_focus() and self.spells.focus() > worth:
            return None
        return (worth, orders) if worth > WEIGHTS.bold * situation.round else None

    def _here(self, swap: Swap) -> ActionPlan:
        if swap.orders:
            return self._at(self.me.at, swap, self.actions - len(swap.orders))
        self._as_they_stand = self._as_they_stand or self._at(self.me.at, swap, self.actions)
        return self._as_they_stand

    def _most_steps(self, swap: Swap) -> int:
        return max(0, self.actions - len(swap.orders) - self.leaving + 1) * self.situation.gait.longest

    def _moves_to(self, cell: Cell) -> int:
        return -(-(self.destinations.steps_to(cell) or 1) // self.situation.gait.longest)

    def _strikes(self, swap: Swap) -> list[tuple[float, Orders, Cell]]:
        """Plans of walking up to somebody, or to where an errand calls, and acting there."""
        if (known := self._strikes_found.get(swap)) is not None:
            return known
        situation, me, places, held = self.situation, self.me, self.destinations, swap.held
        plans = self._strikes_found[swap] = []
        if not (most := self._most_steps(swap)):
            return plans
        cells, spell_range = places.on_errands(most), self.positions.spell_range
        casts_farther = spell_range > held.reach and not me.cast
        for enemy in self.likely_targets():
            if not casts_farther or distance(me.at, enemy.at) <= held.reach + situation.gait.longest:
                cells += places.to_strike(enemy, held.shoots, held.reach, most)
            if casts_farther:
                cells += places.to_strike(enemy, False, spell_range, most)
        parting = free_attacks(situation)
        for cell in dict.fromkeys(cells):
            moves = self._moves_to(cell)
            cost = moves + self.leaving - 1
            plan = self._at(cell, swap, self.actions - len(swap.orders) - cost)
            if parting:
                plan.suffer(parting)
            orders = (*swap.orders, *(Move(cell),) * moves, *plan.orders)
            plans.append((plan.worth + swap.gain - cost * situation.round / 100, orders, cell))
        return plans

    def _at(self, cell: Cell, swap: Swap, actions: int, has_cast: bool = False, first_only: bool = False) -> ActionPlan:
        twin = self.me.twin and not (swap.orders or self.me.winding)
        plan = self._spent(cell, swap, actions, has_cast, False, first_only and not twin)
        if twin and plan.strikes:
            doubled = self._spent(cell, swap, actions, has_cast, True, False)
            return max(plan, doubled, key=lambda one: one.worth)
        return plan

    def _next_turn(self, plan: ActionPlan) -> float:
        """What is given up by spending it on a wind-up. With nobody left, that is nothing."""
        left = sum(max(0.0, 1 - plan.dealt.get(enemy.id, NOTHING)[0] * 0.7) for enemy in self.situation.enemies)
        return WEIGHTS.wind_up * self.situation.round * min(1.0, left)

    def _spent(self, cell: Cell, swap: Swap, actions: int, has_cast: bool, both: bool, first_only: bool) -> ActionPlan:
        plan = ActionPlan(self.situation, self.spells, cell, swap.held, loading=swap.loading if swap.orders else None)
        plan.casts += has_cast
        plan.both |= both
        targets = plan.targets() if actions > 0 else []
        while actions > 0 and plan.spend(targets, actions) and not first_only:
            actions -= 1
        if both:
            plan.gain -= self._next_turn(plan)
        return plan

    def _with(self, swap: Swap, thorough: bool) -> None:
        situation, me, positions, places = self.situation, self.me, self.positions, self.destinations
        here, held = self._here(swap), swap.held
        self.offer(here.worth + swap.gain, (*swap.orders, *here.orders), me.at, held)
        if not (most := self._most_steps(swap)):
            return
        if situation.engaged and held.shoots and self.leaving >= situation.actions and not is_called_away(situation):
            return  # getting clear takes the whole turn, and the enemy just follows
        best = 0.0
        for worth, orders, cell in self._strikes(swap):
            self.offer(worth, orders, cell, held)
            best = max(best, worth - swap.gain)
        if best > WEIGHTS.keen * situation.round and not (thorough or positions.outnumbered or positions.errands):
            return
        # Acting here and then walking off: only the best cell for each length of walk is worth a plan.
        ends: dict[int, tuple[float, Cell]] = {}
        cells = [cell for _, _, cell in self._strikes(swap)] if here.orders else []
        cells += [] if me.cast and not thorough else places.halts(most)  # a mage who has cast is near enough
        for cell in dict.fromkeys(cells + places.aside(most)):
            moves, worth = self._moves_to(cell), positions.worth(cell, held)
            if moves not in ends or worth > ends[moves][0]:
                ends[moves] = worth, cell
        parting, actions = free_attacks(situation), self.actions - len(swap.orders)
        for moves, (_, cell) in ends.items():
            cost, plan = moves + self.leaving - 1, here
            if parting or len(here.orders) > actions - cost:
                plan = self._at(me.at, swap, actions - cost if here.orders else 0)
            if parting:
                plan.suffer(parting)
            orders = (*swap.orders, *plan.orders, *(Move(cell),) * moves)
            self.offer(plan.worth + swap.gain - cost * situation.round / 100, orders, cell, held)


def better_stance(situation: Situation) -> Stance | None:
    foe = situation.overview.nearest_enemy(situation.me)[1]
    return _better_stance(situation.profiles[situation.me.id], situation.profiles[foe.id])


@lru_cache(maxsize=512)
def _better_stance(me: Profile, foe: Profile) -> Stance | None:
    """The defence with the most dice is best, unless it is Toughness and the bleeding costs more than it saves.

    A stance takes no action, so nothing here may depend on the present one, or it could be changed for ever.
    """
    dice, wanted = defences(me.totals), chosen_defence(me.totals, "best", False)[0]
    if wanted == "toughness" and not immune(me.totals, "bleeding") and "bleeding" not in me.sheet.effects:
        other = max(("armour", "athletics"), key=dice.__getitem__)
        endured, avoided = (damage(foe, me.but(stance=stance))[0] for stance in (wanted, other))
        risk = 1 - (5 / 6) ** dice["toughness"]
        if (avoided - endured) * me.actions < me.house.bleeding * risk:
            wanted = other
    return None if chosen_defence(me.totals, me.sheet.stance, False)[0] == wanted else Stance(wanted)
