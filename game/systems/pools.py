"""Pools of six-sided dice, and their critical results."""

from game.components.battle import Stream
from game.core.dice import face
from game.model.events import Faces, Pool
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
