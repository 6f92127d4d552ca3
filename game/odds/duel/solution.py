"""The value of every position of a duel, and the choices that keep it.

Nobody heals, so positions are settled from the deaths upwards, and each only once. A round in which nobody is hurt
leads back to the same position, one round nearer a stalemate; those rounds are counted back from the stalemate.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from game.model.scene import Scene
from game.odds.duel.games import mixes_of, values_of
from game.odds.duel.grid import DEAD, Floats, Grid, Ints, Vitals
from game.odds.duel.losses import ARMED, Losses
from game.odds.duel.rounds import Choice, Rounds, choices_with

_NOBODY_WINS = 0.5
_SETTLED, _ROUGHLY_SETTLED = 1e-9, 1e-6
_EAGERNESS = 1e-9  # between equal choices, the one with more attacks: a leader who could always wait would never win
_SETTING_UP = 0.1  # roughly, of the work


class Position(NamedTuple):
    """Both fighters, in the scene's order."""

    vitals: tuple[Vitals, Vitals]
    hands: tuple[int, int] = (ARMED, ARMED)


class Solution:
    def __init__(self, scene: Scene, most_states: int) -> None:
        self.scene, self.house = scene, scene.rules.house
        self.losses = first, second = Losses(scene, 0, most_states), Losses(scene, 1, most_states)
        self.grids = first.grid, second.grid
        self.exact = first.grid.exact and second.grid.exact
        self.start = Position((first.grid.whole, second.grid.whole))
        rounds = self._rounds = Rounds(first, second)
        self.positions = len(rounds.hands) * (len(first.grid) - 1) * (len(second.grid) - 1)
        shape = (len(rounds.hands), len(first.grid), len(second.grid))
        self.values = np.zeros(shape)  # the first fighter's score, by hands and both states
        self.values[:, :, DEAD], self.values[:, DEAD, DEAD] = 1, _NOBODY_WINS
        self.mixes = [np.zeros((size, *shape), np.float32) for size in rounds.sizes]
        self._costs = [np.zeros_like(mixes) for mixes in self.mixes]
        self.opening = np.zeros(rounds.sizes)  # the score after each pair of first choices

    def choices(self, fighter: int, hands: int = ARMED) -> list[Choice]:
        return choices_with(self.losses[fighter].actions[hands])

    def score(self, position: Position) -> float:
        values = self.values[self._rounds.hands.index(position.hands)]
        first, second = map(Grid.between, self.grids, position.vitals)
        return sum(a * b * float(values[s, t]) for (s, a), (t, b) in product(first, second))

    def mix(self, fighter: int, position: Position) -> dict[Choice, float]:
        """On a coarse grid, that of the nearest position that was kept."""
        s, t = map(Grid.nearest, self.grids, position.vitals)
        chances = self.mixes_with(fighter, position.hands, s, t).tolist()
        return dict(zip(self.choices(fighter, position.hands[fighter]), chances, strict=True))

    def costs(self, fighter: int, position: Position) -> dict[Choice, float]:
        """The score that each choice gives away to the other's best play."""
        costs = self._costs[fighter][:, self._rounds.hands.index(position.hands)]
        first, second = map(Grid.between, self.grids, position.vitals)
        mean = np.sum([a * b * costs[:, s, t] for (s, a), (t, b) in product(first, second)], axis=0)
        return dict(zip(self.choices(fighter, position.hands[fighter]), mean.tolist(), strict=False))

    def mixes_with(self, fighter: int, hands: tuple[int, int], first: Ints | int, second: Ints | int) -> Floats:
        """The chance of each choice in those states."""
        kept = self.mixes[fighter][:, self._rounds.hands.index(hands), first, second].astype(float)
        return np.add.reduceat(kept, np.arange(self.losses[fighter].actions[hands[fighter]] + 1))

    def work_out(self) -> Iterator[float]:
        """Yields the share of the work that is done."""
        rounds, values = self._rounds, self.values
        yield from (_SETTING_UP * done for done in rounds.work_out())
        (rows, columns), (own, other) = (grid.levels for grid in self.grids), rounds.onward
        # What a position is worth while the second fighter is yet to take each course of blows. Unsettled ones count 0.
        halfway = np.zeros((len(values), len(other), values.shape[2], values.shape[1]))
        halfway[:, :, :, DEAD] = (other @ values[0, DEAD])[None]
        done = 0
        for depth in range(2, len(rows) + len(columns) - 1):  # no position of a depth can lead to another
            elsewhere, pairs = [], list[tuple[int, int]]()
            for level in range(max(1, depth - len(columns) + 1), min(len(rows), depth)):
                s, t = rows[level], columns[depth - level]
                halfway[:, :, t, s] = other[:, t, : t.stop] @ values[:, None, s, : t.stop].swapaxes(2, 3)
                onward = halfway[rounds.later, rounds.picks[1], t, : s.stop].swapaxes(1, 2)
                elsewhere.append((own[rounds.picks[0], s, : s.stop] @ onward).reshape(len(onward), -1))
                pairs += product(range(s.start, s.stop), range(t.start, t.stop))
            first, second = np.array(pairs).T
            self._settle(first, second, rounds.weights.sum(axis=3) @ np.hstack(elsewhere))
            halfway[:, :, second, first] += values[:, None, first, second] * rounds.unmoved[1][:, second]
            done += len(pairs) * len(values)
            yield _SETTING_UP + (1 - _SETTING_UP) * done / self.positions

    def _settle(self, first: Ints, second: Ints, elsewhere: Floats) -> None:
        """`elsewhere` is what the rounds that change a state are worth: by both choices, hands, and pair of states."""
        rounds, sizes = self._rounds, self._rounds.sizes
        quiet, unmoved = (rounds.of_both(chances, first, second) for chances in (rounds.unhurt, rounds.unmoved))
        # A grid rounds some slight wounds away. Such a round is taken to be played again until it isn't.
        unquiet, moved = (1 - np.einsum("abhhn->abhn", chances) for chances in (quiet, unmoved))
        again = np.divide(unquiet, moved, out=np.ones_like(moved), where=moved > 1e-12)
        same_hands = np.eye(len(rounds.hands), dtype=bool)[:, :, None]
        elsewhere, quiet = elsewhere * again, np.where(same_hands, quiet, unmoved * again[:, :, :, None])
        values = np.full(elsewhere.shape[2:], _NOBODY_WINS)
        for _ in range(self.house.quiet_rounds):
            payoffs = (elsewhere + np.einsum("abhln,ln->abhn", quiet, values)).reshape(*sizes, -1)
            before, values = values, values_of(payoffs).reshape(values.shape)
            if np.abs(values - before).max() < (_SETTLED if self.exact else _ROUGHLY_SETTLED):
                break
        self.values[:, first, second] = values
        self.opening = payoffs[:, :, 0]  # the start is settled last
        eager = _EAGERNESS * (np.arange(sizes[1]) - np.arange(sizes[0])[:, None])
        rows, columns = mixes_of(payoffs + eager[:, :, None])
        gains = payoffs - values.ravel()
        costs = -(gains * columns).sum(axis=1), (gains * rows[:, None]).sum(axis=0)
        for kept, found in zip((*self.mixes, *self._costs), (rows, columns, *costs), strict=True):
            kept[:, :, first, second] = found.reshape(-1, *values.shape)
