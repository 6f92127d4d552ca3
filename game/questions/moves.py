"""How far a move goes, whether it sets out at all, and who gets a free attack for it."""

from game.core.board import Board, P, Participant
from game.core.field import distance
from game.core.paths import FAR, steps_between, vantage
from game.model.gear import reach_of
from game.model.house import House
from game.model.orders import Approach, Flee, Move, Order
from game.model.values import Bonus, Cell


def steps_for(house: House, totals: Bonus, rolled: int) -> int:
    return max(0, house.move_cells + rolled // house.move_divisor + totals.speed)


def wanted_gap(who: Participant, target: Participant) -> int:
    """Where an approach ends: with an enemy in reach, or next to an ally."""
    return reach_of(who.weapon) if target.side != who.side else 1


def close_enough(board: Board[P], who: P, target: P) -> bool:
    return board.field.reaches(who.at, target.at, wanted_gap(who, target))


def way_to(board: Board[P], who: P, target: P) -> Cell | None:
    return vantage(board.field, who.at, target.at, wanted_gap(who, target))


def has_arrived(board: Board[P], who: P, order: Order) -> bool:
    if type(order) is Approach:
        target = board.present(order.target)
        return target is None or close_enough(board, who, target)
    return type(order) is Move and order.to == who.at


def hindrance(board: Board[P], who: P, order: Move | Approach | Flee) -> str:
    """Why a move lapses, if it does."""
    if not who.hp:
        return "dying"
    if who.totals.rooted:
        return "rooted"
    if isinstance(order, Flee):
        return ""
    if isinstance(order, Move):
        if has_arrived(board, who, order):
            return "there"
        return "no-way" if steps_between(board.field, who.at, order.to) >= FAR else ""
    target = board.present(order.target)
    if target is None:
        return "gone"
    if has_arrived(board, who, order):
        return "in-reach"
    return "" if way_to(board, who, target) else "no-way"


def free_to_strike(who: Participant) -> bool:
    # A stun leaves the actions that were granted before it, and free attacks go with those.
    dazed = "stun" in who.effects and not who.actions
    return not (dazed or who.channel or who.occupied or who.totals.routed)


def free_attackers(board: Board[P], mover: P, at: Cell | None = None) -> list[P]:
    """Who gets a free attack on one who sets out from that cell."""
    if not board.house.free_attacks or mover.totals.slippery:
        return []
    at = at or mover.at
    return [enemy for enemy in board.enemies(mover) if distance(enemy.at, at) <= 1 and free_to_strike(enemy)]


def shove_path(board: Board[P], start: Cell, way: Cell, cells: int) -> tuple[list[Cell], Cell | None]:
    """The cells that one who is shoved passes over, and the one whose wall, cover or fighter stops them short."""
    path, at, taken = list[Cell](), start, {one.at for one in board.everyone()}
    while len(path) < cells and way != (0, 0):
        at = (at[0] + way[0], at[1] + way[1])
        if at in taken or at not in board.field.steps:
            return path, at if at in board.field.tiles else None
        path.append(at)
    return path, None
