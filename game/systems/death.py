"""Who dies, and when the fight is over."""

from game.core.table import Rule, Table
from game.model.events import Died, Ended, Outcome


class Deaths(Rule):
    def process(self, table: Table) -> None:
        for figure in table.standing:
            if not figure.health.hp:
                table.remove(figure, fled=False)
                table.events.append(Died(figure.id, *figure.health.felled))


def _end(table: Table, outcome: Outcome, winner: str | None = None) -> None:
    table.clock.outcome, table.clock.winner = outcome, winner
    table.events.append(Ended(outcome, winner))


class Verdict(Rule):
    def process(self, table: Table) -> None:
        if not table.standing:
            _end(table, "draw")
            return
        side = table.standing[0].side
        for figure in table.standing:
            if figure.side != side:
                return
        _end(table, "win", side)


class Stalemate(Rule):
    def process(self, table: Table) -> None:
        clock, house = table.clock, table.house
        stale = clock.round - clock.last_hurt >= house.quiet_rounds or clock.round >= house.max_rounds
        if stale and clock.outcome == "ongoing":
            _end(table, "stalemate")
