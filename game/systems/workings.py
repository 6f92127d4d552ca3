"""What spells, supplies and dangers do once they are let loose."""

from dataclasses import dataclass

import esper

from game.components.effects import Channel, Charm
from game.core.field import distance, heading
from game.core.figure import Figure
from game.core.table import Table
from game.model.events import GroundChanged, Moved, Pool, Resisted
from game.model.magic import Spell, Working
from game.model.scene import COVER, FLOOR, OPEN_DOOR, SHUT, TILES, WALKABLE, WALL, WATER
from game.model.values import NO_BONUS, Cell
from game.questions.contests import holds
from game.questions.workings import aimed_at, damage_of, resistance, touched_by
from game.systems.effects import afflict, charm, cure
from game.systems.health import hurt, mend
from game.systems.pools import roll_pool
from game.systems.psi import change_psi

_GROUND = {name: tile for tile, name in TILES.items()}


@dataclass(slots=True)
class Loosed:
    maker: Figure
    working: Working
    target: int
    centre: Cell
    cells: tuple[Cell, ...]
    touched: list[Figure]
    cause: str = "spell"
    roll: Pool | None = None  # what those it touches may resist


def aim(table: Table, maker: Figure, working: Working, wanted: int, at: Cell | None) -> Loosed | None:
    """None when there is nothing in range to aim at."""
    aimed = aimed_at(table, maker, working, wanted, at)
    return burst(table, maker, working, *aimed) if aimed else None


def burst(table: Table, maker: Figure, working: Working, target: int, centre: Cell, cause: str = "spell") -> Loosed:
    cells = table.field.area(centre, working.radius)
    return Loosed(maker, working, target, centre, cells, touched_by(table, maker, working, centre), cause)


def loose(table: Table, all_at_once: list[Loosed]) -> None:
    """Each stage is done for all before the next, so that none gains by coming first in the list."""
    for loosed in all_at_once:
        if loosed.roll:
            loosed.touched = [figure for figure in loosed.touched if not _resists(table, figure, loosed.roll)]
    drained = [_damage(table, loosed) for loosed in all_at_once]
    for loosed, gained in zip(all_at_once, drained, strict=True):
        if gained:
            mend(table, loosed.maker, loosed.maker, loosed.working.name, (), gained)
        for figure in loosed.touched:
            _touch(table, loosed, figure)
    for loosed in all_at_once:
        _displace(table, loosed)
        _reshape(table, loosed)


def _resists(table: Table, figure: Figure, attack: Pool) -> bool:
    roll = roll_pool(table.house, figure.dice, resistance(table.house, figure.totals))
    held = holds(roll, attack.total)
    table.events.append(Resisted(figure.id, roll, attack.total, held))
    return held


def _damage(table: Table, loosed: Loosed) -> int:
    damage = damage_of(table.house, loosed.working, loosed.roll)
    for figure in loosed.touched:
        hurt(table, figure, damage, loosed.maker.id, loosed.cause, loosed.working.name)
    return damage * len(loosed.touched) * loosed.working.drain // 100


def _touch(table: Table, loosed: Loosed, figure: Figure) -> None:
    working, maker = loosed.working, loosed.maker
    if working.heal:
        mend(table, maker, figure, working.name, (), working.heal)
    change_psi(table, figure, working.psi)
    for effect in working.cure:
        cure(table, figure, effect)
    for effect in working.inflict:
        afflict(table, figure, effect, maker.id)
    if working.bonus != NO_BONUS:
        keeper = maker.id if isinstance(working, Spell) and working.upkeep else 0
        # Only the end of its channel lifts a kept charm, so one whose channel is broken already never lands.
        if not keeper or esper.has_component(keeper, Channel):
            charm(table, figure, Charm(working.name, working.bonus, working.turns, keeper))


def _free(table: Table, cell: Cell) -> bool:
    return cell in table.field.steps and all(figure.position.at != cell for figure in table.standing)


def _displace(table: Table, loosed: Loosed) -> None:
    maker = loosed.maker
    if loosed.working.blink and maker.health.hp and _free(table, loosed.centre):
        maker.position.at = loosed.centre
        table.events.append(Moved(maker.id, (loosed.centre,), manner="blink"))
    pushed = loosed.touched if loosed.working.push else []
    # The outermost go first, to make room for those behind them.
    for figure in sorted(pushed, key=lambda f: (-distance(f.position.at, loosed.centre), f.position.at)):
        at = figure.position.at
        dx, dy = heading(maker.position.at if at == loosed.centre else loosed.centre, at)
        path: list[Cell] = []
        while len(path) < loosed.working.push and _free(table, at := (at[0] + dx, at[1] + dy)):
            path.append(at)
        if path:
            figure.position.at = path[-1]
            table.events.append(Moved(figure.id, tuple(path), manner="push"))


def _reshape(table: Table, loosed: Loosed) -> None:
    working, tiles = loosed.working, table.field.tiles
    if working.opens:
        _lay(table, loosed.maker, OPEN_DOOR, [cell for cell in loosed.cells if tiles[cell] in SHUT])
    if working.ground:
        tile = _GROUND[working.ground]
        cells = [
            cell
            for cell in loosed.cells
            if tiles[cell] in (FLOOR + WATER + COVER).replace(tile, "")
            and (tile in WALKABLE or tiles[cell] == COVER or _free(table, cell))
            and not (tile == WALL and cell in table.field.ways_out)
        ]
        _lay(table, loosed.maker, tile, cells)


def _lay(table: Table, maker: Figure, tile: str, cells: list[Cell]) -> None:
    if cells:
        table.reshape(table.field.with_tile(cells, tile))
        table.events.append(GroundChanged(maker.id, tuple(cells), tile))
