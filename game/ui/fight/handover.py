"""A screen that shows nothing but who should be looking."""

from collections.abc import Callable

from game.ui.app import App, Screen
from game.ui.widgets.canvas import Box, Canvas


class Handover(Screen):
    def __init__(
        self, app: App, text: str, then: Callable[[], object], back: Callable[[], object] | None = None
    ) -> None:
        super().__init__(app)
        self.text, self.then, self.back = text, then, back

    def draw(self, canvas: Canvas) -> None:
        for offset, row in enumerate(self.text.split("\n")):
            canvas.centre(canvas.height // 2 - 2 + offset * 2, row, "plain" if offset else "heading")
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
        # Lines can't be taken back, so the last player's are pushed out of sight.
        return [*[""] * 60, self.text.split("\n")[0], self.say("text-continue")]

    def hear(self, line: str) -> None:
        self.command("confirm")
