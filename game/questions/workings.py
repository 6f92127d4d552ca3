"""Where a spell, a supply or an ability lands, whom it touches, and what stands against it."""

from collections.abc import Collection
from itertools import takewhile

from game.core.board import Board, P, Participant
from game.core.field import Field, distance, reading_order
from game.model.events import Pool
from game.model.fighter import Fighter
from game.model.house import House
from game.model.magic import Spell, Supply, Working
from game.model.orders import Cast, Use
from game.model.scene import SHUT, WALL
from game.model.values import Bonus, Cell
from game.questions.abilities import ability_named
from game.questions.reach import find_target


def spell_named(spec: Fighter, name: str) -> Spell:
    return next(spell for spell in spec.spells if spell.name == name)


def supply_named(spec: Fighter, name: str) -> Supply:
    return next(supply for supply in spec.supplies if supply.name == name)


def working_of(who: Participant, order: Cast | Use) -> Working:
    if isinstance(order, Cast):
        return spell_named(who.spec, order.spell)
    return ability_named(who, order.item) or supply_named(who.spec, order.item)


def order_for(working: Working, target: int = 0, at: Cell | None = None) -> Cast | Use:
    return (Cast if type(working) is Spell else Use)(working.name, target, at)


def aimed_at(board: Board[P], maker: P, working: Working, wanted: int, at: Cell | None) -> tuple[int, Cell] | None:
    """The fighter that it is aimed at, or 0 for a cell, and its centre. None when that is out of range."""
    target: P | None = maker
    if working.target == "enemy":
        target = find_target(board, maker, wanted, working.range)
    elif working.target != "self" and wanted:
        target = board.present(wanted)
    if target is None:
        return None
    centre = at if at and working.target == "cell" else target.at
    return (0 if at else target.id, centre) if board.field.reaches(maker.at, centre, working.range) else None


def touches(working: Working, ally: bool) -> bool:
    """Whether somebody within its area is touched. Its maker counts as an ally."""
    if working.only:
        return ally == (working.only == "allies")
    if working.target == "ally":
        return ally
    return not working.spares_allies or ally != working.harmful


def area_of(field: Field, working: Working, start: Cell, centre: Cell) -> tuple[Cell, ...]:
    """The cells that it covers, when its maker stands on `start`."""
    if not working.line or start == centre:
        return field.area(centre, working.radius)
    (x, y), (dx, dy), far = start, (centre[0] - start[0], centre[1] - start[1]), distance(start, centre)
    ray = ((x + round(dx * step / far), y + round(dy * step / far)) for step in range(1, working.range + 1))
    return tuple(takewhile(lambda cell: field.tiles.get(cell, WALL) not in WALL + SHUT, ray))


def touched_in(board: Board[P], maker: P, working: Working, centre: Cell, cells: Collection[Cell]) -> list[P]:
    touched = [
        other
        for other in board.everyone()
        if other.at in cells and touches(working, other.side == maker.side)
        if not (working.spares_target and other.at == centre)
    ]
    if 0 < working.most < len(touched):
        return sorted(touched, key=lambda one: (distance(one.at, centre), reading_order(one.at)))[: working.most]
    return touched


def touched_by(board: Board[P], maker: P, working: Working, centre: Cell) -> list[P]:
    return touched_in(board, maker, working, centre, area_of(board.field, working, maker.at, centre))


def is_resisted(working: Working) -> bool:
    """Whether it rolls Sorcery, which those it touches may beat."""
    return type(working) is Spell and working.hostile


def resistance(house: House, totals: Bonus) -> int:
    return max(0, totals.toughness - house.resist_penalty) + totals.ward


def damage_of(house: House, damage: int, roll: Pool | None) -> int:
    return damage * (house.crit_multiplier if roll and roll.crit else 1)
