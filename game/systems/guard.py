"""Defence rolls, and how blows use them up."""

import esper

from game.components.gear import Durability
from game.core.dice import explode
from game.core.figure import Figure
from game.core.table import Rule, Table
from game.model.events import Guarded
from game.model.gear import Weapon
from game.model.orders import Defend, Rolled
from game.questions.protection import guard_in_time, guard_kept, guard_terms, guard_total, one_blow_a_guard
from game.systems.blow import Blow, BlowRule
from game.systems.pools import roll_again


class RaiseGuards(Rule):
    def process(self, table: Table) -> None:
        for figure in table.standing:
            beat = 0
            for order in figure.plan.orders:
                if type(order.then if type(order) is Rolled else order) is Defend:
                    self._raise(table, figure, beat)
                beat += 1  # noqa: SIM113 (enumerate costs more than the rest of this loop)

    def _raise(self, table: Table, figure: Figure, beat: int) -> None:
        guard = figure.guard
        faces = figure.plan.rolls[beat] or explode(figure.dice, table.house.die)
        if twice := figure.totals.defence_twice:
            faces = roll_again(table, figure, faces, (table.house.die,), twice > 0)
        weapons = [type(spec) for spec, _ in figure.gear.values()].count(Weapon)
        bonus, shield, load = guard_terms(table.house, figure.totals, weapons, first=not guard.rolls)
        total = guard_total(sum(faces), bonus, shield, load)
        if not guard.rolls:
            guard.shield = min(shield, total)
        guard.rolls += ((beat + 1, total),)
        table.events.append(Guarded(figure.id, faces, bonus, shield, load, total))


class MeetGuard(BlowRule):
    def concerns(self, weapon: Weapon | None, guarded: bool) -> bool:
        return guarded

    def process(self, table: Table, blow: Blow) -> None:
        guard = blow.target.guard
        only_one, kept, met = one_blow_a_guard(table.house), [], False
        for beat, left in guard.rolls:
            if (met and only_one) or not guard_in_time(beat, table.clock.beat, blow.manner == "free"):
                kept.append((beat, left))
                continue
            met, stopped = True, min(left, blow.left)
            blow.left -= stopped
            blow.guard += stopped
            if not only_one:
                kept.append((beat, guard_kept(table.house, left, stopped)))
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
