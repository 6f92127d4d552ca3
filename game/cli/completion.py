import click
from click.shell_completion import get_completion_class

from game.cli import landsknecht
from game.cli.command import Command
from game.cli.output import show


@click.command("completion", cls=Command)
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
def command(shell: str) -> None:
    script = get_completion_class(shell)
    assert script is not None
    show(script(landsknecht, {}, "landsknecht", "_LANDSKNECHT_COMPLETE").source())
