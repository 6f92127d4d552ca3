"""Casting spells, keeping them up, and using supplies."""

import esper

from game.components.effects import Channel
from game.core.figure import Figure
from game.core.table import Rule, Table
from game.model.events import DangerStruck, Lapsed, SpellCast, Used
from game.model.magic import Spell
from game.model.orders import Cast, Release, Use
from game.questions.abilities import ability_named
from game.questions.psi import affordable, toll_of_ones
from game.questions.workings import is_resisted, spell_named, supply_named
from game.systems.abilities import begin_abilities
from game.systems.effects import end_channel
from game.systems.part import Loosed
from game.systems.pools import roll_pool
from game.systems.psi import backlash, pay
from game.systems.turns import acting
from game.systems.workings import aim, burst, loose


def _cast(table: Table, mage: Figure, spell: Spell, loosed: Loosed, kept: bool) -> list[Loosed]:
    """Pay and roll. Returns what comes of it: the spell, its school's danger, or nothing."""
    house, cost = table.house, spell.upkeep if kept else spell.cost
    short = pay(table, mage, cost)
    paid, before = cost - short, mage.psi.pool
    if is_resisted(spell):
        loosed.roll = roll_pool(house, mage.dice, mage.totals.sorcery)
        short += pay(table, mage, toll_of_ones(house, loosed.roll.faces.count(1)))
    roll = loosed.roll
    left, ones = mage.psi.pool, 0
    if table.rules.edition > 1:
        cost, ones = paid, before - left
    table.events.append(SpellCast(mage.id, spell.name, loosed.target, loosed.cells, cost, roll, left, kept, ones))
    backlash(table, mage, short)
    if not (roll and roll.failed):
        return [loosed]
    if roll.botch and spell.school and spell.school.danger:
        table.events.append(DangerStruck(mage.id, spell.school.name))
        return [burst(table, mage, spell.school.danger, mage.id, mage.position.at, "danger")]
    return []


class Casting(Rule):
    """Spells and abilities, which take effect together."""

    heeds = (Cast, Use)

    def process(self, table: Table) -> None:
        outcome: list[Loosed] = []
        casts = [(who, order, spell_named(who.spec, order.spell)) for who, order, _ in table.acts.get(Cast, ())]
        # All aim before any pays: one mage's backlash mustn't turn another's spell on them as the weakest.
        aimed = [aim(table, who, spell, order.target, order.at) for who, order, spell in casts]
        abilities = begin_abilities(table, first=False)
        for (who, order, spell), loosed in zip(casts, aimed, strict=True):
            if loosed is None or not affordable(table.house, spell.cost, who.psi.pool):
                table.events.append(Lapsed(who.id, order, "no-psi" if loosed else "no-reach"))
                continue
            if who.totals.routed and spell.harmful:
                table.events.append(Lapsed(who.id, order, "routed"))
                continue
            who.turn.cast += (spell.name,)
            outcome += _cast(table, who, spell, loosed, kept=False)
            if spell.upkeep and outcome and outcome[-1] is loosed and "stun" not in who.effects:
                esper.add_component(who.id, Channel(spell.name, loosed.target, order.at))
        loose(table, outcome + abilities)


class Upkeep(Rule):
    """A channelled spell works again at the end of each later turn, for its upkeep."""

    def process(self, table: Table) -> None:
        outcome: list[Loosed] = []
        for mage in acting(table):
            channel = esper.try_component(mage.id, Channel)
            if channel and channel.spell not in mage.turn.cast:
                spell = spell_named(mage.spec, channel.spell)
                loosed = aim(table, mage, spell, channel.target, channel.at)
                if loosed and spell.upkeep <= mage.psi.pool:
                    outcome += _cast(table, mage, spell, loosed, kept=True)
                else:
                    end_channel(table, mage)
        if outcome:
            loose(table, outcome)


class Releasing(Rule):
    heeds = (Release,)

    def process(self, table: Table) -> None:
        for who, _, _ in table.acts[Release]:
            end_channel(table, who)


class ReleaseFirst(Rule):
    """In a round of sealed orders, letting go takes no beat."""

    def process(self, table: Table) -> None:
        for figure in table.standing:
            plan = figure.plan
            if plan.orders and type(plan.orders[0]) is Release:
                plan.orders, plan.rolls = plan.orders[1:], plan.rolls[1:]
                end_channel(table, figure)


class Using(Rule):
    heeds = (Use,)

    def process(self, table: Table) -> None:
        outcome = []
        for who, order, _ in table.acts[Use]:
            if ability_named(who, order.item):
                continue
            loosed = aim(table, who, supply_named(who.spec, order.item), order.target, order.at)
            if loosed is None or order.item not in who.kit.supplies:  # it may have been stolen since the order
                table.events.append(Lapsed(who.id, order, "no-supply" if loosed else "no-reach"))
                continue
            supplies = list(who.kit.supplies)
            supplies.remove(order.item)
            who.kit.supplies = tuple(supplies)
            table.events.append(Used(who.id, order.item, loosed.target, loosed.cells))
            loosed.cause = "supply"
            outcome.append(loosed)
        loose(table, outcome)
