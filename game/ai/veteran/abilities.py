"""Which ability to use, on whom, and what that gains."""

from collections.abc import Iterable, Sequence
from math import ceil
from typing import Protocol

from msgspec import Struct, structs

from game.ai.guesses import (
    chance_of,
    chance_to_stay,
    meets,
    on_own_orders,
    on_their_orders,
    seen_to_hold,
)
from game.ai.rough_prices import good_to_maker, is_directed, is_for_enemies, stirring
from game.ai.veteran.averages import NOTHING, Spread
from game.ai.veteran.blows import blow, recoil, share
from game.ai.veteran.cell_sets import answering, steps_into
from game.ai.veteran.centres import centres_for
from game.ai.veteran.incoming import IncomingBlows
from game.ai.veteran.profiles import Profile
from game.ai.veteran.reactions import in_attacks
from game.ai.veteran.situation import Situation
from game.ai.veteran.spell_effects import Prices, readiness
from game.ai.weights import WEIGHTS
from game.core.field import heading
from game.core.sheet import Sheet
from game.model.gear import in_hand
from game.model.magic import Ability
from game.model.orders import Use
from game.model.values import Cell
from game.questions.abilities import state_of
from game.questions.moves import free_attackers, shove_path
from game.questions.past_orders import Way
from game.questions.workings import area_of, touches

_AS_GOOD = 0.01  # in rounds; of two that are as good, a plain attack keeps the ability ready
_FAR_SHORT = 0.6
Place = tuple[Cell, Sheet | None, float]  # a centre, whoever it is aimed at, and the chance that they are in range


class SoFar(Protocol):
    """A plan in the making."""

    at: Cell
    held: Profile
    reach: int
    incoming: IncomingBlows
    used: tuple[str, ...]
    dealt: dict[int, Spread]

    @property
    def way(self) -> Way: ...


class Feat(Struct, frozen=True, gc=False):
    """One use of an ability."""

    gain: float
    ability: Ability
    order: Use
    dealt: dict[int, Spread]  # the shares of lives that it leaves taken


class AbilityChoices:
    def __init__(self, situation: Situation, ready: list[Ability]) -> None:
        self.situation, self.ready = situation, ready
        self._hopeful = ready  # less those whose conditions have proved to hold of nobody
        self._enemies = situation.cell_sets.mask([one.at for one in situation.enemies])
        self._known: dict[object, tuple[float, dict[int, Spread]]] = {}
        self._chances: dict[tuple[str, int], float] = {}
        self._first_worth: dict[object, float] = {}

    def best(self, plan: SoFar, targets: Sequence[tuple[Sheet, float]], left: int, rival: float) -> Feat | None:
        """For each action that it takes. `rival`: what the action could gain otherwise."""
        situation, most, best = self.situation, 0.0, None
        for ability in self._hopeful if plan.held is situation.held else self._with(plan.held):
            if not targets and ability.target == "enemy":
                if ability.weapon_range and ability.range == plan.reach:
                    continue
                if not situation.cell_sets.zones(ability.range)[plan.at] & self._enemies:
                    continue
            again = ability.name in plan.used
            if ability.actions > left or (again and not self._repeats(ability, plan)):
                continue
            if (ability.if_ or ability.unless) and (own := on_own_orders(ability)) and not meets(plan.way, own):
                continue
            price = (WEIGHTS.thrift if ability.uses else _AS_GOOD) * situation.round
            for centre, other, chance in self._places(ability, plan, targets):
                if (ability.if_ or ability.unless) and not self._holds(ability, plan, other):
                    continue
                # What fell far short for one action of a plan will for the next.
                key = ability.name, centre, plan.at
                if self._first_worth.get(key, rival) * chance < rival * ability.actions * _FAR_SHORT:
                    continue
                worth, dealt = self._weigh(ability, plan, centre, other, left - ability.actions, again)
                self._first_worth.setdefault(key, worth)
                if ability.push and left > ability.actions and len(targets) == 1 and self._loses(ability, plan, other):
                    worth -= rival  # it can wait for the last action
                if (gain := worth * chance - price) > most * ability.actions:
                    cell = ability.target == "cell"
                    order = Use(ability.name, other.id if other and not cell else 0, centre if cell else None)
                    most, best = gain / ability.actions, Feat(gain, ability, order, dealt)
        return best

    def _holds(self, ability: Ability, plan: SoFar, other: Sheet | None) -> float:
        """The chance that its conditions do; 0 for a long shot that promises less than an attack."""
        situation, other = self.situation, None if other is self.situation.me else other
        if (chance := self._chances.get(key := (ability.name, other.id if other else 0))) is None:
            chance = float(seen_to_hold(situation.view, ability, situation.me, other))
            if chance and (theirs := on_their_orders(ability)):
                chance = chance_of(situation.guess(other), theirs) if other else float(meets((), theirs))
                if other and chance < 1 and self._as_on_bare_ground(ability, other):
                    promise = chance * in_attacks(situation.held, ability, situation.profiles[other.id])
                    chance *= promise >= WEIGHTS.long_shot * ability.actions
            self._chances[key] = chance
            if not chance and ability.target == "enemy" and self._holds_of_nobody(ability):
                self._hopeful = [one for one in self._hopeful if one.name != ability.name]
        return chance

    def _holds_of_nobody(self, ability: Ability) -> bool:
        return not any(self._chances.get((ability.name, one.id), 1.0) for one in self.situation.enemies)

    def _as_on_bare_ground(self, ability: Ability, other: Sheet) -> bool:
        """Whether there is nothing here to make it worth more than in a plain duel."""
        situation, me = self.situation, self.situation.me
        if ability.radius or ability.line or other.marked:
            return False
        if not is_directed(ability):
            return True
        lively = answering(situation.cell_sets, situation.view.rules, None)
        if me.lasting or lively & situation.cell_sets.zones(max(1, ability.push))[other.at]:
            return False
        return shove_path(situation.view, other.at, heading(me.at, other.at), ability.push)[1] is None

    def _loses(self, ability: Ability, plan: SoFar, other: Sheet | None) -> bool:
        """Whether it pushes them out of reach of the blows that would follow."""
        situation = self.situation
        path = shove_path(situation.view, other.at, heading(plan.at, other.at), ability.push)[0] if other else []
        return bool(path) and not situation.field.reaches(plan.at, path[-1], plan.reach)

    def _with(self, held: Profile) -> list[Ability]:
        """Those that they keep through a change of weapons."""
        weapon = self.situation.me.weapon
        lost = [one.name for one in weapon.abilities] if weapon else []
        return [in_hand(one, held.weapon) for one in self.ready if one.name not in lost]

    def _repeats(self, ability: Ability, plan: SoFar) -> bool:
        times = state_of(self.situation.me, ability).used + plan.used.count(ability.name)
        return ability.cooldown is None and not ability.windup and not 0 < ability.uses <= times

    def _places(self, ability: Ability, plan: SoFar, targets: Sequence[tuple[Sheet, float]]) -> Iterable[Place]:
        situation, at, bits = self.situation, plan.at, self.situation.bits
        if ability.target == "self":
            return [(at, None, 1.0)]
        zone = situation.cell_sets.zones(ability.range)[at]
        if ability.target == "ally":
            return [(at, None, 1.0), *[(one.at, one, 1.0) for one in situation.allies if zone & bits[one.at]]]
        if ability.target == "cell":
            near = situation.enemies if is_for_enemies(ability) else [situation.me, *situation.allies]
            centres = centres_for(situation, ability, near) or [one.at for one in near]
            return [(cell, situation.view.occupant(cell), 1.0) for cell in centres if zone & bits[cell]]
        places: dict[int, Place] = {one.id: (one.at, one, 1.0) for one in situation.enemies if zone & bits[one.at]}
        if ability.range >= plan.reach:  # whoever an attack may find in reach by then, this may too
            for one, chance in targets:
                if ability.weapon_range or one.id not in places:
                    places[one.id] = one.at, one, chance
        return places.values()

    def _weigh(
        self, ability: Ability, plan: SoFar, centre: Cell, other: Sheet | None, later: int, again: bool
    ) -> tuple[float, dict[int, Spread]]:
        # What touches one enemy alone is worth the same from any cell, so a decision's plans share it.
        single = other and ability.target == "enemy" and not (ability.radius or ability.line or plan.held.shoots)
        if other and single and not is_directed(ability):
            key: object = ability.name, other.id, plan.held, later, again, plan.dealt.get(other.id)
        else:
            key = ability.name, centre, plan.at, plan.held, later, again, *plan.dealt.items()
        if (known := self._known.get(key)) is None:
            known = self._known[key] = self._worth(ability, plan, centre, other, later, again)
        return known

    def _worth(
        self, ability: Ability, plan: SoFar, centre: Cell, other: Sheet | None, later: int, again: bool
    ) -> tuple[float, dict[int, Spread]]:
        situation, me = self.situation, self.situation.me
        holds = self._holds(ability, plan, other) if ability.if_ or ability.unless else 1.0
        prices = Prices(situation, ability, me if plan.at == me.at else structs.replace(me, at=plan.at))
        prices.held, prices.at, prices.shares, prices.incoming = plan.held, plan.at, plan.dealt, plan.incoming
        prices.later, prices.again = later, again
        prices.aimed = other.id if other and ability.target == "enemy" and ability.range <= plan.held.reach else 0
        touched, worth = self._touched(ability, plan.at, centre, other), 0.0
        for one in touched:
            struck, good = prices.dealt, prices.of_touching(one)
            if one.side != me.side and ability.windup:
                good = self._if_dodged(ability, plan.at, centre, one, good)
            elif ability.harms and prices.dealt > struck and (theirs := situation.profiles[one.id]).reacts:
                good -= recoil(plan.held, theirs, False) * situation.values.point[me.id] * situation.values.life[me.id]
            worth += good
        worth += good_to_maker(prices, ability, touched)
        if stirring(ability):
            worth += prices.of_ground(centre) * (WEIGHTS.stays[0] if ability.windup else 1)
        if ability.windup:
            return worth * holds - ability.windup * situation.round * readiness(situation, me), {}
        dealt = {}
        for one in touched:
            was, now = plan.dealt.get(one.id, NOTHING), prices.shares.get(one.id, NOTHING)
            dealt[one.id] = was[0] + (now[0] - was[0]) * holds, was[1] + (now[1] - was[1]) * holds
        return worth * holds, dealt

    def _touched(self, ability: Ability, at: Cell, centre: Cell, other: Sheet | None) -> list[Sheet]:
        situation, me = self.situation, self.situation.me
        if not (ability.radius or ability.line or ability.target == "cell"):
            return [one for one in [other or me] if touches(ability, one.side == me.side)]
        cells, touched = area_of(situation.field, ability, at, centre), []
        for one in situation.overview.standing:
            place = at if one is me else situation.places.get(one.id, one.at)
            if (
                place in cells
                and touches(ability, one.side == me.side)
                and not (ability.spares_target and place == centre)
            ):
                touched.append(one)
        return touched

    def _if_dodged(self, ability: Ability, at: Cell, centre: Cell, enemy: Sheet, good: float) -> float:
        """One who can step out of a wind-up mostly does, and loses only what it costs to go and come back."""
        situation, profile, cell_sets = self.situation, self.situation.profiles[enemy.id], self.situation.cell_sets
        gait, me = profile.gaits[situation.sealed], situation.me
        if enemy.marked or enemy.winding or not gait.longest or ("stun" in enemy.effects and not situation.sealed):
            return good
        pinned = not situation.sealed and not enemy.totals.slippery and situation.overview.nearest_enemy(enemy)[0] <= 1
        leaving = (situation.house.disengage_actions - 1) * pinned
        taken = situation.overview.occupied ^ situation.bits[me.at] | situation.bits[at] | cell_sets.hazards
        rings = cell_sets.rings(enemy.at, gait.usual * (profile.actions * ability.windup - leaving), taken)
        safe = ~cell_sets.mask(area_of(situation.field, ability, at, centre))
        if (steps := steps_into(rings, safe)) is None:
            return good
        moves = ceil(steps / gait.usual)
        moves += leaving + (
            not rings[min(moves * gait.usual, len(rings) - 1)] & safe & cell_sets.zones(profile.reach)[at]
        )
        lost = moves * situation.values.round[enemy.id] / profile.actions * readiness(situation, enemy)
        for ally in free_attackers(situation.view, enemy):
            if ally is not me and ally.side == me.side:
                lost += situation.values.wound(
                    enemy.id, *share(blow(situation.profiles[ally.id], profile, True), enemy)
                )
        stays = chance_to_stay(enemy)
        return stays * good + (1 - stays) * min(good, lost)
