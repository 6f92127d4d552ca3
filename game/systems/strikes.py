"""An attack that a part makes, on either scale."""

from game.core.field import reading_order
from game.core.table import Table
from game.model.gear import reach_of, shoots
from game.questions.reach import weapon_used
from game.systems.d6_attacks import pool_attack
from game.systems.d100_attacks import strike
from game.systems.part import Loosed


def strike_each(table: Table, loosed: Loosed, percent: int, shot: bool) -> None:
    """At each one touched who is within reach, top row first."""
    maker = loosed.maker
    for figure in sorted(loosed.touched, key=lambda one: reading_order(one.at)):
        weapon = weapon_used(maker.weapon, close=not shot)  # a fumble may have cost it since the last
        if figure is maker or shoots(weapon) != shot or not table.field.reaches(maker.at, figure.at, reach_of(weapon)):
            continue
        if table.ruleset.blow:
            loosed.blows += filter(None, [strike(table, maker, figure, weapon, "attack", percent=percent)])
        else:
            hp = figure.hp
            pool_attack(table, maker, figure, not shot, "attack" if weapon is maker.weapon else "club", percent=percent)
            loosed.dealt += hp - figure.hp
