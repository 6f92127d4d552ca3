"""Bleeding, poison, stun, injury and charms: catching them, losing them, and what they do each turn."""

from collections.abc import Callable

import esper
from msgspec import structs

from game.components.effects import AILMENTS, Bleeding, Channel, Charm, Charms, Poison, Stun
from game.core.figure import Figure
from game.core.table import Rule, Table
from game.model.events import Afflicted, ChannelEnded, Recovered, TurnLost
from game.questions.ailments import immune
from game.systems.health import hurt
from game.systems.totals import recount
from game.systems.turns import acting


def afflict(table: Table, victim: Figure, effect: str, by: int) -> None:
    if immune(victim.totals, effect) or esper.has_component(victim.id, AILMENTS[effect]):
        return
    esper.add_component(victim.id, AILMENTS[effect](by))
    recount(table, victim)
    table.events.append(Afflicted(victim.id, effect))
    if effect == "stun":
        end_channel(table, victim)


def cure(table: Table, patient: Figure, effect: str) -> None:
    if esper.try_remove_component(patient.id, AILMENTS[effect]):
        recount(table, patient)
        table.events.append(Recovered(patient.id, effect))


def charm(table: Table, bearer: Figure, new: Charm) -> None:
    charms = esper.try_component(bearer.id, Charms) or Charms(())
    if all(old.name != new.name for old in charms.active):
        esper.add_component(bearer.id, Charms((*charms.active, new)))
        recount(table, bearer)
        table.events.append(Afflicted(bearer.id, new.name))


def _lift_charms(table: Table, bearer: Figure, over: Callable[[Charm], bool]) -> None:
    charms = esper.try_component(bearer.id, Charms)
    if charms and (lifted := [old for old in charms.active if over(old)]):
        charms.active = tuple(old for old in charms.active if old not in lifted)
        recount(table, bearer)
        table.events += [Recovered(bearer.id, old.name) for old in lifted]


def end_channel(table: Table, mage: Figure) -> None:
    if channel := esper.try_remove_component(mage.id, Channel):
        table.events.append(ChannelEnded(mage.id, channel.spell))
        for bearer in table.standing:
            _lift_charms(table, bearer, lambda old: old.keeper == mage.id)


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
            if charms := esper.try_component(figure.id, Charms):
                _lift_charms(table, figure, lambda old: old.turns == 1)
                charms.active = tuple(structs.replace(old, turns=max(0, old.turns - 1)) for old in charms.active)


class DropChannels(Rule):
    """A spell is kept up only by a mage who is still on the field."""

    def process(self, table: Table) -> None:
        for figure in table.figures.values():
            if figure not in table.standing:
                end_channel(table, figure)
