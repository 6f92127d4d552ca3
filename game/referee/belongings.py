"""Rulings on what a fighter has: `Karl: gets cuirass`, `takes sabre from Wolf`, `upgrades sword`."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import chain
from typing import TypeVar, cast

from msgspec import structs

from game.content import prices
from game.content.deeds import deeds_as_traits
from game.content.rulebook import Rulebook
from game.core.figure import Figure
from game.core.sheet import Sheet
from game.core.table import Table
from game.core.view import View
from game.model.errors import BadInput
from game.model.gear import Characteristic, Trait, Weapon, Worn
from game.model.magic import Ability, Spell, Supply
from game.model.values import CHARACTERISTICS
from game.questions.hands import fits
from game.referee.carrying import as_left, items_of
from game.referee.ruling_words import any_ruling_word, fighter_ruled_on
from game.systems import outfitting
from game.systems.outfitting import SHELVES, Belonging
from game.text.language import LANGUAGES, Language
from game.text.names import find, fold, matches, names_of
from game.text.notation import any_of, forms

B = TypeVar("B", bound=Belonging)
Change = Callable[[Table, Figure], object]


def _named(written: str, among: Iterable[B], what: str = "item") -> B:
    """Of several things with one name, the first."""
    distinct: dict[str, B] = {}
    for thing in among:
        distinct.setdefault(fold(thing.name), thing)
    names = {key: [*names_of(one), *(Language(code).name(one) for code in LANGUAGES)] for key, one in distinct.items()}
    return distinct[find(written, names, what)]


def _portable(sheet: Sheet) -> list[Weapon | Worn | Supply]:
    supplies = (supply for supply in sheet.spec.supplies if supply.name in sheet.supplies)
    return [*(item.spec for item in items_of(sheet)), *supplies]


def _pay(table: Table, who: Figure, price: int) -> None:
    if price > who.spec.gold:
        raise BadInput("ruling-too-dear", name=who.spec, price=price, gold=who.spec.gold)
    outfitting.set_gold(table, who, who.spec.gold - price)


class BelongingsReader:
    """Each public method is a ruling of that name, and reads the words that follow it."""

    def __init__(self, view: View, book: Rulebook, sheet: Sheet) -> None:
        self.view, self.book, self.sheet = view, book, sheet

    def _anything(self, written: str) -> Belonging:
        """From the catalogue, or what a scene wrote out for one of its fighters. Their own outranks a namesake."""
        specs = (sheet.spec for sheet in (self.sheet, *self.view.fighters.values()))
        here = [thing for spec in specs for shelf in SHELVES.values() for thing in getattr(spec, shelf)]
        listed: list[Belonging] = [*chain.from_iterable(map(self.book.all, SHELVES))]
        own: list[Belonging] = [weapon for weapon in self.sheet.spec.weapons if not weapon.upgrades]
        own += [thing for thing in here if all(thing.name != other.name for other in listed)]
        known = {fold(name) for thing in own for name in names_of(thing)}
        rest = [one for one in (*listed, *deeds_as_traits(self.book)) if known.isdisjoint(map(fold, names_of(one)))]
        # An ability yields to a deed or a thing of the same name.
        exact = [one for one in rest if not isinstance(one, Ability) and fold(written) in map(fold, names_of(one))]
        return _named(written, exact or [*own, *rest], "word")

    def _check_room(self, thing: Belonging) -> None:
        spec, shelf = as_left(self.sheet), SHELVES[type(thing)]
        held = getattr(spec, shelf)
        if isinstance(thing, Worn):
            held = tuple(piece for piece in held if not outfitting.displaces(thing, piece))
        elif not isinstance(thing, Weapon | Supply) and any(one.name == thing.name for one in held):
            raise BadInput("ruling-has-it", name=spec, item=thing)
        self.book.check(structs.replace(spec, schools={}, **{shelf: (*held, thing)}))

    def gets(self, written: str) -> Change:
        self._check_room(thing := self._anything(written))
        return partial(outfitting.give, thing=thing)

    def buys(self, written: str) -> Change:
        self._check_room(thing := self._anything(written))
        if not thing.price:
            raise BadInput("ruling-no-price", item=thing)
        price = prices.item_cost(self.view.house, thing) if isinstance(thing, Weapon | Worn) else thing.price

        def buy(table: Table, who: Figure) -> None:
            outfitting.give(table, who, thing)
            _pay(table, table.figures[who.id], price)

        return buy

    def loses(self, written: str) -> Change:
        spec = self.sheet.spec
        own: list[Belonging] = [*_portable(self.sheet), *spec.traits, *spec.spells, *spec.abilities]
        thing = _named(written, own)
        if isinstance(thing, Trait | Spell):
            shelf = SHELVES[type(thing)]
            kept = tuple(one for one in getattr(spec, shelf) if one != thing)
            self.book.check(structs.replace(as_left(self.sheet), **{shelf: kept}))
        return partial(outfitting.take, thing=thing)

    def takes(self, written: str) -> Change:
        """With no owner named, from one of the fallen."""
        item, *named = re.split(rf" {any_ruling_word('from')} ", written, maxsplit=1)
        owners = [fighter_ruled_on(named[0], self.view)] if named else self.view.fighters.values()
        owners = [one for one in owners if one.id != self.sheet.id and (named or not one.alive)]
        if not any(map(_portable, owners)):
            raise BadInput("ruling-nothing-to-take")
        thing = _named(item, (thing for owner in owners for thing in _portable(owner)))
        self._check_room(thing)
        owner = next(owner for owner in owners if thing in _portable(owner))
        return partial(outfitting.hand_over, thing=thing, owner=owner.id)

    def _in_hands(self, in_use: bool) -> list[Weapon | Worn]:
        items = (item for item in items_of(self.sheet) if item.in_use == in_use)
        return [item.spec for item in items if isinstance(item.spec, Weapon) or item.spec.slot == "shield"]

    def _wieldable(self, written: str, among: Sequence[Weapon | Worn]) -> Weapon | Worn:
        kind = Worn if matches(written, {0: forms("shield")}) else Weapon if not written else None
        return next((one for one in among if type(one) is kind), None) or _named(written, among)

    def draws(self, written: str) -> Change:
        spec = self._wieldable(written, self._in_hands(in_use=False))
        if isinstance(spec, Worn) and not fits(spec, self.sheet.weapon, False):
            raise BadInput("ruling-no-hand", name=self.sheet.spec)
        return partial(outfitting.draw, spec=spec)

    def stows(self, written: str) -> Change:
        return partial(outfitting.stow, spec=self._wieldable(written, self._in_hands(in_use=True)))

    def repairs(self, written: str) -> Change:
        """With no piece named, all of them."""
        damaged = [one.spec for one in self.sheet.items if isinstance(one.spec, Worn) and one.left < one.full]
        if not damaged:
            raise BadInput("ruling-nothing-damaged", name=self.sheet.spec)
        pieces = [_named(written, damaged)] if written else damaged

        def repair(table: Table, who: Figure) -> None:
            for piece in pieces:
                outfitting.repair(table, who, piece)

        return repair

    def upgrades(self, written: str) -> Change:
        """An epic item's two characteristics follow its name."""
        if not self.view.rules.upgrades:
            raise BadInput("ruling-no-quality", rules=self.view.rules.base)
        picks: list[Characteristic] = []
        words = [word for word in re.split(r"[ :()]+", written) if word and not re.fullmatch(any_of("and"), word)]
        spelt = {name: forms(name) for name in CHARACTERISTICS}
        for length in (2, 1, 2, 1, 2, 1):  # "ближний бой" is two words
            if len(words) > length and len(found := matches(" ".join(words[-length:]), spelt)) == 1:
                picks, words = [cast("Characteristic", found[0]), *picks], words[:-length]
        item = _named(" ".join(words), (one.spec for one in items_of(self.sheet)))
        quality = prices.next_quality(item)
        if quality == "rare" and picks:
            raise BadInput("ruling-rare-by-lot")
        if quality == "epic" and len({*picks} & {*prices.open_upgrades(item)}) != prices.EPIC_PICKS:
            raise BadInput("ruling-epic-picks", item=item)

        def upgrade(table: Table, who: Figure) -> None:
            outfitting.improve(table, who, item, prices.upgraded(item, who.dice, picks))
            _pay(table, who, prices.upgrade_price(table.house, item))

        return upgrade
