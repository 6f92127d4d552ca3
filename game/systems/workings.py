"""What spells, supplies, dangers, abilities and triggers do once they are let loose."""

from game.core.figure import Figure
from game.core.table import Table
from game.model.events import Pool, Resisted, Saved
from game.model.magic import Working
from game.model.values import Cell
from game.questions.ailments import can_catch
from game.questions.contests import holds
from game.questions.occasions import KINDS_OF_USE, using
from game.questions.workings import aimed_at, area_of, resistance, touched_in
from game.systems.blow import land
from game.systems.checks import passes
from game.systems.part import Loosed, Stage
from game.systems.parts import parts_of
from game.systems.pools import roll_pool
from game.systems.targets import tell_redirection


def aim(table: Table, maker: Figure, working: Working, wanted: int, at: Cell | None) -> Loosed | None:
    """None when there is nothing in range to aim at."""
    aimed = aimed_at(table, maker, working, wanted, at)
    if aimed and working.target == "enemy":
        tell_redirection(table, maker, wanted, aimed[0] or wanted)
    return burst(table, maker, working, *aimed) if aimed else None


def burst(table: Table, maker: Figure, working: Working, target: int, centre: Cell, cause: str = "spell") -> Loosed:
    cells = area_of(table.field, working, maker.at, centre)
    touched = touched_in(table, maker, working, centre, cells)
    return Loosed(maker, working, working.name, target, centre, cells, touched, cause)


def loose(table: Table, all_at_once: list[Loosed]) -> None:
    """Each stage is done for all before the next, so that none gains by coming first in the list."""
    for loosed in all_at_once:
        if loosed.roll:
            loosed.touched = [figure for figure in loosed.touched if not _resists(table, figure, loosed.roll)]
        if loosed.working.save:
            loosed.touched = [figure for figure in loosed.touched if not _saves(table, figure, loosed)]
        if loosed.cause in KINDS_OF_USE:
            table.note("use", loosed.maker, table.figures.get(loosed.target), using(loosed.means, loosed.cause))
    every = [(loosed, parts_of(loosed.working)) for loosed in all_at_once]
    for stage in sorted({part.stage for _, parts in every for part, _ in parts}):
        for loosed, parts in every:
            told = len(table.events)
            begun = [(part, part.begin(table, loosed, value)) for part, value in parts if part.stage is stage]
            for figure in loosed.touched:
                for part, value in begun:
                    part.touch(table, loosed, figure, value)
            loosed.events += table.events[told:]
        if stage is Stage.BLOWS:
            land(table, [blow for loosed in all_at_once for blow in loosed.blows])
            for loosed in all_at_once:
                loosed.dealt += sum(blow.took for blow in loosed.blows)


def _saves(table: Table, figure: Figure, loosed: Loosed) -> bool:
    """Nobody rolls against what they have already, or can't catch."""
    working = loosed.working
    only_inflicts = [part.key for part, _ in parts_of(working)] == ["inflict"]
    if only_inflicts and not any(can_catch(table.rules, figure, name, loosed.culprit) for name in working.inflict):
        return True
    roll = table.ruleset.test(table, figure, working.save_with, 0)
    saved = Saved(figure.id, loosed.means, working.save, roll, passes(roll, working.save))
    table.events.append(saved)
    loosed.events.append(saved)
    return saved.passed


def _resists(table: Table, figure: Figure, attack: Pool) -> bool:
    roll = roll_pool(table.house, figure.dice, resistance(table.house, figure.totals))
    held = holds(roll, attack.total)
    table.events.append(Resisted(figure.id, roll, attack.total, held))
    return held
