"""Imagined battles for forecasts: played again and again on fresh dice, or once on dice that do nothing."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from msgspec import structs

from game.core.battle import Battle
from game.core.figure import Figure
from game.core.table import Table
from game.model.events import AND_SO_ON
from game.model.house import Rules

T = TypeVar("T")
Forecast = Iterator[T | None]  # None between short steps of work, and a figure whenever there is a better one

PLAYS = 4000  # good to 1.6 points, 19 times in 20
_FIRST_LOOK = 400
_USUAL_CROWD = 6  # with more fighters a play costs more, and there are fewer
_MOST_EVENTS = 400_000  # so that a round of very many actions is played fewer times
_LOWEST = (*[1] * 400, AND_SO_ON)


def settled(forecast: Forecast[T]) -> T:
    return [figure for figure in forecast if figure is not None][-1]


def replayed(battle: Battle, play: Callable[[], int], figure: Callable[[int], T], glimpse: int = 0) -> Forecast[T]:
    """Calls `play` on the same position with other dice, and `figure` with the number of plays so far.

    `play` returns how many events it took. `glimpse`: after so many plays there is a first, very rough figure.
    """
    start, crowd = battle.snapshot(), battle.ask(lambda table: len(table.figures))
    plays, events = max(_FIRST_LOOK, PLAYS * _USUAL_CROWD // max(_USUAL_CROWD, crowd)), 0
    for played in range(1, plays + 1):
        battle.rewind(start, played)
        events += play()
        if played == plays or events > _MOST_EVENTS:
            yield figure(played)
            return
        yield figure(played) if played in (glimpse, _FIRST_LOOK) else None


def roll_ones(table: Table) -> None:
    """From now on nothing explodes, and every pool fails."""
    for figure in table.standing:
        figure.dice.entered = _LOWEST


def without_fumbles(rules: Rules) -> Rules:
    return structs.replace(rules, house=structs.replace(rules.house, fumbles=False))


def vitals(figure: Figure) -> tuple[int, int]:
    """HP, and body and helmet together."""
    pieces = (figure.gear[item][1] for item in (figure.kit.body, figure.kit.helmet) if item)
    return figure.hp, sum(piece.left for piece in pieces if piece)
