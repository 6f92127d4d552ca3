"""Keeping a fighter's totals up to date."""

import esper

from game.components.combatant import Totals
from game.components.effects import AILMENTS, Charms, Effects
from game.core.figure import Figure
from game.core.table import Table
from game.model.gear import Worn
from game.model.values import NO_BONUS
from game.questions.conditions import bonuses_held, situational
from game.questions.totals import totals_of


def recount(table: Table, figure: Figure) -> None:
    """Call after any change of hands, gear or effects."""
    totals = esper.component_for_entity(figure.id, Totals)
    effects: set[str] = {name for name, ailment in AILMENTS.items() if esper.has_component(figure.id, ailment)}
    for kind in (Charms, Effects):
        if lent := esper.try_component(figure.id, kind):
            effects.update(one.name for one in lent.active)  # type: ignore[attr-defined]
    totals.effects = tuple(sorted(effects))
    figure.look_up()
    worn = [spec for item, (spec, _) in figure.gear.items() if type(spec) is Worn and figure.in_use(item, spec)]
    figure.totals = totals.bonus = totals_of(
        table.rules, figure.spec, figure.weapon, worn, "injury" in effects, figure.charms
    )
    table.notice(figure)


def judge_bonuses(table: Table) -> None:
    """Everybody's conditions are judged before anybody's totals change."""
    standing = table.standing
    for figure in standing:
        if figure.situational != NO_BONUS or figure.has_standing_bonuses:
            break
    else:
        return
    judged = [situational(table, figure, figure.totals - figure.situational) for figure in standing]
    for figure, bonus in zip(standing, judged, strict=True):
        if bonus != figure.situational:
            esper.component_for_entity(figure.id, Totals).situational = NO_BONUS if bonus == NO_BONUS else bonus
            recount(table, figure)


def count_bonuses(table: Table, attacker: Figure, target: Figure) -> None:
    """A standing bonus makes no event, so the lab has them counted at each attack."""
    if not any(figure.has_standing_bonuses for figure in (attacker, target, *table.standing)):
        return
    for who, other in ((attacker, target), (target, attacker)):
        for bearer, feature, entry in bonuses_held(table, who, other):
            if table.held is not None:
                table.held[bearer.spec.name, feature.name, feature.when.index(entry)] += 1
