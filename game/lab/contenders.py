"""What a matrix sets against each other: weapons, armour, builds, foes or tactics, each as a fighter."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec import structs

from game.ai import TACTICS
from game.content.lineup import line_up
from game.content.prices import cost
from game.content.purchase import objections
from game.content.rulebook import Rulebook
from game.content.scenes import stage
from game.content.skirmish import SIDES, foes, heroes
from game.core.field import field_of
from game.model.fighter import Fighter
from game.model.gear import Trait, Weapon, Worn
from game.model.magic import Supply
from game.model.scene import Scene
from game.model.values import Cell, Entry

KINDS = ("weapons", "armour", "traits", "builds", "foes", "tactics")
_ITEMS: dict[str, type[Entry]] = {"weapons": Weapon, "armour": Worn, "traits": Trait}
YARDSTICK = "mercenary"


class Contender(NamedTuple):
    entry: Entry
    price: int
    fighter: Fighter
    for_sale: bool = True  # false for a build that the armoury wouldn't sell


def equipped(base: Fighter, item: Entry) -> Fighter:
    """A weapon replaces the one in hand, and a piece of armour whatever was in its place."""
    match item:
        case Weapon():
            return structs.replace(base, weapons=(item, *base.weapons[1:]))
        case Worn():
            kept = tuple(piece for piece in base.gear if piece.slot != item.slot or item.slot == "relic")
            bare = structs.replace(base, armour=0, body=None) if item.slot == "body" else base
            return structs.replace(bare, gear=(*kept, item))
        case Supply():
            return structs.replace(base, supplies=(*base.supplies, item))
        case Trait():
            return structs.replace(base, traits=(*base.traits, item))
    raise TypeError(item)


def contenders(book: Rulebook, kind: str, base: Fighter, everything: bool = False) -> list[Contender]:
    """What is for sale, and what an author has added; with `everything`, claws and legends too."""
    if kind == "tactics":
        names = [name for name in TACTICS if everything or not TACTICS[name].looks_ahead]
        entries = [*(Entry(name=name) for name in names), *book.rules.tactics.values()]
        return [Contender(entry, 0, structs.replace(base, ai=entry.name)) for entry in entries]
    if kind == "builds":
        return [Contender(hero, cost(book, hero), hero, not objections(book, hero)) for hero in heroes(book)]
    if kind == "foes":
        return [Contender(foe, cost(book, foe), foe) for foe in foes(book)]
    items: Sequence[Entry] = book.all(_ITEMS[kind])
    return [
        Contender(item, item.price, equipped(base, item))
        for item in items
        if everything or book.is_own(item.name) or (item.price and not getattr(item, "innate", False))
    ]


@lru_cache(64)
def _places(rows: tuple[str, ...], blue: int, red: int) -> list[Cell | None]:
    """Lining up takes longer than a short fight, and a search stages thousands on the same ground."""
    sizes = zip(SIDES, (blue, red), strict=True)
    anybody = [Fighter(name=f"{side} {n + 1}", side=side, hp=1) for side, size in sizes for n in range(size)]
    return [fighter.at for fighter in line_up(field_of(rows, 1), anybody)]


def face_off(book: Rulebook, rows: tuple[str, ...], blue: Sequence[Fighter], red: Sequence[Fighter]) -> Scene:
    """Named by place, so that whoever stands there gets the same dice."""
    places = iter(_places(rows, len(blue), len(red)))
    fighters = [
        structs.replace(fighter, name=f"{side} {place}", side=side, at=next(places))
        for side, company in zip(SIDES, (blue, red), strict=True)
        for place, fighter in enumerate(company, 1)
    ]
    return stage("", book, rows, fighters)
