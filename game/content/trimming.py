"""A catalogue fighter whom somebody's house rules or changed entries forbid is cut down to what they allow."""

from msgspec import structs

from game.content.restrictions import masteries, mastery_cap, open_schools, place_of
from game.model.fighter import Fighter
from game.model.house import House
from game.model.values import Entry

TRIMMED_KEYS = ("weapons", "gear", "schools", "spells")
TRIMMING_RULES = ("max_weapons", "slots", "top_mastery", "prepared_spells")


def trimmed(fighter: Fighter, house: House) -> Fighter:
    """What comes last in each list goes first."""
    weapons = fighter.weapons[: house.max_weapons or None]
    while house.slots and sum(weapon.hands for weapon in weapons) > 2 * house.slots:
        weapons = weapons[:-1]
    places = [place_of(piece) for piece in fighter.gear]
    gear = tuple(piece for index, piece in enumerate(fighter.gear) if places[index] not in places[:index])
    # With more schools than the top mastery, the cap would leave no level in any of them.
    kept = list(masteries(fighter).items())[: min(open_schools(fighter), house.top_mastery)]
    schools = {name: min(level, mastery_cap(house, len(kept))) for name, level in kept}
    learnt = [spell for spell in fighter.spells if not spell.school or spell.level <= schools.get(spell.school.name, 0)]
    spells = tuple(learnt[: house.prepared_spells])
    return structs.replace(fighter, weapons=weapons, gear=gear, schools=fighter.schools and schools, spells=spells)


def lost_in_trimming(whole: Fighter, cut: Fighter) -> list[Entry]:
    lost: list[Entry] = [*whole.weapons, *whole.gear, *whole.spells]
    for kept in (*cut.weapons, *cut.gear, *cut.spells):
        lost.remove(kept)
    return lost
