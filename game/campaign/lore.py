"""The campaign's data: regions, encounters, bosses, road events and deeds, as the rules in force read them."""

from functools import cache
from typing import Annotated, Literal, TypeVar

from msgspec import Meta, structs

from game.assets import ASSETS
from game.campaign.feats import Feat
from game.content.reader import Raw, read_toml, within
from game.content.rulebook import Rulebook
from game.content.shadowing import WARES, Entries, as_shipped, merges
from game.model.gear import Characteristic, Trait
from game.model.magic import Feature
from game.model.values import (
    NO_BONUS,
    SET_ASIDE,
    Amount,
    Bonus,
    Count,
    Entry,
    Percent,
    Shift,
    Small,
    Value,
    Words,
    plain_id,
)

E = TypeVar("E", bound=Entry)
Place = Literal["site", "hard", "event", "camp", "town", "boss"]
Ground = Literal["meadow", "ford", "forest", "village", "ruins", "crypt", "mine"]
DIFFICULTIES = ("easy", "normal", "hard")


class Ways(Value, frozen=True, kw_only=True):
    """The numbers of the road."""

    purse: Amount
    legs: tuple[tuple[Place, ...], ...]  # in every region, what each leg offers
    leg_minutes: tuple[Count, ...]  # the lengths that a leg can have
    sight_by_day: Count
    sight_by_night: Count
    camp_die: Count
    camp_percent: Count  # of the roll, as HP
    plain_test_percent: Count  # of a difficulty, where a test is one plain die
    stand_ins: dict[str, Characteristic]  # for characteristics that fighters don't have under these rules
    bruise_percent: Percent  # of HP, for a door that holds
    salvage_percent: Percent
    mend_percent: Amount  # of a piece's price, to mend it from nothing
    sell_percent: Percent
    reforge_percent: Amount
    hire_percent: Amount
    spell_percent: Amount
    most_companions: Small
    most_bandages: Small
    stock: Small
    makeshift: str  # the weapon that anybody can come by
    detour_percent: Percent  # of gold, lost in getting round a boss
    vigour: dict[str, Count]  # by difficulty, a percentage of foes' HP
    pay: dict[str, Count]  # by difficulty, a percentage of contracts


class Region(Entry, frozen=True, kw_only=True):
    boss: str
    vigour: Count = 100  # a percentage of its foes' HP
    towns: tuple[Words, ...]
    wares: tuple[str, ...]  # catalogue ids of any kind; chests hold them too
    hirelings: tuple[str, ...]
    chest_gold: Amount
    chest_difficulty: Annotated[int, Meta(ge=1, le=36)]


class Encounter(Entry, frozen=True, kw_only=True):
    """Its price is what the contract pays."""

    region: str = ""
    place: Literal["site", "hard", "boss", "ambush"] = "site"
    ground: Ground
    foes: tuple[str, ...]
    vigour: Count = 100  # a percentage of its foes' HP, on top of the region's
    first: bool = False  # gentle enough to open its region, before any town
    omen: Words = {}  # a boss's: which rule it bends, and how to answer
    bends: dict[str, str] = {}  # house rules of this one fight, as KEY = "VALUE"
    prize: str = ""


class Outcome(Value, frozen=True, kw_only=True):
    """Healing and mending are for the whole party; harm falls on whoever tried."""

    text: Words = {}
    gold: Shift = 0
    hp: Annotated[int, Meta(ge=-100, le=100)] = 0  # a percentage of the whole
    deadly: bool = False  # or else the loss leaves 1 HP
    injury: bool = False
    cure: bool = False
    armour: Annotated[int, Meta(ge=-100, le=100)] = 0  # a percentage of each piece, mended or lost
    bandages: Shift = 0
    item: str = ""  # an id, or "ware" for one of the region's
    deed: str = ""
    companion: str = ""
    fight: str = ""  # an encounter
    hours: Small = 0


class Option(Value, frozen=True, kw_only=True):
    label: Words
    price: Amount = 0
    test: Characteristic | None = None
    difficulty: Annotated[int, Meta(ge=1, le=36)] = 1
    fate: bool = False  # settled by the one fate roll
    mage: bool = False  # only for a party that has one
    then: Outcome
    otherwise: Outcome = Outcome()


class RoadEvent(Entry, frozen=True, kw_only=True):
    regions: tuple[str, ...] = ()
    options: tuple[Option, ...]


class Deed(Feature, frozen=True, kw_only=True):
    feat: Feat | None = None  # None: only an event gives it
    count: Count = 1
    scar: bool = False
    bonus: Bonus = NO_BONUS

    @property
    def trait(self) -> Trait:
        return Trait(
            name=self.name,
            label=self.label,
            about=self.about,
            gender=self.gender,
            bonus=self.bonus,
            when=self.when,
            abilities=self.abilities,
            immune=self.immune,
        )


class Lore(Value, frozen=True):
    ways: Ways
    regions: tuple[Region, ...]
    encounters: dict[str, Encounter]
    events: dict[str, RoadEvent]
    deeds: dict[str, Deed]


@cache
def _files() -> Raw:
    merged: Raw = {}
    for path in sorted((ASSETS / "campaign").glob("*.toml")):
        for section, entries in read_toml(path).items():
            merged.setdefault(section, {}).update(entries)
    return merged


def with_bosses(book: Rulebook) -> Rulebook:
    """An author's entry stands in for ours of the same id, unless ours came with a later release."""
    ours = {section: entries for section, entries in _files().items() if section in book.entries}
    entries: Entries = {section: dict(known) for section, known in book.entries.items()}
    for section, own in ours.items():
        taken = own.keys() & entries[section].keys()
        ours[section] = {id_: entry for id_, entry in own.items() if id_ not in taken}
        ours[section] |= {SET_ASIDE + id_: own[id_] for id_ in sorted(taken) if not merges(section, id_)}
        entries[section] |= ours[section]
    for section, own in ours.items():
        ours[section] = {id_: as_shipped(entry, entries, section) for id_, entry in own.items()}
    return book.with_entries(ours, shipped=True)


def load_lore(book: Rulebook) -> Lore:
    """`book` must have the bosses. What needs something that these rules lack is left out."""

    def section(name: str, cls: type[E]) -> dict[str, E]:
        built = {}
        for id_, entry in _files().get(name, {}).items():
            with within(f"{name}.{id_}"):
                if (own := book.for_these_rules(name, entry, shipped=True)) is not None:
                    built[id_] = book.struct(cls, as_shipped(own, book.entries) | {"name": id_})
        return built

    def known(ids: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(id_ for id_ in ids if id_ in book.entries["fighter"])

    priced = [id_ for kind in WARES for id_ in book.entries[kind] if book.get(kind, id_).price]
    taken = {plain_id(id_) for kind in WARES for id_ in book.entries[kind] if id_ != plain_id(id_)}

    def wares(region: Region) -> tuple[str, ...]:
        """An author's own items are sold everywhere, and what has no price nowhere."""
        return tuple(id_ for id_ in priced if id_ in region.wares or id_ in taken or book.is_own(plain_id(id_)))

    regions = tuple(
        structs.replace(region, wares=wares(region), hirelings=known(region.hirelings))
        for region in section("region", Region).values()
    )
    encounters = {id_: one for id_, one in section("encounter", Encounter).items() if known(one.foes) == one.foes}
    for id_ in {id_ for one in encounters.values() for id_ in one.foes}:
        book.get("fighter", id_)  # a foe with a slip in their entry must be refused now, and not in mid-run
    ways = book.struct(Ways, as_shipped(book.for_these_rules("ways", _files()["ways"], shipped=True), book.entries))
    return Lore(ways, regions, encounters, section("event", RoadEvent), section("deed", Deed))
