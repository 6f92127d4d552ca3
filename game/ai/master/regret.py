"""Games of chance in the abstract: sampling them evenly, solving them by regret matching, and playing the mix."""

from collections.abc import Sequence

import numpy as np

from game.components.battle import Stream
from game.core.dice import face

_ITERATIONS = 150
_FINE = 2**30


def even_dice(seed: int, samples: int) -> list[int]:
    """States for a stream, one a sample, whose first two rolls each cover the die from low to high.

    A handful of these says as much as several times as many taken blindly.
    """
    luck, states = Stream("", seed), list[int]()
    firsts, seconds = set(range(1, samples + 1)), set(range(1, samples + 1))
    while firsts:
        state, first, second = luck.state, face(luck, samples), face(luck, samples)
        if first in firsts and second in seconds:
            firsts.remove(first)
            seconds.remove(second)
            states.append(state)
    return states


def solve(payoffs: Sequence[Sequence[float]]) -> list[float]:
    """The mix of rows that does best against an opponent who picks the columns and loses what we win."""
    matrix = np.array(payoffs)
    ours, theirs, total = np.zeros(matrix.shape[0]), np.zeros(matrix.shape[1]), np.zeros(matrix.shape[0])
    columns = np.full(matrix.shape[1], 1 / matrix.shape[1])
    rows = np.full(matrix.shape[0], 1 / matrix.shape[0])
    # Regrets are floored at 0 and later mixes count for more, which converges far sooner than the plain method.
    for step in range(1, _ITERATIONS + 1):
        gains = (matrix * columns).sum(axis=1)
        ours = np.maximum(0, ours + gains - (gains * rows).sum())
        rows = ours / ours.sum() if ours.any() else rows
        losses = (matrix.T * rows).sum(axis=1)
        theirs = np.maximum(0, theirs + (losses * columns).sum() - losses)
        columns = theirs / theirs.sum() if theirs.any() else columns
        total += step * rows
    return [float(weight) for weight in total / total.sum()]


def draw(luck: Stream, mix: Sequence[float]) -> int:
    left = face(luck, _FINE) / _FINE * sum(mix)
    for index, weight in enumerate(mix):
        left -= weight
        if left <= 0:
            return index
    return len(mix) - 1
