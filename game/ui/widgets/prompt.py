"""A screen for typing or pasting text."""

import re
import unicodedata
from collections.abc import Callable, Sequence

from game.model.errors import BadInput
from game.text.cells import cells, cut, signs
from game.text.language import is_control
from game.text.prose import Line
from game.ui.app import App, Screen
from game.ui.program import Paste
from game.ui.widgets.canvas import Box, Canvas, rows_of
from game.ui.widgets.page import spoken

_LONGEST = 20_000
_LONGEST_SIGN = 32  # code points


def _first_word(text: str) -> str:
    found = re.match(r"\W*\w*", text)
    return found[0] if found else ""


def _rows(line: str, width: int) -> list[str]:
    rows = [cut(line[: width * _LONGEST_SIGN], width) or line[:1]]
    while line := line[len(rows[-1]) :]:
        rows.append(cut(line[: width * _LONGEST_SIGN], width) or line[:1])
    return rows


class Prompt(Screen):
    """`take` may refuse the text with BadInput; it then stays here to be corrected. `put_by` gets it on Escape."""

    takes_text = True

    def __init__(
        self, app: App, title: str, take: Callable[[str], object], text: str = "", about: Sequence[Line] = (),
        many_lines: bool = False, put_by: Callable[[str], object] | None = None,
    ) -> None:  # fmt: skip
        super().__init__(app)
        self.title, self.take, self.about, self.many_lines = title, take, about, many_lines
        self.text = "" if app.spoken else text
        self.caret, self._put_by = len(self.text), put_by

    def key(self, name: str) -> None:
        before, after = self.text[: self.caret], self.text[self.caret :]
        last, first = "".join(signs(before[-_LONGEST_SIGN:])[-1:]), "".join(signs(after[:_LONGEST_SIGN])[:1])
        if name.startswith("word_"):
            last, first = _first_word(before[::-1])[::-1], _first_word(after)
        match name.removeprefix("word_"):
            case "escape":
                self.close()
            case "enter" if not self.many_lines:
                self.command("confirm")
            case "tab":
                self.command("confirm")
            case "backspace":
                self.text, self.caret = before.removesuffix(last) + after, self.caret - len(last)
            case "delete":
                self.text = before + after.removeprefix(first)
            case "left":
                self.caret -= len(last)
            case "right":
                self.caret += len(first)
            case "home" | "up":
                self.caret = max(0, before.rfind("\n") + (name == "home"))
            case "end" | "down":
                start = self.caret + (name == "down")
                self.caret = end if (end := self.text.find("\n", start)) >= 0 else len(self.text)
            case _ if name == "enter" or (len(name) == 1 and not is_control(name)):
                self._insert("\n" if name == "enter" else name)

    def paste(self, paste: Paste) -> None:
        self._insert(paste.text if self.many_lines else paste.text.strip("\n").replace("\n", " "))
        # One line and Enter may be a quick typist on a slow link.
        if paste.guessed and not self.many_lines and paste.text.endswith("\n") and paste.text.count("\n") == 1:
            self._hand_over()

    def _insert(self, text: str) -> None:
        if len(self.text) + len(text) > _LONGEST:
            raise BadInput("error-long", most=_LONGEST)
        before = unicodedata.normalize("NFC", self.text[: self.caret] + text)
        self.text, self.caret = before + self.text[self.caret :], len(before)

    def close(self) -> None:
        super().close()
        if self._put_by and (self.text or not self.app.spoken):
            self._put_by(self.text)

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
        rows = [row for line in marked.split("\n") for row in _rows(line, width)]
        here = next(index for index, row in enumerate(rows) if "\0" in row)
        first = max(0, here - box.height + 3)
        for offset, row in enumerate(rows[first : first + box.height - 2]):
            canvas.put(3, box.y + 1 + offset, row.replace("\0", ""), "bright")
        before, _, after = rows[here].partition("\0")
        canvas.focus = (3 + cells(before), box.y + 1 + here - first)
        canvas.put(*canvas.focus, "".join(signs(after)[:1]) or "_", "bright", "chosen")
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
