"""What a round can do to one fighter, as a matrix from state to state for each choice of both.

The sizes of blows and guards are asked of the rules, and every size is landed by the battle's own systems.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, partial, reduce
from typing import NamedTuple

import esper
import numpy as np

from game.components.gear import Durability
from game.core.figure import Figure
from game.core.table import Table
from game.model.errors import BadInput
from game.model.gear import Weapon
from game.model.scene import Scene
from game.odds.attack import guard_amounts, trial_blows
from game.odds.dice import exploding
from game.odds.duel.grid import DEAD, Floats, Grid, Ints, Vitals
from game.odds.duel.guards import Sizes, cases
from game.questions.actions import actions_of
from game.questions.protection import guard_terms, soaked
from game.questions.reach import weapon_now
from game.questions.swings import Swing, fumbles, percent_of, swing_at
from game.rulesets import begin
from game.systems.hands import destroy

ARMED, DISARMED = 0, 1  # how a fighter's hands are
_UNLIKELY = 1e-5
_MOST_ACTIONS = 4  # the ways in which a round can go grow as the fourth power
Terms = tuple[tuple[int, int, int], ...]  # of each defence roll of a round


class Course(NamedTuple):
    """One way in which a round can go for the fighter who is struck."""

    guards: tuple[Terms, ...]  # theirs, for each way in which their armour can have broken
    blows: tuple[int, ...]  # the hands that the other strikes each with


class Chances(NamedTuple):
    onward: Floats  # from each state to each
    unhurt: Floats  # in each state, that neither HP nor armour is lost


def figure_named(table: Table, name: str) -> Figure:
    return next(figure for figure in table.standing if figure.spec.name == name)


class Losses:
    def __init__(self, scene: Scene, fighter: int, most_states: int) -> None:
        self.scene, self.house = scene, scene.rules.house
        self.name, self.other = scene.fighters[fighter].name, scene.fighters[1 - fighter].name
        self.grid = Grid(vitals_in(scene)[fighter], most_states)
        self._armour, self._armour_of = np.unique(self.grid.states[:, 1:], axis=0, return_inverse=True)
        self._intact, self._intact_of = np.unique(self.grid.states[:, 1:] > 0, axis=0, return_inverse=True)
        self._blows: list[Sizes] = []
        with self._staged() as (table, me, other):
            self.hands = [ARMED, DISARMED][: 1 + swing_at(table, me, other, weapon_now(table, me)).brittle]
            swing = swing_at(table, other, me, weapon_now(table, other))
        self.fumble = _falls(swing)[1]
        for hands in (ARMED, DISARMED)[: 1 + swing.brittle]:
            with self._staged(theirs=hands) as (table, me, other):
                self._blows.append(_falls(swing_at(table, other, me, weapon_now(table, other)))[0])
        self.actions = []
        for hands in self.hands:
            with self._staged(own=hands) as (_, me, _):
                self.actions.append(actions_of(self.house, me.totals))
        if max(self.actions) > _MOST_ACTIONS:
            raise BadInput("solve-actions", most=_MOST_ACTIONS, n=max(self.actions)).at(self.name)
        self._landing = cache(self._land)
        self._guards = cache(self._guard_terms)

    @contextmanager
    def _staged(
        self, own: int = ARMED, theirs: int = ARMED, body: bool = True, helmet: bool = True
    ) -> Iterator[tuple[Table, Figure, Figure]]:
        with begin(self.scene, 0) as battle:
            table = battle.ask(lambda table: table)
            me, other = figure_named(table, self.name), figure_named(table, self.other)
            gone = ((me, "weapon", own), (other, "weapon", theirs), (me, "body", not body), (me, "helmet", not helmet))
            for owner, slot, broken in gone:
                if broken and (item := getattr(owner.kit, slot)):
                    destroy(table, owner, item)
            yield table, me, other

    def course(self, hands: int, defences: int, blows: tuple[int, ...]) -> Course:
        return Course(self._guards(hands, defences if blows else 0), blows)

    def _guard_terms(self, hands: int, defences: int) -> tuple[Terms, ...]:
        guards = []
        for body, helmet in self._intact:
            with self._staged(hands, ARMED, body, helmet) as (_, me, _):
                weapons = sum(type(spec) is Weapon for spec, _ in me.gear.values())
                guards.append(tuple(guard_terms(self.house, me.totals, weapons, not n) for n in range(defences)))
        return tuple(guards)

    def runs(self, theirs: int, attacks: int) -> Iterator[tuple[tuple[int, ...], float, int]]:
        """The other's blows, the chance of a fumble among them if there is one, and their hands afterwards."""
        yield (theirs,) * attacks, 1.0, theirs
        for before in range(attacks if theirs == ARMED and self.fumble else 0):
            yield (ARMED,) * before + (DISARMED,) * (attacks - before - 1), self.fumble, DISARMED

    def chances(self, course: Course) -> Chances:
        size, die = len(self.grid), exploding(self.house.die)
        total = Chances(np.zeros((size, size)), np.zeros(size))
        for terms in set(course.guards):
            rows = np.array([one == terms for one in course.guards])[self._intact_of]
            guards = [guard_amounts(die, *one) for one in terms]
            blows = [self._blows[hands] for hands in course.blows]
            for weight, past in cases(self.house, blows, guards, self.grid.step):
                landed = [
                    self._landing(h)(blow) for h, blow in zip(course.blows, past, strict=True) if blow is not None
                ]
                first, *later = [one.onward for one in landed] or [np.eye(size)]
                total.onward[rows] += weight * reduce(np.matmul, later, first[rows])
                total.unhurt[rows] += weight * reduce(np.multiply, (one.unhurt for one in landed), np.ones(size))[rows]
        return total

    def may_outlast(self, attacks: Sequence[int]) -> bool:
        """Whether by only defending they could see the last round that the rules allow, with no stalemate before.

        `attacks` is how many the other makes, with either hands.
        """
        steps = [
            (theirs, later, weight, self.chances(self.course(ARMED, self.actions[ARMED], blows)))
            for theirs, count in enumerate(attacks)
            for blows, weight, later in self.runs(theirs, count)
        ]
        alive = np.zeros((len(attacks), self.house.quiet_rounds, len(self.grid)))  # by hands, quiet rounds and state
        alive[ARMED, 0, -1] = 1
        for _ in range(self.house.max_rounds):
            before, alive = alive, np.zeros_like(alive)
            for theirs, later, weight, (onward, unhurt) in steps:
                alive[later, 1:] += weight * before[theirs, :-1] * unhurt
                whenever = before[theirs].sum(axis=0)
                alive[later, 0] += weight * (whenever @ onward - whenever * unhurt)
            alive[:, :, DEAD] = 0
            if alive.sum() < _UNLIKELY:
                return False
        return True

    def _land(self, theirs: int) -> Callable[[Sizes], Chances]:
        """From the chances of a blow's sizes, once past the guard, to those of what it does."""
        grid, blow = self.grid, self._blows[theirs]
        largest = [int(np.flatnonzero(row).max(initial=0)) for row in blow]
        plain, crits = (self._trials(theirs, crit, largest[crit]) for crit in (False, True))
        taken = np.concatenate((plain, crits), axis=1)[self._armour_of]  # by state, kind of blow and vital
        left = np.maximum(grid.states[:, None] - taken, 0)
        cells, kinds, weights = [], [], []
        for states, shares in grid.around(*left.transpose(2, 0, 1)):
            state, kind = np.nonzero(shares)
            cells.append(state * len(grid) + states[state, kind])
            kinds.append(kind)
            weights.append(shares[state, kind])
        spread = np.concatenate(cells), np.concatenate(kinds), np.concatenate(weights)
        return partial(_landed, (plain.shape[1], crits.shape[1]), spread, (~taken.any(axis=2)).astype(float))

    def _trials(self, theirs: int, crit: bool, largest: int) -> Ints:
        """The HP, body and helmet that each size takes, in each state of armour, up to the size that always kills."""
        rows = []
        for body, helmet in self._armour.tolist():
            with self._staged(ARMED, theirs, body > 0, helmet > 0) as (table, me, other):
                for piece, left in ((me.kit.body, body), (me.kit.helmet, helmet)):
                    if piece:
                        esper.component_for_entity(piece, Durability).left = left
                trial, row = trial_blows(table, table.ruleset, other, me, weapon_now(table, other)), [(0, 0, 0)]
                while len(row) <= largest and row[-1][0] < me.hp:
                    blow = trial(len(row), crit)
                    row.append((blow.left - soaked(table, me, other, blow.left), blow.body, blow.helmet))
                rows.append(row)
        longest = max(map(len, rows))
        return np.array([row + row[-1:] * (longest - len(row)) for row in rows])


def _landed(lengths: tuple[int, int], spread: tuple[Ints, Ints, Floats], harmless: Floats, blow: Sizes) -> Chances:
    kinds = np.concatenate([[*row[: n - 1], row[n - 1 :].sum()] for row, n in zip(blow, lengths, strict=True)])
    (cells, kind, weights), size = spread, len(harmless)
    onward = np.bincount(cells, weights * kinds[kind], size * size).astype(float, copy=False)
    return Chances(onward.reshape(size, size), harmless @ kinds)


def vitals_in(scene: Scene) -> list[Vitals]:
    """As the fight begins, in the scene's order."""
    with begin(scene, 0) as battle:
        sheets = {sheet.name: sheet for sheet in battle.view().standing()}
    return [Vitals((one := sheets[fighter.name]).hp, one.body, one.helmet) for fighter in scene.fighters]


def _falls(swing: Swing) -> tuple[Sizes, float]:
    """The blows that can be struck, and the chance of a fumble."""
    rolled, unexploded, dice = np.ones(1), np.ones(1), (swing.sides, *swing.more) if swing.sides else ()
    for sides in dice:
        die = np.bincount([sum(faces) for faces, _ in exploding(sides)], [chance for _, chance in exploding(sides)])
        rolled, unexploded = np.convolve(rolled, die), np.convolve(unexploded, die[:sides])
    exploded = np.maximum(0, rolled - np.pad(unexploded, (0, len(rolled) - len(unexploded))))
    ones = (1,) * len(swing.more)  # a fumble goes by the sum, so any faces with that sum will do
    fumbled = np.array([fumbles(swing, (total - len(ones), *ones)) for total in range(len(unexploded))]) & bool(dice)
    rows = [
        np.bincount(np.maximum(0, np.arange(len(row)) + swing.flat + swing.bonus) * percent_of(swing, crit) // 100, row)
        for crit, row in ((False, unexploded * ~fumbled), (True, exploded))
    ]
    sizes = np.stack([np.pad(row, (0, max(map(len, rows)) - len(row))) for row in rows]).astype(float)
    return sizes, float(unexploded[fumbled].sum())
