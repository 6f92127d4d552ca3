"""Before a run: the hero and the terms."""

from datetime import date
from functools import partial

from game.campaign import campaign, chronicle
from game.campaign.loading import count_of_ranks, load_ranks, with_bosses
from game.campaign.lore import DIFFICULTIES
from game.campaign.records import read_records
from game.content.rulebook import Rulebook
from game.content.skirmish import heroes
from game.model.fighter import Fighter
from game.records.saves import Slot
from game.text.prose import Line
from game.ui.app import App, fresh_seed
from game.ui.road.hall import show_hall
from game.ui.road.pages import show_bestiary, show_records
from game.ui.road.screen import RoadScreen
from game.ui.screens.company import fighter_item, recruiting
from game.ui.screens.setup import rules_dial, seed_item
from game.ui.widgets.menu import Menu, MenuItem, choose, dial


class RoadSetup(Menu):
    def __init__(
        self, app: App, book: Rulebook, seed: int | None = None, difficulty: str = "normal", rank: int = 0
    ) -> None:
        super().__init__(app, app.say("title-road"))
        self.seed, self.difficulty = fresh_seed() if seed is None else seed, difficulty
        self.rank, self._open_rank = rank, min(count_of_ranks(), read_records().open_rank)
        self._use(book)

    def _use(self, book: Rulebook) -> None:
        self.book, self.hero = book, heroes(book)[0]

    def build(self) -> list[MenuItem]:
        say, app, book = self.say, self.app, self.book
        hero = fighter_item(app, book, self.hero, self._choose_hero)
        hero.label, hero.value = say("road-hero"), hero.label
        put = partial(setattr, self, "difficulty")
        return [
            MenuItem(say("road-set-out"), self.start, say("road-help")),
            hero,
            rules_dial(app, book, self._use),
            dial(
                say("road-difficulty"),
                DIFFICULTIES,
                self.difficulty,
                put,
                lambda d: say(f"road-{d}"),
                say("road-about-difficulty"),
            ),
            self._rank_item(),
            seed_item(app, self.seed, partial(setattr, self, "seed")),
            MenuItem(say("road-daily"), self._take_todays_seed, say("road-about-daily")),
            MenuItem(say("road-bestiary"), partial(show_bestiary, app, book), say("road-about-bestiary")),
            MenuItem(say("road-records"), partial(show_records, app), say("road-about-records")),
            MenuItem(say("road-hall"), partial(show_hall, app), say("road-about-hall")),
        ]

    def _take_todays_seed(self) -> None:
        self.seed, self.index = campaign.seed_of_the_day(date.today()), 0

    def _rank_item(self) -> MenuItem:
        say = self.say

        def rules() -> list[Line]:
            ranks = list(enumerate(load_ranks(with_bosses(self.book))[: self.rank] if self.rank else (), 1))
            told = [Line(f"{number}. {say.name(rank)}. {say.pick(rank.about)}") for number, rank in reversed(ranks)]
            return [*told, Line(say("road-about-rank", n=self._open_rank, most=count_of_ranks()), tone="quiet")]

        if not self._open_rank:
            return MenuItem(say("road-rank"), None, rules, "0")
        return dial(say("road-rank"), range(self._open_rank + 1), self.rank, partial(setattr, self, "rank"), str, rules)

    def _choose_hero(self) -> None:
        def take(hero: Fighter) -> None:
            self.hero = hero

        choose(
            self.app,
            self.say("road-hero"),
            recruiting(self.app, self.book, self.book.armoury.budget, take, with_foes=False),
        )

    def start(self) -> None:
        journey = campaign.set_out(self.book, self.hero, self.seed, self.difficulty, self.rank)
        slot = Slot.fresh("campaign")
        self.close()
        self.app.push(RoadScreen(self.app, journey, slot))
        chronicle.keep(journey, slot)
