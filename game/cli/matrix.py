import click

from game.cli.command import Command, say, set_option
from game.cli.lab import Lab, lab_options
from game.content.fields import GROUNDS
from game.lab.contenders import KINDS, YARDSTICK
from game.lab.matrix import matrix


@click.command("matrix", cls=Command)
@click.argument("kind", type=click.Choice(KINDS))
@click.argument("names", metavar="[NAME]...", nargs=-1)
@click.option("--fighter", default=YARDSTICK, metavar="KIND")
@click.option("--size", type=click.IntRange(1, 6), default=1)
@click.option("--field", "ground", type=click.Choice(list(GROUNDS)))
@set_option
@lab_options
def command(
    lab: Lab, kind: str, names: tuple[str, ...], fighter: str, size: int, ground: str | None, changes: tuple[str, ...]
) -> None:
    setup = lab.setup("", changes)
    lab.answer(lambda bench: matrix(say(), bench, setup, kind, names, lab.fights, fighter, size, ground))
