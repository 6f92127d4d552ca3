"""A run with the rules and lore that it is played by, and the shape of a choice."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from game.campaign.lore import Encounter, Lore, Option, Rank, Region, Ways
from game.campaign.run import News, Run, Site, Stop, Ware
from game.content.rulebook import Rulebook
from game.content.variants import changed_rules
from game.core.dice import face
from game.core.view import View
from game.model.events import Event
from game.model.gear import Weapon, Worn
from game.model.house import House
from game.model.magic import Supply
from game.model.values import Entry, Words
from game.records.match import Match
from game.text.language import LANGUAGES, Language
from game.text.prose import Narrator, Tone
from game.text.sheets import numbers

T = TypeVar("T")
_VOICES = [Language(code) for code in LANGUAGES]


@dataclass
class Choice:
    """Something that the player may do now. A player and the autoplayer choose from the same list."""

    kind: str
    act: Callable[[], object]
    who: int = 0
    subject: Entry | None = None
    price: int = 0
    chance: float | None = None
    psi: int = 0
    stop: Stop | None = None
    option: Option | None = None
    details: dict[str, object] = field(default_factory=dict)

    @property
    def is_hopeless(self) -> bool:
        return self.chance == 0 and self.kind in ("force_door", "force_chest")


def in_every_language(render: Callable[[Language], str]) -> Words:
    """News is kept in words, so that a saved run reads well whichever language it is resumed in."""
    return {say.code: render(say) for say in _VOICES}


@dataclass
class Journey:
    run: Run
    book: Rulebook
    lore: Lore
    match: Match | None = None  # the present fight, or the last
    worked_out: dict[object, Any] = field(default_factory=dict)  # holds until the next choice

    @property
    def ways(self) -> Ways:
        return self.lore.ways

    @property
    def region(self) -> Region:
        lands = self.lore.lands(self.run.region)
        return next((land for land in lands if land.name in self.run.lands), lands[0])

    @property
    def boss(self) -> Encounter:
        return self.lore.encounters[self.run.road[self.run.region][-1][0].subject]

    @property
    def site(self) -> Site:
        assert self.run.site is not None
        return self.run.site

    @property
    def encounter(self) -> Encounter:
        return self.lore.encounters[self.site.encounter]

    @property
    def ranks(self) -> tuple[Rank, ...]:
        return self.lore.ranks[: self.run.rank]

    def pay_for(self, encounter: Encounter) -> int:
        return encounter.price * self.ways.pay[self.run.difficulty] // 100

    def roll(self, sides: int) -> int:
        return face(self.run.luck, sides)

    def some(self, among: Iterable[T], count: int) -> list[T]:
        left = list(among)
        return [left.pop(self.roll(len(left)) - 1) for _ in range(min(count, len(left)))]

    def ware(self, name: str) -> Ware | None:
        for section, kind in (("weapon", Weapon), ("gear", Worn), ("supply", Supply)):
            if name in self.book.entries[section]:
                found = self.book.get(section, name)
                return found if isinstance(found, kind) else None
        return None

    def any_ware(self) -> Ware | None:
        return next(map(self.ware, self.some(self.region.wares, 1)), None)

    def has(self, name: str) -> bool:
        return any(item.name == name for member in self.run.party for item in member.items)

    def any_treasure(self) -> Ware | None:
        """One that the party lacks; or else a ware."""
        fresh = [name for name in self.region.treasures if not self.has(name)]
        return next(map(self.ware, self.some(fresh, 1)), None) or self.any_ware()

    def bent_by(self, encounter: Encounter) -> Rulebook:
        bends = [f"house.{key}={value}" for key, value in encounter.bends.items()]
        return changed_rules(self.book, bends) if bends else self.book

    @property
    def house_here(self) -> House:
        return (self.bent_by(self.encounter) if self.run.site else self.book).rules.house

    def tell(self, key: str, tone: Tone = "plain", lasting: bool = False, **details: object) -> None:
        self.recount(in_every_language(lambda say: say(f"road-{key}", **details)), tone, lasting)

    def tell_of(self, key: str, item: Entry) -> None:
        """With the item's numbers."""
        rules = self.book.rules
        self.recount(
            in_every_language(lambda say: say(f"road-{key}", item=item, numbers=numbers(say, rules, item))), "good"
        )

    def recount(self, text: Words, tone: Tone = "plain", lasting: bool = False) -> None:
        self.run.news.append(News(text, tone=tone))
        self.run.journal += [self.run.news[-1]] if lasting else []

    def narrate(self, events: list[Event], view: View) -> None:
        told = {say.code: Narrator(say).tell_all(events, view) for say in _VOICES}
        for lines in zip(*told.values(), strict=True):
            texts, sums = ({code: line[part] for code, line in zip(told, lines, strict=True)} for part in (0, 1))
            self.run.news.append(News(texts, sums, lines[0].tone))
