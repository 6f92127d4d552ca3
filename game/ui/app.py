"""The stack of screens that a driver runs."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import islice
from secrets import randbelow

import numpy as np
from tcod.console import Console

from game.model.errors import BadInput
from game.records.settings import Settings, save_settings
from game.text.cells import cells
from game.text.language import LANGUAGES, Language
from game.text.names import fold, vocabulary
from game.text.prose import Line
from game.ui.drivers.lookalikes import plain_signs
from game.ui.glyphs import sign_of
from game.ui.keys import command_of, is_foreign, key_name
from game.ui.palettes import palette
from game.ui.program import LEAST_HEIGHT, LEAST_WIDTH, Click, Hover, Input, Key, Paste, Wheel
from game.ui.widgets.canvas import Box, Canvas, rows_of

_CHORES_A_TICK = 6


def fresh_seed() -> int:
    return randbelow(1_000_000)


class Screen:
    """`draw` and the input methods serve the terminal and the window; `busy` and what follows it, the text mode."""

    takes_text = False
    save_elsewhere: Callable[[], object] | None = None
    hides_the_past = False  # in the text mode, what was written before it is another player's secret

    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def say(self) -> Language:
        return self.app.say

    @property
    def patience(self) -> float | None:
        return None

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def key(self, name: str) -> None:
        self.command(self.app.command_of(name))

    def paste(self, paste: Paste) -> None:
        """Only a text box takes one: as keys, a few lines of chat could play a fight out."""

    def command(self, command: str) -> None:
        if command == "back":
            self.close()

    def point(self, event: Click | Hover) -> None:
        if isinstance(event, Click) and event.right:
            self.command("back")

    def wheel(self, down: bool) -> None:
        self.command("south" if down else "north")

    def tick(self, seconds: float) -> None:
        pass

    def tick_covered(self, seconds: float) -> None:
        pass

    @property
    def busy(self) -> bool:
        """It has more to do before it needs an answer."""
        return False

    def news(self) -> list[str]:
        """What has happened since it was last asked."""
        return []

    def keep(self) -> bool:
        """Saves its game and says whether it has one, or raises BadInput."""
        return False

    def speak(self) -> list[str]:
        raise NotImplementedError

    def hear(self, line: str) -> None:
        self.close()

    def close(self) -> None:
        self.app.remove(self)

    def key_bar(self, canvas: Canvas, entries: Sequence[tuple[str, str]]) -> None:
        """Each is a command and its caption, and can be clicked. When room is short, those near the end go."""
        named = [(command, self.app.key(command), self.say(f"key-{word}")) for command, word in entries]
        while len(named) > 2 and sum(cells(key + caption) + 3 for _, key, caption in named) > canvas.width + 1:
            del named[-3]
        x, y = 1, canvas.height - 1
        for command, key, caption in named:
            end = canvas.put(canvas.put(x, y, key, "heading") + 1, y, caption, "quiet")
            canvas.button(Box(x, y, end - x, 1), partial(self.command, command))
            x = end + 2


class App:
    def __init__(self, settings: Settings, say: Language) -> None:
        self.settings, self.say = settings, say
        self.screens: list[Screen] = []
        self.notice: Line | None = None  # shown over any screen until the next key
        self.clipboard = ""
        self.cursor: tuple[int, int] | None = None
        self.saved = False  # by the last `keep`
        self.lost: BadInput | None = None  # why a game was left unsaved
        self.steps_open = 0  # above 0 after an interruption, the game may be half changed
        self.spoken = False  # in the text mode
        self.chores: Iterator[object] | None = None  # small steps that get things ready, taken between keys
        self._answering = True  # the next picture is the first, or answers an input
        self._buttons: list[tuple[Box, Callable[[], object]]] = []

    @property
    def done(self) -> bool:
        return not self.screens

    @property
    def patience(self) -> float | None:
        return None if not self.screens else 0 if self.chores else self.screens[-1].patience

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)

    def remove(self, screen: Screen) -> None:
        """With every screen above it."""
        if screen in self.screens:
            del self.screens[self.screens.index(screen) :]

    def key(self, command: str) -> str:
        return key_name(self.settings, command)

    def command_of(self, key: str) -> str:
        return command_of(self.settings, key)

    def means(self, line: str, word: str) -> bool:
        """Whether a typed line is one of the text mode's own words, in either language."""
        return any(fold(line) in vocabulary(code)["text_mode"][word] for code in LANGUAGES)

    def tell(self, text: str) -> None:
        self.notice = Line(text, tone="good")

    @contextmanager
    def forgiving(self) -> Iterator[None]:
        """Bad input becomes a notice, and the screen stays as it was."""
        self.steps_open += 1
        try:
            yield
        except BadInput as error:
            self.notice = Line(self.say.error(error), tone="grave")
        self.steps_open -= 1

    def keep(self) -> None:
        """Saves every game that is open, or raises BadInput."""
        self.saved = False
        for screen in self.screens:
            self.saved |= screen.keep()

    def keep_settings(self) -> None:
        with self.forgiving():
            save_settings(self.settings)

    def handle(self, event: Input) -> None:
        screen, self._answering = self.screens[-1], True
        if not isinstance(event, Hover | Paste) or (isinstance(event, Paste) and screen.takes_text):
            self.notice = None
        with self.forgiving():
            match event:
                case Key(name=name, place=place) if not screen.takes_text and is_foreign(self.settings, name):
                    if place:
                        screen.key(place)
                    elif place is None and name.isalpha():
                        raise BadInput("ui-layout", letter=name)
                    else:
                        screen.key(name)
                case Key(name=name):
                    screen.key(name)
                case Paste():
                    screen.paste(event)
                case Wheel(down=down):
                    screen.wheel(down)
                case Click(right=False) if press := self._button_at(event):
                    self._buttons = []  # they belong to a picture that this press outdates
                    press()
                case _:
                    screen.point(event)
        if isinstance(event, Key):
            self._buttons = []

    def _button_at(self, click: Click) -> Callable[[], object] | None:
        return next((press for box, press in self._buttons if box.holds(click.x, click.y)), None)

    def tick(self, seconds: float) -> None:
        top, answering, self._answering = self.screens[-1], self._answering, False
        if self.chores and not answering and len([*islice(self.chores, _CHORES_A_TICK)]) < _CHORES_A_TICK:
            self.chores = None
        with self.forgiving():
            for screen in self.screens[:-1]:
                screen.tick_covered(seconds)
            top.tick(seconds)
        if self.screens and self.screens[-1] is not top:
            self._buttons = []

    def draw(self, console: Console) -> None:
        canvas = Canvas(console, palette(self.settings.palette))
        if canvas.width < LEAST_WIDTH or canvas.height < LEAST_HEIGHT:
            plea = self.say("ui-too-small", width=LEAST_WIDTH, height=LEAST_HEIGHT)
            canvas.lines(Box(0, 0, canvas.width, canvas.height), [Line(plea)])
        else:
            self.screens[-1].draw(canvas)
            if self.notice:
                self._draw_notice(canvas, self.notice)
        self._buttons, self.cursor = canvas.buttons, canvas.focus
        if self.settings.ascii:
            _to_ascii(console)

    def _draw_notice(self, canvas: Canvas, notice: Line) -> None:
        rows = rows_of([notice], canvas.width - 4)[: canvas.height - 4]
        box = Box(0, canvas.height - len(rows) - 3, canvas.width, len(rows) + 2)
        for y in range(box.y, box.y + box.height):
            canvas.blank(y)
        canvas.frame(box)
        canvas.rows(Box(2, box.y + 1, canvas.width - 4, len(rows)), rows)
        canvas.focus = (1, box.y + 1)


def _to_ascii(console: Console) -> None:
    for code in np.unique(console.ch[console.ch > 127]).tolist():
        sign = sign_of(code)
        if (plain := plain_signs(sign)) != sign:
            console.ch[console.ch == code] = ord(plain)
