"""Pools of six-sided dice, and their critical results."""

from game.components.battle import Stream
from game.core.dice import die_by_die, face, roll_each
from game.core.figure import Figure
from game.core.table import Table
from game.model.events import Faces, Pool, RolledTwice
from game.model.house import House


def read_pool(house: House, faces: Faces, points: int, bonus: int = 0) -> Pool:
    dice, rolled = len(faces), sum(faces)
    if not dice:
        return Pool()
    extra = points - dice
    botch = rolled == dice
    crit = rolled == 6 * dice if house.crits == "all_sixes" else rolled + extra >= max(6, house.crit_per_die * dice)
    return Pool(faces, extra, bonus, rolled + extra + bonus, crit and not botch, botch)


def roll_pool(house: House, dice: Stream, points: int, bonus: int = 0) -> Pool:
    return read_pool(house, tuple([face(dice, 6) for _ in range(min(points, house.max_dice))]), points, bonus)


def pool_twice(table: Table, who: Figure, points: int, bonus: int, twice: int) -> Pool:
    """`twice`: above 0 the better of two rolls counts, below 0 the worse, and at 0 there is only one."""
    roll = roll_pool(table.house, who.dice, points, bonus)
    if not (twice and roll.faces):
        return roll
    both = roll, roll_pool(table.house, who.dice, points, bonus)
    kept, dropped = sorted(both, key=lambda one: one.total, reverse=twice > 0)
    table.events.append(RolledTwice(who.id, twice > 0, kept.faces, dropped.faces, (6,) * len(dropped.faces)))
    return kept


def roll_again(table: Table, who: Figure, first: Faces, each: tuple[int, ...], better: bool) -> Faces:
    """Exploding dice are rolled a second time. Returns the roll that counts."""
    second = tuple([shown for faces in roll_each(who.dice, each) for shown in faces])
    kept, dropped = sorted((first, second), key=sum, reverse=better)
    sides = tuple([die for faces, die in die_by_die(dropped, each) for _ in faces])
    table.events.append(RolledTwice(who.id, better, kept, dropped, sides))
    return kept
