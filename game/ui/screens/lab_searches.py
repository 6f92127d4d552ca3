"""The lab's searches and its catalogue, from the menu."""

from collections.abc import Callable, Collection
from functools import partial

from game.content.rulebook import SECTIONS, Rulebook
from game.lab.batches import Batch, play_bouts
from game.lab.bearers import WARES
from game.lab.bench import Stopped
from game.lab.report import Report, as_text
from game.lab.search import Search
from game.lab.setup import Setup
from game.lab.show import sheet_lines, show
from game.text.language import capital
from game.text.prose import Line
from game.ui.app import App, Screen, fresh_seed
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.menu import Menu, MenuItem, choose
from game.ui.widgets.page import Page

_TARGETS = (50, 60, 75, 90, 25)
_MOST_FOES = 16


def report_page(app: App, report: Report) -> Page:
    title, *rows = as_text(report).split("\n")
    return Page(app, title, [Line(row) for row in rows])


def _browse(app: App, book: Rulebook, title: str, sections: Collection[str], take: Callable[[str], object]) -> None:
    say = app.say

    def entries(section: str) -> list[MenuItem]:
        return [
            MenuItem(
                capital(say.name(entry)),
                partial(take, f"{section}.{entry.name}"),
                partial(sheet_lines, say, book, section, entry.name),
                str(entry.price or ""),
            )
            for entry in book.all(SECTIONS[section], section)
        ]

    shelves = [
        MenuItem(name, partial(app.push, Menu(app, name, partial(entries, section))))
        for section in sections
        if book.entries[section] and (name := say(f"lab-section-{section}"))
    ]
    app.push(Menu(app, title, lambda: shelves))


def ask_show(app: App, book: Rulebook) -> None:
    def take(name: str) -> None:
        app.push(report_page(app, show(app.say, Setup(rules=book), name)))

    _browse(app, book, app.say("lab-ask-show"), SECTIONS, take)


def ask_price(app: App, book: Rulebook) -> None:
    def take(name: str) -> None:
        from game.lab.price import Pricing  # SciPy is slow to import

        app.push(LabProgress(app, Pricing(Setup(rules=book), fresh_seed(), [name])))

    _browse(app, book, app.say("lab-ask-price"), (*WARES, "fighter"), take)


def ask_tune(app: App, setup: Setup) -> None:
    def take(wins: int) -> None:
        from game.lab.tune import Tuning

        app.push(LabProgress(app, Tuning(setup, fresh_seed(), "red.count", f"1..{_MOST_FOES}", wins / 100)))

    choose(app, app.say("lab-tune-wins"), [MenuItem(f"{wins}%", partial(take, wins)) for wins in _TARGETS])


class LabProgress(Screen):
    """Plays a bout between frames, and can be stopped with what it has."""

    def __init__(self, app: App, search: Search, then: Callable[[Report], object] | None = None) -> None:
        super().__init__(app)
        self.then = then or (lambda report: app.push(report_page(app, report)))
        self.search, self.steps, self.done = search, search.steps(), 0
        self.bouts, self.batches = next(self.steps), list[Batch]()

    @property
    def patience(self) -> float | None:
        return 0

    @property
    def busy(self) -> bool:
        return True

    def tick(self, seconds: float) -> None:
        played = play_bouts(self.bouts[len(self.batches) :][:1])
        self.batches += played
        self.done += sum(batch.tally.fights for batch in played)
        if len(self.batches) == len(self.bouts):
            try:
                self.bouts, self.batches = self.steps.send(self.batches), []
            except StopIteration:
                self._finish("count")

    def draw(self, canvas: Canvas) -> None:
        middle = canvas.height // 2
        most = max(self.done, self.search.expected)
        canvas.centre(middle - 2, f"{self.say('lab-fights')}: {self.done} / {most}", "heading")
        canvas.bar((canvas.width - 50) // 2, middle, 50, self.done, most, "good")
        self.key_bar(canvas, [("back", "stop")])

    def command(self, command: str) -> None:
        if command in ("back", "confirm"):
            self._finish("interrupted")

    def _finish(self, stopped: Stopped) -> None:
        self.close()
        self.then(self.search.report(self.say, stopped))
