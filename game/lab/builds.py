"""Buying and selling at random, within what the armoury allows."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from msgspec import structs

from game.content import prices
from game.content.purchase import MOST_BANDAGES, SHELVES, on_sale
from game.content.reader import Raw
from game.content.restrictions import masteries
from game.content.rulebook import SECTIONS, Rulebook
from game.core.dice import stream
from game.model.errors import BadInput
from game.model.fighter import Fighter
from game.model.gear import Gear, Trait

_TRIES = 12  # purchases in a row that are refused, before a build counts as full
_CASTERS_SORCERY = 3


class Purchase(NamedTuple):
    key: str  # the fighter's; "spare" is a weapon that isn't in hand
    what: Any  # an entry, or which point or bandage this is

    @property
    def id(self) -> str:
        return f"{self.key} {getattr(self.what, 'name', self.what)}"


def purchases(book: Rulebook, fighter: Fighter) -> list[Purchase]:
    owned = [
        Purchase("spare" if key == "weapons" and place else key, entry)
        for key in SHELVES
        for place, entry in enumerate(getattr(fighter, key))
    ]
    counted = (*book.armoury.characteristics, "bandages")
    owned += [Purchase(key, n + 1) for key in counted for n in range(getattr(fighter, key))]
    return owned + [Purchase("people", people) for people in [fighter.people] if people and people.price]


def sold(fighter: Fighter, purchase: Purchase) -> Fighter:
    key = "weapons" if purchase.key == "spare" else purchase.key
    had = getattr(fighter, key)
    if isinstance(had, tuple):
        place = len(had) - 1 - had[::-1].index(purchase.what)
        return structs.replace(fighter, **{key: had[:place] + had[place + 1 :]})
    return structs.replace(fighter, **{key: had - 1 if isinstance(had, int) else None})


def bought(fighter: Fighter, purchase: Purchase) -> Fighter:
    key, what = purchase
    if key in ("weapons", "spare"):
        weapons = (what, *fighter.weapons[1:]) if key == "weapons" else (*fighter.weapons, what)
        return structs.replace(fighter, weapons=weapons)
    had = getattr(fighter, key)
    if not isinstance(had, tuple):
        return structs.replace(fighter, **{key: had + 1 if isinstance(had, int) else what})
    slot = getattr(what, "slot", "relic")
    kept = [
        one for one in had if key == "supplies" or (one.name != what.name and (slot == "relic" or one.slot != slot))
    ]
    return structs.replace(fighter, **{key: tuple(sorted([*kept, what], key=lambda one: one.name))})


def table_of(book: Rulebook, fighter: Fighter, name: str) -> Raw:
    """As a scene or a character's file would have it."""

    def written(entry: Any) -> object:
        if isinstance(entry, Gear) and entry.quality != book.one(type(entry), entry.name).quality:
            return {"kind": entry.name, "quality": entry.quality, "upgrades": list(entry.upgrades)}
        return entry.name

    table: Raw = {"name": name, "hp": fighter.hp, "role": "hero", "fate": fighter.fate}
    table |= {key: getattr(fighter, key) for key in (*book.armoury.characteristics, "bandages")}
    table |= {key: [written(entry) for entry in getattr(fighter, key)] for key in SHELVES}
    table |= {"people": fighter.people and fighter.people.name, "schools": masteries(fighter)}
    return {key: value for key, value in table.items() if value}


class Shopper:
    def __init__(self, book: Rulebook, budget: int, luck: Random) -> None:
        self.book, self.budget, self.luck = book, budget, luck
        self.blank = Fighter(name="build", hp=book.armoury.hp, role="hero", fate=book.has("fighter.fate"))
        self.wares = [
            Purchase(key, entry)
            for key, section in SHELVES.items()
            for entry in book.all(SECTIONS[section], section)
            if on_sale(entry) and entry.price <= budget
        ]
        self.wares += [Purchase("people", people) for people in book.all(Trait, "people") if people.price <= budget]
        points = [Purchase(key, 0) for key in (*book.armoury.characteristics, "bandages")]
        spares = [Purchase("spare", ware.what) for ware in self.wares if ware.key == "weapons"]
        # A shelf is picked before a ware, or the longest would crowd the others out.
        self._shelves = [[ware for ware in self.wares if ware.key == key] for key in (*SHELVES, "people")]
        self._shelves = [shelf for shelf in (*self._shelves, spares, *([point] for point in points)) if shelf]

    def allows(self, build: Fighter) -> bool:
        armoury = self.book.armoury
        if build.bandages > MOST_BANDAGES or prices.cost(self.book, build) > self.budget:
            return False
        with suppress(BadInput):
            self.book.check(build)
            prices.check_spread(self.book, build)
            return all(getattr(build, key) <= armoury.most_points for key in armoury.characteristics)
        return False

    def copy_of(self, hero: Fighter) -> Fighter:
        """As much of them as can be bought."""
        known = {ware.id: ware.what for ware in self.wares}
        build = self.blank
        for key, what in purchases(self.book, hero):
            listed = what if isinstance(what, int) else known.get(Purchase(key.replace("spare", "weapons"), what).id)
            build = bought(build, Purchase(key, listed)) if listed else build
        return self.refit(build)

    def refit(self, build: Fighter, wanted: Sequence[Purchase] = ()) -> Fighter:
        """With what is wanted, if it can be had; other things are sold to pay for it, and the change is spent."""
        for purchase in wanted:
            build = bought(build, purchase)
            if purchase.key == "spells" and "sorcery" in self.book.armoury.characteristics:
                build = structs.replace(build, sorcery=max(build.sorcery, _CASTERS_SORCERY))
        kept = {purchase.id for purchase in wanted}
        while not self.allows(build) and (owned := purchases(self.book, build)):
            spare = [one for one in owned if one.id not in kept and one.key != "weapons"]
            clashing = [one for one in spare if one.key == "spells"] * any(one.key == "spells" for one in wanted)
            build = sold(build, self.luck.choice(clashing or spare or owned))
        refused = 0
        while refused < _TRIES:
            purchase = self._any_ware()
            richer = bought(build, purchase)
            useful = purchase.key != "spells" or build.sorcery
            if useful and self._only_adds(build, purchase) and self.allows(richer):
                build = richer
            else:
                refused += 1
        return build

    def _only_adds(self, build: Fighter, purchase: Purchase) -> bool:
        if purchase.key in ("weapons", "spare"):
            return len(build.weapons) == (purchase.key == "spare")
        if purchase.key == "people":
            return build.people is None
        return len(purchases(self.book, bought(build, purchase))) > len(purchases(self.book, build))

    def _any_ware(self) -> Purchase:
        return self.luck.choice(self.luck.choice(self._shelves))

    def varied(self, parent: Fighter, other: Fighter) -> Fighter:
        """A change or two: something new, something that the other has, something less, or a better quality."""
        luck, wanted = self.luck, []
        for _ in range(luck.choice((1, 1, 2, 3))):
            way, owned, theirs = luck.random(), purchases(self.book, parent), purchases(self.book, other)
            if way < 0.25 and owned:
                parent = sold(parent, luck.choice(owned))
            elif way < 0.5 and theirs:
                wanted.append(luck.choice(theirs))
            elif way < 0.57 and self.book.rules.upgrades:
                wanted += self._upgrades(owned)
            else:
                wanted.append(self._any_ware())
        return self.refit(parent, wanted)

    def _upgrades(self, owned: Iterable[Purchase]) -> list[Purchase]:
        """One, or none. Rare goes by lot, which a player can draw again."""
        among = [one for one in owned if one.key in ("weapons", "gear") and prices.next_quality(one.what)]
        if not among:
            return []
        key, item = self.luck.choice(among)
        picks = self.luck.sample(prices.open_upgrades(item), prices.EPIC_PICKS)
        return [Purchase(key, prices.upgraded(item, stream(self.luck.getrandbits(32), ""), picks))]
