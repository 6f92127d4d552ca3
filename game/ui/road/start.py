"""Before a run: the hero and the terms."""

from functools import partial

from game.campaign import campaign, chronicle
from game.campaign.lore import DIFFICULTIES
from game.content.rulebook import Rulebook
from game.content.skirmish import heroes
from game.model.fighter import Fighter
from game.records.saves import Slot
from game.ui.app import App, fresh_seed
from game.ui.road.hall import show_hall
from game.ui.road.screen import RoadScreen
from game.ui.screens.company import fighter_item, recruiting
from game.ui.screens.setup import rules_dial, seed_item
from game.ui.widgets.menu import Menu, MenuItem, choose, dial


class RoadSetup(Menu):
    def __init__(self, app: App, book: Rulebook, seed: int | None = None, difficulty: str = "normal") -> None:
        super().__init__(app, app.say("title-road"))
        self.seed, self.difficulty = fresh_seed() if seed is None else seed, difficulty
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
            seed_item(app, self.seed, partial(setattr, self, "seed")),
            MenuItem(say("road-hall"), partial(show_hall, app), say("road-about-hall")),
        ]

    def _choose_hero(self) -> None:
        def take(hero: Fighter) -> None:
            self.hero = hero

        choose(
            self.app,
            self.say("road-hero"),
            recruiting(self.app, self.book, self.book.armoury.budget, take, with_foes=False),
        )

    def start(self) -> None:
        journey, slot = campaign.set_out(self.book, self.hero, self.seed, self.difficulty), Slot.fresh("campaign")
        self.close()
        self.app.push(RoadScreen(self.app, journey, slot))
        chronicle.keep(journey, slot)
