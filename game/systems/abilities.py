"""Abilities: ordering them, cooling down, and winding up."""

import esper
from msgspec import structs

from game.components.effects import Cooldown, Cooldowns, Impending, Marked
from game.core.field import reading_order
from game.core.figure import Figure
from game.core.table import FEATURES, Rule, Table
from game.model.events import Lapsed, TurnLost, Used, WindUpEnded, WoundUp
from game.model.magic import Ability
from game.model.orders import Use, Wait
from game.questions.abilities import ability_named, state_of, why_not
from game.questions.actions import beats_for
from game.questions.conditions import conditions_hold
from game.questions.workings import touched_in
from game.systems.effects import break_wind_up
from game.systems.part import Loosed
from game.systems.turns import acting
from game.systems.workings import aim, loose


def begin_abilities(table: Table, first: bool) -> list[Loosed]:
    """Those of this beat or action that take effect now. `first`: the ones that come before the blows."""
    outcome = []
    for who, order, _ in sorted(table.acts.get(Use, ()), key=lambda act: reading_order(act[0].at)):
        meant = ability_named(who, order.item)
        if meant is None or meant.first != first:
            continue
        ability = next((one for one in who.abilities if one.name == order.item), None)
        loosed = aim(table, who, ability, order.target, order.at) if ability else None
        if why := _hindrance(table, who, ability, loosed):
            table.events.append(Lapsed(who.id, order, why))
        elif ability and loosed:
            outcome += _begin(table, ability, loosed)
    return outcome


def _hindrance(table: Table, who: Figure, ability: Ability | None, loosed: Loosed | None) -> str:
    if ability is None or why_not(who, ability):
        return "no-ability"
    if loosed is None:
        return "no-reach"
    if who.totals.routed and ability.harmful:
        return "routed"
    other = next((one for one in table.standing if one.at == loosed.centre and one is not who), None)
    return "" if conditions_hold(table, ability, who, other) else "unmet"


def _begin(table: Table, ability: Ability, loosed: Loosed) -> list[Loosed]:
    who, loosed.cause = loosed.maker, "ability"
    if ability.uses or ability.cooldown is not None:
        turns = 0 if ability.cooldown is None else ability.cooldown + 1
        state = Cooldown(ability.name, turns, state_of(who, ability).used + bool(ability.uses))
        esper.add_component(who.id, Cooldowns((*(one for one in who.cooldowns if one.ability != ability.name), state)))
    if ability.windup:
        esper.add_component(who.id, Impending(Marked(ability.name, loosed.centre, loosed.cells, ability.windup)))
        table.events.append(WoundUp(who.id, ability.name, loosed.cells, ability.windup))
        return []
    table.events.append(Used(who.id, ability.name, loosed.target, loosed.cells))
    return [loosed]


class FirstAbilities(Rule):
    heeds, needs = (Use,), FEATURES

    def process(self, table: Table) -> None:
        loose(table, begin_abilities(table, first=True))


class SpreadOrders(Rule):
    """An ability of several actions is carried out in its first beat, and its maker waits out the rest."""

    needs = FEATURES

    def process(self, table: Table) -> None:
        for figure in table.standing:
            plan = figure.plan
            if any(type(order) is Use for order in plan.orders):
                beats = [
                    beat
                    for order, roll in zip(plan.orders, plan.rolls, strict=True)
                    for beat in [(order, roll), *[(Wait(), ())] * (beats_for(figure, order) - 1)]
                ]
                plan.orders, plan.rolls = tuple([one for one, _ in beats]), tuple([roll for _, roll in beats])


class LoseTurnToWindUp(Rule):
    needs = FEATURES

    def process(self, table: Table) -> None:
        for figure in acting(table):
            if figure.marked:
                figure.turn.actions, figure.turn.occupied = 0, True
                table.events.append(TurnLost(figure.id, "windup"))


class LandWindUps(Rule):
    needs = FEATURES

    def process(self, table: Table) -> None:
        outcome = []
        for maker in sorted([one for one in acting(table) if one.marked], key=lambda one: reading_order(one.at)):
            impending = esper.component_for_entity(maker.id, Impending)
            name, centre, cells, turns = structs.astuple(impending.marked)
            ability = next((one for one in maker.abilities if one.name == name), None)
            if ability is None:  # the weapon that it was to be struck with is gone
                break_wind_up(table, maker)
            elif turns:
                impending.marked = Marked(name, centre, cells, turns - 1)
            else:
                esper.remove_component(maker.id, Impending)
                maker.turn.occupied = False
                table.events.append(WindUpEnded(maker.id, name, cells))
                touched = touched_in(table, maker, ability, centre, cells)
                outcome.append(Loosed(maker, ability, name, 0, centre, cells, touched, "ability"))
        if outcome:
            loose(table, outcome)


class CoolDown(Rule):
    needs = FEATURES

    def process(self, table: Table) -> None:
        for figure in acting(table):
            if cooldowns := esper.try_component(figure.id, Cooldowns):
                cooler = (Cooldown(one.ability, max(0, one.turns - 1), one.used) for one in cooldowns.active)
                cooldowns.active = tuple([one for one in cooler if one.turns or one.used])
