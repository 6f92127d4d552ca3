"""Watching a recorded fight."""

from collections.abc import Callable
from functools import partial

from game.model.errors import BadInput
from game.records.match import Match
from game.referee.bulletin import aligned, status_table
from game.text.prose import Narrator
from game.ui.app import App, Screen
from game.ui.fight.board import Board
from game.ui.fight.layout import draw_header, draw_log, lay_out
from game.ui.fight.picture import scene_title
from game.ui.fight.playback import Playback
from game.ui.fight.roster import Roster
from game.ui.fight.seen import seen_orders
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.menu import MenuItem, choose
from game.ui.widgets.page import Page, spoken
from game.ui.widgets.prompt import Prompt


class ReplayScreen(Screen):
    """Shows what was recorded and runs no rule, so a change in the rules can't spoil it.

    `play_on` gets the match, rewound, when the watcher takes a side over.
    """

    def __init__(self, app: App, match: Match, play_on: Callable[[Match], object]) -> None:
        super().__init__(app)
        self.match, self.play_on, self.board = match, play_on, Board()
        self.scrolled, self.running = 0, False
        self.go(0)

    def go(self, number: int, animate: bool = False) -> None:
        """To the end of that round; 0 is the start."""
        match = self.match
        self.number, self.scrolled = max(0, min(number, len(match.rounds))), 0
        self.seen = seen_orders(match, self.number)
        narrator = Narrator(self.say, match.seed + self.number, reveal=True)
        if not self.number:
            self.playback = Playback(narrator, match.view_after(0))
            return
        round_, after = match.rounds[self.number - 1], match.view_after(self.number)
        with match.battle_at(round_.start) as battle:
            self.playback = Playback(narrator, battle.view())
        for line in narrator.tell_all(round_.rulings, after):
            self.playback.note(line)
        self.playback.play(
            round_.events, after, self.app.settings.animation if animate and not self.app.spoken else "off"
        )

    @property
    def patience(self) -> float | None:
        return 1 / 30 if self.playback.busy else 0.8 if self.running else None

    def tick(self, seconds: float) -> None:
        if self.playback.busy:
            self.playback.tick(seconds)
        elif self.running and seconds > 0.5:
            self.running = self.number + 1 < len(self.match.rounds)
            self.go(self.number + 1, animate=True)

    def command(self, command: str) -> None:
        was_running, self.running = self.running, False
        steps = {"west": self.number - 1, "northwest": 0, "southwest": len(self.match.rounds)}
        if command in steps:
            self.go(steps[command])
        elif command == "east" or (command == "confirm" and not was_running):
            if self.playback.busy:
                self.playback.skip()
            elif self.number < len(self.match.rounds):
                self.go(self.number + 1, animate=True)
            self.running = command == "confirm" and self.number < len(self.match.rounds)
        elif command in ("north", "south", "page_up", "page_down"):
            self.scrolled = max(0, self.scrolled + {"north": 1, "south": -1, "page_up": 6, "page_down": -6}[command])
        elif command == "approach":
            self.app.push(Prompt(self.app, self.say("save-jump", n=len(self.match.rounds)), self._jump))
        elif command == "attack":
            self._take_over()
        elif command == "log":
            self.app.push(Page(self.app, self.say("log-round", round=self.number), self.playback.log))
        else:
            super().command(command)

    def _jump(self, text: str) -> None:
        if not (text.isascii() and text.isdigit() and len(text) < 6 and int(text) <= len(self.match.rounds)):
            raise BadInput("error-range", found=text, least=0, most=len(self.match.rounds))
        self.go(int(text))

    def _take_over(self) -> None:
        match, say = self.match.rewound(self.number), self.say
        if match.battle.over:
            raise BadInput("save-over")

        def start(leaders: dict[str, str]) -> None:
            match.lead(leaders)
            self.play_on(match)

        sides, opponent = match.scene.sides, self.app.settings.opponent
        own = {side: next(f.ai for f in match.scene.fighters if f.side == side) or opponent for side in sides}
        items = [MenuItem(say("setup-lead", side=say.word(side)), partial(start, own | {side: ""})) for side in sides]
        items.append(MenuItem(say("title-hotseat"), partial(start, dict.fromkeys(sides, ""))))
        choose(self.app, say("save-take-over", n=self.number + 1), items)

    def _place(self) -> str:
        return self.say("save-replay-at", n=self.number, of=len(self.match.rounds))

    def draw(self, canvas: Canvas) -> None:
        view, overlay = self.playback.frame()
        layout, say = lay_out(canvas, view), self.say
        overlay.focus = overlay.focus or next((sheet.at for sheet in view.standing()), None)
        draw_header(canvas, scene_title(say, self.match.scene), self._place())
        self.board.draw(canvas, layout.board, say, view, overlay, layout.cell)
        Roster(self.app, say, view, self.seen).draw(canvas, layout.roster._replace(height=layout.board.height))
        log = layout.log._replace(y=layout.log.y - 3, height=layout.log.height + 3)
        self.scrolled = draw_log(canvas, log, self.playback.log, self.scrolled, say("fight-earlier"))
        keys = [
            ("←→", "step"),
            ("confirm", "stop" if self.running else "run"),
            ("approach", "jump"),
            ("attack", "take-over"),
        ]
        self.key_bar(canvas, [*keys, ("↑↓", "scroll"), ("back", "back")])

    def speak(self) -> list[str]:
        status = aligned(status_table(self.say, self.playback.view))
        return [self._place(), *spoken(self.playback.log), *status, self.say("text-replay")]

    def hear(self, line: str) -> None:
        if self.app.means(line, "back"):
            self.close()
        elif self.app.means(line, "play"):
            self._take_over()
        elif line:
            self._jump(line)
        else:
            self.go(self.number + 1)
