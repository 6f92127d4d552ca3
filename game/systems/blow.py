"""A blow of the d100 scale, on its way through cover, guard, armour and flesh."""

import esper
from msgspec import Struct

from game.core.table import Figure, Table
from game.model.events import Faces
from game.model.gear import Weapon


class Blow(Struct, gc=False):
    attacker: Figure
    target: Figure
    weapon: Weapon | None
    manner: str
    sides: int
    faces: Faces
    flat: int
    bonus: int
    charge: int
    left: int  # what nothing has stopped so far
    crit: bool
    cover: int = 0
    guard: int = 0
    halved: int = 0
    past_armour: int = 0
    body: int = 0
    helmet: int = 0
    broke: tuple[int, ...] = ()


class BlowRule(esper.Processor):
    def process(self, table: Table, blow: Blow) -> None:
        raise NotImplementedError


def land(table: Table, blows: list[Blow]) -> None:
    if len(blows) > 1:
        blows.sort(key=_precedence)
    for blow in blows:
        for rule in table.ruleset.blow:
            rule.process(table, blow)


def _precedence(blow: Blow) -> tuple[int, bool, bool, int, int]:
    x, y = blow.attacker.position.at
    return -blow.left, not blow.crit, blow.weapon is None, y, x
