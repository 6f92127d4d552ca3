"""In a duel of plain attacks and defences the master needn't guess: it solves the duel, and checks its plan by that.

A few dozen rollouts can't see the half a point that lies between two attacks and one, and such slips add up.
"""

from collections import deque
from collections.abc import Generator

from msgspec import structs

from game.ai.master.regret import draw
from game.ai.temperament import reckless
from game.ai.weights import WEIGHTS
from game.components.battle import Stream
from game.core.field import distance
from game.core.sheet import Sheet
from game.core.view import View
from game.model.errors import BadInput
from game.model.fighter import Fighter
from game.model.gear import Weapon, Worn, shoots
from game.model.orders import Attack, Defend, Orders
from game.model.scene import Scene
from game.odds.duel.bare import bare_duel
from game.odds.duel.grid import Vitals
from game.odds.duel.rounds import Choice
from game.odds.duel.solution import Position, Solution
from game.rulesets import RULE_SETS

_SLIGHT = {"spare", "bandages", "supply", "fate", "wear"}  # a solution that leaves out only these is still a good guide
_solved: deque[tuple[Scene, Solution]] = deque(maxlen=8)


def checked(view: View, fighter: int, orders: Orders, luck: Stream) -> Generator[None, None, Orders]:
    """Those orders, unless best play would make them pay."""
    me, sheets = view.fighters[fighter], view.standing()
    choice = Choice(*(sum(type(order) is kind for order in orders) for kind in (Attack, Defend)))
    if sum(choice) != me.actions or not (solution := (yield from _solution(view, sheets))):
        return orders
    first, second = (Vitals(sheet.hp, sheet.body, sheet.helmet) for sheet in sheets)
    seat, position = sheets.index(me), Position((first, second))
    if solution.costs(seat, position).get(choice, 0) <= WEIGHTS.slip:
        return orders
    mix = solution.mix(seat, position)
    attacks, defences = list(mix)[draw(luck, list(mix.values()))]
    return (*[Defend()] * defences, *[Attack(sheets[1 - seat].id)] * attacks)


def _solution(view: View, sheets: list[Sheet]) -> Generator[None, None, Solution | None]:
    if len(sheets) != 2 or distance(sheets[0].at, sheets[1].at) > 1 or not all(map(_plain, sheets)):
        return None
    if view.ruleset is not RULE_SETS.get(view.rules.base):  # somebody's own, with who knows what in its rounds
        return None
    try:
        scene, left_out = bare_duel(Scene(rules=view.rules, map=(), fighters=tuple(map(_unhurt, sheets))))
        if any(one.kind not in _SLIGHT for one in left_out):
            return None
        if known := next((solution for solved, solution in _solved if solved == scene), None):
            return known
        solution = Solution(scene, WEIGHTS.duel_states)
    except BadInput:  # these rules can't be solved
        return None
    for _ in solution.work_out():
        yield
    _solved.append((scene, solution))
    return solution


def _plain(sheet: Sheet) -> bool:
    """One whose ways are known is better played against than guarded against."""
    ready = not shoots(sheet.weapon) if sheet.weapon else not sheet.weapons
    return ready and not (sheet.effects or sheet.charging or sheet.spec.habits or reckless(sheet))


def _unhurt(sheet: Sheet) -> Fighter:
    """With the gear that they still have, so that one solution serves until something breaks."""
    spares = [item.spec for item in sheet.items if isinstance(item.spec, Weapon) and not item.in_use]
    held = [sheet.weapon] if sheet.weapon else []
    if held and spares:  # then a fumble costs little
        held = [structs.replace(held[0], sturdy=True)]
    worn = [item for item in sheet.items if isinstance(item.spec, Worn) and item.in_use]
    gear = tuple(structs.replace(item.spec, durability=item.full) for item in worn if isinstance(item.spec, Worn))
    return structs.replace(
        sheet.spec, hp=sheet.max_hp, max_hp=sheet.max_hp, weapons=(*held, *spares), gear=gear, body=None, helmet=None,
        shield=None, effects=(), summoner=0,
    )  # fmt: skip
