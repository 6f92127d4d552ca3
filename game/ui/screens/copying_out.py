"""A referee's text on its way to a forum or a chat: to the clipboard, and to a file beside the table."""

from collections.abc import Callable
from functools import partial

from game.records.home import write_whole
from game.referee.bulletin import FORMATS, messages_of, with_cuts
from game.referee.table import RefereeTable
from game.text.prose import Line
from game.ui.app import App
from game.ui.widgets.menu import Menu, MenuItem
from game.ui.widgets.page import Page

_SUFFIXES = {"text": "txt", "markdown": "md"}


def _page(app: App, title: str, text: str) -> None:
    app.push(Page(app, title, [Line(row) for row in text.splitlines()]))


def markup_items(app: App, table: RefereeTable, tag: str, write: Callable[[str], str]) -> list[MenuItem]:
    """`write` gives the text in a format, and `tag` ends its file's name."""
    say = app.say

    def copy_out(markup: str) -> None:
        messages, title = messages_of(write(markup), markup), say(f"table-markup-{markup}")
        path = table.slot.path.with_name(f"{table.stem}-{tag}.{_SUFFIXES.get(markup, f'{markup}.txt')}")
        write_whole(path, with_cuts(say, messages).encode())

        def send(message: str) -> None:
            app.clipboard = message + "\n"
            _page(app, title, message)
            app.tell(say("table-copied", path=path))

        if len(messages) == 1:
            return send(messages[0])
        items = [
            MenuItem(say("bulletin-message", n=n, of=len(messages)), partial(send, message), message)
            for n, message in enumerate(messages, 1)
        ]
        return app.push(Menu(app, say("bulletin-too-long"), lambda: items))

    return [MenuItem(say(f"table-markup-{markup}"), partial(copy_out, markup)) for markup in FORMATS]


def picture_item(app: App, table: RefereeTable) -> MenuItem:
    def draw() -> None:
        from game.referee.map_picture import map_picture  # slow to load

        path = table.slot.path.with_name(f"{table.stem}-{len(table.match.rounds)}.png")
        write_whole(path, map_picture(app.say, table.match.battle.view()))
        app.tell(app.say("bulletin-written", path=path))

    return MenuItem(app.say("bulletin-picture"), draw)
