"""A cursor on the field: for a target, a cell to move to, the middle of a spell, or just to look."""

from math import dist

from game.core.field import distance
from game.core.paths import reachable, route
from game.core.sheet import Sheet
from game.core.view import View
from game.model import orders as o
from game.model.errors import BadInput
from game.model.magic import Ability, Working
from game.model.scene import SHUT
from game.model.values import Cell
from game.odds.dice import exploding
from game.questions.moves import steps_for
from game.questions.workings import area_of, order_for, touched_by
from game.rulesets.options import aims
from game.ui.fight.draft import Draft
from game.ui.fight.overlay import Marks


class Aim:
    """Looking about; the others add what confirming the cursor orders."""

    name = "look"
    roams = True  # or else the cursor only hops from stop to stop

    def __init__(self, view: View, stops: list[Cell]) -> None:
        self.view, self.stops, self.cursor = view, stops, stops[0]

    def hop(self, step: int) -> None:
        here = self.stops.index(self.cursor) if self.cursor in self.stops else -(step > 0)
        self.cursor = self.stops[(here + step) % len(self.stops)]

    def nudge(self, dx: int, dy: int) -> None:
        if self.roams:
            self.point((self.cursor[0] + dx, self.cursor[1] + dy))
        else:
            self.hop(1 if (dx or dy) > 0 else -1)

    def point(self, cell: Cell) -> None:
        if cell in (self.view.field.tiles if self.roams else self.stops):
            self.cursor = cell

    def marks(self) -> Marks:
        return {}

    def order(self) -> o.Order | None:
        return None


class AimAttack(Aim):
    name = "attack"
    roams = False

    def __init__(self, draft: Draft, quarry: Sheet, approach: bool = False) -> None:
        enemies = (quarry, *draft.targets(), *draft.view.enemies(draft.me))
        super().__init__(draft.view, [*dict.fromkeys(enemy.at for enemy in enemies)])
        self.draft, self.approach = draft, approach
        self.name = "approach" if approach else "attack"

    def order(self) -> o.Order | None:
        enemy = self.view.occupant(self.cursor)
        if enemy is None:
            return None
        return o.Approach(enemy.id) if self.approach else self.draft.order_against(enemy)


class AimMove(Aim):
    name = "move"

    def __init__(self, draft: Draft) -> None:
        self.draft, self.start = draft, draft.place
        super().__init__(draft.view, [self.start, *(enemy.at for enemy in draft.view.enemies(draft.me))])
        self.taken = self.view.taken() - {draft.me.at}
        self.steps = reachable(self.view.field, self.start, draft.most_steps, self.taken)

    @property
    def path(self) -> list[Cell]:
        field = self.view.field
        walkable = self.cursor in field.steps or field.tiles[self.cursor] in SHUT
        path = route(field, self.start, self.cursor, self.taken) if walkable else []
        return path[:-1] if self.cursor in self.taken else path

    @property
    def needed(self) -> int:
        return sum(self.view.field.steps.get(cell, 1) for cell in self.path)

    @property
    def chance(self) -> float:
        """That the move gets to the end of its path, if nobody else moves."""
        draft, house, needed = self.draft, self.view.house, self.needed
        if any(cell not in self.view.field.steps or cell in self.taken for cell in self.path):
            return 0.0  # a shut door or somebody is in the way
        if draft.held or not draft.sealed:
            return float(needed <= draft.least_steps)
        totals = draft.then.totals
        return sum(p for faces, p in exploding(house.die) if steps_for(house, totals, sum(faces)) >= needed)

    def marks(self) -> Marks:
        sure = self.draft.least_steps
        marks = {cell: ("sure", "") if steps <= sure else ("maybe", "?") for cell, steps in self.steps.items()}
        return marks | {cell: (marks.get(cell, ("", ""))[0], "•") for cell in self.path}

    def order(self) -> o.Order | None:
        other = self.view.occupant(self.cursor)
        if other and other is not self.draft.me:
            return o.Approach(other.id)
        if self.view.field.tiles[self.cursor] in SHUT and distance(self.start, self.cursor) == 1:
            opened = o.Open(self.cursor) in self.draft.so_far
            return o.Move(self.cursor) if opened else o.Open(self.cursor)
        return o.Move(self.cursor) if self.cursor != self.start else None


class AimWorking(Aim):
    name = "cast"

    def __init__(self, draft: Draft, working: Working, quarry: Sheet) -> None:
        view, me = draft.after(), draft.then
        self.draft, self.working, self.roams = draft, working, working.target == "cell"
        if self.roams or (
            working.target == "enemy" and (draft.so_far or (draft.sealed and isinstance(working, Ability)))
        ):
            stops = [*dict.fromkeys(enemy.at for enemy in (quarry, *draft.targets()))]
        else:
            stops = [view.fighters[target or me.id].at for target, _ in aims(view, me, working)]
            stops.sort(key=lambda cell: cell != quarry.at)
        if not stops:
            raise BadInput("fight-none-in-range", item=working)
        near = [cell for cell in stops if self._in_range(view, cell)]
        if self.roams and working.harmful:
            near = list(dict.fromkeys(filter(None, (self._best_centre(view, stop) for stop in stops))))
        if self.roams and not near:
            # As far toward the enemy as it goes; never by default on the caster's own head.
            near = [min(view.field.area(draft.place, working.range), key=lambda cell: dist(cell, stops[0]))]
        super().__init__(view, near or stops)

    def _best_centre(self, view: View, enemy: Cell) -> Cell | None:
        """Of those that catch this enemy: sparing its maker, then their comrades, then catching most."""
        me = self.draft.then

        def harm(centre: Cell) -> tuple[bool, int, int, float]:
            caught = touched_by(view, me, self.working, centre)
            friends = sum(sheet.side == me.side for sheet in caught)
            return me in caught, friends, friends - len(caught), dist(centre, enemy)

        centres = (cell for cell in view.field.area(enemy, self.working.radius) if self._in_range(view, cell))
        return min(centres, key=harm, default=None)

    def _in_range(self, view: View, cell: Cell) -> bool:
        return view.field.reaches(self.draft.place, cell, self.working.range)

    def marks(self) -> Marks:
        marks = dict.fromkeys(self.view.field.area(self.draft.place, self.working.range), ("maybe", ""))
        if self._in_range(self.view, self.cursor):
            marks |= dict.fromkeys(area_of(self.view.field, self.working, self.draft.place, self.cursor), ("area", "*"))
        return marks

    def order(self) -> o.Order | None:
        if self.roams:
            return order_for(self.working, 0, self.cursor) if self._in_range(self.view, self.cursor) else None
        other = self.view.occupant(self.cursor)
        return order_for(self.working, 0 if other is None or other.id == self.draft.me.id else other.id)
