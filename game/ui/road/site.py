"""A site while no enemy is in sight."""

from msgspec import structs

from game.campaign import campaign, exploring
from game.campaign.morgue import news_lines
from game.campaign.party import fielded
from game.campaign.run import Site
from game.core.view import View
from game.model.scene import BARRED_DOOR, TILES, Scene
from game.model.values import Cell
from game.rulesets import begin
from game.text.prose import Line
from game.ui.fight.board import Board, Overlay
from game.ui.fight.layout import draw_header
from game.ui.keys import DIRECTIONS, as_direction
from game.ui.road.choice_lists import choices_of, items_of, open_kit
from game.ui.road.overview import draw_party, standing
from game.ui.road.state import RoadState
from game.ui.widgets.canvas import Box, Canvas, rows_of
from game.ui.widgets.menu import choose
from game.ui.widgets.page import Page

CHEST = "&"
_LOG_ROWS = 3
_FORCING = ("force_chest", "force_door", "unbar")


class SiteView:
    def __init__(self, road: RoadState, site: Site) -> None:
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
        tile = exploring.ground(self.journey).tiles.get(cell)
        if cell != site.at:
            self.road.take(campaign.walk(self.journey, cell))
        if cell in site.chests or tile == BARRED_DOOR:
            self._offer_forcing()

    def _offer_forcing(self) -> bool:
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
            elif (x + dx, y + dy) in exploring.ground(self.journey).tiles:
                self.cursor = (x + dx, y + dy)
        elif self.cursor and command in ("confirm", "move"):
            self.go(self.cursor)
        elif self.cursor and command in ("back", "undo"):
            self.cursor = None
        elif command in ("move", "look"):
            self.cursor = self.site.at
        elif command == "orders":
            if not self._do("explore"):
                self.road.app.tell(self.road.say("road-explored"))
        elif command == "approach":
            walked = self._do("to_chest", "to_door")
            if not self._offer_forcing() and not walked:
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

    def _focus(self) -> None:
        """Once nobody is left to focus, the same key leads to the spells."""
        mages = choices_of(self.road, ["focus"])
        if mages:
            self.road.take(mages[0])
        elif any(member.known for member in self.journey.run.party):
            open_kit(self.road)

    def _scene(self) -> View:
        """The hero alone on the ground, as the board wants them."""
        site = self.site
        if self._view is None or self._view.field.rows != site.rows:
            hero = fielded(self.journey.run.hero, site.at)
            with begin(Scene(rules=self.journey.book.rules, map=site.rows, fighters=(hero,)), 0) as battle:
                self._view = battle.view()
        (sheet,) = self._view.fighters.values()
        return structs.replace(self._view, fighters={sheet.id: structs.replace(sheet, at=site.at)})

    @property
    def _can_focus(self) -> bool:
        return any(choice.kind == "focus" for choice in campaign.kit_choices(self.journey))

    def _notes(self) -> list[Line]:
        say, app = self.road.say, self.road.app
        if self.cursor:
            return [Line(self._under_cursor(self.cursor))]
        notes = [Line(say("road-goal-find" if self.site.foes else "road-goal-done"), tone="heading")]
        if self._can_focus and self.site.foes:
            notes.append(Line(say("road-focus-first", key=app.key("cast")), tone="magic"))
        return [*notes, Line(""), Line(say("road-legend"), tone="quiet")]

    def _under_cursor(self, cell: Cell) -> str:
        say = self.road.say
        if cell not in self.site.seen:
            return say("road-unseen")
        return say("road-chest") if cell in self.site.chests else say.word(TILES[self.site.rows[cell[1]][cell[0]]])

    def draw(self, canvas: Canvas) -> None:
        journey, site, say = self.journey, self.site, self.road.say
        if journey.run.news is not self._logged:
            self._logged, self.log = journey.run.news, self.log[-20:] + news_lines(say, journey.run.news)
        draw_header(canvas, self.road.place_name(), standing(say, journey))
        top = draw_party(canvas, 1, 1, say, journey)
        view = self._scene()
        overlay = Overlay(view.standing()[0].id, self.cursor, site.at, known=site.seen, lit=exploring.in_sight(journey))
        overlay.signs = {chest: (CHEST + " ", "heading") for chest in site.chests if chest != site.at}
        height = min(view.field.height + 2, canvas.height - top - _LOG_ROWS - 1)
        frame = Box(0, top, view.field.width * 2 + 3, height)
        self.board.draw(canvas, frame, say, view, overlay)
        side = Box(frame.width + 1, top + 1, canvas.width - frame.width - 1, height - 1)
        canvas.lines(side, self._notes())
        log = Box(1, top + height, canvas.width - 2, canvas.height - top - height - 1)
        canvas.rows(log, rows_of(self.log, log.width)[-log.height :])

    def keys(self) -> list[tuple[str, str]]:
        if self.cursor:
            return [("confirm", "go"), ("back", "back")]
        return [
            ("orders", "explore"), *[("cast", "focus")] * self._can_focus, ("confirm", "actions"), ("gear", "gear"),
            ("approach", "to-chest"), ("move", "travel"), ("help", "help"), ("back", "menu"),
        ]  # fmt: skip
