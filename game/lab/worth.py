"""What entries are worth in gold.

Strength is the log odds of a score. An entry's worth is the strength that it adds to a hero, divided by the strength
that a coin of the heroes' own kit gives them. A foe's is the heroes' gold that it takes to meet it evenly.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import ceil, exp, inf, log, sqrt

import numpy as np
from msgspec import structs
from scipy.special import logit

from game.content.prices import cost
from game.lab.arena import FIGHTS_A_BOUT, Arena
from game.lab.batches import Bout, Steps
from game.lab.bearers import Fitting
from game.lab.builds import purchases, sold
from game.lab.crossing import Crossing
from game.lab.estimates import Estimate, ratio
from game.model.fighter import Fighter

_FIRST_BOUTS = 48
_STRIPPED = 0.5  # the chance that each purchase is taken away
_ODDS = ((6, 1), (4, 1), (3, 1), (2, 1), (3, 2), (1, 1), (2, 3), (1, 2), (1, 3), (1, 4), (1, 6), (1, 8), (1, 12))
Enough = Callable[[Estimate], bool]  # whether a price is known well enough


@dataclass(eq=False)
class Gain:
    """Bouts played twice on the same dice: without something, and with it."""

    fitting: Callable[[int], Fitting]  # for each bout's number
    most: int  # bouts
    scores: list[tuple[float, float]] = field(default_factory=list)
    traded: list[int] = field(default_factory=list)

    @property
    def fights(self) -> int:
        return FIGHTS_A_BOUT * len(self.scores)

    def strength(self) -> tuple[float, np.ndarray]:
        """The gain in log odds, and each bout's part in its error, by the delta method."""
        scores = np.array(self.scores).reshape(-1, 2)
        means = (scores.sum(axis=0) + 0.5 / FIGHTS_A_BOUT) / (len(scores) + 1 / FIGHTS_A_BOUT)
        errors = (scores - means) / (means * (1 - means)) / max(1, len(scores) - 1)
        return float(logit(means[1]) - logit(means[0])), errors[:, 1] - errors[:, 0]

    def variance(self) -> float:
        """With that of one more fight that went the other way, so that it isn't 0 when none has yet."""
        return float((self.strength()[1] ** 2).sum()) + (4 / max(1, self.fights)) ** 2

    def over(self, unit: "Gain", size: float) -> Estimate:
        """How much of the unit, which is `size` large, would give as much."""
        (top, mine), (bottom, theirs) = self.strength(), unit.strength()
        shared = min(len(mine), len(theirs))  # bouts with one number have one luck
        found = ratio(top, bottom, self.variance(), unit.variance(), float(mine[:shared] @ theirs[:shared]))
        return Estimate(*(size * n for n in found)) if size and shared > 1 else Estimate(found.value * size, -inf, inf)


class Market:
    """Prices any number of entries together: they share the rate of gold, and the fights of the bearers without."""

    def __init__(self, arena: Arena, fights: int) -> None:
        self.arena, self.most = arena, ceil(fights / FIGHTS_A_BOUT)
        self.gold = Gain(self._stripped, self.most)
        self.gains: dict[Gain, Enough] = {}
        self.fights = 0
        self._played: dict[tuple[int, Fighter], float] = {}

    def _stripped(self, number: int) -> Fitting:
        """A hero keeps their weapon, and loses about half of the rest."""
        book, luck = self.arena.book, self.arena.luck("strip", number)
        hero = poorer = self.arena.heroes[number % len(self.arena.heroes)]
        for purchase in purchases(book, hero):
            if purchase.key != "weapons" and luck.random() < _STRIPPED:
                poorer = sold(poorer, purchase)
        return Fitting(poorer, hero, cost(book, hero) - cost(book, poorer))

    def add(self, fittings: Sequence[Fitting], enough: Enough, share_of_fights: float = 1) -> Gain:
        gain = Gain(lambda number: fittings[number % len(fittings)], ceil(self.most * share_of_fights))
        self.gains[gain] = enough
        self.gold.most = max(self.gold.most, ceil(self.most * sqrt(len(self.gains) / 2)))  # many prices rest on it
        return gain

    def price(self, gain: Gain) -> Estimate:
        if not gain.scores or not self.gold.scores:
            return Estimate(0, -inf, inf)
        traded = float(np.mean(gain.traded))
        return Estimate(*(traded + n for n in gain.over(self.gold, float(np.mean(self.gold.traded)))))

    def _in_doubt(self) -> list[Gain]:
        """For each price that is still too wide: the entry or the rate of gold, whichever a bout would narrow more."""
        chosen = []
        for gain, enough in self.gains.items():
            if not enough(self.price(gain)):
                times = gain.strength()[0] / (self.gold.strength()[0] or 1)
                rate_first = times**2 * self.gold.variance() / self.gold.fights > gain.variance() / gain.fights
                either = [self.gold, gain] if rate_first else [gain, self.gold][: 1 + (abs(times) > 0.2)]
                chosen += [one for one in either if len(one.scores) < one.most][:1]
        return list(dict.fromkeys(chosen))

    def steps(self) -> Steps:
        wave = [self.gold, *self.gains] if self.gains else []
        while wave:
            for gain in wave:
                yield from self._extend(gain)
            wave = self._in_doubt()

    def _extend(self, gain: Gain) -> Steps:
        done = len(gain.scores)
        fitted = {n: gain.fitting(n) for n in range(done, min(gain.most, done + max(_FIRST_BOUTS, done // 4)))}
        new = dict.fromkeys((n, who) for n, one in fitted.items() for who in one[:2] if (n, who) not in self._played)
        bouts = [self.arena.mixed_bout(who, n) for n, who in new]
        for key, bout, batch in zip(new, bouts, (yield bouts), strict=True):
            self._played[key] = sum(bout.points(batch)) / FIGHTS_A_BOUT
        self.fights += FIGHTS_A_BOUT * len(bouts)
        gain.scores += [(self._played[n, one.without], self._played[n, one.having]) for n, one in fitted.items()]
        gain.traded += [one.traded for one in fitted.values()]


class FoeWorth:
    """Sets ever more of the foe against ever fewer heroes."""

    def __init__(self, arena: Arena, foe: Fighter, fights: int, enough: Enough) -> None:
        self.arena, self.foe, self.most, self.enough = arena, structs.replace(foe, at=None), fights, enough
        self.odds = _ODDS
        self.search = Crossing([log(foes / heroes) for heroes, foes in _ODDS], 0.5)

    def _bouts(self, rung: int, numbers: range) -> list[Bout]:
        (heroes, foes), arena = _ODDS[rung], self.arena
        keys = (number * len(_ODDS) + rung for number in numbers)
        return [
            arena.bout([self.foe] * foes, arena.luck("party", key).choices(arena.heroes, k=heroes), key, 1)
            for key in keys
        ]

    def steps(self) -> Steps:
        def enough() -> bool:
            # A line between two far rungs, one always lost and one always won, says little of what lies between.
            price = self.price()
            above = int(np.searchsorted(self.search.places, log(self.arena.hero_cost / price.value)))
            beside = {max(0, above - 1), min(above, len(_ODDS) - 1)}
            return beside <= self.search.fights.keys() and self.enough(price)

        return self.search.steps(self._bouts, lambda _, bout, batch: sum(bout.points(batch)), enough, self.most)

    def price(self) -> Estimate:
        """Past either end of the ladder, only one bound is known."""
        gold, places = self.arena.hero_cost, self.search.places
        if self.search.out_of_reach:
            if self.search.score(self.search.nearest()).value > 0.5:
                return Estimate(gold * exp(-places[0]), gold * exp(-places[0]), inf)
            return Estimate(gold * exp(-places[-1]), 0, gold * exp(-places[-1]))
        if (found := self.search.place()) is None:
            return Estimate(gold * exp(-places[self.search.nearest()]), 0, inf)
        return Estimate(*(gold * exp(-np.clip(n, -5, 5)) for n in (found.value, found.high, found.low)))
