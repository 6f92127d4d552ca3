"""Cells worth going to, and what it is worth to end a round on one."""

from functools import cached_property

from game.ai.ground import steps_into
from game.ai.menace import Menace, attacks_after
from game.ai.outlook import Outlook, keeps_back
from game.ai.weights import WEIGHTS
from game.core.field import distance, heading
from game.core.paths import FAR, route, slope_to, steps_between, vantage
from game.core.view import Sheet
from game.model.gear import Weapon
from game.model.scene import SHUT
from game.model.values import Cell

_LOST = 40  # steps that an enemy counts as away when there is no getting at them


class Posts:
    def __init__(self, outlook: Outlook, menace: Menace, spell_range: int) -> None:
        self.outlook, self.menace, self.spell_range = outlook, menace, spell_range
        me = outlook.me
        self.rings = outlook.ground.rings(me.at, (len(outlook.strides) - 1) * outlook.decision.actions, outlook.taken)
        self.attacks = attacks_after(outlook.house, me.totals.speed, outlook.actions, outlook.sealed, False)
        self.slopes = [(enemy, slope_to(outlook.field, enemy.at, True)) for enemy in outlook.enemies]
        self.pull = self._pull() * outlook.round / outlook.stride
        self._worth: dict[tuple[Cell, int], float] = {}

    def _pull(self) -> float:
        outlook, stakes = self.outlook, self.outlook.stakes
        pull = WEIGHTS.pull + WEIGHTS.impatience * max(0, outlook.view.round - WEIGHTS.patience)
        if len(outlook.allies) >= len(outlook.enemies):
            # Each would rather that a comrade went first, and the fewer have no reason to come out.
            pull += WEIGHTS.restless * outlook.view.quiet
        ours = sum([stakes.round[one.id] for one in (outlook.me, *outlook.allies) if keeps_back(one)])
        theirs = sum([stakes.round[one.id] for one in outlook.enemies if keeps_back(one)])
        if theirs > ours or outlook.beside_enemy & outlook.ground.mask(outlook.places.values()):
            pull += WEIGHTS.hurry
        return pull + (WEIGHTS.charges if outlook.temper.charges else 0)

    def steps_to(self, cell: Cell) -> int | None:
        return steps_into(self.rings, self.outlook.ground.bit(cell))

    def worth(self, cell: Cell, weapon: Weapon | None) -> float:
        if (known := self._worth.get((cell, id(weapon)))) is not None:
            return known
        outlook, (x, y), turns = self.outlook, cell, not self.outlook.sealed
        reach, prospect, nearest = outlook.reach(weapon, cell), 0.0, FAR
        rate = 1 / (weapon.reload + 1) if weapon and reach > 1 else 1
        for enemy, slope in self.slopes:
            if outlook.field.reaches(cell, enemy.at, reach):
                gap = 0
            elif (walk := slope[y][x]) >= FAR:
                gap = _LOST + distance(cell, enemy.at)
            else:
                # Round a corner, a long reach is no help until the corner is turned.
                gap = max(1, walk - reach) if reach == 1 or outlook.field.sees(cell, enemy.at) else walk
            if self.spell_range and outlook.field.reaches(cell, enemy.at, self.spell_range):
                nearest = 0
            elif gap < nearest:
                nearest = gap
            if gap < len(self.attacks):
                blows = min(1.0, outlook.blow(weapon, enemy, cell)[0] * self.attacks[gap] * rate)
                prospect = max(prospect, blows * outlook.stakes.life[enemy.id])
        worth = WEIGHTS.prospect[turns] * prospect - WEIGHTS.menace[turns] * self.menace.next_at(cell)
        worth += self._manners(cell) * outlook.round - self.pull * nearest
        self._worth[cell, id(weapon)] = worth
        return worth

    def _manners(self, cell: Cell) -> float:
        outlook, worth = self.outlook, 0.0
        if self.screen and distance(cell, self.screen) <= 1:
            worth += (WEIGHTS.protects if outlook.temper.protects else WEIGHTS.screen) / (1 + (cell != self.screen))
        if self.holds_doorway(cell):
            worth += WEIGHTS.doorway * self.outnumbered * outlook.fear
        if outlook.temper.surrounds:
            for enemy in outlook.enemies:
                if distance(cell, enemy.at) == 1:
                    others = [at for at in outlook.places.values() if distance(at, enemy.at) == 1]
                    if others and all(distance(cell, at) > 1 for at in others):
                        return worth + WEIGHTS.surrounds
        return worth

    @cached_property
    def outnumbered(self) -> int:
        """By how many, among enemies who must all come to close quarters."""
        outlook = self.outlook
        if outlook.temper.charges or any(map(keeps_back, outlook.enemies)):
            return 0
        return max(0, len(outlook.enemies) - len(outlook.allies) - 1)

    def holds_doorway(self, cell: Cell) -> bool:
        """Against odds: every enemy's way here ends in one narrow cell, where the first to come bars the rest."""
        ground, field = self.outlook.ground, self.outlook.field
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
        outlook = self.outlook
        pairs = [
            (outlook.places[w.id], foe.at) for w in outlook.wards for foe in outlook.enemies if not keeps_back(foe)
        ]
        if not pairs or outlook.view.round > WEIGHTS.weariness:
            return None
        ward, foe = min(pairs, key=lambda pair: distance(*pair))
        (dx, dy), ahead = heading(ward, foe), min(2, distance(ward, foe) - 1)
        return (ward[0] + dx * ahead, ward[1] + dy * ahead) if ahead > 0 else None

    @cached_property
    def way(self) -> list[Cell]:
        """To the nearest enemy who can be got at, shut doors and all."""
        outlook, me = self.outlook, self.outlook.me
        quarry, slope = min(self.slopes, key=lambda pair: pair[1][me.at[1]][me.at[0]])
        goal: Cell | None = quarry.at
        if slope[me.at[1]][me.at[0]] >= FAR:
            reach = max([self.spell_range, 1, *(weapon.range or weapon.reach for weapon in me.weapons)])
            others = outlook.view.enemies(me)
            goals = [cell for one in others if (cell := vantage(outlook.field, me.at, one.at, reach))]
            goal = min(goals, key=lambda cell: steps_between(outlook.field, me.at, cell), default=None)
        if goal is None:
            return []
        if outlook.field.has_doors and (through := self._through_doors(goal)):
            return through
        return route(outlook.field, me.at, goal, outlook.view.taken())

    def _through_doors(self, goal: Cell) -> list[Cell]:
        """The way as far as the first shut door on it; `route` would go any distance round."""
        field, at = self.outlook.field, self.outlook.me.at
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
        field = self.outlook.field
        if field.has_doors and not self.outlook.engaged and self.way and field.tiles[self.way[0]] in SHUT:
            return self.way[0]
        return None

    def to_strike(self, enemy: Sheet, weapon: Weapon | None, reach: int, most: int) -> list[Cell]:
        """The best of the cells that have an enemy in reach after the fewest moves, and within so many steps."""
        outlook, ground = self.outlook, self.outlook.ground
        zone = ground.zone(enemy.at, reach) & ~self.rings[0]
        if weapon and weapon.range:
            zone &= ~outlook.beside_enemy
        steps = steps_into(self.rings, zone)
        if steps is None or steps > most:
            return []
        stride = outlook.stride
        zone &= self.rings[min(max(steps, -(-steps // stride) * stride), most, len(self.rings) - 1)]
        if outlook.temper.surrounds:
            return ground.cells(zone)[:8]
        others = ground.spread(ground.mask([other.at for other in outlook.enemies if other is not enemy]))
        return [self._farthest(zone & ~others or zone)]

    def _farthest(self, zone: int) -> Cell:
        """From every enemy; of equals, the nearest."""
        outlook, ground = self.outlook, self.outlook.ground
        near = outlook.beside_enemy
        while zone & ~near:
            zone &= ~near
            near = ground.spread(near) & (1 << ground.pitch * outlook.field.height) - 1
        x, y = outlook.me.at
        return min(ground.cells(zone), key=lambda cell: (cell[0] - x) ** 2 + (cell[1] - y) ** 2)

    def refuge(self, zone: int) -> list[Cell]:
        zone &= ~self.rings[0] & ~self.outlook.taken
        return [self._farthest(zone)] if zone else []

    def to_stand(self, most: int) -> list[Cell]:
        """Cells within so many steps: on the way in, out of harm's way, behind a doorway or cover, before a ward."""
        outlook, ground, me = self.outlook, self.outlook.ground, self.outlook.me
        most = min(most, len(self.rings) - 1)
        within = self.rings[most] & ~self.rings[0]
        cells = [] if outlook.engaged else [cell for cell in self.way[:most] if within & ground.bit(cell)]
        if not (cells or outlook.engaged) and self.way and not self.door:
            # Comrades are in the way: press up behind them.
            slope = slope_to(outlook.field, self.way[-1], True)
            cells = sorted(ground.cells(within), key=lambda cell: slope[cell[1]][cell[0]])[:1]
        if outlook.temper.charges or not outlook.fear:
            return cells
        if any(threat.rings[-1] & ground.zone(me.at, threat.reach) for threat in self.menace.threats):
            for steps in range(outlook.stride, most + 1, outlook.stride):
                cells += self.refuge(self.rings[steps])
            if any(threat.shoots for threat in self.menace.threats):
                shelters = ground.cells(self.rings[min(most, outlook.stride)] & within & ground.by_cover)
                shooter = next(threat.foe.at for threat in self.menace.threats if threat.shoots)
                cells += [cell for cell in shelters if outlook.field.shelters(cell, shooter)][:2]
        if self.outnumbered and (narrows := within & ground.by_doorways):
            near = sorted(ground.cells(narrows), key=lambda cell: distance(cell, me.at))[:12]
            cells += [cell for cell in near if self.holds_doorway(cell)][:3]
        if self.screen in outlook.field.steps and self.screen and within & ground.bit(self.screen):
            cells.append(self.screen)
        return list(dict.fromkeys(cells))
