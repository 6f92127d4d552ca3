"""The check that every way out of a game goes through."""

from collections.abc import Callable
from functools import partial

from game.model.errors import BadInput
from game.text.prose import Line
from game.ui.app import App
from game.ui.widgets.menu import Menu, MenuItem


class Unsaved(Menu):
    def __init__(self, app: App, error: BadInput, go: Callable[[], object]) -> None:
        super().__init__(app, app.say("save-unsaved"), preface=[Line(app.say.error(error), tone="grave")])
        self._error, self._go = error, go

    def build(self) -> list[MenuItem]:
        say = self.say
        rescues = [screen.save_elsewhere for screen in self.app.screens if screen.save_elsewhere]
        return [
            MenuItem(say("save-retry"), self._retry),
            *(MenuItem(say("save-as"), partial(self._instead, ask), say("save-about-as")) for ask in rescues),
            MenuItem(say("save-stay"), self.close),
            MenuItem(say("save-leave-anyway"), self.give_up),
        ]

    def _instead(self, action: Callable[[], object]) -> None:
        self.close()
        action()

    def _retry(self) -> None:
        self._instead(partial(leave_game, self.app, self._go))

    def give_up(self) -> None:
        self._instead(self._go)
        self.app.lost = self._error


def leave_game(app: App, go: Callable[[], object]) -> None:
    """Saves and goes, or asks what to do: the last autosave may have failed, or there may have been none."""
    try:
        app.keep()
    except BadInput as error:
        app.push(Unsaved(app, error, go))
    else:
        go()


def quit_game(app: App) -> None:
    """Asked again while the question stands, it quits."""
    if isinstance(asking := app.screens[-1], Unsaved):
        asking.give_up()
        app.screens.clear()
    else:
        leave_game(app, app.screens.clear)
