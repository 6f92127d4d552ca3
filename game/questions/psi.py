"""What psi pays for, and what a die showing 1 costs."""

from game.model.house import House


def affordable(house: House, cost: int, psi: int) -> bool:
    return cost <= psi or house.backlash == "overdraw"


def toll_of_ones(house: House, ones: int) -> int:
    """The points that a roll of Sorcery takes, with so many of its dice showing 1."""
    return ones if house.backlash == "ones" else 0


def gathered(house: House, total: int, ones: int) -> int:
    """The pool that a focus brings; below 0, what it is short. A 1 takes a point in place of giving one."""
    return total - 2 * toll_of_ones(house, ones)


def shortfall(points: int, pool: int) -> int:
    return max(0, points - pool)


def backlash_of(house: House, short: int) -> int:
    """The HP that are paid for points which the pool lacks."""
    return max(0, short) * house.backlash_damage
