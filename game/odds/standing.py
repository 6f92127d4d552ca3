"""How a fighter stands after some of a round's sealed orders: the engine carries them out, with nobody hurt."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from msgspec import structs

from game.core.battle import Battle
from game.core.sheet import Sheet
from game.core.table import Table
from game.core.view import View
from game.model.events import Faces
from game.model.house import House
from game.model.orders import MOVES, Approach, Cast, Flee, Move, Use, Wait, bare
from game.model.values import Bonus, Cell
from game.odds.dice import exploding
from game.odds.scratch import roll_ones, without_fumbles
from game.odds.supposed import Drafted, ending_with_the_beats
from game.questions.moves import free_attackers, has_arrived, hindrance, steps_for
from game.questions.workings import working_of

_RARE = 0.001  # a length of move that is rarer than this is left out


def after_orders(view: View, fighter: int, drafted: Drafted) -> View:
    """Everybody else stands still. A move whose roll hasn't been seen rolls a 1."""
    if not drafted.orders:
        return view
    me = view.fighters[fighter]
    # What a harmful spell or ability does is up to the dice, so it is no part of how things will stand.
    sure = tuple(Wait() if isinstance(o, Cast | Use) and working_of(me, o).harmful else o for o in drafted.orders)
    ruleset = replace(ending_with_the_beats(view.ruleset), blow=())

    def seal(table: Table) -> None:
        roll_ones(table)
        drafted._replace(orders=sure).seal(table.figures[fighter])

    with Battle.imagine(structs.replace(view, ruleset=ruleset, rules=without_fumbles(view.rules)), 0) as battle:
        battle.run_after(seal)
        then = battle.view(position=True)
    return structs.replace(view, field=then.field, fighters=then.fighters, position=then.position)


@lru_cache(maxsize=64)
def stride_rolls(house: House, totals: Bonus) -> list[Faces]:
    """One roll for each length that a move can have, from the shortest."""
    rolls: dict[int, Faces] = {}
    chances: dict[int, float] = defaultdict(float)
    for faces, chance in exploding(house.die):
        steps = steps_for(house, totals, sum(faces))
        rolls.setdefault(steps, faces)
        chances[steps] += chance
    return [faces for steps, faces in sorted(rolls.items()) if chances[steps] >= _RARE]


def possible_stands(view: View, fighter: int, drafted: Drafted) -> list[View]:
    """As `after_orders`, once for each cell that the rolls of their moves could leave them on."""
    seen = (*drafted.seen, *[()] * len(drafted.orders))
    ways: list[tuple[Faces, ...]] = [()]
    for index, order in enumerate(drafted.orders):
        if seen[index] or not isinstance(bare(order), MOVES):
            ways = [(*way, seen[index]) for way in ways]
            continue
        by_cell: dict[Cell, tuple[Faces, ...]] = {}
        for way in ways:
            for roll in stride_rolls(view.house, view.fighters[fighter].totals):
                then = after_orders(view, fighter, Drafted(drafted.orders[: index + 1], (*way, roll)))
                by_cell.setdefault((me := then.fighters[fighter]).at, (*way, roll))
                if has_arrived(then, me, bare(order)):
                    break
        ways = list(by_cell.values())
    return [after_orders(view, fighter, Drafted(drafted.orders, way)) for way in ways]


class Provoked(NamedTuple):
    """Who gets a free attack, if the enemy stands still."""

    sure: list[Sheet]
    possible: list[Sheet]  # on some rolls of an earlier move


def free_attacks(view: View, stands: Sequence[View], fighter: int, move: Move | Approach | Flee) -> Provoked:
    """For a move that sets out from any of those stands."""
    counts: Counter[int] = Counter()
    for then in stands:
        if (me := then.present(fighter)) and not hindrance(then, me, move):
            counts.update(enemy.id for enemy in free_attackers(then, me))
    sure = [view.fighters[id_] for id_, count in counts.items() if count == len(stands)]
    return Provoked(sure, [view.fighters[id_] for id_, count in counts.items() if count < len(stands)])
