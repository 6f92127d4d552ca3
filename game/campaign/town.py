"""Settlements: rest, the smith, the market, a teacher, and swords for hire."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations
from math import ceil

from msgspec import structs

from game.campaign import armour, deeds, kit
from game.campaign.journey import Choice, Journey
from game.campaign.lore import Region
from game.campaign.party import recruit
from game.campaign.run import Goods, Member, Town
from game.content import prices
from game.content.restrictions import masteries
from game.model.fighter import Fighter
from game.model.gear import Characteristic, Weapon, Worn
from game.model.magic import Spell, Supply
from game.model.values import Entry

_HIRELINGS = 2
_LESSONS = 4


def arrive(journey: Journey) -> None:
    run, region, book = journey.run, journey.region, journey.book
    for member in run.party:
        member.hp, member.injured = member.max_hp, False
    wares = [ware for name in region.wares if (ware := journey.ware(name))]
    armours = sorted((ware for ware in wares if getattr(ware, "slot", "") == "body"), key=lambda ware: ware.price)
    # Destroyed armour is gone for good, so there is always a cheap one and a good one to be had.
    sure = armours[:1] + journey.some(armours[max(1, len(armours) // 2) :], 1)
    stock = sure + journey.some((ware for ware in wares if ware not in sure), journey.ways.stock)
    spells = [spell.name for spell in book.all(Spell) if any(_taught(journey, member, spell) for member in run.party)]
    hirelings = journey.some(region.hirelings, _HIRELINGS)
    run.town, run.stage = Town([*map(Goods.of, stock)], hirelings, journey.some(spells, _LESSONS)), "town"
    journey.tell("rested-in-town", "good")


def _steel(journey: Journey, land: Region) -> list[Goods]:
    """All that a land sells to wear."""
    wares = [ware for name in land.wares if isinstance(ware := journey.ware(name), Worn) and ware.slot != "relic"]
    return [Goods.of(ware) for ware in sorted(wares, key=lambda ware: (ware.slot, ware.price))]


def meet_sutler(journey: Journey) -> None:
    others = [ware for name in journey.region.wares if (ware := journey.ware(name)) and isinstance(ware, Supply)]
    stock = [*_steel(journey, journey.region), *map(Goods.of, others)]
    journey.run.town, journey.run.stage = Town(stock, [], [], "sutler"), "town"
    journey.tell("sutler-met", "good")


def pedlar_choices(journey: Journey) -> Iterator[Choice]:
    """One keeps to the camps and the crossroads, which with the towns makes every second leg."""
    run = journey.run

    def hail() -> None:
        coats = [goods for goods in _steel(journey, journey.region) if goods.worn and goods.worn.slot != "shield"]
        run.town, run.stage = Town(coats, [], [], "pedlar"), "town"

    if journey.ways.pedlar_percent and run.lanes and run.stop.place in ("camp", "event"):
        yield Choice("hail", hail, details={"n": journey.ways.pedlar_percent - 100})


def price_of(journey: Journey, price: int) -> int:
    town, ways = journey.run.town, journey.ways
    markup = ways.pedlar_percent if town and town.trader == "pedlar" else 100
    return _share(price, ways.market_percent * markup / 100)


def _taught(journey: Journey, member: Member, spell: Spell) -> Fighter | None:
    """The mage once they know it: mastery rises a level at a time, as far as the rules let it."""
    spec = member.spec
    if not spec.sorcery or spell in member.known or spell.school is None:
        return None
    schools = masteries(spec)
    level = schools.get(spell.school.name, 0)
    room = len(spec.spells) < journey.book.rules.house.prepared_spells
    taught = structs.replace(
        spec, schools=schools | {spell.school.name: max(level, spell.level)}, spells=spec.spells + (spell,) * room
    )
    return taught if spell.level <= level + 1 and kit.allowed(journey, taught) else None


def _share(price: int, percent: float) -> int:
    return ceil(price * percent / 100)


def _swap_item(member: Member, old: Weapon | Worn, new: Weapon | Worn | None) -> None:
    shelf = "weapons" if isinstance(old, Weapon) else "gear"
    items = list(getattr(member.spec, shelf))
    items[items.index(old) : items.index(old) + 1] = [new] if new else []
    member.change(**{shelf: tuple(items)})
    if new is None:
        member.worn.pop(getattr(old, "slot", ""), None)


def _resale(journey: Journey, member: Member, item: Weapon | Worn) -> int:
    if item.name == journey.ways.makeshift and item.quality == "common":
        return 0  # they are free by the road
    state = member.left_of(item) / item.durability if isinstance(item, Worn) and item.durability else 1
    return int(prices.item_cost(journey.book.rules.house, item) * state * journey.ways.sell_percent / 100)


def _smith(journey: Journey, who: int, member: Member) -> Iterator[Choice]:
    house, ways = journey.book.rules.house, journey.ways

    def upgrade(item: Weapon | Worn, picks: tuple[Characteristic, ...]) -> None:
        better = prices.upgraded(item, journey.run.luck, picks)
        _swap_item(member, item, better)
        journey.tell_of("upgraded", better)

    def mend(piece: Worn) -> None:
        del member.worn[piece.slot]
        deeds.credit(journey, {"mended": 1})

    def reforge(weapon: Weapon, old: Weapon | None) -> None:
        member.shards = tuple(shard for shard in member.shards if shard is not weapon)
        kit.equip(member, weapon, old)

    for piece in (piece for piece in member.spec.gear if piece.slot in member.worn):
        lost = 1 - member.left_of(piece) / piece.durability
        price = _share(piece.price or piece.durability, ways.mend_percent * lost)
        details: dict[str, object] = {"left": member.left_of(piece), "full": piece.durability}
        yield Choice("mend", partial(mend, piece), who, piece, price, details=details)
    if journey.run.town and journey.run.town.trader:  # a sutler has no forge
        return
    for shard in member.shards:
        price = _share(prices.item_cost(house, shard) or house.epic_direct_price, ways.reforge_percent)
        for old in (old for one, old in kit.ways_to_carry(journey, shard) if one == who and not isinstance(old, Worn)):
            kind = "reforge_for" if old else "reforge"
            yield Choice(kind, partial(reforge, shard, old), who, shard, price, details={"old": old or ""})
    for item in member.items if journey.book.rules.upgrades else ():
        if quality := prices.next_quality(item):
            for picks in combinations(prices.open_upgrades(item), prices.EPIC_PICKS) if quality == "epic" else [()]:
                price, details = prices.upgrade_price(house, item), {"quality": quality, "picks": picks}
                yield Choice("upgrade", partial(upgrade, item, picks), who, item, price, details=details)


def _market(journey: Journey, town: Town) -> Iterator[Choice]:
    run, party = journey.run, journey.run.party

    def buy_spare(goods: Goods, coat: Worn) -> None:
        town.stock.remove(goods)
        armour.pack_spare(journey, coat)

    def buy_kit() -> None:
        run.kits += 1

    def buy(goods: Goods, who: int, old: Weapon | Worn | None) -> None:
        town.stock.remove(goods)
        kit.equip(party[who], goods.ware, old if isinstance(old, Weapon) else None)
        if not town.trader:
            party[who].hp = party[who].max_hp  # which the purchase may have raised

    for goods in town.stock:
        for who, old in kit.ways_to_carry(journey, goods.ware):
            price = price_of(journey, goods.ware.price) - (_resale(journey, party[who], old) if old else 0)
            kind = "trade" if old else "buy"
            yield Choice(kind, partial(buy, goods, who, old), who, goods.ware, price, details={"old": old or ""})
        if (coat := goods.worn) and armour.could_be_spare(journey, coat):
            yield Choice("buy_spare", partial(buy_spare, goods, coat), 0, coat, price_of(journey, coat.price))
    if journey.ways.kit_price and run.kits < journey.ways.most_kits:
        details: dict[str, object] = {"n": run.kits, "percent": journey.ways.kit_percent}
        yield Choice("buy_kit", buy_kit, price=price_of(journey, journey.ways.kit_price), details=details)
    for who, member in enumerate(party):
        if member.spec.bandages < journey.ways.most_bandages:
            more = partial(member.change, bandages=member.spec.bandages + 1)
            price = price_of(journey, journey.book.armoury.bandage)
            yield Choice("buy_bandage", more, who, price=price, details={"n": member.spec.bandages})
        for item in member.items:
            if gold := _resale(journey, member, item):
                yield Choice("sell", partial(_swap_item, member, item, None), who, item, -gold)


def _people(journey: Journey, town: Town) -> Iterator[Choice]:
    run, book, ways = journey.run, journey.book, journey.ways

    def learn(member: Member, spell: Spell, taught: Fighter) -> None:
        member.spec, member.known = taught, (*member.known, spell)
        journey.tell("learnt", "magic", True, who=member.spec, item=spell)

    def hire(spec: Fighter) -> None:
        town.hirelings.remove(spec.kind)
        join(journey, spec)

    for spell in (book.one(Spell, name) for name in town.spells):
        for who, member in enumerate(run.party):
            if taught := _taught(journey, member, spell):
                price = _share(spell.price, ways.spell_percent)
                yield Choice("learn", partial(learn, member, spell, taught), who, spell, price)
    for spec in (book.one(Fighter, name) for name in town.hirelings if can_join(journey)):
        yield Choice(
            "hire", partial(hire, spec), subject=spec, price=_share(prices.cost(book, spec), ways.hire_percent)
        )


def can_join(journey: Journey) -> bool:
    return len(journey.run.party) <= journey.ways.most_companions


def join(journey: Journey, spec: Fighter) -> None:
    journey.run.party.append(recruit(spec, journey.run.party, journey.book.rules.universal))
    journey.tell("joined", "good", True, who=journey.run.party[-1].spec)


def town_name(journey: Journey, subject: str) -> Entry:
    return Entry(name=subject, label=journey.region.towns[int(subject.rpartition(" ")[2])])


def town_choices(journey: Journey) -> Iterator[Choice]:
    town = journey.run.town
    assert town is not None
    for who, member in enumerate(journey.run.party if town.trader != "pedlar" else []):
        yield from _smith(journey, who, member)
    yield from _market(journey, town)
    yield from _people(journey, town)
