"""The command line: one small module a command."""

import sys
from importlib import import_module

import click

from game.cli.command import Group, say, ui_option
from game.cli.notices import Notices
from game.cli.output import standard_streams, warn
from game.cli.translation import translate_click
from game.content.reader import noticing
from game.model.errors import BadInput

COMMANDS = (
    "play",
    "campaign",
    "replay",
    "resolve",
    "table",
    "odds",
    "sim",
    "matrix",
    "sweep",
    "compare",
    "tune",
    "price",
    "best",
    "diff",
    "solve",
    "health",
    "show",
    "rules",
    "check",
    "completion",
)


class _Commands(Group):
    """Imports a command's module only when it runs, so that each starts quickly."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"game.cli.{cmd_name}").command if cmd_name in COMMANDS else None


@click.command("landsknecht", cls=_Commands, invoke_without_command=True)
@click.version_option(package_name="landsknecht", message="%(package)s %(version)s")
@ui_option
@click.pass_context
def landsknecht(context: click.Context, ui: str) -> None:
    if context.invoked_subcommand is None:
        from game.cli.launch import launch
        from game.ui.screens.title import Title

        launch(ui, lambda app: app.push(Title(app)))
    else:
        context.default_map = {context.invoked_subcommand: {"ui": ui}}


def main() -> None:
    notices = Notices()
    translate_click(say)
    try:
        with standard_streams(), noticing(notices.hear):
            landsknecht(prog_name="landsknecht", obj=notices)
    except BadInput as error:
        warn(say().error(error))
        sys.exit(2)
