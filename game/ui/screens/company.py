"""Choosing one side's fighters."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.content.prices import cost
from game.content.reader import Raw
from game.content.rulebook import Rulebook
from game.content.skirmish import MOST_A_SIDE, foes, heroes
from game.model.errors import BadInput
from game.model.fighter import Fighter
from game.records.characters import read_character, saved_characters
from game.records.file_names import name_in
from game.ui.app import App
from game.ui.screens.fighter_editor import FighterEditor, copy_of, newcomer
from game.ui.screens.fighter_preview import fighter_preview
from game.ui.widgets.menu import Menu, MenuItem, ask_first, choose

Take = Callable[[Fighter], object]


def fighter_item(app: App, book: Rulebook, fighter: Fighter, choose: Callable[[], object]) -> MenuItem:
    return MenuItem(
        app.say.name(fighter), choose, partial(fighter_preview, app.say, book, fighter), str(cost(book, fighter))
    )


def recruiting(app: App, book: Rulebook, budget: int, take: Take, with_foes: bool) -> list[MenuItem]:
    """Every way to come by a fighter."""
    say = app.say

    def offer(title: str, among: list[Fighter], then: Take) -> None:
        choose(app, title, [fighter_item(app, book, fighter, partial(then, fighter)) for fighter in among])

    def build(raw: Raw) -> None:
        app.push(FighterEditor(app, book, raw, budget, lambda built: take(book.struct(Fighter, built))))

    def load(path: Path) -> None:
        build(read_character(book, path))

    def saved() -> None:
        items = [MenuItem(name_in(path.stem), partial(load, path)) for path in saved_characters(book)]
        choose(app, say("setup-saved"), items)

    ways = {
        "hero": lambda: offer(say("setup-hero"), heroes(book), take),
        "foe": lambda: offer(say("setup-foe"), foes(book), take),
        "build": lambda: build(newcomer(app, book)),
        "refit": lambda: offer(say("setup-refit"), heroes(book), lambda hero: build(copy_of(app, book, hero))),
        "saved": saved,
    }
    return [
        MenuItem(say(f"setup-{way}"), go, say(f"setup-about-{way}"))
        for way, go in ways.items()
        if with_foes or way != "foe"
    ]


class Company(Menu):
    def __init__(self, app: App, book: Rulebook, side: str, fighters: list[Fighter], budget: int) -> None:
        super().__init__(app)
        self.book, self.side, self.fighters, self.budget = book, side, fighters, budget

    @property
    def gold(self) -> int:
        return self.budget - sum(cost(self.book, fighter) for fighter in self.fighters)

    def title(self) -> str:
        return self.say("setup-company-title", side=self.say.word(self.side), gold=self.gold, budget=self.budget)

    def build(self) -> list[MenuItem]:
        items = [MenuItem(self.say("setup-company-done"), self.close, self.say("setup-about-company-done"))]
        for index, fighter in enumerate(self.fighters):
            item = fighter_item(self.app, self.book, fighter, partial(self._dismiss, index))
            item.label = self.say("setup-dismiss", who=fighter)
            items.append(item)
        if len(self.fighters) < MOST_A_SIDE:
            items += recruiting(self.app, self.book, self.gold, self._hire, with_foes=True)
        return items

    def _dismiss(self, index: int) -> None:
        """The catalogue's fighters can be hired again; one that was built here would be gone."""
        fighter, go = self.fighters[index], partial(self.fighters.pop, index)
        if fighter in (*heroes(self.book), *foes(self.book)):
            go()
        else:
            ask_first(self.app, self.say("setup-dismiss", who=fighter), go)

    def _hire(self, fighter: Fighter) -> None:
        if (price := cost(self.book, fighter)) > self.gold:
            raise BadInput("setup-too-dear", short=price - self.gold)
        self.fighters.append(fighter)
