"""The shipped scenes as a menu, with a line for a file of one's own."""

from collections.abc import Callable
from functools import partial

from game.content.reader import read_toml
from game.content.scenes import shipped_scenes
from game.text.prose import Line
from game.ui.app import App
from game.ui.widgets.menu import MenuItem
from game.ui.widgets.prompt import Prompt


def scene_items(app: App, load: Callable[[str], object]) -> list[MenuItem]:
    say, items = app.say, []
    for path in shipped_scenes().values():
        raw = read_toml(path)
        items.append(MenuItem(say.pick(raw["title"]), partial(load, str(path)), say.pick(raw["about"]), raw["rules"]))
    ask = Prompt(app, say("setup-scene-file"), load, about=[Line(say("setup-ask-scene"))])
    return [*items, MenuItem(say("setup-scene-file"), partial(app.push, ask), say("setup-ask-scene"))]
