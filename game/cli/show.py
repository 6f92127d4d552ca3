import click

from game.cli.command import Command, json_option, rules_option, say, set_option
from game.cli.lab import Lab
from game.lab.show import show


@click.command("show", cls=Command)
@click.argument("name", metavar="ID")
@rules_option
@set_option
@json_option
@click.option("--html", metavar="FILE")
def command(name: str, rules: str | None, changes: tuple[str, ...], as_json: bool, html: str | None) -> None:
    lab = Lab(rules=rules, as_json=as_json, html=html)
    lab.answer(lambda _: show(say(), lab.setup("", changes), name))
