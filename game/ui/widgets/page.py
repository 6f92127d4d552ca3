"""A page of text that scrolls."""

from collections.abc import Callable, Iterable, Sequence

from game.text.prose import Line
from game.ui.app import App, Screen
from game.ui.widgets.canvas import Box, Canvas, rows_of

_WIDEST = 110


def spoken(lines: Iterable[Line]) -> list[str]:
    return [line.flat for line in lines]


class Page(Screen):
    def __init__(self, app: App, title: str, lines: Sequence[Line], then: Callable[[], object] | None = None) -> None:
        super().__init__(app)
        self.title, self.lines, self.then = title, lines, then
        self.top = 0
        self._height = self._rows = 1

    def draw(self, canvas: Canvas) -> None:
        width = min(canvas.width, _WIDEST) - 4
        rows = rows_of(self.lines, width)
        self._height, self._rows = canvas.height - 3, len(rows)
        self.top = max(0, min(self.top, self._rows - self._height))
        canvas.rule(0, 0, canvas.width, self.title)
        canvas.rows(
            Box((canvas.width - width) // 2, 1 + (len(rows) < self._height), width, self._height), rows[self.top :]
        )
        canvas.rule(0, canvas.height - 2, canvas.width, self.say("ui-scroll") if self._more else "")
        canvas.focus = ((canvas.width - width) // 2 - 1, 1 + (len(rows) < self._height))
        scroll = [("↑↓", "scroll"), ("page_down", "page")] if self._rows > self._height else []
        self.key_bar(canvas, [*scroll, ("confirm", "continue") if self.then else ("back", "back")])

    @property
    def _more(self) -> bool:
        return self.top + self._height < self._rows

    def command(self, command: str) -> None:
        steps = {"north": -1, "south": 1, "page_up": -self._height, "page_down": self._height}
        steps |= {"northwest": -self._rows, "southwest": self._rows}
        if command in steps:
            self.top = max(0, self.top + steps[command])
        elif command in ("back", "confirm", "undo", "help"):
            self.close()

    def close(self) -> None:
        super().close()
        if self.then:
            self.then()

    def speak(self) -> list[str]:
        return [self.title, *spoken(self.lines), self.say("text-continue")]
