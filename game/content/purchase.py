"""Whether a player could buy a fighter in the armoury."""

from collections.abc import Iterator

from msgspec import structs

from game.content.prices import check_spread, cost
from game.content.rulebook import Rulebook
from game.model.errors import BadInput
from game.model.fighter import Fighter
from game.model.gear import Gear
from game.model.magic import Spell
from game.model.values import CHARACTERISTICS, Entry
from game.text.language import Language

MOST_BANDAGES = 5
# A fighter's key for each kind of ware, and its section in the catalogue.
SHELVES = {"weapons": "weapon", "gear": "gear", "traits": "trait", "spells": "spell", "supplies": "supply"}
_PLACE = ("name", "label", "about", "gender", "source", "glyph", "side", "at", "ai", "player")  # no part of strength
_NEVER_SOLD = ("body", "helmet", "shield", "ward", "psi", "when", "abilities")


def on_sale(entry: Entry) -> bool:
    return (entry.price != 0 or (isinstance(entry, Spell) and bool(entry.school))) and not getattr(entry, "innate", 0)


def objections(book: Rulebook, fighter: Fighter, budget: int | None = None) -> list[BadInput]:
    """Every reason why the armoury wouldn't sell them. While there is one, their cost may understate them."""
    found, budget = list(_unsold(book, fighter)), book.armoury.budget if budget is None else budget
    try:
        check_spread(book, fighter)
    except BadInput as error:
        found.append(error)
    if (over := cost(book, fighter) - budget) > 0:
        found.append(BadInput("purchase-over-budget", over=str(over), budget=str(budget)))
    return found


def _unsold(book: Rulebook, fighter: Fighter) -> Iterator[BadInput]:
    armoury = book.armoury
    most = dict.fromkeys(CHARACTERISTICS, 0) | dict.fromkeys(armoury.characteristics, armoury.most_points)
    for key, limit in (most | {"hp": armoury.hp, "bandages": MOST_BANDAGES}).items():
        if getattr(fighter, key) > limit:
            yield BadInput("purchase-too-much", word=key, found=str(getattr(fighter, key)), most=str(limit))
    if fighter.max_hp > armoury.hp:
        yield BadInput("purchase-too-much", word="max_hp", found=str(fighter.max_hp), most=str(armoury.hp))
    yield from (BadInput("purchase-key", word=key) for key in _NEVER_SOLD if getattr(fighter, key, None))
    for shelf, section in SHELVES.items():
        for entry in getattr(fighter, shelf):
            listed = book.get(section, entry.name) if entry.name in book.entries[section] else None
            if isinstance(entry, Gear) and isinstance(listed, Gear) and entry.quality in ("rare", "epic"):
                entry = structs.replace(entry, quality=listed.quality, upgrades=listed.upgrades)
            if not listed or not on_sale(listed) or structs.replace(entry, source=listed.source) != listed:
                yield BadInput("purchase-entry", item=entry)


def cost_note(say: Language, book: Rulebook, fighter: Fighter, why: bool = True) -> str:
    gold = str(cost(book, fighter))
    if fighter.price and fighter.role != "hero":
        listed = book.one(Fighter, fighter.kind) if fighter.kind in book.entries["fighter"] else fighter
        same = all(
            getattr(fighter, key) == getattr(listed, key) for key in fighter.__struct_fields__ if key not in _PLACE
        )
        return say("purchase-foe" if same else "purchase-changed-foe", name=fighter, gold=gold)
    reasons = [say.error(reason) for reason in objections(book, fighter)]
    verdict = say("purchase-refused" if reasons else "purchase-sold", name=fighter, gold=gold)
    return " ".join([verdict, *reasons]) if why else verdict
