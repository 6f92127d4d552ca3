"""Weapons, things worn, and traits."""

from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Meta, structs

from game.model.magic import Ability, Feature
from game.model.magic import Characteristic as Characteristic
from game.model.values import NO_BONUS, Amount, Bonus, Dice, Percent, Shift, Small

Quality = Literal["common", "rare", "epic", "legendary"]
Property = Literal["", "armour_piercing", "shield_breaker", "piercing_shot", "thunder", "sharpened", "venom"]
Slot = Literal["body", "helmet", "shield", "relic"]


class Gear(Feature, frozen=True, kw_only=True):
    bonus: Bonus = NO_BONUS  # counts while the item is in use
    quality: Quality = "common"
    qualities: tuple[Quality, ...] = ("common", "rare", "epic")
    upgrades: tuple[Characteristic, ...] = ()


class Weapon(Gear, frozen=True, kw_only=True, tag=True):
    damage: Dice = Dice()
    hands: Annotated[int, Meta(ge=1, le=2)] = 1
    reach: Annotated[int, Meta(ge=1, le=100)] = 1
    range: Small = 0
    reload: Small = 0
    property: Property = ""
    pair: Property = ""  # the second property of a pair
    strength: Shift = 0
    pierce: Percent = 0
    flank: Amount = 0
    first_strike: bool = False
    sturdy: bool = False
    style: Literal["cut", "thrust", "crush", "shoot", "throw", "bite"] = "cut"


class Worn(Gear, frozen=True, kw_only=True, tag=True):
    slot: Slot = "relic"
    durability: Amount = 0  # 0 never wears out


class Trait(Feature, frozen=True, kw_only=True):
    """Also a people, whose racial bonus works the same way."""

    bonus: Bonus = NO_BONUS
    price: Annotated[int, Meta(ge=-1_000_000, le=1_000_000)] = 0  # a flaw's is below 0
    innate: bool = False  # only foes are born with it
    universal: bool = False  # every fighter has it


def has_property(weapon: Weapon | None, name: Property) -> bool:
    return weapon is not None and (weapon.property == name or weapon.pair == name)


def shoots(weapon: Weapon | None) -> bool:
    return weapon is not None and weapon.range > 0


def reach_of(weapon: Weapon | None) -> int:
    return (weapon.range or weapon.reach) if weapon else 1


def paired(first: Weapon, second: Weapon) -> Weapon:
    """Two one-handed weapons as one. A blade's property doesn't ride on a shot, nor a pistol's on a cut."""
    return structs.replace(first, hands=2, pair=second.property if shoots(first) == shoots(second) else "")


def in_hand(ability: Ability, weapon: Weapon | None) -> Ability:
    """As it works with that weapon."""
    reach = reach_of(weapon)
    return _at_range(ability, reach) if ability.weapon_range and ability.range != reach else ability


@lru_cache(maxsize=256)  # one object each time, which is quicker to compare than a copy
def _at_range(ability: Ability, reach: int) -> Ability:
    return structs.replace(ability, range=reach)
