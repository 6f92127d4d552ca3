"""What a roll, a move, a bandage or a focus comes to on average, under the rules in force."""

from bisect import bisect
from functools import lru_cache
from itertools import accumulate
from math import ceil, comb, exp, log1p, prod, sqrt

from game.model.house import House
from game.model.values import Bonus, Dice
from game.odds.dice import exploding, pools
from game.questions.moves import steps_for
from game.questions.protection import guard_terms, guard_total
from game.questions.psi import backlash_of, gathered, shortfall, toll_of_ones
from game.questions.swings import Swing

Spread = tuple[float, float]  # a mean and a variance
NOTHING: Spread = (0.0, 0.0)
_BETTER_OF_TWO = 0.57  # standard deviations
LOGISTIC = 1.7  # brings the logistic curve within 1% of the normal one
_PINNED = 0.4  # how often one who would take free attacks for it still walks away


def excess(mean: float, variance: float) -> float:
    """The mean of whatever part of a roughly normal amount lies above 0."""
    scale = sqrt(variance) / LOGISTIC + 1e-9
    return mean if mean > 30 * scale else scale * log1p(exp(mean / scale))


def spread_of(falls: list[tuple[float, float]]) -> Spread:
    mean = sum(amount * chance for amount, chance in falls)
    return mean, sum((amount - mean) ** 2 * chance for amount, chance in falls)


@lru_cache(maxsize=64)
def _totals(sides: int) -> list[tuple[int, float]]:
    return sorted((sum(faces), chance) for faces, chance in exploding(sides))


@lru_cache(maxsize=1024)
def rolled(sides: int, added: int) -> Spread:
    return spread_of([(max(0, total + added), chance) for total, chance in _totals(sides)])


@lru_cache(maxsize=256)
def _running_sums(sides: int, added: int) -> tuple[list[int], list[float], list[float]]:
    amounts = [max(0, total + added) for total, _ in _totals(sides)]
    chances = [chance for _, chance in _totals(sides)]
    parts = (amount * chance for amount, chance in zip(amounts, chances, strict=True))
    return amounts, [0.0, *accumulate(chances)], [0.0, *accumulate(parts)]


def rolled_up_to(sides: int, added: int, most: int) -> float:
    """The mean of a roll of which no more than so much counts."""
    amounts, chances, means = _running_sums(sides, added)
    below = bisect(amounts, most)
    return means[below] + most * (chances[-1] - chances[below])


def guard(house: House, totals: Bonus, weapons: int, first: bool, known: int = 0) -> Spread:
    """A defence roll of one who carries so many weapons. `known`: its die, if that has been rolled."""
    bonus, shield, load = guard_terms(house, totals, weapons, first)
    bonus += edge(totals.defence_twice, house.die**2 / 12)
    return (guard_total(known, bonus, shield, load), 0.0) if known else rolled(house.die, bonus + shield - load)


def edge(twice: int, variance: float) -> int:
    """What keeping the better of two rolls adds to their mean, or the worse takes from it."""
    return round(_BETTER_OF_TWO * variance**0.5) * (1 if twice > 0 else -1) if twice else 0


class Gait:
    """How far a fighter's moves go, and what they leave of a round. Freak rolls are left out."""

    def __init__(self, house: House, totals: Bonus, actions: int, sealed: bool) -> None:
        lengths = [(steps_for(house, totals, total), chance) for total, chance in _totals(house.die if sealed else 0)]
        lengths = [(0, 1.0)] if totals.rooted else lengths
        exactly = [0.0] * (lengths[-1][0] + 1)
        for steps, chance in lengths:
            exactly[steps] += chance
        # For each number of steps from 0, the chance that one move goes so far.
        self.chances = [chance for chance in [*accumulate(reversed(exactly))][::-1] if chance > 0.05]
        self.longest = len(self.chances) - 1
        self.usual = max(1, round(sum(self.chances)) - 1)
        # When free, and when pinned in a melee: for each number of steps to be walked first, the attacks left.
        self.attacks = [self._attacks(house, actions, sealed, pinned) for pinned in (False, not totals.slippery)]
        self.casts = [tuple(min(1.0, attacks) for attacks in row) for row in self.attacks]

    def _attacks(self, house: House, actions: int, sealed: bool, pinned: bool) -> tuple[float, ...]:
        if sealed:
            return actions, *((actions - 1) * chance * (_PINNED if pinned else 1) for chance in self.chances[1:])
        stride, left = self.longest, actions - (house.disengage_actions - 1 if pinned else 0)
        return actions, *(max(0, left - ceil(steps / stride)) for steps in range(1, stride * (actions - 1) + 1))


_gaits = lru_cache(maxsize=256)(Gait)


def gait(house: House, totals: Bonus, actions: int, sealed: bool) -> Gait:
    """Shared by all whose legs are alike."""
    return _gaits(house, Bonus(speed=totals.speed, rooted=totals.rooted, slippery=totals.slippery), actions, sealed)


@lru_cache(maxsize=256)
def focused(house: House, sorcery: int, focus: int) -> float:
    """The psi that a focus brings."""
    falls = pools(house, sorcery, focus)
    return max(0.0, sum(gathered(house, roll.total, 0) * chance for roll, chance in falls) - _lost(house, sorcery))


def _ones(house: House, sorcery: int) -> list[tuple[int, float]]:
    """How many dice of a roll of Sorcery may show 1, with the chance of each."""
    dice = max(0, min(sorcery, house.max_dice))
    return [(ones, comb(dice, ones) * 5 ** (dice - ones) / 6**dice) for ones in range(dice + 1)]


def _lost(house: House, sorcery: int) -> float:
    return -sum(gathered(house, 0, ones) * chance for ones, chance in _ones(house, sorcery))


@lru_cache(maxsize=1024)
def backlash(house: House, sorcery: int, left: int) -> float:
    """The HP that a spell costs its caster, with so much psi left once it is paid for."""
    falls = _ones(house, sorcery)
    return sum(backlash_of(house, shortfall(toll_of_ones(house, ones), left)) * chance for ones, chance in falls)


@lru_cache(maxsize=1024)
def swung(swing: Swing, added: int, percent: int = 100) -> Spread:
    """A blow of the d100 scale. `added` comes after the percentage, as cover and a hide do."""
    if not (swing.more or swing.crit or percent != 100):
        return rolled(swing.sides, swing.flat + swing.bonus + added)
    dice, flat = Dice(swing.sides, 0, swing.more).each, swing.flat + swing.bonus
    mean, variance = flat + sum(rolled(sides, 0)[0] for sides in dice), sum(rolled(sides, 0)[1] for sides in dice)
    tame = prod(1 - 1 / sides for sides in dice)  # the chance that none explodes
    of_crits = mean - tame * (flat + sum(dice) / 2)  # their part of the mean
    if gained := of_crits * swing.crit / 100:
        variance += gained**2 * tame / (1 - tame) + 2 * gained * (of_crits / (1 - tame) - mean)
    variance = max(0.0, variance) * (percent / 100) ** 2
    mean = (mean + gained) * percent / 100 + added
    return (mean if flat + added >= 0 else excess(mean, variance)), variance
