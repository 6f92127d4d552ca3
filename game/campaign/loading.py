"""Reading the campaign's data, as the rules in force have it."""

from functools import cache
from typing import TypeVar

from msgspec import structs

from game.assets import ASSETS
from game.campaign.arenas import check_arena
from game.campaign.lore import Deed, Encounter, Improvement, Lore, Rank, Region, RoadEvent, Ways
from game.content.reader import Raw, read_toml, within
from game.content.rulebook import Rulebook
from game.content.shadowing import WARES, Entries, as_shipped, merges
from game.model.values import SET_ASIDE, Entry, plain_id

E = TypeVar("E", bound=Entry)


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


@cache
def count_of_ranks() -> int:
    """The first screen asks, and shouldn't wait for the Road's other files."""
    return len(read_toml(ASSETS / "campaign" / "ranks.toml")["rank"])


def _section(book: Rulebook, name: str, cls: type[E]) -> dict[str, E]:
    built = {}
    for id_, entry in as_shipped(_files().get(name, {}), book.entries).items():
        with within(f"{name}.{id_}"):
            if (own := book.for_these_rules(name, entry, shipped=True)) is not None:
                built[id_] = book.struct(cls, own | {"name": id_})
    return built


def load_ranks(book: Rulebook) -> tuple[Rank, ...]:
    return tuple(_section(book, "rank", Rank).values())


def load_lore(book: Rulebook) -> Lore:
    """`book` must have the bosses. What needs something that these rules lack is left out."""

    def known(ids: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(id_ for id_ in ids if id_ in book.entries["fighter"])

    priced = [id_ for kind in WARES for id_ in book.entries[kind] if book.get(kind, id_).price]
    taken = {plain_id(id_) for kind in WARES for id_ in book.entries[kind] if id_ != plain_id(id_)}

    def wares(region: Region) -> tuple[str, ...]:
        """An author's own items are sold everywhere, and what has no price nowhere."""
        return tuple(id_ for id_ in priced if id_ in region.wares or id_ in taken or book.is_own(plain_id(id_)))

    def is_ware(id_: str) -> bool:
        return any(id_ in book.entries[kind] for kind in WARES)

    regions = tuple(
        structs.replace(
            region,
            wares=wares(region),
            treasures=tuple(filter(is_ware, region.treasures)),
            hirelings=known(region.hirelings),
        )
        for region in _section(book, "region", Region).values()
    )
    encounters = {
        id_: structs.replace(one, prizes=tuple(prize for prize in one.prizes if is_ware(prize.item)))
        for id_, one in _section(book, "encounter", Encounter).items()
        if known(cast := (*one.foes, *filter(None, [one.captive]))) == cast
    }
    for one in (one for one in encounters.values() if one.arena):
        check_arena(one)
    for id_ in {id_ for one in encounters.values() for id_ in one.foes}:
        book.get("fighter", id_)  # a foe with a slip in their entry must be refused now, and not in mid-run
    ways = book.struct(Ways, as_shipped(book.for_these_rules("ways", _files()["ways"], shipped=True), book.entries))
    improvements = _section(book, "improvement", Improvement)
    deeds = {
        id_: structs.replace(deed, offers=tuple(name for name in deed.offers if name in improvements))
        for id_, deed in _section(book, "deed", Deed).items()
    }
    ranks = load_ranks(book)
    return Lore(ways, regions, encounters, _section(book, "event", RoadEvent), deeds, improvements, ranks)
