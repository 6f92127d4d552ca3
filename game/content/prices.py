"""What things and fighters cost, and buying an item a better quality."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec import structs

from game.components.battle import Stream
from game.content.rulebook import Rulebook
from game.core.dice import pick
from game.model.errors import BadInput
from game.model.fighter import Fighter
from game.model.gear import Characteristic, Gear, Quality
from game.model.house import House
from game.model.values import CHARACTERISTICS
from game.questions.contests import defences
from game.questions.hands import fits
from game.questions.totals import totals_of

G = TypeVar("G", bound=Gear)
EPIC_PICKS = 2
_TOP_POINT_TIMES = 3  # each die decides opposed rolls more surely than the one before


def next_quality(item: Gear) -> Quality | None:
    ladder: tuple[Quality, ...] = ("common", "rare", "epic")
    above = ladder[ladder.index(item.quality) + 1 :] if item.quality in ladder else ()
    return next((quality for quality in above if quality in item.qualities), None)


def upgrade_price(house: House, item: Gear) -> int:
    if next_quality(item) == "rare":
        return house.rare_price
    return house.epic_price if item.quality == "rare" else house.epic_direct_price


def open_upgrades(item: Gear) -> list[Characteristic]:
    return [name for name in CHARACTERISTICS if name not in item.upgrades]  # type: ignore[misc]


def upgraded(item: G, luck: Stream, picks: Sequence[Characteristic] = ()) -> G:
    """Rare adds to a characteristic by lot; epic to the two picked."""
    quality = next_quality(item)
    if quality is None:
        if item.quality == "epic":
            raise BadInput("error-legendary")
        better = "rare" if item.quality == "common" else "epic"
        raise BadInput("error-quality-cap", item=item, quality=better, known=", ".join(item.qualities))
    gained = (pick(luck, open_upgrades(item)),) if quality == "rare" else tuple(picks)
    if quality == "epic" and not len(gained) == len(set(gained) & set(open_upgrades(item))) == EPIC_PICKS:
        raise BadInput("error-upgrades", item=item, quality=quality, count=len(item.upgrades) + EPIC_PICKS)
    return structs.replace(item, quality=quality, upgrades=(*item.upgrades, *gained))


def item_cost(house: House, item: Gear) -> int:
    by_way_of_rare = house.rare_price + house.epic_price if "rare" in item.qualities else house.epic_direct_price
    return item.price + {"rare": house.rare_price, "epic": by_way_of_rare}.get(item.quality, 0)


def point_price(book: Rulebook, point: int) -> int:
    """Of that one point of a characteristic."""
    return book.armoury.point * point * (_TOP_POINT_TIMES if point >= book.armoury.most_points else 1)


def usual_dice(book: Rulebook) -> int:
    return max(2, book.armoury.most_points - 2)


def extra_dice_price(book: Rulebook, fighter: Fighter) -> int:
    """A die decides more than its source's price can say, so cheap pieces would otherwise stack past any rival."""
    if not book.armoury.extra_die:
        return 0
    pools: list[tuple[int, ...]] = []
    for weapon in fighter.weapons or (None,):
        worn = [piece for piece in fighter.gear if piece.slot != "shield" or fits(piece, weapon, False)]
        has = totals_of(book.rules, fighter, weapon, worn, injured=False)
        armour = defences(has)["armour"] if book.has("bonus.hide") else 0  # elsewhere a shield gives points, not dice
        pools.append((armour, *(getattr(has, name) for name in book.armoury.characteristics)))
    return book.armoury.extra_die * sum(max(0, max(pool) - usual_dice(book)) for pool in zip(*pools, strict=True))


def check_spread(book: Rulebook, fighter: Fighter) -> None:
    """A built fighter excels at one thing at most, as the ready-made heroes do."""
    usual = usual_dice(book)
    if sum(getattr(fighter, name) > usual for name in book.armoury.characteristics) > 1:
        raise BadInput("build-one-speciality", most=usual)


def cost(book: Rulebook, fighter: Fighter) -> int:
    """A foe's worth is set in the catalogue; anybody else costs what they are made of."""
    if fighter.price and fighter.role != "hero":
        return fighter.price
    armoury = book.armoury
    points = (getattr(fighter, name) for name in armoury.characteristics)
    return (
        sum(item_cost(book.rules.house, item) for item in (*fighter.weapons, *fighter.gear))
        + sum(entry.price for entry in (*fighter.supplies, *fighter.traits, *fighter.spells))
        + (fighter.people.price if fighter.people else 0)
        + fighter.bandages * armoury.bandage
        + sum(point_price(book, n) for top in points for n in range(1, top + 1))
        + extra_dice_price(book, fighter)
    )
