"""The steps of a tactic, or of a fighter's habits: the first that can be played, is."""

from collections.abc import Iterator

from msgspec import structs

from game.ai.footwork import close_in, in_reach, nearest, plain_attack, spare_weapon, usual_steps
from game.ai.guesses import chance_to_hold
from game.ai.rough_prices import RoughPrices
from game.ai.temperament import flight, reckless
from game.components.battle import Stream
from game.core.dice import derive, face
from game.core.field import distance, heading
from game.core.paths import steps_between
from game.core.sheet import Sheet
from game.core.view import View
from game.model.errors import BadInput
from game.model.fighter import Step
from game.model.gear import reach_of
from game.model.magic import Ability, Working
from game.model.orders import (
    MOVES,
    Approach,
    Attack,
    Cast,
    Decision,
    Defend,
    Heal,
    Move,
    Open,
    Order,
    Orders,
    Reload,
    Stance,
    Use,
    Wait,
)
from game.questions.abilities import ability_named, ready_abilities, state_of, why_not
from game.questions.actions import beats_for
from game.questions.conditions import conditions_hold
from game.questions.contests import may_attack
from game.questions.hands import arm_with
from game.questions.reach import engaged, weapon_used
from game.questions.workings import working_of
from game.rulesets.legality import is_legal
from game.text import notation

BEST = "best"  # as in `use best`
_READ: dict[tuple[object, ...], Orders] = {}  # reading the words takes longer than playing them
_MOST_READ = 2000


def by_steps(view: View, decision: Decision, steps: tuple[Step, ...], seed: int, walks: bool = True) -> Orders | None:
    """None if no step can be played. Unless it `walks`, a step that is out of reach is passed over."""
    me = view.decider(decision)
    near = in_reach(view, me, me.weapon)
    enemy = min(near, key=lambda one: (distance(me.at, one.at), one.hp)) if near else nearest(view, me)
    for index, step in enumerate(steps):
        # One throw serves for all the actions of a turn.
        if step.chance < 100 and face(Stream("", derive(seed, "step", me.id, view.round, index)), 100) > step.chance:
            continue
        if (
            conditions_hold(view, step, me, enemy)
            and (orders := _StepPlay(view, decision, enemy, walks).of(step)) is not None
        ):
            return orders
    return None


def by_habit(view: View, decision: Decision, seed: int) -> Orders | None:
    """None leaves it to whoever leads them, as does a fright, or an enemy's mark under one who has any caution."""
    me = view.fighters[decision.fighter]
    if not me.spec.habits or decision.question == "fate" or decision.given or decision.held or me.channel:
        return None
    marked = any(enemy.marked and me.at in enemy.marked.cells for enemy in view.enemies(me))
    if flight(view, decision, me) or (marked and not reckless(me)):
        return None
    return by_steps(view, decision, me.spec.habits, seed, walks=False) or None


class _StepPlay:
    """Turns a step's words into orders, with whatever must come first: drawing, reloading and closing in."""

    def __init__(self, view: View, decision: Decision, enemy: Sheet, walks: bool) -> None:
        self.view, self.decision, self.enemy, self.walks = view, decision, enemy, walks
        self.me = me = view.decider(decision)
        self.sealed = decision.question == "orders"
        self.weapon, self.loading, self.walked = me.weapon, me.loading, 0  # as the orders so far leave them
        self.orders: list[Order] = []

    def of(self, step: Step) -> Orders | None:
        """None if it can't be played."""
        try:
            written = self._read(step.orders)
        except BadInput:  # it names something that this fighter lacks, or somebody who isn't here
            return None
        left = self._left_of(written)
        if left is None:
            return None
        actions = self.decision.actions
        for order in left:
            if actions <= 0:
                break
            if (meant := self._meant(order)) is None or not self.view.has_order(type(meant)):
                return None
            for one in self._leading_to(meant):
                if not self.walks and isinstance(one, Approach | Move | Open) and not isinstance(meant, MOVES):
                    if not any(isinstance(earlier, Use | Wait) for earlier in self.orders):
                        return None
                    continue  # by then the enemy may have come, or been fetched
                actions -= 0 if type(one) is Stance else beats_for(self.me, one)
                if actions < 0:
                    break
                self.orders.append(one)
        orders = tuple(self.orders if self.sealed else self.orders[:1])
        return orders if (orders or self.me.spent) and is_legal(self.view, self.decision, orders) else None

    def _read(self, text: str) -> Orders:
        me, enemy = self.me, self.enemy
        key = text, me.id, me.abilities, me.supplies, enemy.id, enemy.name, self.view.ruleset.name
        if key in _READ:
            return _READ[key]
        orders = self._read_afresh(text)
        if all(_is_plain(order, enemy) for order in orders):
            if len(_READ) >= _MOST_READ:
                _READ.clear()
            _READ[key] = orders
        return orders

    def _read_afresh(self, text: str) -> Orders:
        """As if no other enemy stood, so that an order with no target takes the nearest."""
        view, me = self.view, self.me
        others = {one.id: structs.replace(one, present=False) for one in view.enemies(me) if one is not self.enemy}
        if not ability_named(me, BEST):
            best = Ability(name=BEST, label={form: form for form in notation.forms("best")})
            me = structs.replace(me, abilities=(*me.abilities, best))
        return notation.read_orders(text, structs.replace(view, fighters=view.fighters | others), me)

    def _left_of(self, written: Orders) -> Orders | None:
        """What a turn's earlier actions have not done. None if they can't have been this step's."""
        me, done = self.me, self.me.spent
        written = tuple([order for order in written if order != Stance(me.stance)])
        if self.sealed or not done:
            return written
        if me.moved and not any(isinstance(order, MOVES) for order in written):  # it was closing in
            done -= -(-steps_between(self.view.field, me.origin, me.at) // max(1, usual_steps(self.view, me)))
        while written and done > 0:
            if not self._may_have_done(written[0]):
                return None
            written, done = written[1:], done - beats_for(me, written[0])
        return written

    def _may_have_done(self, order: Order) -> bool:
        me = self.me
        if type(order) is Use:
            named = [one for one in me.abilities if order.item in (one.name, BEST)]
            if any(state_of(me, one).turns == (one.cooldown or 0) + 1 for one in named):  # it has just begun to cool
                return True
            if not named and order.item not in me.supplies:
                return False
        if type(order) is Cast:
            return order.spell in me.cast
        return self.view.has_order(type(order)) and self._meant(order) is not None

    def _meant(self, order: Order) -> Order | None:
        """With its ability and its aim filled in. None if it could only lapse."""
        view, me = self.view, self.me
        if (type(order) is Heal and me.bandages <= self.orders.count(order)) or (
            type(order) is Reload and not self.loading
        ):
            return None
        if isinstance(order, Attack | Approach | Use | Cast) and order.target and not view.present(order.target):
            return None
        if type(order) is Use and order.item == BEST and not ability_named(me, BEST):
            return self._best(view.fighters[order.target])
        if isinstance(order, Use | Cast):
            working, other = working_of(me, order), view.fighters.get(order.target, self.enemy)
            if type(working) is Ability and (why_not(me, working) or not self._may_hold(working, other)):
                return None
            if working.target == "cell" and not (order.target or order.at):
                return structs.replace(order, at=other.at)
        return order

    def _beside(self, other: Sheet, ability: Ability) -> Sheet:
        """This fighter, once they have walked up to use it."""
        me = self.me
        if ability.target == "ally" or self.view.field.reaches(
            me.at, other.at, _span(ability) or distance(me.at, other.at)
        ):
            return me
        (x, y), (dx, dy) = other.at, heading(other.at, me.at)
        return structs.replace(me, at=(x + dx, y + dy))

    def _may_hold(self, ability: Ability, other: Sheet) -> bool:
        return chance_to_hold(self.view, ability, self._beside(other, ability), other) > 0

    def _best(self, enemy: Sheet) -> Use | None:
        most, best = 0.0, None
        enemy = structs.replace(enemy, past=())  # a routine doesn't learn
        for ability in ready_abilities(self.me):
            me, cell = self._beside(enemy, ability), ability.target == "cell"
            view = structs.replace(self.view, fighters=self.view.fighters | {me.id: me})
            other = enemy if cell or ability.target == "enemy" else None
            order = Use(ability.name, other.id if other and not cell else 0, enemy.at if cell else None)
            worth = RoughPrices(view, me).worth(ability, (other or me).at) * chance_to_hold(view, ability, me, other)
            worth /= ability.actions + ability.windup * self.decision.actions
            earlier = [one for one in self.orders if type(one) is Use and self.sealed]
            if worth > most and is_legal(self.view, self.decision, (*earlier, order)):
                most, best = worth, order
        return best

    def _leading_to(self, order: Order) -> Iterator[Order]:
        view, me = self.view, self.me
        if type(order) is Attack:
            yield from self._attack(order)
            return
        if isinstance(order, Use | Cast):
            working = working_of(me, order)
            other = view.fighters.get(order.target) or (view.occupant(order.at) if order.at else self.enemy)
            if other and other is not me and (span := _span(working)):
                yield from self._closing(other, span)
            if working.setting("shoot") and me.weapon:
                yield from [Reload()] * self.loading
                self.loading = me.weapon.reload
        self.loading -= type(order) is Reload
        self.walked += usual_steps(view, me) * (type(order) is Approach)
        yield close_in(view, me, view.fighters[order.target]) if type(order) is Approach else order

    def _attack(self, order: Attack) -> Iterator[Order]:
        view, me, target = self.view, self.me, self.view.fighters[order.target]
        if not may_attack(view.house, me.winding):
            return
        if self.weapon is None and not order.fist and (spare := spare_weapon(view, me)):
            self.weapon = spare
            yield from arm_with(me, spare, swaps=not self.sealed)
        weapon = None if order.fist else weapon_used(self.weapon, engaged(view, me))
        yield from self._closing(target, reach_of(weapon))
        if weapon:
            yield from [Reload()] * self.loading
            self.loading = weapon.reload
        yield structs.replace(order, single=order.single or plain_attack(view, me, target).single)

    def _closing(self, other: Sheet, reach: int) -> Iterator[Order]:
        view, me = self.view, self.me
        if view.field.reaches(me.at, other.at, reach):
            return
        while not self.walked or steps_between(view.field, me.at, other.at) - reach > self.walked:
            order = close_in(view, me, other)
            order = Approach(other.id) if type(order) is Open and order in self.orders else order
            self.walked += max(1, usual_steps(view, me)) * (type(order) is Approach)
            # An approach stops as soon as the weapon reaches.
            yield Move(other.at) if type(order) is Approach and reach < me.reach else order


def _is_plain(order: Order, enemy: Sheet) -> bool:
    """Whether its reading holds wherever the two stand, and whoever else is there."""
    if isinstance(order, Attack | Use):
        return order.target in (0, enemy.id) and not (type(order) is Use and order.at)
    return type(order) is Defend


def _span(working: Working) -> int:
    """How near it must be to the one whom it is meant for; 0 if it is for its maker alone."""
    if working.target == "self":
        return working.radius if working.harmful else 0
    return working.range
