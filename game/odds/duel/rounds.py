"""What a round does to both fighters, for every pair of choices and every state of their hands."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from game.odds.duel.grid import Floats, Ints
from game.odds.duel.losses import Course, Losses


class Choice(NamedTuple):
    attacks: int
    defences: int


class _Way(NamedTuple):
    """One way in which a round can go, short of how much is lost. They differ in who fumbles, and when."""

    game: tuple[int, ...]  # the places of both choices, and of the hands
    later: int  # the place of the hands afterwards
    weight: float
    courses: tuple[Course, Course]


def choices_with(actions: int) -> list[Choice]:
    """The most attacks first. The order of a round's actions changes nothing."""
    return [Choice(actions - defences, defences) for defences in range(actions + 1)]


class Rounds:
    """Given both choices and the fumbles, the two fighters' losses are independent: a matrix for each will do."""

    def __init__(self, first: Losses, second: Losses) -> None:
        self.losses = first, second
        self.hands = list(product(first.hands, second.hands))
        self.sizes = max(first.actions) + 1, max(second.actions) + 1
        ways = list(self._ways())
        self._courses = [list(dict.fromkeys(way.courses[n] for way in ways)) for n in (0, 1)]
        self.picks = [np.array([self._courses[n].index(way.courses[n]) for way in ways]) for n in (0, 1)]
        self.later = np.array([way.later for way in ways])
        self.weights = np.zeros((*self.sizes, len(self.hands), len(self.hands), len(ways)))
        for index, way in enumerate(ways):
            self.weights[(*way.game, way.later, index)] = way.weight
        shapes = [(len(self._courses[n]), len(self.losses[n].grid)) for n in (0, 1)]
        self.onward = [np.empty((courses, states, states)) for courses, states in shapes]
        self.unhurt = [np.empty(shape) for shape in shapes]
        self.unmoved = [np.einsum("kss->ks", one) for one in self.onward]  # views of the diagonals

    def _ways(self) -> Iterator[_Way]:
        first, second = self.losses
        for game in product(*map(range, (*self.sizes, len(self.hands)))):
            hands = self.hands[game[2]]
            actions = first.actions[hands[0]], second.actions[hands[1]]
            # One who has lost an action with their weapon has their last choice twice.
            own, other = (choices_with(actions[n])[min(game[n], actions[n])] for n in (0, 1))
            runs = first.runs(hands[1], other.attacks), second.runs(hands[0], own.attacks)
            for (taken, weight, theirs), (dealt, times, ours) in product(*runs):
                courses = first.course(hands[0], own.defences, taken), second.course(hands[1], other.defences, dealt)
                yield _Way(game, self.hands.index((ours, theirs)), weight * times, courses)

    def work_out(self) -> Iterator[float]:
        """Fills in the matrices, and yields the share that is done."""
        for n, courses in enumerate(self._courses):
            for index, course in enumerate(courses):
                self.onward[n][index], self.unhurt[n][index] = self.losses[n].chances(course)
                yield (n + index / len(courses)) / 2

    def of_both(self, chances: list[Floats], first: Ints, second: Ints) -> Floats:
        """From each fighter's chances in those states; by both choices, hands, hands afterwards, and pair of states."""
        own, other = chances[0][:, first][self.picks[0]], chances[1][:, second][self.picks[1]]
        both: Floats = self.weights @ (own * other)
        return both
