"""The rulebook and the catalogues, to read and to search."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.content.rulebook import SECTIONS, Rulebook, shipped_rules
from game.content.topics import mentions, search, topic_lines, topics
from game.model.errors import BadInput
from game.model.fighter import Fighter
from game.model.house import Rules
from game.model.values import Entry
from game.text.language import Language, capital
from game.text.prose import Line
from game.text.sheets import describe
from game.ui.app import App
from game.ui.screens.fighter_preview import fighter_preview
from game.ui.widgets.canvas import Box, Canvas, wrapped
from game.ui.widgets.menu import Menu, MenuItem
from game.ui.widgets.page import Page
from game.ui.widgets.prompt import Prompt

RulesDial = Callable[[App, Rulebook, Callable[[Rulebook], object]], MenuItem]
_CATALOGUES = (
    "weapon",
    "gear",
    "supply",
    "spell",
    "school",
    "trait",
    "people",
    "ability",
    "effect",
    "tactic",
    "fighter",
)


def book_of(rules: Rules) -> Rulebook:
    """A fight knows its own numbers; the catalogue beside them is the shipped one."""
    return replace(shipped_rules(rules.base), plain=rules)


def _entries(book: Rulebook, section: str) -> list[Entry]:
    return [entry for entry in book.all(SECTIONS[section], section) if getattr(entry, "role", "") != "yardstick"]


def _entry_lines(say: Language, book: Rulebook, entry: Entry) -> list[Line]:
    if isinstance(entry, Fighter):
        temper = [Line(say("sheet-temperament", name=t, about=say.pick(t.about)))] if (t := entry.temperament) else []
        return [*fighter_preview(say, book, entry), *temper, Line(f"[{say.word(entry.source)}]", tone="quiet")]
    return describe(say, book.rules, entry)


def _found_entries(say: Language, book: Rulebook, words: str) -> list[Entry]:
    entries = (entry for section in _CATALOGUES for entry in _entries(book, section))
    return [entry for entry in entries if mentions(" ".join([entry.name, *entry.label.values()]), words)]


def rules_about(say: Language, book: Rulebook, words: str, otherwise: str) -> list[Line]:
    """The best answer to a question, with the titles of the others."""
    found = search(say, book, words) if words else [otherwise]
    lines = (
        [line for entry in _found_entries(say, book, words)[:3] for line in _entry_lines(say, book, entry)]
        if words
        else []
    )
    if not found and not lines:
        raise BadInput("book-not-found", words=words)
    lines += [Line(say(f"book-{found[0]}")), *topic_lines(say, book, found[0])] if found else []
    return lines + (
        [Line(say("book-see-also", topics=", ".join(say(f"book-{t}") for t in found[1:])))] if found[1:] else []
    )


def open_topic(app: App, book: Rulebook, topic: str) -> None:
    app.push(Page(app, app.say(f"book-{topic}"), topic_lines(app.say, book, topic)))


class RulebookMenu(Menu):
    def __init__(self, app: App, book: Rulebook, rules_dial: RulesDial | None = None) -> None:
        super().__init__(app)
        self.book, self._rules_dial = book, rules_dial

    def title(self) -> str:
        return f"{self.say('title-rulebook')} · {self.book.rules.name}"

    def _topic(self, topic: str) -> MenuItem:
        read, lines = partial(open_topic, self.app, self.book, topic), partial(topic_lines, self.say, self.book, topic)
        return MenuItem(self.say(f"book-{topic}"), read, lines)

    def _entry(self, entry: Entry) -> MenuItem:
        name, lines = capital(self.say.name(entry)), partial(_entry_lines, self.say, self.book, entry)
        return MenuItem(name, lambda: self.app.push(Page(self.app, name, lines())), lines, str(entry.price or ""))

    def _search(self, words: str) -> None:
        items = [*map(self._topic, search(self.say, self.book, words))]
        items += map(self._entry, _found_entries(self.say, self.book, words))
        if not items:
            raise BadInput("book-not-found", words=words)
        self.app.push(Menu(self.app, words, lambda: items))

    def _catalogue(self, section: str) -> None:
        self.app.push(
            Menu(self.app, self.say(f"book-all-{section}"), lambda: [*map(self._entry, _entries(self.book, section))])
        )

    def _catalogues(self) -> list[MenuItem]:
        return [
            MenuItem(self.say(f"book-all-{s}"), partial(self._catalogue, s))
            for s in _CATALOGUES
            if self.book.entries[s]
        ]

    def build(self) -> list[MenuItem]:
        say, app = self.say, self.app
        items = [
            MenuItem(
                say("book-search"),
                partial(app.push, Prompt(app, say("book-search"), self._search)),
                say("book-about-sources"),
                key="/",
            ),
            MenuItem(
                say("book-catalogues"),
                partial(app.push, Menu(app, say("book-catalogues"), self._catalogues)),
                say("book-about-catalogues"),
            ),
        ]
        items += [self._rules_dial(app, self.book, partial(setattr, self, "book"))] if self._rules_dial else []
        return [*items, *map(self._topic, topics(self.book))]


class LogPage(Page):
    """The whole log, where each line leads to its rule."""

    def __init__(self, app: App, lines: Sequence[Line], rules: Rules) -> None:
        super().__init__(app, app.say("fight-log"), lines)
        self.book = book_of(rules)
        self.index = max(0, len(lines) - 1)

    def _topic(self) -> str:
        topic = self.lines[self.index].topic if self.lines else ""
        return topic if topic in topics(self.book) else ""

    def point_at(self, index: int) -> None:
        self.index = max(0, min(len(self.lines) - 1, index))

    def command(self, command: str) -> None:
        steps = {
            "north": -1,
            "south": 1,
            "page_up": -10,
            "page_down": 10,
            "northwest": -len(self.lines),
            "southwest": len(self.lines),
        }
        if command in steps:
            self.point_at(self.index + steps[command])
        elif command == "confirm":
            if topic := self._topic():
                open_topic(self.app, self.book, topic)
        elif command in ("back", "undo", "log"):
            self.close()

    def _open(self, index: int) -> None:
        self.point_at(index)
        self.command("confirm")

    def draw(self, canvas: Canvas) -> None:
        width, height = canvas.width - 3, canvas.height - 3
        rows = [(index, row) for index, line in enumerate(self.lines) for row in wrapped(line, width)]
        own = [place for place, (index, _) in enumerate(rows) if index == self.index] or [0]
        self.top = max(0, min(self.top, own[0]), own[-1] - height + 1)
        canvas.rule(0, 0, canvas.width, self.title)
        for y, (index, row) in enumerate(rows[self.top : self.top + height], 1):
            if index == self.index:
                canvas.put(0, y, "►".ljust(canvas.width), "heading", "chosen")
                canvas.focus = canvas.focus or (1, y)
            canvas.spans(2, y, row, width)
            canvas.button(Box(0, y, canvas.width, 1), partial(self._open, index))
        topic = self._topic()
        canvas.rule(0, canvas.height - 2, canvas.width, self.say(f"book-{topic}") if topic else "")
        self.key_bar(
            canvas, [("↑↓", "choose"), ("page_up", "page"), *[("confirm", "rule")] * bool(topic), ("back", "back")]
        )
