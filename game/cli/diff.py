import click

from game.cli.command import Command, say, set_option
from game.cli.lab import Lab, lab_options
from game.content.rulebook import load_rules
from game.lab.diff import extended_by
from game.lab.diff_report import diff
from game.lab.setup import Setup


@click.command("diff", cls=Command)
@click.argument("name", metavar="RULES")
@set_option
@lab_options
def command(lab: Lab, name: str, changes: tuple[str, ...]) -> None:
    old = load_rules(lab.rules) if lab.rules else extended_by(name)
    lab.answer(lambda bench: diff(say(), bench, Setup("", name, changes, lab.ai), old, lab.fights))
