"""Who dies, and when the fight is over."""

from game.core.field import distance
from game.core.figure import Figure
from game.core.table import FEATURES, Rule, Table
from game.model.events import Died, Ended, Outcome
from game.model.magic import Occasion
from game.questions.occasions import harm_by
from game.systems.triggers import react


class Deaths(Rule):
    """Whoever a death's triggers bring to 0 dies in the same step."""

    def process(self, table: Table) -> None:
        for figure in table.standing:
            if not figure.health.hp:
                break
        else:
            return
        if FEATURES in table.uses:
            self._answer(table, "dying", [figure for figure in table.standing if not figure.health.hp])
        while dying := [figure for figure in table.standing if not figure.health.hp]:
            for figure in dying:
                table.remove(figure, fled=False)
                table.events.append(Died(figure.id, *figure.health.felled))
            if FEATURES not in table.uses:
                return
            for figure in dying:
                for ally in table.standing:
                    if ally.side == figure.side and table.field.sees(ally.at, figure.at):
                        table.note("ally_falls", ally, figure)
            self._answer(table, "death", dying)

    def _answer(self, table: Table, on: Occasion, dying: list[Figure]) -> None:
        for figure in dying:
            by, cause, _ = figure.health.felled
            table.note(on, figure, table.figures.get(by), harm_by(cause))
        table.overdue = not table.clock.phase and table.clock.round > 0 and not table.turns.fighters
        react(table)
        table.overdue = False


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
    """Time runs out: for those who were to take a post, or for everybody."""

    def process(self, table: Table) -> None:
        clock, house = table.clock, table.house
        if (post := table.rules.post) and 0 < post.rounds <= clock.round and clock.outcome == "ongoing":
            holders = [one for one in table.standing if one.side == post.side and distance(one.at, post.at) <= 1]
            if holders:
                _end(table, "win", post.side)
        stale = clock.round - clock.last_hurt >= house.quiet_rounds or clock.round >= house.max_rounds
        if stale and clock.outcome == "ongoing":
            _end(table, "stalemate")
