"""Plans for a round of sealed orders."""

from game.ai.veteran.actions import DEFEND, ActionPlan, Targets
from game.ai.veteran.blows import Harm
from game.ai.veteran.cell_sets import rings_round, steps_into
from game.ai.veteran.errands import is_called_away
from game.ai.veteran.incoming import Incoming
from game.ai.veteran.plans import Plan, Planner, Swap
from game.ai.veteran.situation import Situation
from game.ai.veteran.spells import SpellChoices
from game.ai.veteran.threats import free_attacks, threats_to
from game.ai.weights import WEIGHTS
from game.core.field import distance
from game.core.sheet import Sheet
from game.model.orders import Approach, Cast, Draw, Focus, Move, Open, Orders, Release, Roll, Use
from game.model.values import Cell
from game.questions.hands import fits
from game.questions.moves import steps_for


class RoundPlanner(Planner):
    """One serves both before and after a roll that comes first."""

    def __init__(self, situation: Situation, actions: int) -> None:
        super().__init__(situation, actions)
        self.threats = threats_to(situation)
        self.incoming = Incoming(situation, self.threats)
        self.roll = 0
        self.stride, self.first = situation.gait.usual, situation.gait.chances  # of the first move, as in a `Gait`
        self._surveyed = False
        self.targets: list[Sheet] = []
        self.free_attacks: Harm | None = None

    def think(self, roll: int, thorough: bool) -> list[Plan]:
        situation, me = self.situation, self.me
        self.roll, self.plans = roll, []
        hasty = not (thorough or situation.temper.surrounds or is_called_away(situation))
        if hasty and not (roll or me.channel) and self.may_focus() and self.must_focus():
            return [(0.0, (Focus(),))]
        here, worth_but_last = self._stand()
        swaps = [] if roll else self._swaps()
        if hasty and (obvious := self._obvious(here, swaps)):
            return self._with_channel(obvious, 0.0)
        hasty = hasty and not me.channel
        self.stride, self.first = situation.gait.usual, situation.gait.chances
        if roll:
            self.stride = steps_for(situation.house, me.totals, roll)
            self.first = [1.0] * (self.stride + 1)
        if not self._surveyed:
            self.survey(self.threats)
            self.targets, self.free_attacks, self._surveyed = self.likely_targets(), free_attacks(situation), True
        if hasty and not (roll or swaps) and (march := self._march(here)):
            return [march]
        works_from_afar = situation.held.keeps_back and here.gain > WEIGHTS.content * situation.round / 2
        charges = self._charges() if situation.engaged or not works_from_afar else []
        if hasty and roll and (sally := self._sally(here, charges)):
            return [sally]
        self._offer(here)
        self._move_last(here, worth_but_last)
        for approach, plan in charges:
            self._offer(plan, (approach,))
        self._move_first(hasty)
        if not roll:
            self._handle(swaps)
        return self._with_channel(self.plans, self.positions.worth(me.at, situation.held))

    def _with_channel(self, plans: list[Plan], place: float) -> list[Plan]:
        """Ranked. One who keeps a spell up must let it go first, or else stand in a place of that worth."""
        self.plans = plans
        if self.me.channel:
            self.plans = [(worth, (Release(), *orders)) for worth, orders in plans if Focus() not in orders]
            if (kept := self.channel_worth()) > 0:
                self.plans.append((self._at(self.me.at).worth + kept + place, ()))
        return self.ranked()

    def _march(self, here: ActionPlan) -> Plan | None:
        """On towards the enemy, while nobody could strike anybody."""
        situation, positions, places = self.situation, self.positions, self.destinations
        if here.gain or here.incoming.chance or positions.outnumbered or positions.errands:
            return None
        if opening := self.opening():
            return (0.0, (*opening[1], *[DEFEND] * (self.actions - 1))) if type(opening[1][0]) is Open else None
        onward = places.onward(self.stride * self.actions)
        if len(onward) <= self.stride or positions.danger.reaches(end := onward[-1]):
            return None
        zone = situation.cell_sets.zones(max(situation.held.reach, positions.spell_range))[end]
        return None if zone & situation.taken & ~situation.comrades else (0.0, (Move(end),) * self.actions)

    def _obvious(self, here: ActionPlan, swaps: list[Swap]) -> list[Plan]:
        """The plans on the spot, if a search of the field would hardly ever find better."""
        situation, spells = self.situation, self.spells
        plans = [(here.worth, tuple(here.orders))]
        if spells and self.me.spec.spells and not situation.engaged:
            if not self._casts_from_here(here, spells):
                return []
        elif not self._stays_put(here):
            return [(0.0, (Roll(),))] if not (self.roll or swaps) and self._rolls_first(here) else []
        if spells and not self.roll and self.may_focus():
            plans.append((self._at(self.me.at).worth + spells.focus(), (Focus(),)))
        for swap in swaps:
            plan = self._fill(self._holding(swap), self.actions - len(swap.orders))
            plans.append((plan.worth + swap.gain, (*swap.orders[: self.actions], *plan.orders)))
        return plans

    def _casts_from_here(self, here: ActionPlan, spells: SpellChoices) -> bool:
        """Whether a mage with nobody beside them has enough to do where they stand."""
        enough, pressed = WEIGHTS.content * self.situation.round, here.incoming.chance > WEIGHTS.calm
        if pressed and here.casts and here.gain > enough:
            return True  # the other action is wanted for a guard or a bandage
        if self.roll or (pressed and not here.strikes) or spells.better_elsewhere(here.gain):
            return False
        return here.gain >= enough or spells.focus() >= enough

    def _rolls_first(self, here: ActionPlan) -> bool:
        """Their first action will be a move or a guard in any case, and the roll says which."""
        situation, me = self.situation, self.me
        if me.channel or here.orders[:1] != [DEFEND] or not situation.view.has_order(Roll):
            return False
        gap, foe = situation.overview.nearest_enemy(me)
        return gap <= situation.held.reach + 2 * situation.gait.usual and situation.field.sees(me.at, foe.at)

    def _stays_put(self, here: ActionPlan) -> bool:
        """Whether the fight is here, so that a search of the field would hardly ever find better."""
        situation, me, held = self.situation, self.me, self.situation.held
        if not situation.engaged:
            return bool(here.targets()) and (held.shoots or here.gain > WEIGHTS.content * situation.round)
        free_to_go = held.shoots or me.totals.slippery or not situation.house.free_attacks
        return not (free_to_go or (self.spells and self._may_blink()) or self._may_turn_away(here))

    def _may_turn_away(self, here: ActionPlan) -> bool:
        """One who gets next to nothing done here may do better against another enemy, free attacks and all."""
        situation, at = self.situation, self.me.at
        if here.gain > WEIGHTS.wasted * situation.round:
            return False
        within = situation.gait.usual + situation.held.reach
        return any(situation.held.reach < distance(at, enemy.at) <= within for enemy in situation.enemies)

    def _may_blink(self) -> bool:
        return any(working.blink for working in self._at_hand())

    def _offer(self, plan: ActionPlan, before: Orders = (), extra: float = 0.0) -> None:
        self.offer(plan.worth + extra, (*before, *plan.orders), plan.at, plan.held)

    def _at(self, cell: Cell) -> ActionPlan:
        return ActionPlan(self.situation, self.spells, cell, self.situation.held, self.incoming.at(cell))

    def _holding(self, swap: Swap) -> ActionPlan:
        at = self.me.at
        return ActionPlan(self.situation, self.spells, at, swap.held, self.incoming.at(at), swap.loading)

    def _walked_to(self, cell: Cell) -> ActionPlan:
        plan = self._at(cell)
        if self.free_attacks and cell != self.me.at:
            plan.suffer(self.free_attacks)
        return plan

    def _later_targets(self, plan: ActionPlan, targets: Targets) -> Targets:
        """After the first beat, when those who were coming may have arrived."""
        situation, incoming = self.situation, self.incoming
        if not incoming.coming:
            return targets
        reach = 1 if plan.held.shoots else plan.reach
        zone, foes = situation.cell_sets.zones(reach)[plan.at], incoming.coming.values()
        chances = [(one.foe, incoming.arrives(one.foe, zone, reach)) for one in foes if one.rings[-1] & zone]
        if not chances:
            return targets
        if plan.held.shoots:
            # Whoever gets here in time turns the shot into a punch.
            spoilt = max([chance for _, chance in chances]) * plan.incoming.chance
            return [(enemy, 1 - spoilt) for enemy, _ in targets]
        chances = [(enemy, chance) for enemy, chance in chances if chance and not zone & situation.bits[enemy.at]]
        # An attack that misses its own target falls on another who has come, so one chance serves for all.
        anyone = 1.0 if targets or not chances else max([chance for _, chance in chances])
        return targets + [(enemy, (chance + anyone) / 2) for enemy, chance in chances]

    def _fill(self, plan: ActionPlan, left: int, targets: Targets | None = None) -> ActionPlan:
        if left > 0:
            targets = self._later_targets(plan, plan.targets()) if targets is None else targets
            for to_go in range(left, 0, -1):
                _spend(plan, targets, to_go)
        return plan

    def _stand(self) -> tuple[ActionPlan, float]:
        """Every action on the spot; and what that is worth without the last."""
        plan = self._at(self.me.at)
        targets, worth = plan.targets(), plan.worth
        for to_go in range(self.actions, 0, -1):
            worth = plan.worth
            if to_go == self.actions - 1:
                targets = self._later_targets(plan, targets)
            _spend(plan, targets, to_go, self.roll if to_go == self.actions else 0)
        return plan, worth

    def _move_last(self, here: ActionPlan, worth: float) -> None:
        """Fight or wait here, and move with the last action."""
        situation, held, places = self.situation, self.situation.held, self.destinations
        orders, stride = here.orders[: self.actions - 1], situation.gait.usual
        if (self.actions == 1 and self.roll) or (here.closed and len(here.orders) < self.actions):
            return
        if self.free_attacks:
            plan = self._at(self.me.at)
            for to_go in range(self.actions - 1, 0, -1):
                _spend(plan, plan.targets(), to_go, 0 if plan.orders else self.roll)
            if plan.closed:
                return
            plan.suffer(self.free_attacks)
            orders, worth = plan.orders, plan.worth
        onward = places.onward(stride)
        if onward and not self.positions.danger.reaches(onward[-1]):
            onward = onward[-1:]  # or else a shorter step may stay just out of reach
        # A doorway must be taken with the first beat, or the enemy will be through it.
        cells = [cell for cell in onward + places.aside(stride) if not self.positions.holds_doorway(cell)]
        if not self.free_attacks or held.shoots:
            for enemy in self.targets:
                cells += places.to_strike(enemy, held.shoots, held.reach, stride)
        if cells:
            cell = max(cells, key=lambda cell: self.positions.worth(cell, held))
            self.offer(worth, (*orders, Move(cell)), cell, held)

    def _sally(self, here: ActionPlan, charges: list[tuple[Approach, ActionPlan]]) -> Plan | None:
        """A charge that gains so much that the danger where it ends needn't be weighed."""
        positions = self.positions
        if not charges or self.situation.engaged or positions.outnumbered or positions.errands or self.me.spec.spells:
            return None
        approach, plan = max(charges, key=lambda charge: charge[1].worth)
        bold = plan.gain > WEIGHTS.keen * self.situation.round and plan.worth > here.worth
        return (plan.worth, (approach, *plan.orders)) if bold else None

    def _charges(self) -> list[tuple[Approach, ActionPlan]]:
        situation, me, cell_sets, rings = self.situation, self.me, self.situation.cell_sets, self.destinations.rings
        zones, charges = cell_sets.zones(situation.held.reach), []
        for enemy in self.targets:
            zone = zones[enemy.at]
            steps = steps_into(rings, zone)
            if not steps or not (chance := self._meets(enemy, steps)):
                continue
            # An approach stops at the first cell that will do.
            if steps <= self.stride:
                ring = rings[steps] & zone
            else:
                last = rings[steps] & zone
                back = rings_round(cell_sets, cell_sets.nearest(last, me.at), steps - self.stride, 0)
                ring = rings[self.stride] & back[-1]
            cell = (
                cell_sets.nearest(ring, ((me.at[0] + enemy.at[0]) / 2, (me.at[1] + enemy.at[1]) / 2)) if ring else me.at
            )
            plan = self._walked_to(cell)
            plan.charge = situation.held.charge
            others = [target for target in plan.targets() if target[0] is not enemy]
            charges.append((Approach(enemy.id), self._fill(plan, self.actions - 1, [(enemy, chance), *others])))
        return charges

    def _meets(self, enemy: Sheet, steps: int) -> float:
        """The chance that one move closes so many steps, with the enemy's own if they come."""
        alone = self.first[steps] if steps < len(self.first) else 0.0
        if alone == 1 or enemy.id not in self.incoming.coming:
            return alone
        theirs, together = (*self.situation.profiles[enemy.id].gaits[True].chances, 0.0), 0.0
        for length in range(max(0, steps - len(self.first) + 1), len(theirs) - 1):
            together += (theirs[length] - theirs[length + 1]) * self.first[max(0, steps - length)]
        return alone + WEIGHTS.comes * (together - alone)

    def _move_first(self, hasty: bool) -> None:
        """Then fight there, or move again."""
        situation, held, positions, places = self.situation, self.situation.held, self.positions, self.destinations
        onward = places.onward(self.stride)
        cells = [*filter(positions.holds_doorway, onward[:-1]), *onward[-1:], *places.aside(self.stride)]
        if held.reach > 1 or situation.temper.surrounds or positions.spell_range:
            for enemy in self.targets:
                cells += places.to_strike(enemy, held.shoots, max(held.reach, positions.spell_range), self.stride)
        best = 0.0
        for cell in dict.fromkeys(cells):
            self._offer(plan := self._fill(self._walked_to(cell), self.actions - 1), (Move(cell),))
            best = max(best, plan.gain)
        if self.actions < 2 or situation.engaged or (hasty and best > WEIGHTS.keen * situation.round):
            return
        most = self.stride + situation.gait.usual * (self.actions - 1)
        near = places.rings[min(self.stride, len(places.rings) - 1)]
        far = [cell for cell in places.onward(most)[-1:] + places.aside(most) if not near & situation.bits[cell]]
        if far:
            end = max(far, key=lambda cell: positions.worth(cell, held))
            midway = min(cells or [self.me.at], key=lambda cell: distance(cell, end))
            self.offer(self._walked_to(midway).worth, (Move(end),) * self.actions, end, held)

    def _swaps(self) -> list[Swap]:
        """Of weapons, or taking up a shield."""
        me, swaps = self.me, [*self.swaps]
        if (shield := self.situation.loadout.spare_shield) and me.weapon and fits(shield, me.weapon, False):
            swaps.append(Swap(self.situation.held, me.loading, (Draw(shield.name),), self.situation.round / 5))
        return swaps

    def _handle(self, swaps: list[Swap]) -> None:
        """Weapons, shields, doors and psi."""
        me = self.me
        for swap in swaps:
            self._after(swap.orders[: self.actions], self._holding(swap), swap.gain)
        if opening := self.opening():
            self._after(opening[1], self._at(me.at), opening[0])
        if self.spells and self.may_focus():
            self._offer(self._at(me.at), (Focus(),), self.spells.focus())
        for cell, order, price in self.blinks():
            self._after((order,), self._at(cell), -price)

    def _after(self, orders: Orders, plan: ActionPlan, gain: float) -> None:
        if type(orders[0]) in (Cast, Use, Open):
            plan.spells, plan.psi = None, 0  # what is left to pay with isn't worth working out
        self._offer(self._fill(plan, self.actions - len(orders)), orders, gain)


def _spend(plan: ActionPlan, targets: Targets, left: int, roll: int = 0) -> None:
    if not plan.spend(targets, left, roll) and not plan.closed:
        plan.orders.append(DEFEND)  # it costs nothing, and the guess at the enemy's orders may be wrong
