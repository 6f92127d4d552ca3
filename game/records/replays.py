"""Checking a record against the rules as they run today."""

from typing import Literal, NamedTuple

from game.model.errors import BadInput
from game.records.match import Match, Round, state_check


class Difference(NamedTuple):
    round: int
    what: Literal["start", "orders", "events", "state"]


def first_difference(record: Match) -> Difference | None:
    """Plays the committed orders again. Only a referee's rulings are taken as recorded."""
    if not record.rounds:
        return None
    again = Match(record.scene, record.seed, record.battle_at(record.rounds[0].start), [])
    for number, round_ in enumerate(record.rounds, 1):
        if number > 1 and state_check(round_.before_rulings or round_.start) != again.rounds[-1].check:
            return Difference(number, "start")
        if round_.rulings:
            again.battle = record.battle_at(round_.start)
        if not _replay(again, round_):
            return Difference(number, "orders")
        if again.rounds[-1].events != round_.events:
            return Difference(number, "events")
        if again.rounds[-1].check != round_.check:
            return Difference(number, "state")
    end = record.coming.before_rulings or record.battle.snapshot().entities
    same = state_check(end) == state_check(again.battle.snapshot().entities)
    return None if same else Difference(len(record.rounds), "state")


def _replay(again: Match, round_: Round) -> bool:
    if again.battle.over or again.battle.pending:
        return False
    try:
        again.next_round(round_.dice)
        for fighter, orders in round_.commits:
            again.commit(fighter, orders)
    except BadInput:
        return False
    return True
