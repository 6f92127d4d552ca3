"""How each side's dice fell, beside how dice usually do."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from statistics import NormalDist
from typing import NamedTuple

from game.core.dice import die_by_die
from game.core.view import View
from game.model import events as e
from game.model.orders import Check


class Luck(NamedTuple):
    dice: int
    rolled: int
    expected: float
    percentile: float  # the share of equally many fair dice that would have fallen worse


def _rolls(event: e.Event, view: View) -> Iterator[tuple[int, e.Faces, int]]:
    """Who rolled, the faces, and the die."""
    house = view.house
    match event:
        case e.Struck() if event.manner != "through":
            yield from (
                (event.who, faces, sides) for faces, sides in die_by_die(event.faces, (event.sides, *event.more))
            )
        case e.Fumbled():
            each = (event.sides, *event.more)
            yield from ((event.who, *die) for die in die_by_die(event.faces or (1,) * len(each), each))
        case e.DiceRolled():
            yield from ((event.who, (face,), sides) for face, sides in zip(event.faces, event.dice.each, strict=True))
        case e.Triggered() if event.face:
            yield event.who, (101 - event.face,), 100  # here the low faces are the lucky ones
        case e.Guarded() | e.Moved():
            yield event.who, event.faces, house.die
        case e.Healed():
            yield event.who, event.faces, house.heal_die
        case e.Attacked():
            yield event.who, event.roll.faces if event.manner != "through" else (), 6
            yield event.target, event.against.faces if event.against else (), 6
        case e.RolledTwice():
            yield from ((event.who, (face,), sides) for face, sides in zip(event.dropped, event.sides, strict=True))
        case e.Tested() | e.Saved():
            yield event.who, event.roll.faces, 6 if Check in view.ruleset.orders else house.die
        case e.InitiativeRolled() | e.Focused() | e.SpellCast() | e.Resisted():
            yield event.who, event.roll.faces if event.roll else (), 6
        case e.FateRolled():
            yield event.who, (event.face,), house.fate_die


def luck_of_sides(events: Iterable[e.Event], view: View) -> dict[str, Luck]:
    """Every die counts alike, by where it fell among its faces; the percentile is the normal approximation."""
    dice: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for event in events:
        for who, faces, sides in _rolls(event, view):
            for face in faces:
                dice[view.fighters[who].side].append((face, sides))
    found = {}
    for side, own in sorted(dice.items()):
        above = sum((face - 0.5) / sides - 0.5 for face, sides in own)
        spread = sum((1 - 1 / sides**2) / 12 for _, sides in own) ** 0.5
        expected = sum((sides + 1) / 2 for _, sides in own)
        found[side] = Luck(len(own), sum(face for face, _ in own), expected, NormalDist(0, spread).cdf(above))
    return found
