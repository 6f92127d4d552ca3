"""Keeping a fighter's totals up to date."""

import esper

from game.components.combatant import Totals
from game.components.effects import AILMENTS, Charms
from game.core.figure import Figure
from game.core.table import Table
from game.model.gear import Worn
from game.questions.totals import totals_of


def recount(table: Table, figure: Figure) -> None:
    """Call after any change of hands, gear or effects."""
    figure.look_up()
    effects: list[str] = [name for name, ailment in AILMENTS.items() if esper.has_component(figure.id, ailment)]
    if charms := esper.try_component(figure.id, Charms):
        effects += [charm.name for charm in charms.active]
    worn = [
        spec
        for item, (spec, _) in figure.gear.items()
        if type(spec) is Worn and (spec.slot != "shield" or item == figure.kit.shield)
    ]
    totals = esper.component_for_entity(figure.id, Totals)
    totals.bonus = totals_of(table.rules, figure.spec, figure.weapon, worn, "injury" in effects, figure.charms)
    totals.effects = tuple(sorted(effects))
    figure.totals, figure.effects = totals.bonus, totals.effects
