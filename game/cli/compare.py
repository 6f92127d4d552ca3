from dataclasses import replace

import click

from game.cli.command import Command, say, set_option
from game.cli.lab import Lab, lab_options, precision_option
from game.lab.compare import compare
from game.model.errors import BadInput


@click.command("compare", cls=Command)
@click.argument("scene")
@click.argument("other", required=False)
@click.option("--with", "variant", multiple=True, metavar="KEY=VALUE")
@set_option
@precision_option
@lab_options
def command(
    lab: Lab, scene: str, other: str | None, variant: tuple[str, ...], changes: tuple[str, ...], precision: float | None
) -> None:
    if not other and not variant:
        raise BadInput("lab-nothing-to-compare")
    first = lab.setup(scene, changes)
    second = replace(first, scene=other or scene).changed(*variant)
    lab.look_over(first, second)
    lab.answer(lambda bench: compare(say(), bench, (first, second), lab.fights, precision))
