"""The few cells that are worth a plan of going there."""

from functools import lru_cache

from game.ai.veteran.cell_sets import rings_round, steps_into
from game.ai.veteran.positions import Positions
from game.core.field import Field, distance
from game.core.paths import FAR, Slope, route, slope_to, steps_between, vantage
from game.core.sheet import Sheet
from game.model.gear import reach_of
from game.model.scene import SHUT
from game.model.values import Cell


@lru_cache(maxsize=256)
def _through_doors(field: Field, at: Cell, goal: Cell) -> list[Cell]:
    """The way as far as the first shut door on it; `route` would go any distance round."""
    slope = slope_to(field, goal, True)
    return _down(field, at, slope, goal) if slope[at[1]][at[0]] < slope_to(field, goal)[at[1]][at[0]] else []


def _down(field: Field, at: Cell, slope: Slope, goal: Cell) -> list[Cell]:
    way = []
    while at != goal and field.tiles[at] not in SHUT:
        at = min(field.around(at), key=lambda cell: (slope[cell[1]][cell[0]], distance(cell, goal)))
        way.append(at)
    return way


class Destinations:
    def __init__(self, positions: Positions, actions: int) -> None:
        self.positions = positions
        self.situation = situation = positions.situation
        self._found: list[Cell] | None = None
        self.rings = self._rings(situation.gait.longest * actions, situation.taken)
        if hazards := situation.cell_sets.hazards:  # it crosses only those that there is no good way round
            shunned = hazards & ~situation.cell_sets.mask(self.way)
            self.rings = self._rings(situation.gait.longest * actions, situation.taken | shunned)
        self.door: Cell | None = None  # a shut one that is next on the way
        if situation.field.has_doors and self.way and situation.field.tiles[self.way[0]] in SHUT:
            self.door = self.way[0]
        self._rooms = [situation.beside_enemy]  # the cells within 1, 2 and more steps of an enemy, as far as asked for
        self._aside: dict[int, list[Cell]] = {}
        self._farthest: dict[int, Cell] = {}

    def _rings(self, steps: int, taken: int) -> list[int]:
        return rings_round(self.situation.cell_sets, self.situation.me.at, steps, taken)

    @property
    def way(self) -> list[Cell]:
        if self._found is None:
            self._found = [] if self.situation.engaged else self._way()
        return self._found

    def _way(self) -> list[Cell]:
        """To the nearest enemy who can be got at, shut doors and all."""
        situation, me = self.situation, self.situation.me
        if self.positions.goes_round:
            enemy, slope = min(self.positions.slopes, key=lambda one: one[1][me.at[1]][me.at[0]])
            return _down(situation.field, me.at, slope, enemy.at)
        enemy, walk = situation.nearest()
        goal: Cell | None = enemy.at
        if walk >= FAR:
            reach = max([self.positions.spell_range, 1, *map(reach_of, me.weapons)])
            others = situation.view.enemies(me)
            goals = [cell for one in others if (cell := vantage(situation.field, me.at, one.at, reach))]
            goal = min(goals, key=lambda cell: steps_between(situation.field, me.at, cell), default=None)
        if goal is None:
            return []
        if situation.field.has_doors and (through := _through_doors(situation.field, me.at, goal)):
            return through
        way, cell_sets = route(situation.field, me.at, goal, ()), situation.cell_sets
        # Somebody in a narrow place bars it. In the open, they matter only if they are still there for this move.
        barring = cell_sets.doorways if situation.sealed else cell_sets.doorways | cell_sets.spread(self.rings[-1])
        if situation.taken & barring & cell_sets.mask(way[:-1]):
            return route(situation.field, me.at, goal, situation.view.taken())
        return way

    def steps_to(self, cell: Cell) -> int:
        return steps_into(self.rings, self.situation.bits[cell]) or 0

    def to_strike(self, enemy: Sheet, shoots: bool, reach: int, most: int) -> list[Cell]:
        """The best of the cells that have an enemy in reach after the fewest moves, and within so many steps."""
        situation, cell_sets, rings = self.situation, self.situation.cell_sets, self.rings
        zone = cell_sets.zones(reach)[enemy.at]
        if zone & rings[0] and situation.sealed and not (situation.engaged or situation.temper.surrounds):
            return []  # a step back that keeps them in reach is among the cells `aside`
        zone &= ~rings[0]
        if shoots:
            zone &= ~situation.beside_enemy
        steps = steps_into(rings, zone)
        if steps is None or steps > most:
            return []
        stride = situation.gait.usual
        zone &= rings[min(-(-steps // stride) * stride, most, len(rings) - 1)]
        if situation.temper.surrounds:
            return cell_sets.cells(zone)[:8]
        others = cell_sets.spread(situation.taken & ~situation.comrades & ~situation.bits[enemy.at])
        return [self.farthest(zone & ~others or zone)]

    def farthest(self, zone: int) -> Cell:
        """From every enemy; of equals, the nearest."""
        if known := self._farthest.get(zone):
            return known
        cell_sets, rooms, left, depth = self.situation.cell_sets, self._rooms, zone, 0
        while beyond := left & ~rooms[depth]:
            left, depth = beyond, depth + 1
            if depth == len(rooms):
                rooms.append(cell_sets.spread(rooms[-1]) & cell_sets.everywhere)
        known = self._farthest[zone] = cell_sets.nearest(left, self.situation.me.at)
        return known

    def refuge(self, zone: int) -> list[Cell]:
        zone &= ~(self.rings[0] | self.situation.taken)
        return [self.farthest(zone)] if zone else []

    def onward(self, most: int) -> list[Cell]:
        """The cells of the way in that are within so many steps."""
        situation = self.situation
        within = self.rings[min(most, len(self.rings) - 1)] & ~self.rings[0]
        cells = [cell for cell in self.way[:most] if within & situation.bits[cell]]
        if not cells and self.way and not self.door:
            # Comrades are in the way: press up behind them.
            slope = slope_to(situation.field, self.way[-1], True)
            if self.positions.goes_round:
                slope = next((one for enemy, one in self.positions.slopes if enemy.at == self.way[-1]), slope)
            return sorted(situation.cell_sets.cells(within), key=lambda cell: slope[cell[1]][cell[0]])[:1]
        return cells

    def halts(self, most: int) -> list[Cell]:
        """Those of the way in where a step more would let the nearest enemy strike once more; and the last."""
        situation, cells = self.situation, self.onward(most)
        if len(cells) < 3 or self.positions.outnumbered:
            return cells
        enemy = situation.nearest()[0]
        theirs, slope = situation.profiles[enemy.id], slope_to(situation.field, enemy.at, True)
        if theirs.keeps_back or situation.held.keeps_back:
            return cells[:: -situation.gait.usual]
        blows = theirs.gaits[False].attacks[0]
        faced = [blows[max(0, gap)] if (gap := slope[y][x] - theirs.reach) < len(blows) else 0 for x, y in cells]
        return [cell for cell, here, then in zip(cells, faced, [*faced[1:], FAR], strict=True) if then > here]

    def aside(self, most: int) -> list[Cell]:
        """Cells within so many steps: out of harm's way, behind a doorway or cover, before an archer or a mage."""
        if (known := self._aside.get(most)) is None:
            known = self._aside[most] = self._find_aside(most) + self.on_errands(most)
        return known

    def on_errands(self, most: int) -> list[Cell]:
        return errands.cells(self.rings, most) if (errands := self.positions.errands) else []

    def _find_aside(self, most: int) -> list[Cell]:
        situation, cell_sets, positions = self.situation, self.situation.cell_sets, self.positions
        if situation.temper.charges or not situation.fear:
            return []
        most, stride, cells = min(most, len(self.rings) - 1), situation.gait.usual, []
        within = self.rings[most] & ~self.rings[0]
        if positions.danger.reaches(situation.me.at):
            for steps in range(stride, most + 1, stride):
                cells += self.refuge(self.rings[steps])
            if shelters := self.rings[min(most, stride)] & within & cell_sets.by_cover:
                for shooter in [threat.foe.at for threat, _, _ in positions.danger.threats if threat.shoots][:1]:
                    cells += [cell for cell in cell_sets.cells(shelters) if situation.field.shelters(cell, shooter)][:2]
        if positions.outnumbered and (narrows := within & cell_sets.by_doorways):
            near = sorted(cell_sets.cells(narrows), key=lambda cell: distance(cell, situation.me.at))[:12]
            cells += [cell for cell in near if positions.holds_doorway(cell)][:3]
        if positions.screen and within & situation.bits.get(positions.screen, 0):
            cells.append(positions.screen)
        return cells
