"""The armoury: building a fighter within a budget."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from functools import partial

from msgspec import structs

from game.content import prices
from game.content.reader import Raw
from game.content.restrictions import mastery_cap
from game.content.rulebook import Rulebook
from game.core.dice import stream
from game.model.errors import BadInput
from game.model.fighter import Fighter
from game.model.gear import Characteristic, Gear, Trait, Weapon, Worn
from game.model.magic import School, Spell, Supply
from game.model.values import Entry
from game.records.characters import save_character
from game.text.language import capital
from game.text.prose import Line
from game.text.sheets import describe
from game.ui.app import App
from game.ui.screens.fighter_preview import fighter_preview
from game.ui.widgets.menu import Menu, MenuItem, choose, dial
from game.ui.widgets.prompt import Prompt

_SHELVES: dict[str, type[Entry]] = {
    "weapons": Weapon,
    "gear": Worn,
    "supplies": Supply,
    "traits": Trait,
    "spells": Spell,
}
_MOST_BANDAGES = 5


def newcomer(app: App, book: Rulebook) -> Raw:
    raw: Raw = {"name": app.say("build-default-name"), "hp": book.armoury.hp, "role": "hero"}
    raw |= {name: 2 for name in book.armoury.characteristics if name != "sorcery"}
    return raw | ({"fate": True} if book.has("fighter.fate") else {})


def copy_of(app: App, book: Rulebook, hero: Fighter) -> Raw:
    raw = {key: value for key, value in book.raw("fighter", hero.kind).items() if key not in ("kind", "label", "about")}
    return deepcopy(raw) | {"name": app.say.name(hero)}


def _replaces(new: Entry, old: Entry) -> bool:
    return isinstance(new, Worn) and isinstance(old, Worn) and new.slot == old.slot != "relic"


class FighterEditor(Menu):
    """Works on the table that a scene would hold, so the scene reader is the one judge of what is allowed."""

    def __init__(self, app: App, book: Rulebook, raw: Raw, budget: int, done: Callable[[Raw], object]) -> None:
        super().__init__(app)
        self.book, self.raw, self.budget, self.done = book, raw, budget, done
        self.fighter = book.struct(Fighter, raw)

    @property
    def gold(self) -> int:
        return self.budget - prices.cost(self.book, self.fighter)

    def title(self) -> str:
        return self.say("build-title", gold=self.gold, budget=self.budget)

    def change(self, key: str, value: object) -> None:
        raw = self.raw | {key: value}
        try:
            fighter = self.book.struct(Fighter, raw)
        except BadInput as error:
            error.where = ()
            raise
        if key in self.book.armoury.characteristics and getattr(fighter, key) > getattr(self.fighter, key):
            prices.check_spread(self.book, fighter)
        if (cost := prices.cost(self.book, fighter)) > max(self.budget, self.budget - self.gold):
            raise BadInput("build-too-dear", short=cost - self.budget)
        self.raw, self.fighter = raw, fighter

    def _preview(self) -> list[Line]:
        return fighter_preview(self.say, self.book, self.fighter)

    def build(self) -> list[MenuItem]:
        say, fighter, book = self.say, self.fighter, self.book
        rename = Prompt(self.app, say("build-name"), partial(self.change, "name"), fighter.name)
        people = {people.name: people for people in book.all(Trait, "people")}
        items = [
            MenuItem(say("build-name"), partial(self.app.push, rename), self._preview, fighter.name),
            dial(
                say("build-gender"),
                "mf",
                fighter.gender,
                partial(self.change, "gender"),
                lambda g: say(f"build-gender-{g}"),
                self._preview,
            ),
            MenuItem(
                say("build-people"),
                partial(self._choose_people, list(people.values())),
                self._preview,
                say.name(fighter.people) if fighter.people else "—",
            ),
        ]
        for name in book.armoury.characteristics:
            about, point = say(f"build-about-{name}"), getattr(fighter, name) + 1
            if point <= book.armoury.most_points:
                gold = prices.point_price(book, point) + self._for_dice(name, point)
                about += " " + say("build-next-point", gold=gold)
            items.append(self._counter(say.word(name), name, book.armoury.most_points, about))
        for shelf in ("weapons", "gear", "traits", "schools", "spells", "supplies"):
            if book.has(f"fighter.{shelf}"):
                opened = self._schools if shelf == "schools" else partial(self._shelf, shelf)
                menu = Shelf(self, say(f"build-{shelf}"), opened)
                items.append(
                    MenuItem(
                        say(f"build-{shelf}"),
                        partial(self.app.push, menu),
                        self._preview,
                        str(len(getattr(fighter, shelf))),
                    )
                )
        items.append(
            self._counter(
                say("build-bandages"),
                "bandages",
                _MOST_BANDAGES,
                say("build-about-bandages", gold=book.armoury.bandage),
            )
        )
        items.append(MenuItem(say("build-save"), self._save, say("build-about-save")))
        return [*items, MenuItem(say("build-done"), self._finish, self._preview)]

    def _counter(self, label: str, key: str, most: int, about: str) -> MenuItem:
        def turn(step: int) -> None:
            self.change(key, max(0, min(most, now + step)))

        now = getattr(self.fighter, key)
        return MenuItem(label, None, lambda: [Line(about), Line(""), *self._preview()], str(now), turn)

    def _for_dice(self, key: str, value: object) -> int:
        """What the change would add for dice past the usual."""
        changed = structs.replace(self.fighter, **{key: value})
        return max(0, prices.extra_dice_price(self.book, changed) - prices.extra_dice_price(self.book, self.fighter))

    def _ware(self, entry: Entry, take: Callable[[], object], mark: str = "", for_dice: int = 0) -> MenuItem:
        def detail() -> list[Line]:
            extra = [Line(self.say("build-extra-dice", gold=for_dice, most=prices.usual_dice(self.book)))]
            return [*describe(self.say, self.book.rules, entry), *(extra if for_dice else ())]

        return MenuItem(mark + capital(self.say.name(entry)), take, detail, str(entry.price + for_dice))

    def _choose_people(self, peoples: Sequence[Trait]) -> None:
        items = [
            self._ware(people, partial(self.change, "people", people.name), "", self._for_dice("people", people))
            for people in peoples
        ]
        choose(self.app, self.say("build-people"), items)

    def _shelf(self, shelf: str) -> list[MenuItem]:
        owned, written = getattr(self.fighter, shelf), self.raw.get(shelf, [])
        items = [self._ware(entry, partial(self._owned, shelf, index), "✓ ") for index, entry in enumerate(owned)]
        for entry in sorted(self.book.all(_SHELVES[shelf]), key=lambda e: (getattr(e, "slot", ""), e.price)):
            if self._on_sale(entry) and (isinstance(entry, Weapon | Supply) or entry not in owned):
                kept = [n for n, had in enumerate(owned) if not _replaces(entry, had)]
                buy = partial(self.change, shelf, [*(written[n] for n in kept), entry.name])
                items.append(self._ware(entry, buy, "  ", self._for_dice(shelf, (*(owned[n] for n in kept), entry))))
        return items

    def _on_sale(self, entry: Entry) -> bool:
        if isinstance(entry, Spell) and entry.school:
            return entry.level <= self.fighter.schools.get(entry.school.name, 0)
        return entry.price != 0 and not getattr(entry, "innate", False)

    def _owned(self, shelf: str, index: int) -> None:
        say, entry, written = self.say, getattr(self.fighter, shelf)[index], self.raw[shelf]
        others = written[:index] + written[index + 1 :]
        items = [MenuItem(say("build-sell"), partial(self.change, shelf, others))]
        if isinstance(entry, Weapon) and index:
            items.append(MenuItem(say("build-first"), partial(self.change, shelf, [written[index], *others])))
        if isinstance(entry, Gear) and self.book.rules.upgrades and (quality := prices.next_quality(entry)):
            price = str(prices.upgrade_price(self.book.rules.house, entry))
            upgrade = partial(pick_upgrades, self.app, entry, partial(self._upgrade, shelf, index))
            items.append(
                MenuItem(say("build-upgrade", quality=say.word(quality)), upgrade, say(f"build-about-{quality}"), price)
            )
        if len(items) == 1:
            self.change(shelf, others)
        else:
            choose(self.app, capital(say.name(entry)), items)

    def _upgrade(self, shelf: str, index: int, picks: Sequence[Characteristic]) -> None:
        entry, written = getattr(self.fighter, shelf)[index], list(self.raw[shelf])
        # The lot depends on the item alone, so selling and buying again doesn't draw another.
        better = prices.upgraded(entry, stream(0, f"{self.fighter.name} {entry.name}"), picks)
        written[index] = {"kind": entry.name, "quality": better.quality, "upgrades": list(better.upgrades)}
        self.change(shelf, written)

    def _schools(self) -> list[MenuItem]:
        def learn(school: School, step: int) -> None:
            schools = dict(self.fighter.schools)
            cap = mastery_cap(self.book.rules.house, len(schools.keys() | {school.name}))
            schools[school.name] = (schools.get(school.name, 0) + step) % (max(1, cap) + 1)
            self.change("schools", {name: level for name, level in schools.items() if level})

        return [
            MenuItem(
                self.say.name(school), None, partial(describe, self.say, self.book.rules, school),
                str(self.fighter.schools.get(school.name, "—")), partial(learn, school),
            )
            for school in self.book.all(School)
        ]  # fmt: skip

    def _save(self) -> None:
        self.app.tell(self.say("build-saved", path=save_character(self.book, self.raw)))

    def _finish(self) -> None:
        if self.gold < 0:
            raise BadInput("build-too-dear", short=-self.gold)
        prices.check_spread(self.book, self.fighter)
        self.close()
        self.done(self.raw)

    def leave(self) -> None:
        say = self.say
        items = [
            MenuItem(say("build-done"), self._finish),
            MenuItem(say("build-stay"), lambda: None),
            MenuItem(say("build-discard"), self.close),
        ]
        choose(self.app, self.title(), items)


class Shelf(Menu):
    def __init__(self, editor: FighterEditor, name: str, items: Callable[[], list[MenuItem]]) -> None:
        super().__init__(editor.app, name, items)
        self.editor = editor

    def title(self) -> str:
        return f"{super().title()} · {self.editor.title()}"

    def pick(self, index: int, step: int = 0) -> None:
        """The list changes length under the cursor; stay on the same thing."""
        label = self.items[index].label
        super().pick(index, step)
        labels = [item.label for item in self.items]
        self.index = labels.index(label) if label in labels else self.index

    def build(self) -> list[MenuItem]:
        return super().build() or [MenuItem(self.say("build-empty"), self.close, self.say("build-about-empty"))]


def pick_upgrades(
    app: App, item: Gear, then: Callable[[Sequence[Characteristic]], object], picks: tuple[Characteristic, ...] = ()
) -> None:
    if prices.next_quality(item) != "epic" or len(picks) == prices.EPIC_PICKS:
        then(picks)
        return
    among = [name for name in prices.open_upgrades(item) if name not in picks]
    items = [MenuItem(app.say.word(name), partial(pick_upgrades, app, item, then, (*picks, name))) for name in among]
    choose(app, app.say("build-pick", n=len(picks) + 1), items)
