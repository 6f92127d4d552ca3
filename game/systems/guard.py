"""Defence rolls, and how blows use them up."""

import esper

from game.components.gear import Durability
from game.core.dice import explode
from game.core.table import Figure, Rule, Table
from game.model.events import Guarded
from game.model.gear import Weapon
from game.model.house import House
from game.model.orders import Defend, Rolled
from game.systems.blow import Blow, BlowRule


def load_penalty(house: House, weapons: int) -> int:
    return house.load_penalty * max(0, weapons - house.free_weapons)


def guard_total(rolled: int, bonus: int, shield: int, load: int) -> int:
    return max(0, rolled + bonus + shield - load)


class RaiseGuards(Rule):
    def process(self, table: Table) -> None:
        for figure in table.standing:
            beat = 0
            for order in figure.plan.orders:
                if type(order.then if type(order) is Rolled else order) is Defend:
                    self._raise(table, figure, beat)
                beat += 1  # noqa: SIM113 (enumerate costs more than the rest of this loop)

    def _raise(self, table: Table, figure: Figure, beat: int) -> None:
        guard, totals = figure.guard, figure.totals.bonus
        faces = figure.plan.rolls[beat] or explode(figure.dice, table.house.die)
        weapons = [type(spec) for spec, _ in figure.gear.values()].count(Weapon)
        shield, load = 0 if guard.rolls else totals.shield, load_penalty(table.house, weapons)
        total = guard_total(sum(faces), totals.guard, shield, load)
        if not guard.rolls:
            guard.shield = min(shield, total)
        guard.rolls += ((beat + 1, total),)
        table.events.append(Guarded(figure.id, faces, totals.guard, shield, load, total))


class MeetGuard(BlowRule):
    def concerns(self, weapon: Weapon | None, guarded: bool) -> bool:
        return guarded

    def process(self, table: Table, blow: Blow) -> None:
        guard = blow.target.guard
        manner, kept, met = table.house.defence, [], False
        for beat, left in guard.rolls:
            too_late = blow.manner == "free" and beat >= table.clock.beat
            if too_late or (met and manner == "first"):
                kept.append((beat, left))
                continue
            met, stopped = True, min(left, blow.left)
            blow.left -= stopped
            blow.guard += stopped
            if manner != "first":
                kept.append((beat, left - stopped if manner == "pool" else left))
        guard.rolls = tuple(kept)


class WearShield(BlowRule):
    """The shield's bonus is the first of the guard to be used, and a shield loses what its bonus stops."""

    def concerns(self, weapon: Weapon | None, guarded: bool) -> bool:
        return guarded

    def process(self, table: Table, blow: Blow) -> None:
        target = blow.target
        if blow.guard and target.guard.shield and (wear := esper.try_component(target.kit.shield, Durability)):
            taken = min(blow.guard, target.guard.shield, wear.left)
            target.guard.shield -= taken
            wear.left -= taken
            if not wear.left:
                blow.broke += (target.kit.shield,)
