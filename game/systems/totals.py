"""A fighter's own numbers with everything that adds to them."""

import esper
from msgspec import structs

from game.components.effects import AILMENTS, Charms
from game.core.table import Figure, Table
from game.model.fighter import Fighter
from game.model.gear import Gear, Worn
from game.model.house import Rules
from game.model.values import NO_BONUS, Bonus


def inborn(spec: Fighter) -> Bonus:
    total = Bonus(
        spec.melee, spec.shooting, spec.strength, spec.toughness, spec.athletics, spec.armour, spec.sorcery,
        ward=spec.ward,
    )  # fmt: skip
    for trait in (spec.people, *spec.traits):
        if trait:
            total += trait.bonus
    return total


def item_bonus(rules: Rules, item: Gear) -> Bonus:
    total = item.bonus
    for characteristic in item.upgrades:
        total += rules.upgrades[characteristic]
    return total


def recount(table: Table, figure: Figure) -> None:
    """Call after any change of hands, gear or effects."""
    figure.look_up_gear()
    kit, total = figure.kit, inborn(figure.spec)
    for item, (spec, _) in figure.gear.items():
        plain = spec.bonus is NO_BONUS and not spec.upgrades
        if not plain and (item in (kit.weapon, kit.shield) or (isinstance(spec, Worn) and spec.slot != "shield")):
            total += item_bonus(table.rules, spec)
    effects = [name for name, ailment in AILMENTS.items() if esper.has_component(figure.id, ailment)]
    if "injury" in effects:
        total += Bonus(athletics=-table.house.injury)
    if charms := esper.try_component(figure.id, Charms):
        for charm in charms.active:
            total += charm.bonus
            effects.append(charm.name)
    if total.slippery and figure.weapon and figure.weapon.range:
        total = structs.replace(total, slippery=0)  # or an archer could never be caught
    figure.totals.bonus = total
    figure.totals.effects = tuple(sorted(effects))
