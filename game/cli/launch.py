"""Opens the screens on the driver that was asked for."""

import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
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
    with _loading():
        open_first(app)
    if not app.spoken and (notices := click.get_current_context().find_object(Notices)):
        notices.move_to(lambda notice: app.tell(app.say.error(notice)))
    app.chores = None if app.spoken else _getting_ready(app)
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


@contextmanager
def _loading() -> Iterator[None]:
    """What is loaded stays. A collection that walked it all would stall a key for several frames."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _getting_ready(app: App) -> Iterator[object]:
    """The first look at a sheet, or the end of the first round, would wait for dozens of these messages."""
    yield from app.say.preloading("sheet", "fight", "odds", "part", "condition", "order", "log", "sum")
    gc.freeze()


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
    with _loading():
        from game.ui.drivers import terminal

    return terminal.run(app)
