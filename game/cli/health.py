import click

from game.cli.command import Command, say, set_option
from game.cli.lab import Lab, lab_options
from game.lab.health import Checkup

FIGHTS = 100


@click.command("health", cls=Command)
@click.argument("name", metavar="[RULES]", required=False)
@set_option
@lab_options
def command(lab: Lab, name: str | None, changes: tuple[str, ...]) -> None:
    lab.rules = name or lab.rules
    setup = lab.setup("", changes)
    book, fights = setup.book(), lab.fights or FIGHTS
    lab.answer(lambda bench: setup.stamp(say(), Checkup(say(), bench, book, fights, lab.ai).run(), book.rules))
