"""A fighter's own numbers with everything that adds to them."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import structs

from game.core.sheet import Sheet
from game.model.fighter import Fighter
from game.model.gear import Gear, Weapon, Worn, shoots
from game.model.house import Rules
from game.model.values import NO_BONUS, Bonus
from game.questions.hands import fits


@lru_cache(maxsize=256)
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


def totals_of(
    rules: Rules, spec: Fighter, weapon: Weapon | None, worn: Iterable[Gear], injured: bool, charms: Bonus = NO_BONUS
) -> Bonus:
    """`weapon` and `worn` are what is in use."""
    total = inborn(spec) + charms
    for trait in rules.universal:
        total += trait.bonus
    for item in (weapon, *worn):
        if item:
            total += item_bonus(rules, item)
    if injured:
        total += Bonus(athletics=-rules.house.injury)
    if total.slippery and shoots(weapon):
        total = structs.replace(total, slippery=0)  # or an archer could never be caught
    return total


def totals_holding(rules: Rules, sheet: Sheet, weapon: Weapon | None) -> Bonus:
    """With that weapon in hand, and the shield only if it leaves room."""
    if weapon is sheet.weapon:
        return sheet.totals
    worn = [item.spec for item in sheet.items if item.in_use and type(item.spec) is Worn]
    kept = [piece for piece in worn if piece.slot != "shield" or fits(piece, weapon, False)]
    return totals_of(rules, sheet.spec, weapon, kept, "injury" in sheet.effects, sheet.charms)
