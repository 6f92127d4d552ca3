"""One side's orders while they can still be taken back."""

from game.ai.footwork import usual_steps
from game.core.battle import Battle
from game.core.field import distance
from game.core.paths import route, steps_between, walk
from game.core.sheet import Sheet
from game.core.table import Table
from game.core.view import View
from game.model import orders as o
from game.model.gear import Weapon, reach_of
from game.model.scene import SHUT
from game.model.values import Cell
from game.odds.attack import Odds
from game.questions.moves import steps_for
from game.questions.workings import spell_named
from game.rulesets.legality import is_legal
from game.systems.hands import spec_of
from game.systems.totals import recount

MOVES = (o.Move, o.Approach, o.Flee)


class Draft:
    def __init__(self, view: View, decisions: list[o.Decision]) -> None:
        self.view, self.decisions = view, decisions
        self.chosen: dict[int, list[o.Order]] = {decision.fighter: [] for decision in decisions}
        self.index = next((i for i, decision in enumerate(decisions) if decision.held), 0)
        self.odds: dict[object, Odds] = {}  # slow to work out, and true for as long as the view is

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
        return decision.actions - sum(not isinstance(order, o.Release) for order in orders)

    @property
    def complete(self) -> bool:
        return not any(self.room(decision) for decision in self.decisions)

    @property
    def wants_roll(self) -> bool:
        return self.orders[-1:] == [o.Roll()]

    def allows(self, order: o.Order) -> bool:
        return is_legal(self.view, self.decision, (*self.orders, order))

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

    @property
    def place(self) -> Cell:
        """Where the orders so far will probably have left the fighter."""
        at, field, taken = self.me.at, self.view.field, self.view.taken() - {self.me.at}
        for order in self.so_far:
            if isinstance(order, o.Move | o.Approach):
                goal = order.to if isinstance(order, o.Move) else self.view.fighters[order.target].at
                steps = self.most_steps if isinstance(order, o.Move) else usual_steps(self.view, self.me)
                for cell in walk(field, route(field, at, goal, taken), steps, taken):
                    if isinstance(order, o.Approach) and field.reaches(at, goal, reach_of(self.weapon)):
                        break
                    at = cell
        return at

    @property
    def weapon(self) -> Weapon | None:
        weapon = self.me.weapon
        for order in self.so_far:
            if isinstance(order, o.Stow) and weapon and order.item in ("", weapon.name):
                weapon = None
            elif isinstance(order, o.Draw):
                weapon = next((spare for spare in self.me.weapons if spare.name == order.item), weapon)
        return weapon

    def rehearsed(self) -> View:
        """The view as it would be with the drafted weapon in hand."""

        def rearm(table: Table) -> None:
            figure = table.figures[self.me.id]
            figure.kit.weapon = next((item for item in figure.kit.items if spec_of(item) is self.weapon), 0)
            recount(table, figure)

        with Battle.imagine(self.view, 0) as battle:
            battle.apply(rearm)
            return battle.view(position=True)

    @property
    def unloaded(self) -> bool:
        weapon = self.weapon
        if not weapon or not weapon.reload or self.view.adjacent_enemies(self.me, self.place):
            return False
        left = next(item.left for item in self.me.items if item.spec is weapon)
        for order in self.so_far:
            left = weapon.reload if isinstance(order, o.Attack) else max(0, left - isinstance(order, o.Reload))
        return left > 0

    @property
    def least_steps(self) -> int:
        return steps_for(self.view.house, self.me.totals, self.held)

    @property
    def most_steps(self) -> int:
        """Short of an explosion."""
        return steps_for(self.view.house, self.me.totals, self.held or (self.view.house.die - 1) * self.sealed)

    def reaches(self, enemy: Sheet) -> bool:
        weapon, at = self.weapon, self.place
        pressed = weapon and weapon.range and self.view.adjacent_enemies(self.me, at)
        return self.view.field.reaches(at, enemy.at, 1 if pressed else reach_of(weapon))

    def targets(self) -> list[Sheet]:
        """The enemies worth choosing among, likeliest first: those in reach, if any are."""
        at, named = self.place, [getattr(order, "target", 0) for order in self.so_far]
        enemies = sorted(self.view.enemies(self.me), key=lambda e: (e.id not in named, distance(at, e.at), e.hp))
        chased = [enemy for enemy in enemies if o.Approach(enemy.id) in self.so_far]
        return [enemy for enemy in enemies if self.reaches(enemy)] or chased or enemies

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
        may_meet = self.sealed and self.so_far and gap <= (usual_steps(self.view, enemy) if enemy.reach <= 2 else 1)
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

    def provoking(self) -> list[Sheet]:
        """The enemies who get a free attack from the orders drafted so far, whoever they are for."""
        enemies: dict[int, Sheet] = {}
        for decision in self.decisions:
            earlier = Draft(self.view, [decision])
            for order in self.chosen[decision.fighter]:
                enemies |= {enemy.id: enemy for enemy in earlier.provoked(order)}
                earlier.orders.append(order)
        return list(enemies.values())

    def provoked(self, order: o.Order) -> list[Sheet]:
        """Those whom that order, given next, would have to get away from."""
        if not isinstance(order, MOVES) or self.me.totals.slippery:
            return []
        near = self.view.adjacent_enemies(self.me, self.place)
        if isinstance(order, o.Approach) and any(enemy.id == order.target for enemy in near):
            return []  # there is nowhere to go, so the order lapses
        return near
