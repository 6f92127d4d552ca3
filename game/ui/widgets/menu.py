"""A list to choose from, with a description of the chosen line beside it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from game.model.errors import BadInput
from game.records.settings import latin
from game.text.cells import cells
from game.text.names import matches
from game.text.prose import Line
from game.ui.app import App, Screen
from game.ui.program import Click, Hover
from game.ui.widgets.canvas import Box, Canvas, rows_of
from game.ui.widgets.page import Page, spoken

T = TypeVar("T")
Detail = str | Callable[[], Sequence[Line]]
_WIDEST = 120


@dataclass
class MenuItem:
    label: str
    choose: Callable[[], object] | None = None
    detail: Detail = ""
    value: str = ""
    turn: Callable[[int], object] | None = None  # steps the value either way
    key: str = ""
    costly: bool = False  # it gives something up, so it is never what a hasty Enter chooses

    @property
    def lines(self) -> Sequence[Line]:
        return self.detail() if callable(self.detail) else [Line(self.detail)] if self.detail else []


def dial(
    label: str,
    among: Sequence[T],
    now: T,
    put: Callable[[T], object],
    name: Callable[[T], str] = str,
    detail: Detail = "",
) -> MenuItem:
    def turn(step: int) -> None:
        put(among[(among.index(now) + step) % len(among)] if now in among else among[0])

    return MenuItem(label, detail=detail, value=name(now), turn=turn)


def _value(item: MenuItem, chosen: bool) -> str:
    return f"◄ {item.value} ►" if chosen and item.turn else item.value and f"{item.value}  "


class Menu(Screen):
    """`items` is called again after every choice, so a menu always shows how things stand."""

    def __init__(
        self, app: App, title: str = "", items: Callable[[], list[MenuItem]] = list, preface: Sequence[Line] = ()
    ) -> None:
        super().__init__(app)
        self._title, self._build, self._preface = title, items, preface
        self._items: list[MenuItem] | None = None
        self.index = 0
        self._top = 0
        self._list = Box(0, 0, 0, 0)
        self._preface_cut = False

    def title(self) -> str:
        return self._title

    def preface(self) -> Sequence[Line]:
        return self._preface

    def build(self) -> list[MenuItem]:
        return self._build()

    @property
    def items(self) -> list[MenuItem]:
        if self._items is None:
            self._items = self.build() or [MenuItem(self.say("ui-nothing"), self.close)]
            self.index = min(self.index, len(self._items) - 1)
        return self._items

    def refresh(self) -> None:
        self._items = None

    def tick_covered(self, seconds: float) -> None:
        self.refresh()

    def pick(self, index: int, step: int = 0) -> None:
        self.index, item, self._items = index, self.items[index], None
        if item.turn and (step or not item.choose):
            item.turn(step or 1)
        elif item.choose and not step:
            item.choose()

    def key(self, name: str) -> None:
        hotkeys = [item.key for item in self.items]
        if latin(name.lower()) in hotkeys:
            self.pick(hotkeys.index(latin(name.lower())))
        else:
            super().key(name)

    def command(self, command: str) -> None:
        last, page = len(self.items) - 1, max(1, self._list.height - 1)
        match command:
            case "north" | "previous" | "south" | "next":
                self.index = (self.index + (1 if command in ("south", "next") else -1)) % (last + 1)
            case "page_up" | "page_down":
                self.index = max(0, min(last, self.index + (page if command == "page_down" else -page)))
            case "northwest" | "southwest":
                self.index = 0 if command == "northwest" else last
            case "west" | "east":
                self.pick(self.index, 1 if command == "east" else -1)
            case "confirm":
                self.pick(self.index)
            case "look" | "help":
                self._read_more()
            case "back" | "undo":
                self.leave()

    def _read_more(self) -> None:
        item = self.items[self.index]
        if self._preface_cut:
            own = [Line(""), Line(item.label, tone="heading"), *item.lines] if item.lines else []
            self.app.push(Page(self.app, self.title(), [*self.preface(), *own]))
        elif item.lines:
            self.app.push(Page(self.app, item.label, item.lines))

    def leave(self) -> None:
        self.close()

    def point(self, event: Click | Hover) -> None:
        if isinstance(event, Hover) and self._list.holds(event.x, event.y):
            self.index = min(self._top + event.y - self._list.y, len(self.items) - 1)
        super().point(event)

    def draw(self, canvas: Canvas) -> None:
        width = min(canvas.width, _WIDEST) - 2
        left = (canvas.width - width) // 2
        top = self.draw_head(canvas, Box(left, 0, width, canvas.height))
        wanted = max(cells(item.label + item.value) + 10 for item in self.items)
        described = any(item.detail for item in self.items)
        list_width = max(24, min(wanted, width - 30 if described else width))
        self._list = Box(left, top, list_width, canvas.height - top - 2)
        self._draw_list(canvas)
        side = Box(left + list_width + 2, top, width - list_width - 2, self._list.height)
        item = self.items[self.index]
        cut = cells(item.label) > self._label_room(item, chosen=True)
        self._draw_some(canvas, side, [*[Line(item.label, tone="heading")] * cut, *item.lines])
        canvas.rule(0, canvas.height - 2, canvas.width)
        change = [("←→", "change")] if item.turn else []
        self.key_bar(canvas, [("↑↓", "choose"), *change, ("confirm", "select"), *self.way_out()])

    def way_out(self) -> list[tuple[str, str]]:
        return [("back", "back")]

    def draw_head(self, canvas: Canvas, box: Box) -> int:
        """Returns the row where the list starts."""
        canvas.rule(0, 0, canvas.width, self.title())
        room = box.height - 4 - min(len(self.items), 6)
        top = 1 + (len(rows_of(self.preface(), box.width - 2)) < min(12, room))
        return self.draw_preface(canvas, Box(box.x + 1, top, box.width - 2, room + 1 - top))

    def draw_preface(self, canvas: Canvas, box: Box) -> int:
        """Returns the row where the list starts."""
        wanted = self._draw_some(canvas, box, self.preface())
        self._preface_cut = wanted > box.height
        return box.y + min(wanted, box.height) + bool(wanted)

    def _draw_some(self, canvas: Canvas, box: Box, lines: Sequence[Line]) -> int:
        """As much as there is room for, and how to read the rest. Returns how many rows all of it needs."""
        rows = rows_of(lines, box.width)
        if len(rows) > box.height > 0:
            rows[box.height - 1] = ((self.say("ui-more", key=self.app.key("look")), "heading"),)
        canvas.rows(box, rows)
        return len(rows)

    def _label_room(self, item: MenuItem, chosen: bool) -> int:
        width = self._list.width
        return max(width // 2, width - 4 - cells(_value(item, chosen)))

    def _draw_list(self, canvas: Canvas) -> None:
        x, y, width, height = self._list
        self._top = max(0, min(self._top, self.index), self.index - height + 1)
        shown = self.items[self._top : self._top + height]
        for row, item in enumerate(shown):
            index = self._top + row
            chosen = index == self.index
            ink = "bright" if chosen else "plain" if item.choose or item.turn else "quiet"
            value = _value(item, chosen)
            canvas.put(x, y + row, ("►" if chosen else "").ljust(width), ink, "chosen" if chosen else "")
            canvas.put(x + 1, y + row, item.key, "heading")
            canvas.put(x + 3, y + row, item.label, ink, width=self._label_room(item, chosen))
            start = x + max(width - cells(value), min(cells(item.label), width // 2) + 4)
            canvas.put(start, y + row, value, ink if chosen else "heading", width=x + width - start)
            if chosen:
                canvas.focus = (x + 2, y + row)
            if chosen and item.turn:
                canvas.button(Box(start, y + row, 2, 1), partial(self.pick, index, -1))
            canvas.button(Box(x, y + row, width, 1), partial(self.pick, index))
        canvas.put(x + width, y, "▲" * (self._top > 0), "quiet")
        canvas.put(x + width, y + height - 1, "▼" * (self._top + height < len(self.items)), "quiet")

    def speak(self) -> list[str]:
        self._items = None
        listed = (f"{n}. {item.label}{f': {item.value}' if item.value else ''}" for n, item in enumerate(self.items, 1))
        return [self.title(), *spoken(self.preface()), *listed, self.say("text-menu")]

    def hear(self, line: str) -> None:
        if self.app.means(line, "back"):
            return self.leave()
        if not line or self.app.means(line, "help"):
            return None  # the menu is read out again
        words = line.strip("?- ")
        among = {index: [str(index + 1), item.label] for index, item in enumerate(self.items)}
        found = [index for index in among if str(index + 1) == words] if words.isdigit() else matches(words, among)
        if len(found) != 1:
            raise BadInput("text-no-choice", most=len(self.items))
        if "?" in line or not (self.items[found[0]].choose or self.items[found[0]].turn):
            return self.app.tell("\n".join(spoken(self.items[found[0]].lines)) or self.items[found[0]].label)
        return self.pick(found[0], -1 if line.startswith("-") else 0)


def choose(app: App, title: str, items: list[MenuItem], preface: Sequence[Line] = ()) -> None:
    """A menu that closes once something is chosen."""

    def once(action: Callable[[], object]) -> None:
        menu.close()
        action()

    for item in items:
        if item.choose:
            item.choose = partial(once, item.choose)
    menu = Menu(app, title, lambda: items, preface)
    app.push(menu)


def ask_first(app: App, what: str, do: Callable[[], object], about: Sequence[Line] = ()) -> None:
    """Before what can't be taken back. Enter says no."""
    items = [MenuItem(app.say("ui-no"), list), MenuItem(app.say("ui-yes", what=what), do)]
    choose(app, what, items, [Line(app.say("ui-for-good"), tone="grave"), *about])
