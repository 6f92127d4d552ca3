"""Seeded dice, one stream for each owner, so that nobody's rolls depend on anybody else's."""

from collections.abc import Iterator, Sequence
from hashlib import blake2b
from typing import TypeVar

from game.components.battle import Stream
from game.model.errors import BadInput
from game.model.events import AND_SO_ON, Faces

T = TypeVar("T")

# Knuth's 64-bit generator. Its state is one number, which a save can hold and a fork can copy;
# random.Random's is 625, and seeding one costs as much as a round of a duel.
_MULTIPLIER = 6364136223846793005
_INCREMENT = 1442695040888963407
_MASK = 2**64 - 1


def derive(*parts: object) -> int:
    """A seed for one purpose, from the seed of the whole."""
    return int.from_bytes(blake2b(repr(parts).encode(), digest_size=8).digest())


def stream(seed: int, owner: str) -> Stream:
    reseed(dice := Stream(owner, 0), seed)
    return dice


def reseed(dice: Stream, seed: int) -> None:
    dice.state = int.from_bytes(blake2b(f"{seed} {dice.owner}".encode(), digest_size=8).digest())


def face(dice: Stream, sides: int) -> int:
    if dice.entered is not None and (entered := _take_entered(dice, dice.entered, sides)):
        return entered
    dice.state = state = (dice.state * _MULTIPLIER + _INCREMENT) & _MASK
    return ((state >> 32) * sides >> 32) + 1


def _take_entered(dice: Stream, entered: Faces, sides: int) -> int:
    if not entered:
        raise BadInput("error-dice-few", name=dice.owner, sides=sides)
    if entered[0] == AND_SO_ON:
        return 0
    if entered[0] > sides:
        raise BadInput("error-dice-face", name=dice.owner, face=entered[0], sides=sides)
    dice.entered = entered[1:]
    return entered[0]


def explode(dice: Stream, sides: int) -> Faces:
    faces: Faces = (last := face(dice, sides),)
    while last == sides:
        faces += (last := face(dice, sides),)
    return faces


def roll_each(dice: Stream, each: Sequence[int]) -> list[Faces]:
    """Every die explodes by itself."""
    return [explode(dice, sides) for sides in each]


def pick(dice: Stream, among: Sequence[T]) -> T:
    return among[face(dice, len(among)) - 1]


def excuse_spare_faces(*streams: Stream) -> None:
    for dice in streams:
        if dice.entered and dice.entered[-1] != AND_SO_ON:
            dice.entered += (AND_SO_ON,)


def die_by_die(faces: Faces, each: Sequence[int]) -> Iterator[tuple[Faces, int]]:
    """The faces of each exploding die, with its sides."""
    for sides in each if faces else ():
        length = next(place for place, shown in enumerate(faces, 1) if shown != sides)
        yield faces[:length], sides
        faces = faces[length:]
