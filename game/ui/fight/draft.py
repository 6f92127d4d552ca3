"""One side's orders while they can still be taken back."""

from game.ai.footwork import usual_steps
from game.core.field import distance
from game.core.paths import route, steps_between
from game.core.sheet import Sheet
from game.core.view import View
from game.model import orders as o
from game.model.gear import Weapon, reach_of, shoots
from game.model.magic import Ability
from game.model.scene import SHUT
from game.model.values import Cell
from game.odds.figures import Circumstances
from game.odds.standing import Provoked, after_orders, free_attacks, possible_stands
from game.odds.supposed import Drafted, SupposedRound
from game.questions.actions import beats_for
from game.questions.moves import steps_for
from game.questions.reach import can_strike, engaged, weapon_now, weapon_used
from game.questions.workings import order_for, spell_named
from game.rulesets.legality import cost_now, is_legal
from game.ui.fight.forecasts import Forecasts


class Draft:
    def __init__(self, view: View, decisions: list[o.Decision]) -> None:
        self.view, self.decisions = view, decisions
        self.chosen: dict[int, list[o.Order]] = {decision.fighter: [] for decision in decisions}
        self.index = next((i for i, decision in enumerate(decisions) if decision.held), 0)
        self.forecasts = Forecasts()
        self._stands: dict[object, list[View]] = {}

    @property
    def decision(self) -> o.Decision:
        return self.decisions[self.index]

    @property
    def me(self) -> Sheet:
        return self.view.decider(self.decision)

    @property
    def sealed(self) -> bool:
        return self.decision.question == "orders"

    @property
    def orders(self) -> list[o.Order]:
        return self.chosen[self.decision.fighter]

    @property
    def so_far(self) -> list[o.Order]:
        return [o.bare(order) for order in (*self.decision.given, *self.orders)]

    @property
    def held(self) -> int:
        """The roll that the next order must take, or 0."""
        return 0 if self.orders else sum(self.decision.held)

    def room(self, decision: o.Decision) -> int:
        orders, spec = [*decision.given, *self.chosen[decision.fighter]], self.view.decider(decision).spec
        last = orders[-1] if orders else None
        if isinstance(last, o.Focus | o.Roll) or (isinstance(last, o.Cast) and spell_named(spec, last.spell).upkeep):
            return 0
        return decision.actions - sum(beats_for(self.view.decider(decision), order) for order in orders)

    @property
    def complete(self) -> bool:
        return not any(self.room(decision) for decision in self.decisions)

    @property
    def wants_roll(self) -> bool:
        return self.orders[-1:] == [o.Roll()]

    def allows(self, order: o.Order) -> bool:
        return is_legal(self.view, self.decision, (*self.orders, order))

    def abilities(self) -> list[Ability]:
        """Everybody's come first, so that each keeps its number whatever is in hand."""
        common = [ability.name for feature in self.view.rules.universal for ability in feature.abilities]
        return sorted(self.then.abilities, key=lambda ability: ability.name not in common)

    def refuses(self, ability: Ability) -> bool:
        """Whether it can't come next, whomever it is aimed at."""
        anybody = self.view.enemies(self.me)[0].id if ability.target in ("enemy", "cell") else 0
        return not self.allows(order_for(ability, anybody))

    def add(self, order: o.Order) -> None:
        self.view.ruleset.check(self.view, self.decision, (*self.orders, order))
        self.orders.append(order)
        if not self.room(self.decision) and not self.wants_roll:
            self.index = next((i for i, decision in enumerate(self.decisions) if self.room(decision)), self.index)

    def undo(self) -> None:
        if not self.orders:
            begun = [i for i, decision in enumerate(self.decisions) if self.chosen[decision.fighter]]
            self.index = max((i for i in begun if i < self.index), default=max(begun, default=self.index))
        if self.orders:
            self.orders.pop()

    def switch(self, step: int) -> None:
        self.index = (self.index + step) % len(self.decisions)

    def keep(self, older: "Draft") -> None:
        """Carry over the other fighters' orders, after one has rolled."""
        self.chosen |= {
            id_: orders for id_, orders in older.chosen.items() if id_ in self.chosen and id_ != older.me.id
        }

    def drafted(self, decision: o.Decision, *more: o.Order) -> Drafted:
        orders = (*decision.given, *self.chosen[decision.fighter], *more)
        return Drafted(orders, (*self.view.early.get(decision.fighter, ()), decision.held)[: len(orders)])

    def drafts(self) -> dict[int, Drafted]:
        """The whole side's orders, as far as they are known."""
        sealed = {id_: Drafted(orders, self.view.early[id_]) for id_, orders in self.view.sealed.items()}
        return sealed | {decision.fighter: self.drafted(decision) for decision in self.decisions}

    def supposed(self, move: o.Order | None = None) -> SupposedRound:
        """The round that the orders so far make; or if a `move` is given next, only its free attacks."""
        if move:
            return SupposedRound(self.view, self.me.id, {self.me.id: self.drafted(self.decision, move)}, opposed=False)
        return SupposedRound(self.view, self.me.id, self.drafts())

    def after(self, count: int | None = None) -> View:
        """How things will probably stand after so many of the orders so far: a move is taken to get there if it can."""
        if not (self.sealed and self.so_far):
            return self.view
        orders, seen = self.drafted(self.decision)
        orders, die = orders[:count], self.view.house.die
        key = ("likely", self.me.id, orders)
        if key not in self._stands:
            hopes = [(die - 1 if type(o.bare(order)) is o.Move else die // 2,) for order in orders]
            rolls = tuple(known or hope for known, hope in zip((*seen, *[()] * len(orders)), hopes, strict=False))
            self._stands[key] = [after_orders(self.view, self.me.id, Drafted(orders, rolls))]
        return self._stands[key][0]

    @property
    def then(self) -> Sheet:
        """The fighter, after the orders so far."""
        return self.after().fighters[self.me.id]

    @property
    def place(self) -> Cell:
        return self.then.at

    @property
    def weapon(self) -> Weapon | None:
        return self.then.weapon

    @property
    def unloaded(self) -> bool:
        return self.then.loading > 0 and weapon_now(self.view, self.then) is not None

    @property
    def least_steps(self) -> int:
        return steps_for(self.view.house, self.then.totals, self.held)

    @property
    def most_steps(self) -> int:
        """Short of an explosion."""
        return steps_for(self.view.house, self.then.totals, self.held or (self.view.house.die - 1) * self.sealed)

    def reaches(self, enemy: Sheet) -> bool:
        return can_strike(self.view, self.then, enemy.at)

    def circumstances(self, enemy: Sheet, defences: int) -> Circumstances:
        """Of the next attack. One on an enemy who is out of reach follows an approach."""
        far, then = not self.reaches(enemy), self.then
        close = not far and engaged(self.view, then)
        charges = self.sealed and (far or then.charging) and not shoots(weapon_used(then.weapon, close))
        return Circumstances(defences, charges, close=close)

    def targets(self) -> list[Sheet]:
        """The enemies worth choosing among, likeliest first: those in reach, if any are."""
        me, orders = self.then, self.so_far
        named = [getattr(order, "target", 0) for order in orders]
        enemies = sorted(self.view.enemies(me), key=lambda e: (e.id not in named, distance(me.at, e.at), e.hp))
        chased = [enemy for enemy in enemies if o.Approach(enemy.id) in orders]
        return [enemy for enemy in enemies if can_strike(self.view, me, enemy.at)] or chased or enemies

    def order_against(self, enemy: Sheet) -> o.Order:
        """What "attack" has to mean for this enemy: a blow, or first arming, loading, opening a door or closing in."""
        if self.unloaded:
            return o.Reload()
        if self.weapon is None and not any(isinstance(order, o.Stow) for order in self.so_far):
            spares = sorted(self.me.weapons, key=lambda spare: bool(spare.range))
            if draws := [o.Draw(spare.name) for spare in spares if self.allows(o.Draw(spare.name))]:
                return draws[0]
        if not self.reaches(enemy) and (door := self._door_before(enemy)):
            return o.Approach(enemy.id) if door in self.so_far else door
        gap = steps_between(self.view.field, self.place, enemy.at) - reach_of(self.weapon)
        held = not enemy.actions or enemy.totals.rooted or enemy.channel or enemy.marked
        comes = 0 if held else usual_steps(self.view, enemy) if enemy.reach <= 2 else 1
        may_meet = self.sealed and self.so_far and gap <= comes
        if may_meet and self.weapon and self.weapon.range:
            may_meet = self.view.field.reaches(self.place, enemy.at, distance(self.place, enemy.at))
        return o.Attack(enemy.id) if self.reaches(enemy) or may_meet else o.Approach(enemy.id)

    def _door_before(self, enemy: Sheet) -> o.Open | None:
        field = self.view.field
        path = route(field, self.place, enemy.at, ()) if field.has_doors else []
        return o.Open(path[0]) if path and field.tiles[path[0]] in SHUT else None

    def enemy_toward(self, step: Cell) -> Sheet | None:
        """Along a straight line, as far as a polearm goes."""
        (x, y), (dx, dy), weapon = self.place, step, self.weapon
        line = (self.view.occupant((x + dx * n, y + dy * n)) for n in range(1, (weapon.reach if weapon else 1) + 1))
        other = next(filter(None, line), None)
        return other if other and other.side != self.me.side and self.reaches(other) else None

    def provoking(self) -> Provoked:
        """Those that the orders drafted so far give away, whoever they are for."""
        found = [
            self._provoked(decision.fighter, Drafted(orders[:index], seen[:index]), order)
            for decision in self.decisions
            for orders, seen in [self.drafted(decision)]
            for index, order in enumerate(orders)
        ]
        sure = {enemy.id: enemy for one in found for enemy in one.sure}
        possible = {enemy.id: enemy for one in found for enemy in one.possible if enemy.id not in sure}
        return Provoked([*sure.values()], [*possible.values()])

    def provoked(self, order: o.Order) -> Provoked:
        """Those that the order would give away, if it came next."""
        return self._provoked(self.me.id, self.drafted(self.decision), order)

    def _provoked(self, fighter: int, before: Drafted, order: o.Order) -> Provoked:
        if not isinstance(order := o.bare(order), o.MOVES):
            return Provoked([], [])
        if (key := (fighter, before)) not in self._stands:
            self._stands[key] = possible_stands(self.view, fighter, before)
        return free_attacks(self.view, self._stands[key], fighter, order)

    def cost(self, order: o.Order) -> int:
        return 1 if self.sealed else cost_now(self.view, self.decision, order)

    def costs_dear(self, order: o.Order) -> bool:
        """Whether it is a move out of a melee, which no single key should order."""
        return isinstance(order, o.MOVES) and (any(self.provoked(order)) or self.cost(order) > 1)
