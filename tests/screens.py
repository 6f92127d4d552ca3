"""Plays the screens in process: keys and clicks in, the Console's text out."""

from tcod.console import Console

from game.campaign import town
from game.campaign.run import Stop
from game.content.rulebook import load_rules
from game.content.scenes import load_scene
from game.content.skirmish import heroes
from game.model.fighter import Fighter
from game.records.home import home
from game.records.match import Match
from game.records.settings import Settings
from game.text.language import Language
from game.ui.app import App
from game.ui.fight.screen import FightScreen
from game.ui.glyphs import sign_of
from game.ui.program import BACKGROUND, Click, Key
from game.ui.road.screen import RoadScreen
from game.ui.road.start import RoadSetup
from game.ui.screens.setup import new_companies
from game.ui.screens.single_fight import SingleFight
from game.ui.screens.title import Title


class Player:
    """Does what a driver does: after each input, time passes until the screen waits, and it is drawn."""

    def __init__(self, language="en", size=(80, 24), **settings):
        self.app = App(Settings(**{"animation": "off", "hints": False} | settings), Language(language))
        self.size = size

    def title(self):
        return self.open(Title(self.app))

    def open(self, screen):
        self.app.push(screen)
        return self.settle()

    def play(self, scene, seed=1, clock=0):
        """`scene` is a Scene, a shipped scene's name, or the text of a scene file."""
        if isinstance(scene, str) and "\n" in scene:
            path = home() / "scene.toml"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(scene, encoding="utf-8")
            scene = str(path)
        self.match = Match.begin(load_scene(scene) if isinstance(scene, str) else scene, seed)
        SingleFight(self.app, self.match, clock, regroup=new_companies).start()
        return self.settle()

    def set_out(self, rules="combined", mage=False, companions=0, seed=1):
        setup = RoadSetup(self.app, load_rules(rules), seed)
        setup.hero = next(hero for hero in heroes(setup.book) if bool(hero.spells) == mage)
        setup.start()
        journey = self.road.journey
        for kind in journey.region.hirelings[:companions]:
            town.join(journey, journey.book.one(Fighter, kind))
        return self.settle()

    def travel(self, place, subject=""):
        """Makes the first leg of the region's road lead there, and takes it."""
        journey = self.road.journey
        run, first_town = journey.run, f"{journey.region.name} 0"
        run.stage, run.lanes, run.site, run.town = "road", [], None, None
        laid = (stop.subject for leg in run.road[run.region] for stop in leg if stop.place == place)
        run.road[run.region][0] = [Stop(place, 1, 60, subject or (first_town if place == "town" else next(laid, "")))]
        self.road.refresh()
        self.road.index = 0
        return self.press("enter")

    def find_the_enemy(self):
        for _ in range(30):
            if isinstance(self.screen, FightScreen):
                return self
            self.press("o" if self.screen is self.road else "enter")
        raise AssertionError(f"Nobody was found:\n{self.text}")

    @property
    def road(self):
        return next(screen for screen in self.app.screens if isinstance(screen, RoadScreen))

    @property
    def screen(self):
        return self.app.screens[-1]

    @property
    def fight(self):
        return next(screen for screen in reversed(self.app.screens) if isinstance(screen, FightScreen))

    @property
    def rows(self):
        return ["".join(map(sign_of, row)).replace("\u00a0", " ").rstrip() for row in self.console.ch.tolist()]

    @property
    def text(self):
        return "\n".join(self.rows)

    def sheet(self, name):
        return next(sheet for sheet in self.match.battle.view().fighters.values() if sheet.name == name)

    def wait(self, seconds):
        self.app.tick(seconds)
        return self.settle()

    def think(self):
        """Sits still until the odds have settled."""
        self.wait(0.3)
        while self.screen.patience == 0:
            self.wait(0)

    def find_row(self, text):
        return next(row for row in self.rows if text in row)

    def settle(self):
        # Bounded, since a fight between two computers never waits for anybody.
        for _ in range(200):
            if self.app.done:
                return self
            self.app.tick(0)
            screen = self.screen
            if not isinstance(screen, FightScreen) or screen.state.playback.busy or screen.patience in (None, 0.25):
                break
            if (
                (ordering := screen.state.ordering)
                and ordering.draft.forecasts.busy
                and not screen.state.director.thinking
            ):
                break  # only the panel's odds are left, and `think` waits for those
        return self.draw()

    def draw(self):
        self.console = Console(*self.size)
        self.console.clear(bg=BACKGROUND)
        self.app.draw(self.console)
        return self

    def send(self, event):
        self.app.handle(event)
        return self.settle()

    def press(self, keys):
        """Key names with spaces between them; `space` is the space bar."""
        for name in keys.split():
            self.send(Key(" " if name == "space" else name))
        return self

    def type(self, text):
        for letter in text:
            self.send(Key(letter))
        return self

    def find(self, text):
        places = [(row.index(text), y) for y, row in enumerate(self.rows) if text in row]
        assert places, f"{text!r} is not on the screen:\n{self.text}"
        return places[0]

    def click(self, text, right=False):
        return self.send(Click(*self.find(text), right))

    def click_cell(self, cell, right=False):
        spots = ((x, y) for y in range(self.size[1]) for x in range(self.size[0]))
        return self.send(Click(*next(s for s in spots if self.fight.picture.board.cell_at(*s) == cell), right))

    def select(self, label):
        """Puts a menu's cursor on the first line that has these words."""
        labels = [item.label for item in self.screen.items]
        found = [index for index, written in enumerate(labels) if label in written]
        assert found, f"{label!r} is not among {labels}"
        self.screen.index = found[0]
        return self.draw()

    def choose(self, *labels):
        for label in labels:
            self.select(label).press("enter")
        return self

    def fight_on(self, keys="a a enter"):
        """Repeats the keys until the fight is over, taking any fate roll and passing the keyboard when told to."""
        fight = self.fight
        for _ in range(300):
            for key in keys.split():
                if fight.match.battle.over and self.screen is fight:
                    return self
                self.press(key if self.screen is fight else "space")
        raise AssertionError(f"The fight never ended:\n{self.text}")
