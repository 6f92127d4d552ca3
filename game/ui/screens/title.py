"""The first screen."""

from functools import partial

from game.assets import ASSETS
from game.content.rulebook import DEFAULT_RULES, load_rules
from game.content.skirmish import quick_fight, with_leaders
from game.content.variants import load_variant
from game.model.fighter import Fighter
from game.records.match import Match
from game.records.saves import saved_files
from game.text.language import LANGUAGES
from game.text.prose import Line
from game.ui.app import App, fresh_seed
from game.ui.screens.referee import new_table
from game.ui.screens.rulebook import RulebookMenu
from game.ui.screens.saves import open_save, saves_menu, shelf_of
from game.ui.screens.scene_list import scene_items
from game.ui.screens.settings import SettingsMenu, set_language
from game.ui.screens.setup import SkirmishSetup, new_companies, rules_dial
from game.ui.screens.single_fight import SingleFight
from game.ui.screens.tutorial import Tutorial
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.menu import Menu, MenuItem, choose


class Title(Menu):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._shown = self._warm = False

    @property
    def patience(self) -> float | None:
        return None if self._warm else 0

    def tick(self, seconds: float) -> None:
        """Reads the catalogue while the player reads the menu, so that neither this screen nor the next waits."""
        if self._shown and not self._warm:
            self._warm = True
            load_rules(DEFAULT_RULES).all(Fighter)

    def title(self) -> str:
        return self.say("title-name")

    def draw_head(self, canvas: Canvas, box: Box) -> int:
        self._shown = True
        banner = (ASSETS / "text" / self.say.code / "banner.txt").read_text(encoding="utf-8").splitlines()
        top, left = 1 + (canvas.height - 24) // 3, (canvas.width - max(map(len, banner))) // 2
        for offset, row in enumerate(banner):
            canvas.put(left, top + offset, row, "heading")
        canvas.centre(top + len(banner), self.say("title-motto"), "quiet")
        return top + len(banner) + 2

    def way_out(self) -> list[tuple[str, str]]:
        return []

    def leave(self) -> None:
        if self.app.spoken:
            self.close()
        self.index = len(self.items) - 1

    def build(self) -> list[MenuItem]:
        app = self.app
        entries = [
            ("quick", "f", self._quick_fight),
            ("tutorial", "t", lambda: app.push(Tutorial(app))),
            ("road", "d", self._road),
            ("scenes", "c", self._scenes),
            ("skirmish", "s", lambda: app.push(SkirmishSetup(app, load_rules(DEFAULT_RULES)))),
            ("hotseat", "w", lambda: app.push(SkirmishSetup(app, load_rules(DEFAULT_RULES), hotseat=True))),
            ("saves", "o", lambda: app.push(saves_menu(app))),
            ("referee", "r", lambda: app.push(Menu(app, self.say("title-referee"), self._tables))),
            ("lab", "a", self._lab),
            ("rulebook", "b", lambda: app.push(RulebookMenu(app, load_rules(DEFAULT_RULES), rules_dial))),
            ("settings", "g", lambda: app.push(SettingsMenu(app))),
            ("language", "e", self._switch_language),
            ("quit", "q", self.close),
        ]
        if games := saved_files("fight"):
            entries.insert(0, ("continue", "n", partial(open_save, app, games[0])))
        return [
            MenuItem(self.say(f"title-{name}"), go, self.say(f"title-about-{name}"), key=key)
            for name, key, go in entries
        ]

    def _road(self) -> None:
        from game.ui.road.start import RoadSetup

        self.app.push(RoadSetup(self.app, load_rules(DEFAULT_RULES)))

    def _lab(self) -> None:
        from game.ui.screens.lab import LabMenu  # most players never open it

        self.app.push(LabMenu(self.app, load_rules(DEFAULT_RULES)))

    def _tables(self) -> list[MenuItem]:
        app = self.app
        scenes = Menu(app, self.say("table-new"), partial(scene_items, app, partial(new_table, app)))
        return [
            *shelf_of(app, "table"),
            MenuItem(self.say("table-new"), partial(app.push, scenes), self.say("table-about-new")),
        ]

    def _quick_fight(self) -> None:
        seed = fresh_seed()
        scene = quick_fight(load_rules(DEFAULT_RULES), seed, self.app.settings.opponent)
        SingleFight(self.app, Match.begin(scene, seed)).start()

    def _scenes(self) -> None:
        self.app.push(Menu(self.app, self.say("title-scenes"), partial(scene_items, self.app, self._offer)))

    def _offer(self, name: str) -> None:
        scene = load_variant(name)

        def start(leaders: dict[str, str]) -> None:
            match = Match.begin(with_leaders(scene, leaders), fresh_seed() if scene.seed is None else scene.seed)
            SingleFight(self.app, match, regroup=new_companies).start()

        say, opponent, sides = self.say, self.app.settings.opponent, scene.sides
        items = [
            MenuItem(
                say("setup-lead", side=say.word(side)), partial(start, dict.fromkeys(sides, opponent) | {side: ""})
            )
            for side in sides
        ]
        items.append(MenuItem(say("title-hotseat"), partial(start, dict.fromkeys(sides, ""))))
        items.append(MenuItem(say("setup-watch"), partial(start, dict.fromkeys(sides, opponent))))
        choose(self.app, say.pick(scene.title, scene.name), items, [Line(say.pick(scene.about))])

    def _switch_language(self) -> None:
        set_language(self.app, LANGUAGES[LANGUAGES.index(self.say.code) - 1])
