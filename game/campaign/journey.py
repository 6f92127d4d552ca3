"""A run with the rules and lore that it is played by, and the shape of a choice."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import TypeVar

from game.campaign.lore import Encounter, Lore, Option, Region, Ways
from game.campaign.run import News, Run, Stop, Ware
from game.content.rulebook import Rulebook
from game.content.variants import changed_rules
from game.core.dice import face
from game.core.view import View
from game.model.events import Event
from game.model.gear import Weapon, Worn
from game.model.house import Rules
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

    @property
    def rules_here(self) -> Rules:
        """With the bends of the site that the party is in."""
        bends = self.lore.encounters[self.run.site.encounter].bends if self.run.site else {}
        book = changed_rules(self.book, [f"house.{key}={value}" for key, value in bends.items()])
        return book.rules_for(member.spec for member in self.run.party)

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
