"""Opens the screens on the driver that was asked for."""

import gc
import sys
from collections.abc import Callable

import click

from game.cli.command import say
from game.cli.notices import Notices
from game.model.errors import BadInput
from game.records.settings import load_settings
from game.ui.app import App


def launch(ui: str, open_first: Callable[[App], object]) -> None:
    app = App(load_settings(), say())
    app.spoken = ui == "text"
    open_first(app)
    if not app.spoken and (notices := click.get_current_context().find_object(Notices)):
        notices.move_to(lambda notice: app.tell(app.say.error(notice)))
    app.say.preload("log", "sum")  # the key that ends the first round would wait for dozens of these
    gc.freeze()  # a full collection that walked all that is loaded by now would stall a key for several frames
    try:
        _run(ui, app)
    except KeyboardInterrupt:
        sys.exit(130)


def _run(ui: str, app: App) -> None:
    if ui == "text":
        from game.ui.drivers import text

        return text.run(app)
    if ui == "window":
        from game.ui.drivers import window

        try:
            return window.run(app, app.say("title-name"), app.settings.scale)
        except BadInput as error:
            click.echo(app.say.error(error), err=True)
            app.tell(app.say.error(error))  # the terminal's full screen hides the line above
    from game.ui.drivers import terminal

    return terminal.run(app)
