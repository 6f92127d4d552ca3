"""A fight as it is played."""

from collections.abc import Callable

from game.model import orders as o
from game.model.events import Event, Revealed
from game.model.values import Cell
from game.records.match import Match
from game.text.chances import percent
from game.text.prose import Line, Narrator
from game.ui.app import App, Screen
from game.ui.fight.aiming import Aim
from game.ui.fight.board import Board
from game.ui.fight.director import Director, Seat
from game.ui.fight.draft import Draft
from game.ui.fight.handover import Handover
from game.ui.fight.help import show_help
from game.ui.fight.hints import Hints
from game.ui.fight.ordering import Ordering
from game.ui.fight.picture import Picture
from game.ui.fight.playback import Playback
from game.ui.fight.risk import RiskLines
from game.ui.fight.state import FightState
from game.ui.fight.text_mode import TextMode
from game.ui.keys import DIRECTIONS, as_direction
from game.ui.program import Click, Hover
from game.ui.screens.rulebook import LogPage
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.menu import MenuItem, choose
from game.ui.widgets.page import Page

_FRAME = 1 / 30
_DIGITS = tuple("123456789")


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
        director = Director(match, clock)
        playback = Playback(Narrator(self.say, match.seed, director.hotseat), match.battle.view())
        if about := self.say.pick(match.scene.about):
            playback.note(Line(about))
        playback.play(match.events, match.battle.view(), "off")
        self.state = FightState(match, director, playback, RiskLines(self.say), Hints(app).for_draft)
        self.picture = Picture(app, self.say, self.state)
        self.text_mode = TextMode(app, self.say, self.state, self.commit)
        self.save: Callable[[], object] | None = None
        self.hurried = False  # rounds are not animated
        self._keyed = False  # the picture that answers a key doesn't wait for the AI

    @property
    def patience(self) -> float | None:
        state = self.state
        if state.director.thinking and not state.playback.busy:
            return 0
        if state.playback.busy or not (state.ordering or state.lingering or self.match.over):
            return _FRAME
        if state.ordering and state.ordering.draft.forecasts.busy:
            return 0
        patience = state.risk.patience
        return 0.25 if patience is None and state.director.clock and state.ordering else patience

    def tick_covered(self, seconds: float) -> None:
        if self.state.ordering:
            self.state.director.time_left -= seconds

    def tick(self, seconds: float) -> None:
        state = self.state
        state.playback.tick(seconds)
        self.tick_covered(seconds)
        if state.ordering and state.director.clock and state.director.time_left <= 0:
            if not (state.director.hotseat and state.ordering.draft.sealed):  # the other side mustn't know yet
                state.playback.note(Line(self.say("fight-too-slow"), tone="quiet"))
            self.commit(state.director.too_slow())
        keyed, self._keyed = self._keyed, False
        self.advance(think=not keyed)
        if state.ordering and not keyed:
            state.ordering.draft.forecasts.work()
        hidden = state.looking or (state.ordering and state.ordering.picking is not None)
        state.risk.tick(seconds, None if hidden else state.ordering)

    def advance(self, think: bool) -> None:
        """As far as it can go between two frames."""
        state = self.state
        for step in range(3):  # a new round, one slice of the AI's time, the player's turn
            if self.app.screens[-1] is self and not (state.playback.busy or state.lingering or self.match.over):
                self._proceed(think and step == 1)

    def _proceed(self, think: bool) -> None:
        state = self.state
        director, battle = state.director, self.match.battle
        if not battle.pending:
            self._show(self.match.next_round())
        elif think and director.thinking and (events := director.think()):
            self._reveal(events)
        elif state.ordering is None and (asked := director.asked()):
            if seat := director.handover_to():
                self._hand_over(self.say("fight-handover", player=state.called(*seat)), lambda: self._sit(seat))
            elif asked[0].question == "fate":
                self._offer_fate(asked[0])
            else:
                self._ask(asked)

    def change_of_command(self) -> None:
        """After a side has been handed to the AI, or taken back."""
        state = self.state
        state.ordering, state.director = None, Director(self.match, state.director.clock)

    def _hand_over(self, text: str, then: Callable[[], object]) -> None:
        self.state.looking = self.state.hovered = None
        self.picture.board = Board()  # where it was scrolled to would tell where the last player aimed
        self.app.push(Handover(self.app, text, then, lambda: self.pause(self), self.state.reloaded))

    def _sit(self, seat: Seat) -> None:
        self.state.director.seat(seat)
        self.text_mode.start_afresh()

    def _ask(self, asked: list[o.Decision]) -> Draft:
        state = self.state
        view = self.match.battle.view(self.match.battle.side_of(asked[0].fighter), position=True)
        if not view.decider(asked[0]).spent and not (state.director.hotseat and asked[0].question == "orders"):
            state.director.seat(state.director.seat_of(asked[0]))
        state.ordering = Ordering(self.app, Draft(view, asked), state.director.last_orders, self.commit)
        return state.ordering.draft

    def commit(self, chosen: dict[int, o.Orders]) -> None:
        state = self.state
        older, state.ordering, time_left = state.ordering, None, state.director.time_left
        state.playback.short_log.seen = len(state.playback.short_log.lines)
        events = state.director.commit(chosen)
        if older and older.draft.wants_roll and not events and (asked := state.director.asked()):
            self._ask(asked).keep(older.draft)
            state.director.time_left = time_left
        elif events:
            self._reveal(events)

    def _reveal(self, events: list[Event]) -> None:
        state = self.state
        # Tells are shown to whoever sits down next, in the middle of the round's secret orders.
        if state.director.hotseat and state.director.seated and any(type(event) is Revealed for event in events):
            state.director.seated, state.lingering = None, True
            self._hand_over(self.say("fight-reveal"), lambda: self._show(events))
        else:
            self._show(events)

    def _show(self, events: list[Event]) -> None:
        self.picture.scrolled = 0
        speed = "off" if self.app.spoken or self.hurried else self.app.settings.animation
        self.state.playback.play(events, self.match.battle.view(), speed)

    def _offer_fate(self, decision: o.Decision) -> None:
        view = self.state.playback.view
        house, who = view.house, view.decider(decision).spec
        chance = percent(self.say, max(0, house.fate_die - house.fate_needs + 1) / house.fate_die)
        items = [
            MenuItem(self.say(key), lambda take=take: self.commit({decision.fighter: (o.Fate(take),)}))  # type: ignore[misc]
            for key, take in (("fight-fate-take", True), ("fight-fate-keep", False))
        ]
        items.append(MenuItem(self.say("fight-menu"), lambda: self.pause(self)))
        about = Line(self.say("fight-fate-about", who=who, needs=house.fate_needs, chance=chance), tone="heading")
        choose(self.app, self.say("fight-fate"), items, [*self.state.playback.short_log.lines[-4:], Line(""), about])

    def command(self, command: str) -> None:
        state = self.state
        if state.playback.busy and command == "back" and state.watched:
            self.pause(self)  # there is never a break between rounds to do it in
            return
        if state.playback.busy:
            state.playback.skip()
            self.advance(think=False)
            if command in ("confirm", "back") or not state.ordering or self.app.screens[-1] is not self:
                return
        command = as_direction(command) if state.ordering or state.looking else command
        aiming = state.ordering is not None and (state.ordering.aim is not None or state.ordering.picking is not None)
        if command == "help":
            show_help(self.app, state.playback.view)
        elif command == "zoom":
            self.picture.zoom.toggle()
        elif state.looking:
            self._look(state.looking, command)
        elif state.ordering and aiming:
            state.ordering.command(command)
        elif not self._browse(command):
            self._play(command)

    def _browse(self, command: str) -> bool:
        """What can be done at any time."""
        state = self.state
        view = state.playback.view
        if command == "look":
            me = state.ordering.draft.me.id if state.ordering else 0
            sheets = sorted(view.standing(), key=lambda s: (bool(me) and s.side == view.fighters[me].side, s.id))
            state.looking = Aim(view, [sheet.at for sheet in sheets] or [(0, 0)])
            if state.ordering:
                state.looking.point(state.ordering.quarry().at)
        elif command == "log":
            self.app.push(LogPage(self.app, state.playback.log, view.rules))
        elif command in ("page_up", "page_down", "scroll_up", "scroll_down"):
            self.picture.scroll(-1 if command.endswith("down") else 1, whole_pages=True)
        elif command == "back":
            self.pause(self)
        else:
            return False
        return True

    def _play(self, command: str) -> None:
        state = self.state
        if state.ordering:
            state.ordering.command(command)
        elif command == "confirm" and self.match.over:
            self.close()
            self.then()
        elif command == "confirm":
            state.lingering = False

    def _look(self, looking: Aim, command: str) -> None:
        if command in DIRECTIONS:
            looking.nudge(*DIRECTIONS[command])
        elif command in ("next", "previous", "target"):
            looking.hop(-1 if command == "previous" else 1)
        elif command in ("confirm", "look"):
            self.show_sheet(looking.cursor)
        elif command in ("back", "undo"):
            self.state.looking = None

    def show_sheet(self, cell: Cell) -> None:
        view = self.state.playback.view
        if sheet := view.occupant(cell) or next((s for s in view.fighters.values() if s.at == cell), None):
            title = f"{self.say.name(sheet.spec)} · {self.say.word(sheet.side)}"
            self.app.push(Page(self.app, title, self.state.sheet_lines(self.say, view, sheet)))

    def wheel(self, down: bool) -> None:
        self.picture.scroll(-1 if down else 1)

    def point(self, event: Click | Hover) -> None:
        state = self.state
        cell = self.picture.board.cell_at(event.x, event.y)
        aim = state.looking or (state.ordering and state.ordering.aim)
        if isinstance(event, Hover):
            state.hovered = cell
            if aim and cell:
                aim.point(cell)
        elif state.playback.busy or (not state.ordering and not state.looking and not event.right):
            self.command("confirm")
        elif event.right and (aim or (state.ordering and state.ordering.picking is not None)):
            self.command("back")
        elif cell and (event.right or state.looking):
            self.show_sheet(cell)
        elif cell and state.ordering:
            state.ordering.click(cell)

    def key(self, name: str) -> None:
        self.state.hovered = None
        self.state.risk.postpone()
        self._keyed = True
        if self.state.director.thinking and not self.state.ordering:
            self.advance(think=True)  # the AI may be about to hand over, and the key would be lost
            if self.app.screens[-1] is not self:
                return
        ordering = self.state.ordering
        if ordering and ordering.picking is not None and name in _DIGITS:
            ordering.pick_ability(_DIGITS.index(name))
        else:
            super().key(name)

    def draw(self, canvas: Canvas) -> None:
        self.picture.draw(canvas)
        self.key_bar(canvas, self.picture.keys())

    @property
    def busy(self) -> bool:
        return not (self.state.ordering or self.state.lingering or self.match.over)

    def news(self) -> list[str]:
        return self.text_mode.news()

    def keep(self) -> bool:
        if self.save:
            self.save()
        return bool(self.save)

    def speak(self) -> list[str]:
        return self.text_mode.speak()

    def hear(self, line: str) -> None:
        if self.text_mode.answer(line):
            return
        if self.app.means(line, "back"):
            self.command("back")
        elif self.state.ordering:
            self.text_mode.order(self.state.ordering.draft, line)
        else:
            self.command("confirm")
