"""Ailments, effects and charms: catching them, losing them, and what they do each turn."""

from collections.abc import Callable, Sequence

import esper
from msgspec import structs

from game.components.effects import (
    AILMENTS,
    Bleeding,
    Channel,
    Charm,
    Charms,
    Effects,
    Impending,
    Lasting,
    Poison,
    Stun,
)
from game.core.field import distance
from game.core.figure import Figure
from game.core.table import Rule, Table
from game.model.events import Afflicted, ChannelEnded, Recovered, Stacked, TurnLost, WindUpEnded
from game.questions.ailments import can_catch
from game.systems.firings import count_afresh
from game.systems.health import hurt
from game.systems.totals import recount
from game.systems.turns import acting


def _turns_left(table: Table, turns: int) -> int:
    """The present turn counts, even if its end has been dealt with. But nothing is over before it begins."""
    return turns - 1 if table.overdue and turns > 1 else turns


def _set_doses(table: Table, bearer: Figure, name: str, lasting: Sequence[Lasting]) -> None:
    """`lasting` is all that they are to have, and differs only in the doses of that effect."""
    had, has = (sum(one.name == name for one in doses) for doses in (bearer.lasting, lasting))
    if had == has:
        return
    esper.add_component(bearer.id, Effects(tuple(lasting)))
    recount(table, bearer)
    if had and has:
        table.events.append(Stacked(bearer.id, name, has))
    elif has:
        table.events.append(Afflicted(bearer.id, name))
    else:
        count_afresh(bearer, table.rules.effects[name])
        table.events.append(Recovered(bearer.id, name))


def _take_doses(table: Table, bearer: Figure, name: str, by: int | None = None) -> None:
    """All, or those that one fighter gave."""
    kept = [one for one in bearer.lasting if one.name != name or by not in (None, one.by)]
    _set_doses(table, bearer, name, kept)


def afflict(table: Table, victim: Figure, effect: str, by: int) -> None:
    if not can_catch(table.rules, victim, effect, by):
        return
    if effect not in AILMENTS:
        spec = table.rules.effects[effect]
        for other in table.standing if spec.mark else ():
            if other is not victim:
                _take_doses(table, other, effect, by)
        _set_doses(table, victim, effect, (*victim.lasting, Lasting(effect, by, _turns_left(table, spec.turns))))
        return
    esper.add_component(victim.id, AILMENTS[effect](by))
    recount(table, victim)
    table.events.append(Afflicted(victim.id, effect))
    if effect == "stun":
        end_channel(table, victim)
        break_wind_up(table, victim)


def cure(table: Table, patient: Figure, effect: str) -> None:
    if effect not in AILMENTS:
        _take_doses(table, patient, effect)
    elif esper.try_remove_component(patient.id, AILMENTS[effect]) is not None:
        recount(table, patient)
        table.events.append(Recovered(patient.id, effect))


def break_wind_up(table: Table, maker: Figure) -> None:
    if impending := esper.try_remove_component(maker.id, Impending):
        maker.turn.occupied = False
        table.events.append(WindUpEnded(maker.id, impending.marked.ability, ()))


def untie(table: Table) -> None:
    """A hold ends when whoever has it is no longer beside the held."""
    for figure in table.standing:
        for one in figure.lasting if figure.effects else ():
            holder = table.present(one.by) if one.by else None
            if table.rules.effects[one.name].tied and not (holder and distance(holder.at, figure.at) <= 1):
                _take_doses(table, figure, one.name, one.by)


def charm(table: Table, bearer: Figure, new: Charm, stacks: int = 1) -> None:
    charms = esper.try_component(bearer.id, Charms) or Charms(())
    if sum(old.name == new.name for old in charms.active) < stacks:
        new = structs.replace(new, turns=_turns_left(table, new.turns))
        esper.add_component(bearer.id, Charms((*charms.active, new)))
        recount(table, bearer)
        table.events.append(Afflicted(bearer.id, new.name))


def lift_charms(table: Table, bearer: Figure, over: Callable[[Charm], bool]) -> None:
    charms = esper.try_component(bearer.id, Charms)
    if charms and (lifted := [old for old in charms.active if over(old)]):
        charms.active = tuple(old for old in charms.active if old not in lifted)
        recount(table, bearer)
        table.events += [Recovered(bearer.id, old.name) for old in lifted]


def end_channel(table: Table, mage: Figure) -> None:
    if channel := esper.try_remove_component(mage.id, Channel):
        table.events.append(ChannelEnded(mage.id, channel.spell))
        for bearer in table.standing:
            lift_charms(table, bearer, lambda old: old.keeper == mage.id)


class LoseTurnToStun(Rule):
    def process(self, table: Table) -> None:
        for figure in acting(table):
            if stun := esper.try_component(figure.id, Stun):
                stun.serving, figure.turn.actions = True, 0
                table.events.append(TurnLost(figure.id, "stun"))


class Bleed(Rule):
    def process(self, table: Table) -> None:
        for figure in acting(table):
            if figure.health.hp and (bleeding := esper.try_component(figure.id, Bleeding)):
                hurt(table, figure, table.house.bleeding, bleeding.by, "bleeding")


class Fester(Rule):
    def process(self, table: Table) -> None:
        for figure in acting(table):
            if figure.health.hp and (poison := esper.try_component(figure.id, Poison)):
                poison.turns += 1
                if poison.turns % table.house.poison_period == 0:
                    hurt(table, figure, table.house.poison, poison.by, "poison")


def _age(table: Table, figure: Figure) -> None:
    spent = {one.name: one.by for one in figure.lasting if one.turns == 1}
    for name in spent:
        _set_doses(table, figure, name, [one for one in figure.lasting if (one.name, one.turns) != (name, 1)])
    if lasting := figure.lasting:
        older = tuple([structs.replace(one, turns=max(0, one.turns - 1)) for one in lasting])
        esper.add_component(figure.id, Effects(older))
    for name, by in spent.items():
        for sequel in table.rules.effects[name].then if all(one.name != name for one in lasting) else ():
            afflict(table, figure, sequel, by)


class WearOff(Rule):
    def process(self, table: Table) -> None:
        for figure in acting(table):
            if (stun := esper.try_component(figure.id, Stun)) and stun.serving:
                cure(table, figure, "stun")
            if figure.lasting:
                _age(table, figure)
            if charms := esper.try_component(figure.id, Charms):
                lift_charms(table, figure, lambda old: old.turns == 1)
                charms.active = tuple(structs.replace(old, turns=max(0, old.turns - 1)) for old in charms.active)


class DropChannels(Rule):
    """A spell is kept up only by a mage who is still on the field."""

    def process(self, table: Table) -> None:
        for figure in table.figures.values() if len(table.standing) < len(table.figures) else ():
            if figure.spec.spells and figure not in table.standing:
                end_channel(table, figure)
