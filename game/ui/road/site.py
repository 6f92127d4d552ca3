"""A site while no enemy is in sight."""

from collections.abc import Callable

from msgspec import structs

from game.campaign import campaign, walking, watch
from game.campaign.arenas import WIDTH
from game.campaign.fights import hero_in
from game.campaign.morgue import news_lines
from game.campaign.party import fielded
from game.campaign.run import Site
from game.core.field import distance
from game.core.view import View
from game.model.fighter import Fighter
from game.model.scene import BARRED_DOOR, FLOOR, OPEN_DOOR, TILES, WALL, Scene
from game.model.values import Cell
from game.rulesets import begin
from game.text.prose import Line
from game.ui.fight.board import POST, Board
from game.ui.fight.ground import size_for
from game.ui.fight.layout import draw_header
from game.ui.fight.overlay import Overlay
from game.ui.keys import DIRECTIONS, as_direction
from game.ui.road.choice_lists import choices_of, items_of, open_kit
from game.ui.road.overview import draw_party, standing
from game.ui.road.state import RoadState
from game.ui.road.wording import post_name, task
from game.ui.widgets.canvas import Box, Canvas, rows_of
from game.ui.widgets.menu import choose
from game.ui.widgets.page import Page

CHEST = ("& ", "heading")
_LOG_ROWS = 3
_LEAST_ROWS, _NOTES_WIDTH = 12, 28  # what larger cells must leave in view
_FORCING = ("force_chest", "force_door", "unbar")


class SiteView:
    def __init__(self, road: RoadState, site: Site, show_actions: Callable[[], object]) -> None:
        self._show_actions = show_actions
        self._chests_offered: set[Cell] = set()
        self.road, self.site, self.journey = road, site, road.journey
        self.board = Board()
        self.cursor: Cell | None = None
        self.log: list[Line] = []
        self._logged: object = None
        self._view: View | None = None

    def _do(self, *kinds: str) -> bool:
        """The first of these that can be done."""
        choices = campaign.choices(self.journey)
        choice = next((choice for kind in kinds for choice in choices if choice.kind == kind), None)
        if choice:
            self.road.take(choice)
        return choice is not None

    def go(self, cell: Cell) -> None:
        site, self.cursor = self.site, None
        tile = walking.ground(self.journey).tiles.get(cell)
        if cell != site.at:
            self.road.take(campaign.walk(self.journey, cell))
        if cell in site.chests or tile == BARRED_DOOR:
            self.offer_forcing()

    def offer_forcing(self) -> bool:
        if self.journey.run.stage == "site" and any(c.kind in _FORCING for c in campaign.choices(self.journey)):
            choose(self.road.app, self.road.say("road-forcing"), items_of(self.road, (*_FORCING, "focus")))
            return True
        return False

    def command(self, command: str) -> bool:
        """Whether it means anything here."""
        road = self.road
        command = as_direction(command)
        if command in DIRECTIONS:
            (x, y), (dx, dy) = self.cursor or self.site.at, DIRECTIONS[command]
            if self.cursor is None:
                self.go((x + dx, y + dy))
            elif (x + dx, y + dy) in walking.ground(self.journey).tiles:
                self.cursor = (x + dx, y + dy)
        elif self.cursor and command in ("confirm", "move"):
            self.go(self.cursor)
        elif self.cursor and command in ("back", "undo"):
            self.cursor = None
        elif command in ("move", "look"):
            self.cursor = self.site.at
        elif command == "orders":
            self._go_on()
        elif command == "attack":
            return self._do("strike", "begin")
        elif command == "wait":
            return self._do("bide")
        elif command == "approach":
            walked = self._do("to_chest", "to_door")
            if not self.offer_forcing() and not walked:
                self.road.app.tell(self.road.say("road-nothing-to-force"))
        elif command == "cast":
            self._focus()
        elif command == "gear":
            open_kit(road)
        elif command == "log":
            road.app.push(Page(road.app, road.place_name(), self.log))
        else:
            return False
        return True

    def _go_on(self) -> None:
        """Whatever comes next. Once the fighting is done, that is each chest that was seen, once."""
        site = self.site
        chests = [at for at in site.chests if at in site.seen and at not in self._chests_offered]
        chests = [at for at in chests if distance(at, site.at) <= 1 or walking.can_reach(self.journey, at)]
        if site.sighted or site.facing:
            self._show_actions()
        elif chests and not site.foes:
            self.go(chests[0])
            self._chests_offered.update(at for at in chests if distance(at, site.at) <= 1)
        elif not self._do("explore"):
            self._show_actions()

    def _focus(self) -> None:
        """Once nobody is left to focus, the same key leads to the spells."""
        mages = choices_of(self.road, ["focus"])
        if mages:
            self.road.take(mages[0])
        elif any(member.known for member in self.journey.run.party):
            open_kit(self.road)

    def _scene(self) -> View:
        """The hero and whoever has been seen, as the board wants them."""
        site, hero, others = self.site, self.journey.run.hero.spec, self._others()
        places = {hero.name: site.at} | {one.name: one.at for one in others if one.at}
        view = self._view
        if view is None or view.field.rows != site.rows or len(view.fighters) != len(places):
            fighters = (fielded(self.journey.run.hero, site.at), *others)
            with begin(Scene(rules=self.journey.book.rules, map=site.rows, fighters=fighters), 0) as battle:
                view = self._view = battle.view()
        moved = {id_: structs.replace(sheet, at=places[sheet.name]) for id_, sheet in view.fighters.items()}
        return structs.replace(view, fighters=moved)

    def _others(self) -> list[Fighter]:
        site = self.site
        bound = [site.captive] if site.captive and not site.holding else []
        return [*site.foes, *bound] if site.sighted or site.facing else []

    @property
    def _can_focus(self) -> bool:
        return any(choice.kind == "focus" for choice in campaign.kit_choices(self.journey))

    def _notes(self) -> list[Line]:
        say, app = self.road.say, self.road.app
        if self.cursor:
            return [Line(self._under_cursor(self.cursor))]
        site = self.site
        state = "done" if not site.foes else "facing" if site.facing else "unseen" if site.sighted else "find"
        state = "holding" if site.holding and site.foes else state
        notes = [Line(say(f"road-goal-{state}", key=app.key("attack")), tone="heading")]
        if self._can_focus and self.site.foes:
            notes.append(Line(say("road-focus-first", key=app.key("cast")), tone="magic"))
        signs = [say("road-legend-watched")] * site.sighted
        signs += [f"{POST} {post_name(say, self.journey)}"] if self._post else []
        signs += [say("road-legend-chest")] * any(chest in site.seen for chest in site.chests)
        seen = {site.rows[y][x] for x, y in site.seen} - {FLOOR, WALL, OPEN_DOOR}
        signs += [f"{tile} {say.word(name)}" for tile, name in TILES.items() if tile in seen]
        return [*notes, Line(""), Line("\n".join([*signs, say("road-legend-dark")]), tone="quiet")]

    @property
    def _post(self) -> Cell | None:
        site = self.site
        return site.post if site.post in site.seen and not (site.holding or site.captive) else None

    def _under_cursor(self, cell: Cell) -> str:
        say = self.road.say
        if cell not in self.site.seen:
            return say("road-unseen")
        if one := next((one for one in self._others() if one.at == cell), None):
            return say.name(one)
        if cell == self._post:
            return post_name(say, self.journey)
        return say("road-chest") if cell in self.site.chests else say.word(TILES[self.site.rows[cell[1]][cell[0]]])

    def draw(self, canvas: Canvas) -> None:
        journey, site, say = self.journey, self.site, self.road.say
        if journey.run.news is not self._logged:
            told = news_lines(say, journey.run.news) + (task(say, journey) if self._logged is None else [])
            self._logged, self.log = journey.run.news, self.log[-20:] + told
        draw_header(canvas, self.road.place_name(), standing(say, journey))
        top = draw_party(canvas, 1, 1, say, journey)
        view = self._scene()
        overlay = Overlay(hero_in(journey, view), self.cursor, site.at, known=site.seen, lit=walking.in_sight(journey))
        overlay.landmarks = dict.fromkeys(site.chests, CHEST) | (
            {self._post: (POST + " ", "magic")} if self._post else {}
        )
        overlay.marks = dict.fromkeys(watch.watched(journey) if site.sighted else (), ("maybe", "?"))
        room = canvas.height - top - _LOG_ROWS - 1
        size = size_for(WIDTH, _LEAST_ROWS, canvas.width - _NOTES_WIDTH, room - 2)
        height = min(view.field.height, (room - 2) // size.height) * size.height + 2
        frame = Box(0, top, WIDTH * size.width + 3, height)
        self.board.draw(canvas, frame, say, view, overlay, size)
        side = Box(frame.width + 1, top + 1, canvas.width - frame.width - 1, height - 1)
        canvas.lines(side, self._notes())
        log = Box(1, top + height, canvas.width - 2, canvas.height - top - height - 1)
        canvas.rows(log, rows_of(self.log, log.width)[-log.height :])

    def keys(self) -> list[tuple[str, str]]:
        if self.cursor:
            return [("confirm", "go"), ("back", "back")]
        if self.site.sighted or self.site.facing:
            return [
                ("attack", "attack"), ("confirm", "actions"), *[("cast", "focus")] * self._can_focus,
                *[("wait", "wait")] * (self.site.waits == "rounds"), ("gear", "gear"), ("look", "look"),
                ("help", "help"), ("back", "menu"),
            ]  # fmt: skip
        return [
            ("orders", "explore"), *[("cast", "focus")] * self._can_focus, ("confirm", "actions"), ("gear", "gear"),
            ("approach", "to-chest"), ("move", "travel"), ("help", "help"), ("back", "menu"),
        ]  # fmt: skip
