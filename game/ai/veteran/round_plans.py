"""Plans for a round of sealed orders."""

from game.ai.veteran.actions import ActionPlan, Marks
from game.ai.veteran.averages import strides
from game.ai.veteran.cell_sets import steps_into
from game.ai.veteran.incoming import Incoming
from game.ai.veteran.plans import Plan, Planner
from game.ai.veteran.situation import Situation
from game.ai.weights import WEIGHTS
from game.core.field import distance
from game.core.sheet import Sheet
from game.model.gear import Weapon
from game.model.orders import Approach, Cast, Defend, Draw, Focus, Move, Open, Orders, Release, Use
from game.model.values import Cell
from game.questions.hands import fits
from game.questions.moves import steps_for


class RoundPlanner(Planner):
    def __init__(self, situation: Situation) -> None:
        super().__init__(situation)
        self.guess = Incoming(situation, self.menace)
        self.parting = self.menace.free_attacks(self.me.at) if situation.engaged else None
        self.first = situation.strides  # the chance of each length of the first move
        self.stride = situation.stride
        if situation.roll:
            self.stride = steps_for(situation.house, self.me.totals, situation.roll)
            self.first = (1.0,) * (self.stride + 1)

    def think(self) -> list[Plan]:
        situation, me = self.situation, self.me
        self._stand()
        self._charge()
        self._shift()
        if not situation.roll:
            self._handle()
        if me.channel:
            self.plans = [(worth, (Release(), *orders)) for worth, orders in self.plans if Focus() not in orders]
            if (kept := self.channel_worth()) > 0:
                self.offer(self._at(me.at), me.at, extra=kept)
        return sorted(self.plans, key=lambda plan: -plan[0])

    def _at(self, cell: Cell, weapon: Weapon | None = None, walks: bool = True) -> ActionPlan:
        deeds = ActionPlan(self.situation, self.sorcery, cell, weapon or self.me.weapon, self.guess.onslaught(cell))
        if self.parting and walks and cell != self.me.at:
            deeds.suffer(self.parting)
        return deeds

    def _later_marks(self, deeds: ActionPlan) -> Marks:
        """After the first beat, when those who were coming may have arrived."""
        situation, marks = self.situation, deeds.marks()
        if not self.guess.coming:
            return marks
        if deeds.weapon and deeds.weapon.range:
            # Whoever gets here in time turns the shot into a punch.
            spoilt = max(self.guess.arrives(enemy, deeds.at, 1) for enemy in situation.enemies)
            return [(enemy, 1 - spoilt * deeds.coming.chance) for enemy, _ in marks]
        reach, there = situation.reach(deeds.weapon, deeds.at), {enemy.id for enemy, _ in marks}
        chances = [(e, self.guess.arrives(e, deeds.at, reach)) for e in situation.enemies if e.id not in there]
        # An attack that misses its own target falls on another who has come, so one chance serves for all.
        anyone = 1.0 if marks else max([chance for _, chance in chances])
        return marks + [(enemy, (chance + anyone) / 2) for enemy, chance in chances if chance]

    def _fill(self, deeds: ActionPlan, left: int, marks: Marks | None = None) -> ActionPlan:
        marks = self._later_marks(deeds) if marks is None and left > 0 else marks or []
        for to_go in range(left, 0, -1):
            if not deeds.spend(marks, to_go) and not deeds.closed:
                deeds.orders.append(Defend())  # it costs nothing, and the guess may be wrong
        return deeds

    def _opened(self, actions: int) -> ActionPlan:
        """So many actions on the spot, from the first beat."""
        deeds = self._at(self.me.at)
        if actions and not deeds.spend(deeds.marks(), actions, self.situation.roll):
            deeds.orders.append(Defend())
        return self._fill(deeds, actions - 1)

    def _stand(self) -> None:
        """Fight or wait here, and perhaps move with the last action."""
        me, situation = self.me, self.situation
        self.offer(self._opened(self.actions), me.at)
        if self.actions == 1 and situation.roll:
            return
        deeds = self._opened(self.actions - 1)
        if deeds.closed:
            return
        if self.parting:
            deeds.suffer(self.parting)
        # A doorway must be taken with the first beat, or the enemy will be through it.
        cells = [cell for cell in self.posts.to_stand(situation.stride) if not self.posts.holds_doorway(cell)]
        if not situation.engaged or me.totals.slippery or (me.weapon and me.weapon.range):
            for enemy in self.quarries():
                cells += self.posts.to_strike(enemy, me.weapon, me.reach, situation.stride)
        if cells:
            cell = max(cells, key=lambda cell: self.posts.worth(cell, me.weapon))
            self.offer(deeds, cell, after=(Move(cell),))

    def _charge(self) -> None:
        situation, me, ground = self.situation, self.me, self.situation.ground
        shoots = bool(me.weapon and me.weapon.range)
        for enemy in self.quarries():
            zone = ground.zone(enemy.at, me.reach)
            steps = steps_into(self.posts.rings, zone)
            if not steps or not (chance := self._meets(enemy, steps)):
                continue
            # An approach stops at the first cell that will do.
            ring = self.posts.rings[min(steps, self.stride)]
            if steps <= self.stride:
                ring &= zone
            else:
                ring &= ground.rings(ground.cells(self.posts.rings[steps] & zone)[0], steps - self.stride, 0)[-1]
            (x, y), (ex, ey) = me.at, enemy.at
            cells = ground.cells(ring) or [me.at]
            cell = min(cells, key=lambda c: (c[0] - x) ** 2 + (c[1] - y) ** 2 + (c[0] - ex) ** 2 + (c[1] - ey) ** 2)
            deeds = self._at(cell)
            deeds.charge = 0 if shoots else max(0, situation.house.charge + me.totals.charge)
            marks = [mark for mark in deeds.marks() if mark[0] is not enemy]
            self.offer(self._fill(deeds, self.actions - 1, [(enemy, chance), *marks]), cell, (Approach(enemy.id),))

    def _meets(self, enemy: Sheet, steps: int) -> float:
        """The chance that one move closes so many steps, with the enemy's own if they come."""
        alone = self.first[steps] if steps < len(self.first) else 0.0
        if enemy.id not in self.guess.coming:
            return alone
        theirs, together = (*strides(self.situation.house, enemy.totals.speed, True), 0.0), 0.0
        for length in range(len(theirs) - 1):
            if (rest := max(0, steps - length)) < len(self.first):
                together += (theirs[length] - theirs[length + 1]) * self.first[rest]
        return alone + WEIGHTS.comes * (together - alone)

    def _shift(self) -> None:
        """Move first, then fight there or move again."""
        situation, me, posts = self.situation, self.me, self.posts
        cells = posts.to_stand(self.stride)
        if not situation.engaged:
            short = [cell for cell in posts.way[: self.stride - 1] if not posts.holds_doorway(cell)]
            cells = [cell for cell in cells if cell not in short] or cells[-1:]
        if me.reach > 1 or situation.temper.surrounds or posts.spell_range:
            for enemy in self.quarries():
                cells += posts.to_strike(enemy, me.weapon, max(me.reach, posts.spell_range), self.stride)
        for cell in dict.fromkeys(cells):
            self.offer(self._fill(self._at(cell), self.actions - 1), cell, (Move(cell),))
        if self.actions < 2 or situation.engaged:
            return
        far = posts.to_stand(self.stride + situation.stride * (self.actions - 1))
        far = [cell for cell in far if (posts.steps_to(cell) or 0) > self.stride]
        if far:
            end = max(far, key=lambda cell: posts.worth(cell, me.weapon))
            midway = min(cells or [me.at], key=lambda cell: distance(cell, end))
            self.offer(self._at(midway), end, (Move(end),) * self.actions)

    def _handle(self) -> None:
        """Weapons, shields, doors and psi."""
        situation, me = self.situation, self.me
        for weapon, orders, gain in self.swaps():
            self._after(orders[: self.actions], weapon, gain)
        shield = me.worn("shield")
        if shield and not shield.in_use and me.weapon and fits(shield.spec, me.weapon, False):
            self._after((Draw(shield.spec.name),), None, situation.round / 5)
        if opening := self.opening():
            self._after((opening,), None, self.posts.pull * situation.stride * 2 + situation.round / 10)
        if self.sorcery and me.spec.spells and me.totals.sorcery > 0:
            self.offer(self._at(me.at), me.at, (Focus(),), extra=self.sorcery.focus())
        for cell, order, price in self.blinks():
            self._after((order,), None, -price, cell)

    def _after(self, orders: Orders, weapon: Weapon | None, gain: float, cell: Cell | None = None) -> None:
        deeds = self._at(cell or self.me.at, weapon, walks=False)
        if type(orders[0]) in (Cast, Use, Open):
            deeds.sorcery, deeds.psi = None, 0  # what is left to pay with isn't worth working out
        self.offer(self._fill(deeds, self.actions - len(orders)), deeds.at, orders, extra=gain)
