"""A screen for typing or pasting text."""

import unicodedata
from collections.abc import Callable, Sequence

from game.text.language import is_control
from game.text.prose import Line
from game.ui.app import App, Screen
from game.ui.widgets.canvas import Box, Canvas, rows_of
from game.ui.widgets.page import spoken

_LONGEST = 20_000


class Prompt(Screen):
    """`take` may refuse the text with BadInput; it then stays here to be corrected."""

    def __init__(
        self, app: App, title: str, take: Callable[[str], object], text: str = "", about: Sequence[Line] = (),
        many_lines: bool = False,
    ) -> None:  # fmt: skip
        super().__init__(app)
        self.title, self.take, self.about, self.many_lines = title, take, about, many_lines
        self.text = "" if app.spoken else text
        self.caret = len(self.text)

    def key(self, name: str) -> None:
        before, after = self.text[: self.caret], self.text[self.caret :]
        match name:
            case "escape":
                self.close()
            case "enter" if not self.many_lines:
                self.command("confirm")
            case "tab":
                self.command("confirm")
            case "backspace":
                self.text, self.caret = before[:-1] + after, len(before[:-1])
            case "delete":
                self.text = before + after[1:]
            case "left" | "right":
                self.caret = max(0, min(len(self.text), self.caret + (1 if name == "right" else -1)))
            case "home" | "up":
                self.caret = max(0, before.rfind("\n") + (name == "home"))
            case "end" | "down":
                start = self.caret + (name == "down")
                self.caret = end if (end := self.text.find("\n", start)) >= 0 else len(self.text)
            case _ if len(self.text) < _LONGEST and (name == "enter" or (len(name) == 1 and not is_control(name))):
                before = unicodedata.normalize("NFC", before + ("\n" if name == "enter" else name))
                self.text, self.caret = before + after, len(before)

    def command(self, command: str) -> None:
        if command in ("confirm", "next"):
            self._hand_over()
        else:
            super().command(command)

    def _hand_over(self) -> None:
        self.take(self.text.strip())
        if self in self.app.screens:
            self.app.screens.remove(self)  # only this one: `take` may have opened the next

    def draw(self, canvas: Canvas) -> None:
        width = canvas.width - 6
        canvas.rule(0, 0, canvas.width, self.title)
        about = rows_of(self.about, width + 2)[: canvas.height // 2]
        canvas.rows(Box(2, 1, width + 2, len(about)), about)
        box = Box(1, len(about) + 1, width + 4, canvas.height - len(about) - 3 if self.many_lines else 3)
        canvas.frame(box)
        marked = self.text[: self.caret] + "\0" + self.text[self.caret :]
        rows = [line[i : i + width] for line in marked.split("\n") for i in range(0, len(line) or 1, width)]
        here = next(index for index, row in enumerate(rows) if "\0" in row)
        first = max(0, here - box.height + 3)
        for offset, row in enumerate(rows[first : first + box.height - 2]):
            canvas.put(3, box.y + 1 + offset, row.replace("\0", ""), "bright")
        column = rows[here].index("\0")
        canvas.put(3 + column, box.y + 1 + here - first, rows[here][column + 1 : column + 2] or "_", "bright", "chosen")
        canvas.rule(0, canvas.height - 2, canvas.width)
        self.key_bar(canvas, [("next" if self.many_lines else "confirm", "done"), ("back", "back")])

    def speak(self) -> list[str]:
        if self.text:
            return []
        return [self.title, *spoken(self.about), self.say("text-lines" if self.many_lines else "text-line")]

    def hear(self, line: str) -> None:
        if self.app.means(line, "back"):
            return self.close()
        self.text += line + "\n"
        if not self.many_lines or not line:
            try:
                self._hand_over()
            finally:
                self.text = ""
        return None
