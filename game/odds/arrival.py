"""The chance that closing in brings an enemy within reach."""

from collections import defaultdict
from functools import lru_cache

from game.core.paths import route, walk
from game.core.sheet import Sheet
from game.core.view import View
from game.model.house import House
from game.model.values import Bonus
from game.odds.dice import exploding
from game.questions.moves import steps_for, way_to


@lru_cache(maxsize=64)
def _lengths(house: House, totals: Bonus) -> dict[int, float]:
    chances: dict[int, float] = defaultdict(float)
    for faces, chance in exploding(house.die):
        chances[steps_for(house, totals, sum(faces))] += chance
    return chances


def arrival_chances(view: View, me: Sheet, enemy: Sheet, moves: int, first_roll: int = 0) -> list[float]:
    """After one rolled move, after two, and so on, if nobody else moves."""
    field, taken, post = view.field, view.taken() - {me.at}, way_to(view, me, enemy)
    if post is None or me.totals.rooted:
        return [0.0] * moves
    places, chances = {me.at: 1.0}, []
    for move in range(moves):
        known = first_roll and not move
        lengths = {steps_for(view.house, me.totals, first_roll): 1.0} if known else _lengths(view.house, me.totals)
        before, places = places, defaultdict(float)
        for start, chance in before.items():
            path = route(field, start, post, taken)
            in_reach = {cell for cell in (start, *path) if field.reaches(cell, enemy.at, me.reach)}
            for steps, share in lengths.items():
                cells = (start, *walk(field, path, steps, taken))
                if in_reach.isdisjoint(cells):
                    places[cells[-1]] += chance * share
        chances.append(max(0.0, 1 - sum(places.values())))
    return chances
