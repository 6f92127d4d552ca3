"""Every state that a fighter can be left in by a run of blows, with its chance.

Blows that meet in one step land largest first, so a step's rolls must be taken together.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import reduce
from math import prod
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core.sheet import Sheet
from game.model.house import House
from game.odds.followed import NotFollowed
from game.questions.protection import armour_met, guard_kept, one_blow_a_guard

Ints = NDArray[np.signedinteger[Any]]
Floats = NDArray[np.float64]
Changes = dict[tuple[int, tuple[str, ...]], float]  # the chance of each change of HP, with the ailments that it brings
FUMBLE = -1  # as a blow's size
_MOST_COMBINATIONS = 1_200_000
_TOO_RARE = 1e-16  # so that all the combinations left out of a step come to less than 1e-9
_SLICE = 8_000  # combinations between two chances for a screen to answer a key
_HP, _BODY, _HELMET, _DISARMED, _AILING, _GUARDS = range(6)  # the columns of a state; each guard has one
_COLUMNS = {"body": _BODY, "helmet": _HELMET}


class Rolls(NamedTuple):
    """How one attacker's blow can fall, and what the battle's systems make of each size against armour."""

    attacker: int
    rank: tuple[object, ...]  # settles which of two equal blows lands first
    sizes: Ints
    crits: NDArray[np.bool_]
    keen: NDArray[np.bool_]
    chances: Floats
    ailments: tuple[tuple[str, ...], tuple[str, ...]]  # that a plain blow brings if it reaches flesh, and a keen one
    cover: int
    to_armour: Ints
    past_armour: Ints


class Landing(NamedTuple):
    """One step's blows, by attacker."""

    blows: dict[int, Rolls]
    guards: int  # how many of the defence rolls are in time for it
    free: bool  # these are free attacks, so they fall only on one who has HP to move with


class Outcomes:
    def __init__(self, house: House, sheet: Sheet, ailments: Sequence[str]) -> None:
        """Only those `ailments` are kept track of."""
        self.house, self.sheet, self.ailments = house, sheet, ailments
        self.states: Ints = np.array([[sheet.hp, sheet.body, sheet.helmet, 0, 0]], np.int32)
        self.chances: Floats = np.ones(1)
        self._fumblers: list[int] = []  # each has a bit of one number

    def _where(self, among: NDArray[np.bool_]) -> float:
        return min(1.0, float(self.chances[among].sum()))

    def hp_below(self, hp: int) -> float:
        return self._where(self.states[:, _HP] < hp)

    @property
    def armour_worn(self) -> float:
        left = self.states[:, _BODY] + self.states[:, _HELMET]
        return float(((self.sheet.body + self.sheet.helmet - left) * self.chances).sum())

    @property
    def piece_lost(self) -> float:
        body, helmet = self.states[:, _BODY] == 0, self.states[:, _HELMET] == 0
        return self._where((body & (self.sheet.body > 0)) | (helmet & (self.sheet.helmet > 0)))

    def _bits(self, ailments: Iterable[str]) -> int:
        return sum(1 << self.ailments.index(name) for name in ailments if name in self.ailments)

    def _groups(self, column: int) -> Iterator[tuple[int, NDArray[np.bool_]]]:
        for value in np.unique(self.states[:, column]).tolist():
            yield value, self.states[:, column] == value

    def _combine(self, among: NDArray[np.bool_], rolls: Sequence[Floats]) -> Iterator[tuple[Ints, list[Ints], Floats]]:
        """Each of those states with each fall of every roll, a slice at a time. A fall is its place in its roll."""
        states, chances = self.states[among], self.chances[among]
        shape = (len(states), *map(len, rolls))
        if len(self.states) * prod(shape[1:]) > _MOST_COMBINATIONS:
            raise NotFollowed
        for first in range(0, prod(shape), _SLICE):
            places = np.unravel_index(np.arange(first, min(first + _SLICE, prod(shape))), shape)
            joint = reduce(np.multiply, (roll[place] for roll, place in zip((chances, *rolls), places, strict=True)))
            if (likely := joint > _TOO_RARE).any():
                which, *falls = (place[likely] for place in places)
                yield np.asfortranarray(states[which]), falls, joint[likely]

    def _keep(self, parts: list[tuple[Ints, Floats]]) -> None:
        self.states, self.chances = _merged(*(np.concatenate(part) for part in zip(*parts, strict=True)))

    def raise_guard(self, amounts: Floats) -> Iterator[None]:
        """`amounts` has the chance of each, from 0."""
        parts, (possible,) = [], np.nonzero(amounts)
        for states, (fall,), chances in self._combine(self.chances > 0, [amounts[possible]]):
            # A guard that meets one blow is kept one higher, so that a spent one differs from one that rolled nothing.
            parts.append((np.column_stack((states, possible[fall] + one_blow_a_guard(self.house))), chances))
            yield
        self.states, self.chances = (np.concatenate(part) for part in zip(*parts, strict=True))

    def change_hp(self, changes_for: Callable[[tuple[str, ...]], Changes]) -> Iterator[None]:
        """Healing, or harm that no guard or armour meets. It may depend on the ailments caught so far."""
        parts = []
        for ailing, among in self._groups(_AILING):
            changes = changes_for(tuple(name for bit, name in enumerate(self.ailments) if ailing >> bit & 1))
            gains, caught = np.array([(gain, self._bits(ailments)) for gain, ailments in changes]).T
            for states, (fall,), chances in self._combine(among, [np.array(list(changes.values()))]):
                hp = states[:, _HP]
                states[:, _HP] = np.where(hp > 0, np.clip(hp + gains[fall], 0, self.sheet.max_hp), 0)
                states[:, _AILING] |= caught[fall]
                parts.append(_merged(states, chances))
                yield
        self._keep(parts)

    def endure(self, armed: Landing, disarmed: Landing | None, last: bool) -> Iterator[None]:
        """`disarmed` has the blows of those who have fumbled. After the `last` step, nobody's guard matters."""
        self._fumblers += [attacker for attacker in armed.blows if attacker not in self._fumblers]
        struck = self.states[:, _HP] > 0 if armed.free else self.chances > 0
        parts = [(self.states[~struck], self.chances[~struck])]
        for fumbled, among in self._groups(_DISARMED):
            steps = ((id_, disarmed if fumbled >> self._fumblers.index(id_) & 1 else armed) for id_ in armed.blows)
            rolls = sorted((step.blows[id_] for id_, step in steps if step and id_ in step.blows), key=lambda r: r.rank)
            for states, falls, chances in self._combine(among & struck, [roll.chances for roll in rolls]):
                self._land_all(states, list(zip(rolls, falls, strict=True)), armed.guards)
                if last:
                    states[:, _DISARMED] = states[:, _GUARDS:] = 0
                parts.append(_merged(states, chances))
                yield
        self._keep(parts)

    def _land_all(self, states: Ints, blows: list[tuple[Rolls, Ints]], guards: int) -> None:
        if len(blows) < 2:
            for roll, fall in blows:
                self._land(states, roll, fall, guards)
            return
        weights = np.stack([roll.sizes[fall] * 2 + roll.crits[fall] for roll, fall in blows])
        for turn in np.argsort(-weights, axis=0, kind="stable"):
            for index, (roll, fall) in enumerate(blows):
                now = turn == index
                states[now] = self._land(states[now], roll, fall[now], guards)

    def _land(self, states: Ints, roll: Rolls, fall: Ints, guards: int) -> Ints:
        house, size, crit = self.house, roll.sizes[fall], roll.crits[fall]
        unmet = size != FUMBLE
        states[:, _DISARMED] |= ~unmet * (1 << self._fumblers.index(roll.attacker))
        left = np.maximum(size - roll.cover, 0)
        for guard in states.T[_GUARDS : _GUARDS + guards]:
            if one_blow_a_guard(house):
                meets = unmet & (guard > 0)
                left, unmet = np.where(meets, np.maximum(left - guard + 1, 0), left), unmet & ~meets
                guard *= ~meets
            else:
                stopped = np.minimum(guard, left)
                left = left - stopped
                guard[:] = guard_kept(house, guard, stopped)
        order, at_crit = armour_met(house, False), armour_met(house, True)
        pieces = [states[:, _COLUMNS[slot]] * (True if slot in at_crit else ~crit) for slot in order]
        armoured = sum(pieces) > 0
        past, left = np.where(armoured, roll.past_armour[left], left), roll.to_armour[left] * armoured
        for slot, piece in zip(order, pieces, strict=True):
            taken = np.minimum(piece, left)
            states[:, _COLUMNS[slot]] -= taken
            left -= taken
        states[:, _HP] = np.maximum(states[:, _HP] - left - past, 0)
        plain, keen = map(self._bits, roll.ailments)
        if plain or keen:
            states[:, _AILING] |= np.where(roll.keen[fall], keen, plain) * (left + past > 0)
        return states


def _merged(states: Ints, chances: Floats) -> tuple[Ints, Floats]:
    spans = states.max(axis=0) + 1
    if prod(spans.tolist()) >= 2**62:
        raise NotFollowed
    keys, places = np.unique(np.ravel_multi_index(tuple(states.T), spans), return_inverse=True)
    return np.stack(np.unravel_index(keys, spans), axis=1), np.bincount(places, chances).astype(float)
