"""How the referee's table read the posts, with a way to correct each reading."""

from collections.abc import Callable
from functools import partial

from game.core.sheet import Sheet
from game.referee.table import RefereeTable
from game.text.prose import Line
from game.ui.app import App
from game.ui.widgets.menu import Menu, MenuItem
from game.ui.widgets.page import Page
from game.ui.widgets.prompt import Prompt


class ReadingMenu(Menu):
    """Every correction is made in the pasted text, so that what is resolved is always what was shown."""

    def __init__(
        self, app: App, table: RefereeTable, text: str, put_by: Callable[[str], object], resolve: Callable[[], object]
    ) -> None:
        super().__init__(app, app.say("table-as-read"))
        self.table, self.put_by, self.resolve = table, put_by, resolve
        self._read(text)

    def _read(self, text: str) -> None:
        self.preview = self.table.preview(text)
        self.put_by(text)
        self.index = 0
        self.refresh()

    def preface(self) -> list[Line]:
        say, preview = self.say, self.preview
        errors = [Line(text, tone="grave") for text in preview.errors(say)]
        return errors + [Line(text, tone="harm") for text in preview.warnings(say)] + preview.tells(say)

    def build(self) -> list[MenuItem]:
        say, preview = self.say, self.preview
        wrong = sorted({number for number, _ in preview.reading.errors if number})
        items = [MenuItem(say("post-do-line", n=str(number)), partial(self._ask_line, number)) for number in wrong]
        items += [] if wrong else [MenuItem(say("table-resolve"), self._resolve)]
        items.append(MenuItem(say("table-correct"), self._ask_all))
        for sheet in preview.fighters():
            items.append(
                MenuItem(f"{say.name(sheet.spec)}: {preview.told(say, sheet)}", partial(self._ask_orders, sheet))
            )
        if skipped := [Line(text) for text in preview.skipped(say)]:
            title = say("post-do-skipped", n=len(skipped))
            items.append(MenuItem(title, lambda: self.app.push(Page(self.app, title, skipped))))
        return items

    def _resolve(self) -> None:
        self.close()
        self.resolve()

    def _ask_all(self) -> None:
        about = [Line(self.say("table-about-posts"))]
        self.app.push(
            Prompt(self.app, self.say("table-correct"), self._read, self.preview.text, about, many_lines=True)
        )

    def _ask_line(self, number: int) -> None:
        lines = self.preview.text.splitlines()
        errors = [Line(self.say.error(error), tone="grave") for n, error in self.preview.reading.errors if n == number]

        def take(line: str) -> None:
            self._read("\n".join([*lines[: number - 1], line, *lines[number:]]))

        self.app.push(Prompt(self.app, self.say("post-do-line", n=str(number)), take, lines[number - 1], errors))

    def _ask_orders(self, sheet: Sheet) -> None:
        name, reading, lines = self.say.name(sheet.spec), self.preview.reading, self.preview.text.splitlines()
        about = [Line(self.say("post-about-orders"))]
        about += [Line(lines[number - 1], tone="quiet") for number in sorted(reading.lines.get(sheet.id, ()))]

        def take(orders: str) -> None:
            text = f"{self.preview.text}\n{name}: {orders}" if orders else self.preview.text
            if (found := self.table.preview(text)).reading.errors and sheet.id in found.reading.unread:
                raise next(error for _, error in sorted(found.reading.errors, key=lambda pair: -pair[0]))
            self._read(text)

        self.app.push(Prompt(self.app, name, take, self.preview.orders(self.say, sheet), about))
