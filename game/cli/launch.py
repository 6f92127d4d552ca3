"""Opens the screens on the driver that was asked for."""

import gc
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import click

from game.cli.command import say
from game.cli.notices import Notices
from game.model.errors import BadInput
from game.records.settings import load_settings
from game.ui.app import App
from game.ui.widgets.leaving import quit_game


def launch(ui: str, open_first: Callable[[App], object]) -> None:
    app = App(load_settings(), say())
    app.spoken = ui == "text"
    open_first(app)
    if not app.spoken and (notices := click.get_current_context().find_object(Notices)):
        notices.move_to(lambda notice: app.tell(app.say.error(notice)))
    app.say.preload("log", "sum")  # the key that ends the first round would wait for dozens of these
    gc.freeze()  # a full collection that walked all that is loaded by now would stall a key for several frames
    status: int | str | None = 0
    try:
        _run(ui, app)
    except KeyboardInterrupt:
        status = 130
    except SystemExit as ending:
        status = ending.code
    _wind_up(app)
    if status := status or int(app.lost is not None):
        sys.exit(status)


def _wind_up(app: App) -> None:
    """Ctrl-C, a signal or the end of input leaves games open, and nobody to ask."""
    try:
        if app.screens and not app.steps_open:
            app.keep()
    except BadInput as error:
        app.lost = error
    if app.lost:
        with suppress(OSError):  # the terminal may be gone
            click.echo(f"{app.say('save-unsaved')}. {app.say.error(app.lost)}", err=True)
    elif app.spoken:
        from game.ui.drivers import text

        text.say_goodbye(app)


def _run(ui: str, app: App) -> None:
    if ui == "text":
        from game.ui.drivers import text

        return text.run(app)
    if ui == "window":
        from game.ui.drivers import window

        try:
            return window.run(app, app.say("title-name"), app.settings.scale, partial(quit_game, app))
        except BadInput as error:
            click.echo(app.say.error(error), err=True)
            app.tell(app.say.error(error))  # the terminal's full screen hides the line above
    from game.ui.drivers import terminal

    return terminal.run(app)
