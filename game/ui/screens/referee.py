"""The referee's table, from the menu."""

from functools import partial
from pathlib import Path

from game.model.errors import BadInput
from game.records.home import write_whole
from game.referee.bulletin import FORMATS, aligned, status_table
from game.referee.table import RefereeTable, new_table_file, table_setting
from game.text.cells import cut
from game.text.diagram import diagram
from game.text.prose import Line, verdict
from game.ui.app import App, fresh_seed
from game.ui.screens.leaders import leader_dial
from game.ui.screens.single_fight import watch_replay
from game.ui.widgets.menu import Menu, MenuItem, ask_first, choose
from game.ui.widgets.page import Page
from game.ui.widgets.prompt import Prompt

_SUFFIXES = {
    "text": "txt",
    "markdown": "md",
    "bbcode": "bbcode.txt",
    "discord": "discord.txt",
    "telegram": "telegram.txt",
}


def open_table(app: App, path: Path) -> None:
    app.push(TableMenu(app, RefereeTable.open(path)))


def new_table(app: App, scene_name: str) -> None:
    scene, book = table_setting(scene_name)

    def set_up(name: str) -> None:
        seed = fresh_seed() if scene.seed is None else scene.seed
        app.push(TableMenu(app, RefereeTable.set_up(new_table_file(name), scene, book, seed, {})))

    app.push(Prompt(app, app.say("table-name-it"), set_up, app.say.pick(scene.title, scene.name)))


class TableMenu(Menu):
    def __init__(self, app: App, table: RefereeTable) -> None:
        super().__init__(app)
        self.table = table
        self.posts = ""  # kept until they are resolved, and brought back by an undo
        self._resolved = ""

    def title(self) -> str:
        match, say = self.table.match, self.say
        ending = [verdict(say, match.battle.outcome, match.battle.winner)] if match.battle.over else []
        return " · ".join([self.table.name, say("table-played", n=len(match.rounds)), *ending])

    def preface(self) -> list[Line]:
        rows = aligned(status_table(self.say, self.table.match.battle.view()))
        return [Line(cut(row, 76), tone="plain" if index else "quiet") for index, row in enumerate(rows)]

    def build(self) -> list[MenuItem]:
        say, match = self.say, self.table.match
        actions = {
            "posts": self._ask_posts, "rule": self._ask_ruling, "copy": self._choose_markup, "undo": self._undo,
            "map": self._show_map, "watch": lambda: watch_replay(self.app, match),
        }  # fmt: skip
        items = [MenuItem(say(f"table-do-{name}"), go, say(f"table-about-{name}")) for name, go in actions.items()]
        for side in match.scene.sides:
            now = match.leaders.get(side, next(f.ai for f in match.scene.fighters if f.side == side))
            label, lead = say("table-absent", side=say.word(side)), partial(self._lead, side)
            items.append(
                leader_dial(say, match.scene.rules, label, now, lead, say("table-freeze"), say("table-about-absent"))
            )
        return items

    def leave(self) -> None:
        if self.posts.strip():
            ask_first(self.app, self.say("table-drop-posts"), self.close)
        else:
            self.close()

    def _lead(self, side: str, ai: str) -> None:
        self.table.lead({side: ai})

    def _ask_posts(self) -> None:
        if self.table.match.battle.over:
            raise BadInput("table-over")
        names = ", ".join(self.say.name(sheet.spec) for sheet in self.table.match.battle.view().standing())
        about = [Line(self.say("table-about-posts")), Line(names, tone="quiet")]
        title, put_by = self.say("table-do-posts"), partial(setattr, self, "posts")
        self.app.push(Prompt(self.app, title, self._read, self.posts, about, many_lines=True, put_by=put_by))

    def _read(self, text: str) -> None:
        self.posts = text
        items = [
            MenuItem(self.say("table-resolve"), self._resolve),
            MenuItem(self.say("table-correct"), self._ask_posts),
        ]
        choose(self.app, self.say("table-as-read"), items, self.table.read(self.say, text))

    def _resolve(self) -> None:
        self.table.resolve(self.posts)
        self._resolved, self.posts = self.posts, ""
        self._page(self.table.bulletin(self.say, "text"))

    def _page(self, text: str) -> None:
        self.app.push(Page(self.app, self.title(), [Line(row) for row in text.splitlines()]))

    def _ask_ruling(self) -> None:
        def overrule(text: str) -> None:
            self.app.push(Page(self.app, self.say("table-do-rule"), self.table.overrule(self.say, text)))

        self.app.push(Prompt(self.app, self.say("table-do-rule"), overrule, about=[Line(self.say("table-rulings"))]))

    def _undo(self) -> None:
        number = self.table.undo()
        if number:
            self.posts, self._resolved = self._resolved, ""
        self.app.tell(self.say("table-undone", n=number))

    def _show_map(self) -> None:
        self._page("\n".join(diagram(self.say, self.table.match.battle.view())))

    def _choose_markup(self) -> None:
        items = [MenuItem(self.say(f"table-markup-{markup}"), partial(self._copy, markup)) for markup in FORMATS]
        choose(self.app, self.say("table-do-copy"), items)

    def _copy(self, markup: str) -> None:
        table = self.table
        text = table.bulletin(self.say, markup)
        path = table.slot.path.with_name(f"{table.stem}-{len(table.match.rounds)}.{_SUFFIXES[markup]}")
        write_whole(path, text.encode())
        self.app.clipboard = text
        self._page(text)
        self.app.tell(self.say("table-copied", path=path))
