"""The referee's table, from the menu."""

from functools import partial
from pathlib import Path

from game.content.reader import is_file
from game.content.scenes import shipped_scenes
from game.core.sheet import Sheet
from game.model.errors import BadInput
from game.referee.bulletin import aligned, status_table
from game.referee.carrying import Carrying
from game.referee.sheets import keep_as_character, posted_sheets, sheets_named
from game.referee.table import RefereeTable, new_table_file, table_setting
from game.text.cells import cells, cut
from game.text.diagram import diagram
from game.text.prose import Line, verdict
from game.text.sheets import fighter_sheet
from game.ui.app import App, fresh_seed
from game.ui.screens.copying_out import markup_items, picture_item
from game.ui.screens.leaders import leader_dial
from game.ui.screens.posts import ReadingMenu
from game.ui.screens.scene_list import scene_items
from game.ui.screens.single_fight import watch_replay
from game.ui.widgets.menu import Menu, MenuItem, ask_first, choose
from game.ui.widgets.page import Page
from game.ui.widgets.prompt import Prompt

_WIDTH = 76  # of the status table, at 80 columns


def open_table(app: App, path: Path) -> None:
    app.push(TableMenu(app, RefereeTable.open(path)))


def new_table(app: App, scene_name: str, old: "TableMenu | None" = None, company: bool = False) -> None:
    """After an `old` table, a shipped scene or a matchup is played under that table's rule set."""
    own_file = is_file(Path(scene_name)) and Path(scene_name) not in shipped_scenes().values()
    rules = old.table.book.rules.base if old and not own_file else None
    scene, book = table_setting(scene_name, rules)
    carrying = Carrying(old.table.match, old.table.book, scene, book, company) if old else None

    def set_up(name: str) -> None:
        seed = fresh_seed() if scene.seed is None else scene.seed
        table = RefereeTable.set_up(new_table_file(name), scene, book, seed, {}, carrying)
        if old:
            old.close()
        app.push(TableMenu(app, table))

    about = carrying.report(app.say) if carrying else []
    app.push(Prompt(app, app.say("table-name-it"), set_up, app.say.pick(scene.title, scene.name), about))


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
        """Where a row has no room for a fighter's state, the states go under the table."""
        table, states = status_table(self.say, self.table.match.battle.view()), []
        if table[0][-1] == self.say("table-state") and max(map(cells, aligned(table))) > _WIDTH:
            states = [Line(f"{row[1]}: {row[-1]}", tone="magic") for row in table[1:] if row[-1]]
            table = [row[:-1] for row in table]
        rows = aligned(table)
        return [Line(cut(row, _WIDTH), tone="plain" if index else "quiet") for index, row in enumerate(rows)] + states

    def build(self) -> list[MenuItem]:
        say, match = self.say, self.table.match
        actions = {
            "posts": self._ask_posts, "rule": self._ask_ruling, "copy": self._choose_markup, "undo": self._undo,
            "sheets": self._choose_sheets, "on": self._go_on, "map": self._show_map,
            "watch": lambda: watch_replay(self.app, match),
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
        self.app.push(ReadingMenu(self.app, self.table, text, partial(setattr, self, "posts"), self._resolve))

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
        table = self.table
        items = markup_items(self.app, table, str(len(table.match.rounds)), partial(table.bulletin, self.say))
        choose(self.app, self.say("table-do-copy"), [*items, picture_item(self.app, table)])

    def _choose_sheets(self) -> None:
        say, table, view = self.say, self.table, self.table.match.battle.view()

        def keep(sheets: list[Sheet]) -> None:
            paths = [keep_as_character(say, table.book, sheet) for sheet in sheets]
            self.app.tell("\n".join(say("ruling-sheet-saved", path=path) for path in paths))

        def offer(sheets: list[Sheet]) -> None:
            items = markup_items(self.app, table, "sheets", lambda markup: posted_sheets(say, markup, view, sheets))
            items.append(MenuItem(say("table-keep-sheet"), partial(keep, sheets), say("table-about-keep-sheet")))
            choose(self.app, say("table-do-sheets"), items)

        company = sheets_named(table.match, ())
        items = [
            MenuItem(say("table-all-sheets"), partial(offer, company), ", ".join(say.name(s.spec) for s in company))
        ]
        items += [
            MenuItem(say.name(sheet.spec), partial(offer, [sheet]), partial(fighter_sheet, say, view, sheet))
            for sheet in view.fighters.values()
        ]
        self.app.push(Menu(self.app, say("table-do-sheets"), lambda: items))

    def _go_on(self) -> None:
        say = self.say

        def rest(where: str) -> None:
            self.app.push(Page(self.app, say(f"table-{where}"), self.table.overrule(say, where)))

        items = [
            MenuItem(say(f"table-{where}"), partial(rest, where), say(f"table-about-{where}"))
            for where in ("camp", "town")
        ]
        for way, company in (("next", False), ("next-company", True)):
            load = partial(new_table, self.app, old=self, company=company)
            scenes = Menu(self.app, say(f"table-{way}"), partial(scene_items, self.app, load))
            items.append(MenuItem(say(f"table-{way}"), partial(self.app.push, scenes), say(f"table-about-{way}")))
        choose(self.app, say("table-do-on"), items)
