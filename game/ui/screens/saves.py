"""Saved games and replays, from the menu."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.content.reader import is_file
from game.model.errors import BadInput
from game.records.games import open_game
from game.records.home import typed_path
from game.records.saves import Damaged, Kind, Slot, backup_of, delete, saved_files
from game.text.prose import Line
from game.ui.app import App
from game.ui.screens.rivals import Rivals
from game.ui.screens.setup import new_companies
from game.ui.screens.single_fight import SingleFight, watch_replay
from game.ui.widgets.menu import Menu, MenuItem, choose
from game.ui.widgets.prompt import Prompt

_SHELVES: tuple[Kind, ...] = ("fight", "replay")
_PAGE = 20  # each file listed is read, so a list opens as quickly however many there are


def _open(app: App, path: Path) -> None:
    slot = Slot(path)
    save = slot.read()
    if save.kind == "campaign":
        from game.campaign.chronicle import reopen  # only for those who play it
        from game.ui.road.screen import RoadScreen

        return app.push(RoadScreen(app, reopen(slot, save), slot))
    if save.kind == "table":
        from game.ui.screens.referee import open_table

        return open_table(app, path)
    game, match = open_game(slot, save, checked=save.kind != "replay")
    if save.kind == "replay":
        return watch_replay(app, match)
    rivals, slot = Rivals(game.names, Counter(game.score), game.swaps), Slot.fresh("fight") if save.named else slot
    return SingleFight(app, match, game.clock, rivals, slot, new_companies, game.reloads).resume()


def open_save(app: App, path: Path) -> None:
    """A damaged file stays where it is, and its backup is offered."""
    try:
        _open(app, path)
    except Damaged as error:
        if not is_file(backup_of(path)):
            raise
        items = [
            MenuItem(app.say("save-use-backup"), partial(_open, app, backup_of(path))),
            MenuItem(app.say("save-not-now"), list),
        ]
        choose(app, app.say("save-damaged-title"), items, [Line(app.say.error(error), tone="grave")])


def save_item(app: App, path: Path, pick: Callable[[], object]) -> MenuItem:
    try:
        save = Slot(path).read()
    except BadInput as error:
        return MenuItem(path.stem, pick, app.say.error(error), "!")
    about = f"{app.say(f'save-kind-{save.kind}', named=int(save.named))}\n{path}"
    return MenuItem(app.say.pick(save.title), pick, about, f"{save.saved:%Y-%m-%d %H:%M}")


def shelf_of(app: App, kind: Kind, first: int = 0) -> list[MenuItem]:
    say = app.say

    def confirm_deleting(path: Path) -> None:
        choose(
            app,
            path.name,
            [MenuItem(say("save-not-now"), list), MenuItem(say("save-delete-really"), partial(delete, path))],
        )

    def offer(path: Path) -> None:
        items = [
            MenuItem(say("save-open"), partial(open_save, app, path)),
            MenuItem(say("save-delete"), partial(confirm_deleting, path)),
        ]
        choose(app, path.name, items)

    paths = saved_files(kind)[first:]
    items = [save_item(app, path, partial(offer, path)) for path in paths[:_PAGE]]
    if paths[_PAGE:]:
        older = Menu(app, say("save-older"), partial(shelf_of, app, kind, first + _PAGE))
        items.append(MenuItem(say("save-older"), partial(app.push, older), value=str(len(paths) - _PAGE)))
    return items


def saves_menu(app: App) -> Menu:
    say = app.say
    ask = Prompt(
        app, say("save-by-path"), lambda name: open_save(app, typed_path(name)), about=[Line(say("save-about-by-path"))]
    )
    items = [
        MenuItem(
            say(f"save-shelf-{kind}"),
            partial(app.push, Menu(app, say(f"save-shelf-{kind}"), partial(shelf_of, app, kind))),
            say(f"save-about-{kind}"),
        )
        for kind in _SHELVES
    ]
    return Menu(
        app,
        say("title-saves"),
        lambda: [*items, MenuItem(say("save-by-path"), partial(app.push, ask), say("save-about-by-path"))],
    )
