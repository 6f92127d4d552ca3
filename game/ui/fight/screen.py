"""A fight as it is played."""

from collections.abc import Callable

from game.model import orders as o
from game.model.events import Event
from game.model.values import Cell
from game.records.match import Match
from game.text.chances import percent
from game.text.prose import Line, Narrator
from game.text.sheets import fighter_sheet
from game.ui.app import App, Screen
from game.ui.fight.aiming import Aim
from game.ui.fight.board import Board
from game.ui.fight.director import Director
from game.ui.fight.draft import Draft
from game.ui.fight.handover import Handover
from game.ui.fight.help import show_help
from game.ui.fight.hints import Hints
from game.ui.fight.ordering import Ordering
from game.ui.fight.picture import Picture
from game.ui.fight.playback import Playback
from game.ui.fight.risk import Risk
from game.ui.fight.text_mode import TextMode
from game.ui.keys import DIRECTIONS
from game.ui.program import Click, Hover
from game.ui.screens.rulebook import LogPage
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.menu import MenuItem, choose
from game.ui.widgets.page import Page

_FRAME = 1 / 30


class FightScreen(Screen):
    """`then` is called once the fight is over and has been seen to end; `pause` opens the menu of whoever runs it."""

    def __init__(
        self,
        app: App,
        match: Match,
        then: Callable[[], object],
        pause: Callable[["FightScreen"], object],
        clock: int = 0,
    ) -> None:
        super().__init__(app)
        self.match, self.then, self.pause = match, then, pause
        self.director = Director(match, clock)
        self.playback = Playback(Narrator(self.say, match.seed, self.director.hotseat), match.battle.view())
        if about := self.say.pick(match.scene.about):
            self.playback.note(Line(about))
        self.playback.play(match.events, match.battle.view(), "off")
        self.picture, self.risk = Picture(self), Risk(self.say)
        self.ordering: Ordering | None = None
        self.looking: Aim | None = None
        self.hovered: Cell | None = None
        self.lingering = False  # in hotseat both read the round before either is sent away
        self.players: dict[str, str] = {}  # who leads each side, where that isn't just the side's name
        hints = Hints(app)
        self.coach: Callable[[], Line | None] = lambda: hints.for_draft(self.ordering.draft if self.ordering else None)
        self.autosaves = True
        self.hurried = False  # rounds are not animated
        self.text_mode = TextMode(self)

    @property
    def patience(self) -> float | None:
        if self.director.thinking and not self.playback.busy:
            return 0
        if self.playback.busy or not (self.ordering or self.lingering or self.match.over):
            return _FRAME
        return self.risk.lull.patience or (0.25 if self.director.clock and self.ordering else None)

    @property
    def watched(self) -> bool:
        """Computers lead every side."""
        return not self.match.human_sides

    def player(self, side: str) -> str:
        return self.players.get(side) or self.say.word(side)

    def tick_covered(self, seconds: float) -> None:
        if self.ordering:
            self.director.time_left -= seconds

    def tick(self, seconds: float) -> None:
        self.playback.tick(seconds)
        self.tick_covered(seconds)
        if self.ordering and self.director.clock and self.director.time_left <= 0:
            if not (self.director.hotseat and self.ordering.draft.sealed):  # the other side mustn't know yet
                self.playback.note(Line(self.say("fight-too-slow"), tone="quiet"))
            self.commit(self.director.too_slow())
        for _ in range(3):  # a new round, the AI's orders, the player's turn
            if self.app.screens[-1] is self and not (self.playback.busy or self.lingering or self.match.over):
                self._proceed()
        self.risk.tick(seconds, self.ordering)

    def _proceed(self) -> None:
        director, battle = self.director, self.match.battle
        if not battle.pending:
            self._show(self.match.next_round())
        elif director.thinking and (events := director.think()):
            self._reveal(events)
        elif self.ordering is None and (asked := director.asked()):
            if side := director.handover_to():
                self._hand_over(self.say("fight-handover", player=self.player(side)), lambda: director.seat(side))
            elif asked[0].question == "fate":
                self._offer_fate(asked[0])
            else:
                self._ask(asked)

    def change_of_command(self) -> None:
        """After a side has been handed to the AI, or taken back."""
        self.ordering, self.director = None, Director(self.match, self.director.clock)

    def _hand_over(self, text: str, then: Callable[[], object]) -> None:
        self.looking = self.hovered = None
        self.picture.board = Board()  # where it was scrolled to would tell where the last player aimed
        self.app.push(Handover(self.app, text, then, lambda: self.pause(self)))

    def _ask(self, asked: list[o.Decision]) -> Draft:
        view = self.match.battle.view(self.match.battle.side_of(asked[0].fighter), position=True)
        if not view.decider(asked[0]).spent and not (self.director.hotseat and asked[0].question == "orders"):
            self.director.seat(view.side)
        self.ordering = Ordering(self.app, Draft(view, asked), self.director.last_orders, self.commit)
        return self.ordering.draft

    def commit(self, chosen: dict[int, o.Orders]) -> None:
        older, self.ordering, time_left = self.ordering, None, self.director.time_left
        self.playback.digest.seen = len(self.playback.digest.lines)
        events = self.director.commit(chosen)
        if older and older.draft.wants_roll and not events and (asked := self.director.asked()):
            self._ask(asked).keep(older.draft)
            self.director.time_left = time_left
        elif events:
            self._reveal(events)

    def _reveal(self, events: list[Event]) -> None:
        if self.director.hotseat and o.Defend in self.match.battle.ruleset.orders and self.director.seated:
            self.director.seated, self.lingering = "", True
            self._hand_over(self.say("fight-reveal"), lambda: self._show(events))
        else:
            self._show(events)

    def _show(self, events: list[Event]) -> None:
        self.picture.scrolled = 0
        speed = "off" if self.app.spoken or self.hurried else self.app.settings.animation
        self.playback.play(events, self.match.battle.view(), speed)

    def _offer_fate(self, decision: o.Decision) -> None:
        view = self.playback.view
        house, who = view.house, view.decider(decision).spec
        chance = percent(self.say, max(0, house.fate_die - house.fate_needs + 1) / house.fate_die)
        items = [
            MenuItem(self.say(key), lambda take=take: self.commit({decision.fighter: (o.Fate(take),)}))  # type: ignore[misc]
            for key, take in (("fight-fate-take", True), ("fight-fate-keep", False))
        ]
        items.append(MenuItem(self.say("fight-menu"), lambda: self.pause(self)))
        about = Line(self.say("fight-fate-about", who=who, needs=house.fate_needs, chance=chance), tone="heading")
        choose(self.app, self.say("fight-fate"), items, [*self.playback.digest.lines[-4:], Line(""), about])

    def command(self, command: str) -> None:
        if self.playback.busy and command == "back" and self.watched:
            self.pause(self)  # there is never a break between rounds to do it in
            return
        if self.playback.busy:
            self.playback.skip()
            self.tick(0)
            if command in ("confirm", "back") or not self.ordering or self.app.screens[-1] is not self:
                return
        aiming = self.ordering is not None and self.ordering.aim is not None
        if command == "help":
            show_help(self.app, self.playback.view)
        elif self.looking:
            self._look(self.looking, command)
        elif self.ordering and aiming:
            self.ordering.command(command)
        elif not self._browse(command):
            self._play(command)

    def _browse(self, command: str) -> bool:
        """What can be done at any time."""
        view = self.playback.view
        if command == "look":
            me = self.ordering.draft.me.id if self.ordering else 0
            sheets = sorted(view.standing(), key=lambda s: (bool(me) and s.side == view.fighters[me].side, s.id))
            self.looking = Aim(view, [sheet.at for sheet in sheets] or [(0, 0)])
        elif command == "log":
            self.app.push(LogPage(self.app, self.playback.log, view.rules))
        elif command in ("page_up", "page_down"):
            self.picture.scroll(-1 if command == "page_down" else 1, whole_pages=True)
        elif command == "back":
            self.pause(self)
        else:
            return False
        return True

    def _play(self, command: str) -> None:
        if self.ordering:
            self.ordering.command(command)
        elif command == "confirm" and self.match.over:
            self.close()
            self.then()
        elif command == "confirm":
            self.lingering = False

    def _look(self, looking: Aim, command: str) -> None:
        if command in DIRECTIONS:
            looking.nudge(*DIRECTIONS[command])
        elif command in ("next", "previous"):
            looking.hop(1 if command == "next" else -1)
        elif command in ("confirm", "look"):
            self.show_sheet(looking.cursor)
        elif command in ("back", "undo"):
            self.looking = None

    def show_sheet(self, cell: Cell) -> None:
        view = self.playback.view
        if sheet := view.occupant(cell) or next((s for s in view.fighters.values() if s.at == cell), None):
            title = f"{self.say.name(sheet.spec)} · {self.say.word(sheet.side)}"
            self.app.push(Page(self.app, title, fighter_sheet(self.say, view, sheet)))

    def wheel(self, down: bool) -> None:
        self.picture.scroll(-1 if down else 1)

    def point(self, event: Click | Hover) -> None:
        cell = self.picture.board.cell_at(event.x, event.y)
        aim = self.looking or (self.ordering and self.ordering.aim)
        if isinstance(event, Hover):
            self.hovered = cell
            if aim and cell:
                aim.point(cell)
        elif self.playback.busy or (not self.ordering and not self.looking and not event.right):
            self.command("confirm")
        elif event.right and aim:
            self.command("back")
        elif cell and (event.right or self.looking):
            self.show_sheet(cell)
        elif cell and self.ordering:
            self.ordering.click(cell)

    def key(self, name: str) -> None:
        self.hovered = None
        self.risk.postpone()
        super().key(name)

    def draw(self, canvas: Canvas) -> None:
        self.picture.draw(canvas)

    @property
    def busy(self) -> bool:
        return not (self.ordering or self.lingering or self.match.over)

    def news(self) -> list[str]:
        return self.text_mode.news()

    def keep(self) -> bool:
        self.match.on_decision()
        return self.autosaves

    def speak(self) -> list[str]:
        return self.text_mode.speak()

    def hear(self, line: str) -> None:
        self.text_mode.hear(line)
