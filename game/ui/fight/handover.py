"""A screen that shows nothing but who should be looking."""

from collections.abc import Callable

from game.text.prose import Line
from game.ui.app import App, Screen
from game.ui.widgets.canvas import Box, Canvas


class Handover(Screen):
    hides_the_past = True

    def __init__(
        self,
        app: App,
        text: str,
        then: Callable[[], object],
        back: Callable[[], object] | None = None,
        warning: str = "",
    ) -> None:
        super().__init__(app)
        self.text, self.then, self.back, self.warning = text, then, back, warning

    def draw(self, canvas: Canvas) -> None:
        for offset, row in enumerate(self.text.split("\n")):
            canvas.centre(canvas.height // 2 - 2 + offset * 2, row, "plain" if offset else "heading")
        if self.warning:
            canvas.lines(Box(4, canvas.height // 2 + 3, canvas.width - 8, 4), [Line(self.warning, tone="grave")])
        self.key_bar(canvas, [("next", "ready"), ("back", "menu" if self.back else "back")])
        canvas.button(Box(0, 0, canvas.width, canvas.height - 1), lambda: self.command("next"))

    def key(self, name: str) -> None:
        # Not Enter: one press too many on sealing would open the next player's screen.
        if name != "enter":
            super().key(name)

    def command(self, command: str) -> None:
        if command in ("next", "confirm"):
            self.close()
            self.then()
        elif command == "back":
            (self.back or self.close)()

    def speak(self) -> list[str]:
        return [self.text.split("\n")[0], *filter(None, [self.warning]), self.say("text-continue")]

    def hear(self, line: str) -> None:
        self.command("confirm")
