"""What the rules forbid a fighter or an item to be."""

from collections import Counter

from game.model.errors import BadInput
from game.model.fighter import Fighter
from game.model.gear import Gear, Weapon, Worn
from game.model.house import House
from game.model.values import Dice
from game.questions.hands import can_pair
from game.questions.totals import inborn


def check_entry(entry: object, house: House, rolls_damage: bool) -> None:
    if isinstance(entry, Weapon):
        if rolls_damage and entry.damage == Dice():
            raise BadInput("error-no-damage").at(entry.name)
        if entry.pair and entry.hands != 2:
            raise BadInput("error-pair-hands").at(entry.name)
        if entry.range and entry.reach > 1:
            raise BadInput("error-reach-and-range").at(entry.name)
    if isinstance(entry, Gear):
        _check_quality(entry)
    if isinstance(entry, Fighter):
        check_fighter(entry, house)


def _check_quality(item: Gear) -> None:
    if item.quality != "common" and item.quality not in item.qualities:
        raise BadInput("error-quality-cap", item=item, quality=item.quality, known=", ".join(item.qualities))
    owed = {"common": 0, "rare": 1, "epic": 3 if "rare" in item.qualities else 2}.get(item.quality, len(item.upgrades))
    if not owed == len(item.upgrades) == len(set(item.upgrades)):
        raise BadInput("error-upgrades", item=item, quality=item.quality, count=owed)


def mastery_cap(house: House, schools: int) -> int:
    return house.top_mastery + 1 - max(1, schools)


def open_schools(fighter: Fighter) -> int:
    return max(0, 1 + inborn(fighter).schools)


def place_of(piece: Worn) -> str:
    """A fighter has one piece in each."""
    return piece.name if piece.slot == "relic" else piece.slot


def masteries(fighter: Fighter) -> dict[str, int]:
    """As written, or else as high as the spells need."""
    needed: dict[str, int] = {}
    for spell in fighter.spells:
        if spell.school:
            needed[spell.school.name] = max(spell.level, needed.get(spell.school.name, 0))
    return fighter.schools or needed


def check_fighter(fighter: Fighter, house: House) -> None:
    if fighter.max_hp and fighter.hp > fighter.max_hp:
        raise BadInput("error-hp-over-max", hp=fighter.hp, most=fighter.max_hp)
    if house.max_weapons and len(fighter.weapons) > house.max_weapons:
        raise BadInput("error-too-many-weapons", count=len(fighter.weapons), most=house.max_weapons).at("weapons")
    if house.slots and sum(weapon.hands for weapon in fighter.weapons) > 2 * house.slots:
        raise BadInput("error-slots", most=house.slots).at("weapons")
    if fighter.paired and not (len(fighter.weapons) > 1 and can_pair(*fighter.weapons[:2])):
        raise BadInput("error-paired").at("paired")
    places = Counter(map(place_of, fighter.gear))
    for place, pieces in places.items():
        if pieces > 1:
            raise BadInput("error-same-slot", word=place).at("gear")
    _check_magic(fighter, house)


def _check_magic(fighter: Fighter, house: House) -> None:
    if len(fighter.spells) > house.prepared_spells:
        raise BadInput("error-too-many-spells", count=len(fighter.spells), most=house.prepared_spells).at("spells")
    schools = masteries(fighter)
    cap, most = mastery_cap(house, len(schools)), open_schools(fighter)
    if schools and max(schools.values()) > cap:
        raise BadInput("error-mastery", count=len(schools), most=cap, level=max(schools.values())).at("schools")
    if len(schools) > most:
        raise BadInput("error-too-many-schools", count=len(schools), most=most).at("schools")
    for spell in fighter.spells:
        if spell.school and spell.level > schools.get(spell.school.name, 0):
            raise BadInput("error-spell-unlearnt", item=spell, level=spell.level).at("spells")
