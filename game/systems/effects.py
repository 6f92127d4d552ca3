"""Ailments, effects and charms: catching them, losing them, and what they do each turn."""

from collections.abc import Callable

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
from game.model.events import Afflicted, ChannelEnded, Recovered, TurnLost, WindUpEnded
from game.questions.ailments import proof_against
from game.systems.health import hurt
from game.systems.totals import recount
from game.systems.turns import acting


def afflict(table: Table, victim: Figure, effect: str, by: int) -> None:
    if proof_against(victim, effect):
        return
    if effect in AILMENTS:
        if esper.has_component(victim.id, AILMENTS[effect]):
            return
        esper.add_component(victim.id, AILMENTS[effect](by))
    elif all(one.name != effect for one in victim.lasting):
        esper.add_component(
            victim.id, Effects((*victim.lasting, Lasting(effect, by, table.rules.effects[effect].turns)))
        )
    else:
        return
    recount(table, victim)
    table.events.append(Afflicted(victim.id, effect))
    if effect == "stun":
        end_channel(table, victim)
        break_wind_up(table, victim)


def cure(table: Table, patient: Figure, effect: str) -> None:
    if effect in AILMENTS:
        had = esper.try_remove_component(patient.id, AILMENTS[effect]) is not None
    elif had := any(one.name == effect for one in patient.lasting):
        esper.add_component(patient.id, Effects(tuple([one for one in patient.lasting if one.name != effect])))
    if had:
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
                cure(table, figure, one.name)


def charm(table: Table, bearer: Figure, new: Charm, stacks: int = 1) -> None:
    charms = esper.try_component(bearer.id, Charms) or Charms(())
    if sum(old.name == new.name for old in charms.active) < stacks:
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


class WearOff(Rule):
    def process(self, table: Table) -> None:
        for figure in acting(table):
            if (stun := esper.try_component(figure.id, Stun)) and stun.serving:
                cure(table, figure, "stun")
            for one in figure.lasting:
                if one.turns == 1:
                    cure(table, figure, one.name)
            if lasting := figure.lasting:
                older = tuple([structs.replace(one, turns=max(0, one.turns - 1)) for one in lasting])
                esper.add_component(figure.id, Effects(older))
            if charms := esper.try_component(figure.id, Charms):
                lift_charms(table, figure, lambda old: old.turns == 1)
                charms.active = tuple(structs.replace(old, turns=max(0, old.turns - 1)) for old in charms.active)


class DropChannels(Rule):
    """A spell is kept up only by a mage who is still on the field."""

    def process(self, table: Table) -> None:
        for figure in table.figures.values():
            if figure.spec.spells and figure not in table.standing:
                end_channel(table, figure)
