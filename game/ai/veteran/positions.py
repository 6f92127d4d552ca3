"""Cells worth going to, and what it is worth to end a round on one."""

from functools import cached_property

from game.ai.veteran.cell_sets import steps_into
from game.ai.veteran.situation import Situation, keeps_back
from game.ai.veteran.threats import Threats, attacks_after
from game.ai.weights import WEIGHTS
from game.core.field import distance, heading
from game.core.paths import FAR, route, slope_to, steps_between, vantage
from game.core.sheet import Sheet
from game.model.gear import Weapon
from game.model.scene import SHUT
from game.model.values import Cell

_LOST = 40  # steps that an enemy counts as away when there is no getting at them


class Positions:
    def __init__(self, situation: Situation, menace: Threats, spell_range: int) -> None:
        self.situation, self.menace, self.spell_range = situation, menace, spell_range
        me = situation.me
        self.rings = situation.ground.rings(
            me.at, (len(situation.strides) - 1) * situation.decision.actions, situation.taken
        )
        self.attacks = attacks_after(situation.house, me.totals.speed, situation.actions, situation.sealed, False)
        self.slopes = [(enemy, slope_to(situation.field, enemy.at, True)) for enemy in situation.enemies]
        self.pull = self._pull() * situation.round / situation.stride
        self._worth: dict[tuple[Cell, int], float] = {}

    def _pull(self) -> float:
        situation, stakes = self.situation, self.situation.stakes
        pull = WEIGHTS.pull + WEIGHTS.impatience * max(0, situation.view.round - WEIGHTS.patience)
        if len(situation.allies) >= len(situation.enemies):
            # Each would rather that a comrade went first, and the fewer have no reason to come out.
            pull += WEIGHTS.restless * situation.view.quiet
        ours = sum([stakes.round[one.id] for one in (situation.me, *situation.allies) if keeps_back(one)])
        theirs = sum([stakes.round[one.id] for one in situation.enemies if keeps_back(one)])
        if theirs > ours or situation.beside_enemy & situation.ground.mask(situation.places.values()):
            pull += WEIGHTS.hurry
        return pull + (WEIGHTS.charges if situation.temper.charges else 0)

    def steps_to(self, cell: Cell) -> int | None:
        return steps_into(self.rings, self.situation.ground.bit(cell))

    def worth(self, cell: Cell, weapon: Weapon | None) -> float:
        if (known := self._worth.get((cell, id(weapon)))) is not None:
            return known
        situation, (x, y), turns = self.situation, cell, not self.situation.sealed
        reach, prospect, nearest = situation.reach(weapon, cell), 0.0, FAR
        rate = 1 / (weapon.reload + 1) if weapon and reach > 1 else 1
        for enemy, slope in self.slopes:
            if situation.field.reaches(cell, enemy.at, reach):
                gap = 0
            elif (walk := slope[y][x]) >= FAR:
                gap = _LOST + distance(cell, enemy.at)
            else:
                # Round a corner, a long reach is no help until the corner is turned.
                gap = max(1, walk - reach) if reach == 1 or situation.field.sees(cell, enemy.at) else walk
            if self.spell_range and situation.field.reaches(cell, enemy.at, self.spell_range):
                nearest = 0
            elif gap < nearest:
                nearest = gap
            if gap < len(self.attacks):
                blows = min(1.0, situation.blow(weapon, enemy, cell)[0] * self.attacks[gap] * rate)
                prospect = max(prospect, blows * situation.stakes.life[enemy.id])
        worth = WEIGHTS.prospect[turns] * prospect - WEIGHTS.menace[turns] * self.menace.next_at(cell)
        worth += self._manners(cell) * situation.round - self.pull * nearest
        self._worth[cell, id(weapon)] = worth
        return worth

    def _manners(self, cell: Cell) -> float:
        situation, worth = self.situation, 0.0
        if self.screen and distance(cell, self.screen) <= 1:
            worth += (WEIGHTS.protects if situation.temper.protects else WEIGHTS.screen) / (1 + (cell != self.screen))
        if self.holds_doorway(cell):
            worth += WEIGHTS.doorway * self.outnumbered * situation.fear
        if situation.temper.surrounds:
            for enemy in situation.enemies:
                if distance(cell, enemy.at) == 1:
                    others = [at for at in situation.places.values() if distance(at, enemy.at) == 1]
                    if others and all(distance(cell, at) > 1 for at in others):
                        return worth + WEIGHTS.surrounds
        return worth

    @cached_property
    def outnumbered(self) -> int:
        """By how many, among enemies who must all come to close quarters."""
        situation = self.situation
        if situation.temper.charges or any(map(keeps_back, situation.enemies)):
            return 0
        return max(0, len(situation.enemies) - len(situation.allies) - 1)

    def holds_doorway(self, cell: Cell) -> bool:
        """Against odds: every enemy's way here ends in one narrow cell, where the first to come bars the rest."""
        ground, field = self.situation.ground, self.situation.field
        if not (self.outnumbered and ground.by_doorways & ground.bit(cell)):
            return False
        ways = [
            (x, y)
            for x, y in field.around(cell)
            if any(slope[y][x] < slope[cell[1]][cell[0]] for _, slope in self.slopes)
        ]
        return len(ways) == 1 and bool(ground.doorways & ground.bit(ways[0]))

    @cached_property
    def screen(self) -> Cell | None:
        """The cell between an archer or a mage of ours and whoever is coming for them."""
        situation = self.situation
        pairs = [
            (situation.places[w.id], foe.at)
            for w in situation.wards
            for foe in situation.enemies
            if not keeps_back(foe)
        ]
        if not pairs or situation.view.round > WEIGHTS.weariness:
            return None
        ward, foe = min(pairs, key=lambda pair: distance(*pair))
        (dx, dy), ahead = heading(ward, foe), min(2, distance(ward, foe) - 1)
        return (ward[0] + dx * ahead, ward[1] + dy * ahead) if ahead > 0 else None

    @cached_property
    def way(self) -> list[Cell]:
        """To the nearest enemy who can be got at, shut doors and all."""
        situation, me = self.situation, self.situation.me
        quarry, slope = min(self.slopes, key=lambda pair: pair[1][me.at[1]][me.at[0]])
        goal: Cell | None = quarry.at
        if slope[me.at[1]][me.at[0]] >= FAR:
            reach = max([self.spell_range, 1, *(weapon.range or weapon.reach for weapon in me.weapons)])
            others = situation.view.enemies(me)
            goals = [cell for one in others if (cell := vantage(situation.field, me.at, one.at, reach))]
            goal = min(goals, key=lambda cell: steps_between(situation.field, me.at, cell), default=None)
        if goal is None:
            return []
        if situation.field.has_doors and (through := self._through_doors(goal)):
            return through
        return route(situation.field, me.at, goal, situation.view.taken())

    def _through_doors(self, goal: Cell) -> list[Cell]:
        """The way as far as the first shut door on it; `route` would go any distance round."""
        field, at = self.situation.field, self.situation.me.at
        slope, way = slope_to(field, goal, True), list[Cell]()
        if slope[at[1]][at[0]] >= slope_to(field, goal)[at[1]][at[0]]:
            return []
        while at != goal and field.tiles[at] not in SHUT:
            at = min(field.around(at), key=lambda cell: (slope[cell[1]][cell[0]], distance(cell, goal)))
            way.append(at)
        return way

    @cached_property
    def door(self) -> Cell | None:
        """The shut door that is next on the way."""
        field = self.situation.field
        if field.has_doors and not self.situation.engaged and self.way and field.tiles[self.way[0]] in SHUT:
            return self.way[0]
        return None

    def to_strike(self, enemy: Sheet, weapon: Weapon | None, reach: int, most: int) -> list[Cell]:
        """The best of the cells that have an enemy in reach after the fewest moves, and within so many steps."""
        situation, ground = self.situation, self.situation.ground
        zone = ground.zone(enemy.at, reach) & ~self.rings[0]
        if weapon and weapon.range:
            zone &= ~situation.beside_enemy
        steps = steps_into(self.rings, zone)
        if steps is None or steps > most:
            return []
        stride = situation.stride
        zone &= self.rings[min(max(steps, -(-steps // stride) * stride), most, len(self.rings) - 1)]
        if situation.temper.surrounds:
            return ground.cells(zone)[:8]
        others = ground.spread(ground.mask([other.at for other in situation.enemies if other is not enemy]))
        return [self._farthest(zone & ~others or zone)]

    def _farthest(self, zone: int) -> Cell:
        """From every enemy; of equals, the nearest."""
        situation, ground = self.situation, self.situation.ground
        near = situation.beside_enemy
        while zone & ~near:
            zone &= ~near
            near = ground.spread(near) & (1 << ground.pitch * situation.field.height) - 1
        x, y = situation.me.at
        return min(ground.cells(zone), key=lambda cell: (cell[0] - x) ** 2 + (cell[1] - y) ** 2)

    def refuge(self, zone: int) -> list[Cell]:
        zone &= ~self.rings[0] & ~self.situation.taken
        return [self._farthest(zone)] if zone else []

    def to_stand(self, most: int) -> list[Cell]:
        """Cells within so many steps: on the way in, out of harm's way, behind a doorway or cover, before a ward."""
        situation, ground, me = self.situation, self.situation.ground, self.situation.me
        most = min(most, len(self.rings) - 1)
        within = self.rings[most] & ~self.rings[0]
        cells = [] if situation.engaged else [cell for cell in self.way[:most] if within & ground.bit(cell)]
        if not (cells or situation.engaged) and self.way and not self.door:
            # Comrades are in the way: press up behind them.
            slope = slope_to(situation.field, self.way[-1], True)
            cells = sorted(ground.cells(within), key=lambda cell: slope[cell[1]][cell[0]])[:1]
        if situation.temper.charges or not situation.fear:
            return cells
        if any(threat.rings[-1] & ground.zone(me.at, threat.reach) for threat in self.menace.threats):
            for steps in range(situation.stride, most + 1, situation.stride):
                cells += self.refuge(self.rings[steps])
            if any(threat.shoots for threat in self.menace.threats):
                shelters = ground.cells(self.rings[min(most, situation.stride)] & within & ground.by_cover)
                shooter = next(threat.foe.at for threat in self.menace.threats if threat.shoots)
                cells += [cell for cell in shelters if situation.field.shelters(cell, shooter)][:2]
        if self.outnumbered and (narrows := within & ground.by_doorways):
            near = sorted(ground.cells(narrows), key=lambda cell: distance(cell, me.at))[:12]
            cells += [cell for cell in near if self.holds_doorway(cell)][:3]
        if self.screen in situation.field.steps and self.screen and within & ground.bit(self.screen):
            cells.append(self.screen)
        return list(dict.fromkeys(cells))
