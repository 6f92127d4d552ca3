"""Many small zero-sum games at once. Payoffs are indexed by row, column and game; the row player gains them."""

from functools import cache

import numpy as np

from game.odds.duel.grid import Floats, Ints

_TRACE = 1e-11  # of a game's spread of payoffs
_MOST_PIVOTS = 200


def values_of(payoffs: Floats) -> Floats:
    values: Floats = payoffs.min(axis=1).max(axis=0)
    if len(mixed := np.flatnonzero(payoffs.max(axis=0).min(axis=0) - values > _TRACE)):
        games = payoffs.take(mixed, axis=2)
        values[mixed] = floors = _best_of_two(games)
        if len(wider := mixed[-_best_of_two(-games.swapaxes(0, 1)) - floors > _TRACE]):
            values[wider] = _simplex(payoffs[:, :, wider])[0]
    return values


@cache
def _pairs(count: int) -> tuple[Ints, ...]:
    return np.triu_indices(count, 1)


def _best_of_two(payoffs: Floats) -> Floats:
    """The most that a mix of two rows can make sure of, if it must be a mix. Few games need three."""
    (one, other), (left, right) = map(_pairs, payoffs.shape[:2])
    gaps = payoffs[:, left] - payoffs[:, right]
    swing = gaps[one] - gaps[other]
    share = np.clip(gaps[one] / np.where(swing == 0, 1, swing), 0, 1)  # of the other row, to even two columns out
    gains = payoffs[one][:, None] + share[:, :, None] * (payoffs[other] - payoffs[one])[:, None]
    best: Floats = gains.min(axis=2).max(axis=(0, 1))
    return best


def mixes_of(payoffs: Floats) -> tuple[Floats, Floats]:
    """The chance of each row in each game, and of each column. Of equal choices the first is taken."""
    floors, ceilings = payoffs.min(axis=1), payoffs.max(axis=0)
    rows, columns = np.eye(len(floors))[:, floors.argmax(axis=0)], np.eye(len(ceilings))[:, ceilings.argmin(axis=0)]
    if len(mixed := np.flatnonzero(ceilings.min(axis=0) - floors.max(axis=0) > _TRACE)):
        _, rows[:, mixed], columns[:, mixed] = _simplex(payoffs[:, :, mixed])
    return rows, columns


def _simplex(payoffs: Floats) -> tuple[Floats, Floats, Floats]:
    """All the games pivot in step. SciPy's linprog takes a millisecond for one, and a duel has millions."""
    rows, columns, count = payoffs.shape
    least = payoffs.min(axis=(0, 1))
    spread = payoffs.max(axis=(0, 1)) - least
    tableau, games = np.zeros((count, rows + 1, columns + rows + 1)), np.arange(count)
    tableau[:, :rows, :columns] = ((payoffs - least) / spread + 1).transpose(2, 0, 1)
    tableau[:, :rows, columns:-1] = np.eye(rows)
    tableau[:, :rows, -1], tableau[:, rows, :columns] = 1, -1
    basis = np.tile(np.arange(columns, columns + rows), (count, 1))
    for _ in range(_MOST_PIVOTS):
        entering = tableau[:, rows, :-1].argmin(axis=1)
        column = tableau[games, :, entering]
        if not len(open_ := np.flatnonzero(column[:, rows] < -_TRACE)):
            break
        column, each = column[open_], np.arange(len(open_))
        rising = column[:, :rows] > _TRACE
        leaving = np.where(rising, tableau[open_, :rows, -1] / np.where(rising, column[:, :rows], 1), np.inf).argmin(1)
        pivot = tableau[open_, leaving] / column[each, leaving, None]
        column[each, leaving] -= 1
        tableau[open_] -= column[:, :, None] * pivot[:, None]
        basis[open_, leaving] = entering[open_]
    else:
        raise ArithmeticError("the simplex method went round in a circle")
    total, chosen = tableau[:, rows, -1], np.zeros((count, columns + rows))
    chosen[games[:, None], basis] = tableau[:, :rows, -1]
    mixes = (np.maximum(0, part.T / total) for part in (tableau[:, rows, columns:-1], chosen[:, :columns]))
    return (1 / total - 1) * spread + least, next(mixes), next(mixes)
