"""A blow of the d100 scale, on its way through cover, guard, armour and flesh."""

from collections.abc import Callable

import esper
from msgspec import Struct

from game.core.figure import Figure
from game.core.table import RuleSet, Table
from game.model.events import Faces
from game.model.gear import Weapon
from game.model.magic import Occasion
from game.model.values import Numbers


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
    more: tuple[int, ...] = ()
    percent: int = 100
    took: int = 0  # HP
    pierce: int = 0  # its maker's bonus, on top of the weapon's own

    @property
    def hit(self) -> bool:
        return bool(self.left or self.body or self.helmet or self.halved)


class BlowRule(esper.Processor):
    def concerns(self, weapon: Weapon | None, guarded: bool) -> bool:
        """False if it could change nothing about such a blow, which then skips it."""
        return True

    def idle(self, table: Table) -> bool:
        """As `Rule.idle`."""
        return False

    def process(self, table: Table, blow: Blow) -> None:
        raise NotImplementedError


_Course = tuple[Weapon | None, list[Callable[[Table, Blow], None]]]
_MOST_COURSES = 1024
_courses: dict[tuple[int, bool, RuleSet], _Course] = {}


def land(table: Table, blows: list[Blow]) -> None:
    if len(blows) > 2 or (len(blows) == 2 and blows[0].target is blows[1].target):
        blows.sort(key=precedence)
    for blow in blows:
        weapon, guarded = blow.weapon, blow.target.guard.rolls != ()
        course = _courses.get((id(weapon), guarded, table.ruleset)) or _plot_course(table.ruleset, weapon, guarded)
        for process in course[1]:
            process(table, blow)


def _plot_course(ruleset: RuleSet, weapon: Weapon | None, guarded: bool) -> _Course:
    if len(_courses) >= _MOST_COURSES:
        _courses.clear()
    rules: list[Callable[[Table, Blow], None]]
    rules = [rule.process for rule in ruleset.blow if isinstance(rule, BlowRule) and rule.concerns(weapon, guarded)]
    # The weapon is kept so that its id can't pass to another.
    course = _courses[id(weapon), guarded, ruleset] = (weapon, rules)
    return course


def precedence(blow: Blow) -> tuple[int, bool, bool, int, int]:
    x, y = blow.attacker.position.at
    return -blow.left, not blow.crit, blow.weapon is None, y, x


def note_attack(
    table: Table, attacker: Figure, target: Figure, hit: bool, crit: bool, parried: bool, numbers: Numbers, armed: bool
) -> None:
    """Raises what a blow of either scale raises."""
    wounds = numbers["damage"] > 0
    own: dict[Occasion, bool] = {"hit": hit, "miss": not hit, "wound": wounds, "crit": hit and crit}
    theirs: dict[Occasion, bool] = {"attacked": True, "struck": hit, "hurt": wounds, "parry": parried}
    for occasion in (occasion for occasion, happened in own.items() if happened):
        table.note(occasion, attacker, target, numbers, armed)
    for occasion in (occasion for occasion, happened in theirs.items() if happened):
        table.note(occasion, target, attacker, numbers)
