"""The keys and signs of the fight screen."""

from functools import partial

from game.core.view import View
from game.model import orders as o
from game.model.scene import TILES, WALL
from game.text.cells import rjust
from game.text.prose import Line
from game.ui.app import App
from game.ui.fight.ground import SOLID
from game.ui.keys import DIRECTIONS, letters
from game.ui.screens.rulebook import RulebookMenu, book_of
from game.ui.screens.settings import SettingsMenu
from game.ui.widgets.menu import MenuItem
from game.ui.widgets.page import Page

_NEEDS: dict[str, type] = {"defend": o.Defend, "roll": o.Roll, "cast": o.Cast}
_COMMANDS = (
    "attack", "defend", "ability", "target", "move", "approach", "roll", "cast", "gear", "orders", "wait", "confirm",
    "undo", "next", "look", "zoom", "log", "back",
)  # fmt: skip


def show_help(app: App, view: View) -> None:
    say, orders = app.say, view.ruleset.orders
    lines = [Line(say("help-sealed" if o.Defend in orders else "help-turns", n=view.house.actions)), Line("")]
    for command in _COMMANDS:
        if _NEEDS.get(command, o.Wait) in orders:
            told = say(f"help-{command}", stances=int(o.Stance in orders), key=letters(app.settings)["back"])
            lines.append(Line(f"{rjust(app.key(command), 6)}  {told}"))
    vi = " ".join(app.key(direction) for direction in DIRECTIONS)
    lines += [Line(""), Line(say("help-directions", vi=vi)), Line(say("help-mouse")), Line("")]
    lines += [Line(say("help-signs"), tone="heading"), Line(say("help-tokens")), Line(say("help-marked"))]
    lines += [Line(say("help-tells"))] * (o.Defend in orders) + [Line(say("help-roster"))]
    lines.append(
        Line(", ".join(f"{SOLID if tile == WALL else tile}\u00a0{say.word(name)}" for tile, name in TILES.items()))
    )
    lines += [Line(""), Line(say("help-odds"))]
    app.push(Page(app, say("help-title"), lines))


def reference_items(app: App, view: View) -> list[MenuItem]:
    """What any fight's menu offers."""
    return [
        MenuItem(app.say("help-title"), partial(show_help, app, view)),
        MenuItem(app.say("title-rulebook"), lambda: app.push(RulebookMenu(app, book_of(view.rules)))),
        MenuItem(app.say("title-settings"), lambda: app.push(SettingsMenu(app, in_game=True))),
    ]
