"""Every state that a fighter can be left in by a run of blows, with its chance.

Blows that meet in one step land largest first, so a step's rolls must be taken together. While their combinations
are few enough, all are followed; past that, an even sample of them is, and the result says that it isn't exact.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import product
from math import prod
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.model.house import House

Ints = NDArray[np.signedinteger[Any]]
Floats = NDArray[np.float64]
FUMBLE = -1  # as a blow's size
_MOST_COMBINATIONS = 1_200_000
_TOO_RARE = 1e-16  # so that all the combinations left out of a step come to less than 1e-9
_SLICE = 50_000
_SAMPLE = 20_000
Changes = dict[tuple[int, int], float]  # the chance of each change of HP, with the ailments that it brings, as bits
_HP, _BODY, _HELMET, _DISARMED, _AILING, _GUARDS = range(6)  # the columns of a state; each guard has one


class Rolls(NamedTuple):
    """How one attacker's blow can fall, and what the battle's systems make of each size against armour."""

    sizes: Ints
    crits: NDArray[np.bool_]
    ailments: Ints  # that it brings if it reaches flesh
    chances: Floats
    cover: int
    to_armour: Ints
    past_armour: Ints


class Threat(NamedTuple):
    attacker: int  # a small number, different for each
    armed: Rolls
    disarmed: Rolls  # once they have fumbled


@dataclass
class Ordeal:
    house: House
    states: Ints
    chances: Floats
    exact: bool = True

    @classmethod
    def begin(cls, house: House, hp: int, body: int, helmet: int, ailing: int, guards: Sequence[Floats]) -> "Ordeal":
        ordeal = cls(house, np.array([[hp, body, helmet, 0, ailing, *[0] * len(guards)]], np.int32), np.ones(1))
        for column, guard in enumerate(guards, _GUARDS):
            states, (amounts,), ordeal.chances = ordeal._combine(ordeal.states, ordeal.chances, [guard])
            states[:, column] = amounts
            ordeal.states = states
        return ordeal

    @property
    def death(self) -> float:
        return float(self.chances[self.states[:, _HP] == 0].sum())

    def hp_below(self, hp: int) -> float:
        return float(self.chances[self.states[:, _HP] < hp].sum())

    def _combine(self, states: Ints, chances: Floats, rolls: Sequence[Floats]) -> tuple[Ints, list[Ints], Floats]:
        """Each state with each fall of every roll; the falls are given by their places in `rolls`."""
        shape = (len(states), *map(len, rolls))
        if self.exact and prod(shape) <= _MOST_COMBINATIONS:
            joint = reduce(np.multiply.outer, rolls, chances)
            places = np.nonzero(joint > _TOO_RARE)
            which, *falls = (place.astype(np.int32) for place in places)
            return states[which], falls, joint[places]
        self.exact, mass = False, float(chances.sum())
        count, shuffler = max(200, int(_SAMPLE * mass)), np.random.default_rng(len(states))
        which, *falls = (
            np.searchsorted(np.cumsum(roll)[:-1], (shuffler.permutation(count) + 0.5) / count * roll.sum())
            for roll in (chances, *rolls)
        )
        return states[which], falls, np.full(count, mass / count)

    def _keep(self, states: Ints, chances: Floats) -> None:
        states[states[:, _HP] == 0] = 0  # the dead are all alike
        spans = states.max(axis=0) + 1
        if self.exact and prod(spans.tolist()) < 2**62:
            keys, places = np.unique(np.ravel_multi_index(tuple(states.T), spans), return_inverse=True)
            states, chances = (
                np.stack(np.unravel_index(keys, spans), axis=1),
                np.bincount(places, chances).astype(float),
            )
        self.states, self.chances = states.astype(np.int32), chances

    def change_hp(self, changes_for: Callable[[int], Changes], most: int, cures: int = 0) -> None:
        """Healing, or harm that no guard or armour meets. It may depend on what ails the fighter."""
        outcomes = []
        for ailing in np.unique(self.states[:, _AILING]).tolist():
            among, changes = self.states[:, _AILING] == ailing, changes_for(ailing)
            rolls = [np.array(list(changes.values()))]
            states, (fall,), chances = self._combine(self.states[among], self.chances[among], rolls)
            hp, (gains, caught) = states[:, _HP], np.array(list(changes))[fall].T
            states[:, _HP] = np.where(hp > 0, np.clip(hp + gains, 0, most), 0)
            states[:, _AILING] = ailing & ~cures | caught
            outcomes.append((states, chances))
        self._keep(*(np.concatenate(part) for part in zip(*outcomes, strict=True)))

    def endure(self, threats: Sequence[Threat], guards: int, last: bool = False) -> None:
        """One step's blows, met by the first `guards` guards. After the `last`, only HP and ailments matter."""
        outcomes = []
        for disarmed in np.unique(self.states[:, _DISARMED]).tolist():
            among = self.states[:, _DISARMED] == disarmed
            rolls = [t.disarmed if disarmed >> t.attacker & 1 else t.armed for t in threats]
            states, falls, chances = self._combine(self.states[among], self.chances[among], [r.chances for r in rolls])
            states = np.asfortranarray(states)
            sizes = np.stack([roll.sizes.astype(np.int32)[fall] for roll, fall in zip(rolls, falls, strict=True)])
            crits = np.stack([roll.crits[fall] for roll, fall in zip(rolls, falls, strict=True)])
            ailments = np.stack([roll.ailments[fall] for roll, fall in zip(rolls, falls, strict=True)])
            order = np.argsort(-(sizes * 2 + crits), axis=0, kind="stable")
            # In slices, to keep the memory that the arithmetic takes small.
            for first, turn in product(range(0, len(states), _SLICE), order):
                for index, (threat, roll) in enumerate(zip(threats, rolls, strict=True)):
                    span = slice(first, first + _SLICE)
                    now = first + np.flatnonzero(turn[span] == index) if len(threats) > 1 else span
                    blows = sizes[index, now], crits[index, now], ailments[index, now]
                    states[now] = self._land(states[now], blows, threat, roll, guards)
            outcomes.append((states, chances))
        states, chances = (np.concatenate(part) for part in zip(*outcomes, strict=True))
        if last:
            span = states[:, _HP].max() + 1
            chances = np.bincount(states[:, _AILING] * span + states[:, _HP], chances).astype(float)
            states = np.zeros((len(chances), states.shape[1]), np.int32)
            states[:, _AILING], states[:, _HP] = np.divmod(np.arange(len(chances)), span)
            states, chances = states[chances > 0], chances[chances > 0]
        self._keep(states, chances)

    def _land(
        self, states: Ints, blows: tuple[Ints, NDArray[np.bool_], Ints], threat: Threat, roll: Rolls, guards: int
    ) -> Ints:
        size, crit, ailments = blows
        struck = size != FUMBLE
        states[:, _DISARMED] |= ~struck * np.int32(1 << threat.attacker)
        left = np.maximum(size - roll.cover, 0)
        for column in range(_GUARDS, _GUARDS + guards):
            guard = states[:, column]
            if self.house.defence == "first":
                # Guards are kept one higher here, so that a spent one differs from one that rolled nothing.
                meets = struck & (guard > 0)
                left, struck = np.where(meets, np.maximum(left - guard + 1, 0), left), struck & ~meets
                guard *= ~meets
                continue
            stopped = np.minimum(guard, left)
            left -= stopped
            if self.house.defence == "pool":
                guard -= stopped
        body, helmet = states[:, _BODY], states[:, _HELMET]
        armoured = (helmet > 0) | ((body > 0) & ~crit)
        past, left = np.where(armoured, roll.past_armour[left], left), roll.to_armour[left] * armoured
        for piece in (helmet, body) if self.house.wear == "helmet_first" else (body, helmet):
            taken = np.minimum(piece, left) * (~crit if piece is body else True)
            piece -= taken
            left -= taken
        states[:, _HP] = np.maximum(states[:, _HP] - left - past, 0)
        states[:, _AILING] |= ailments * (left + past > 0)
        return states
