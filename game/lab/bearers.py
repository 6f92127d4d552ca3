"""Who would use an entry, and how they look with it and without."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import structs

from game.content.prices import item_cost
from game.content.rulebook import Rulebook
from game.lab.contenders import equipped
from game.model.fighter import Fighter
from game.model.gear import Trait, Weapon, Worn, shoots
from game.model.magic import Ability, Spell, Supply
from game.model.values import NO_BONUS, Entry
from game.questions.hands import fits

WARES = ("weapon", "gear", "trait", "people", "supply", "spell", "ability")  # the sections that a bearer can be given
_OF_SHOOTERS = {"aim", "shooting"}
_OF_CASTERS = {"sorcery", "focus", "schools"}
_OF_FIGHTERS = {"damage", "melee", "charge"}


class Fitting(NamedTuple):
    without: Fighter
    having: Fighter
    traded: int = 0  # the gold of the weapon that it replaces


def fittings(book: Rulebook, section: str, entry: Entry, among: Sequence[Fighter]) -> list[Fitting]:
    """On those who have a use for it, or on everybody if none has."""
    suited = [fighter for fighter in among if _suits(entry, fighter)] or among
    return [fitting for fighter in suited for fitting in _fit(book, section, entry, fighter)]


def _suits(entry: Entry, fighter: Fighter) -> bool:
    held = fighter.weapons[0] if fighter.weapons else None
    helps = set(getattr(entry, "bonus", NO_BONUS).parts())
    if isinstance(entry, Weapon):
        if bool(fighter.spells) != bool(helps & _OF_CASTERS):  # a mage hardly swings it, and only a mage wants a staff
            return False
        shields = [piece for piece in fighter.gear if piece.slot == "shield"]
        new = held is None or held.name != entry.name
        return new and shoots(entry) == shoots(held) and all(fits(shield, entry, False) for shield in shields)
    if isinstance(entry, Worn) and entry.slot == "shield":
        return fits(entry, held, False)
    if isinstance(entry, Spell) or (helps and helps <= _OF_CASTERS):
        return bool(fighter.spells)
    if helps and helps <= _OF_SHOOTERS:
        return shoots(held)
    return not (helps and helps <= _OF_FIGHTERS and (shoots(held) or fighter.spells))


def _fit(book: Rulebook, section: str, entry: Entry, fighter: Fighter) -> list[Fitting]:
    def others(key: str) -> tuple[Entry, ...]:
        return tuple(one for one in getattr(fighter, key) if one.name != entry.name)

    def added(key: str, kept: tuple[Entry, ...]) -> Fitting:
        return Fitting(structs.replace(fighter, **{key: kept}), structs.replace(fighter, **{key: (*kept, entry)}))

    match entry:
        case Weapon():
            traded = sum(item_cost(book.rules.house, held) for held in fighter.weapons[:1])
            return [Fitting(fighter, equipped(fighter, entry), traded)]
        case Worn():
            having = equipped(structs.replace(fighter, gear=others("gear")), entry)
            return [Fitting(structs.replace(having, gear=having.gear[:-1]), having)]
        case Trait() if section == "people":
            return [Fitting(structs.replace(fighter, people=None), structs.replace(fighter, people=entry))]
        case Spell():  # a first spell makes a mage, and a second only gives a choice
            return [added("spells", ()), added("spells", others("spells")[:1])]
        case Supply():
            return [added("supplies", others("supplies"))]
        case Ability():
            return [added("abilities", others("abilities"))]
    return [added("traits", others("traits"))]
