import click

from game.cli.command import Command, say, set_option
from game.cli.lab import Lab, lab_options, precision_option
from game.lab.sweep import sweep, values_of
from game.model.errors import BadInput


@click.command("sweep", cls=Command)
@click.argument("scene")
@click.argument("first", metavar="KEY[=VALUES]")
@click.argument("second", metavar="[KEY[=VALUES]]", required=False)
@set_option
@precision_option
@lab_options
def command(
    lab: Lab, scene: str, first: str, second: str | None, changes: tuple[str, ...], precision: float | None
) -> None:
    asked = [text.partition("=") for text in (first, second) if text is not None]
    swept = {key: values_of(key, written) for key, _, written in asked}
    if len(swept) < len(asked):
        raise BadInput("lab-same-key").at(first)
    setup = lab.setup(scene, changes)
    lab.look_over(setup.changed(*(f"{key}={values[0]}" for key, values in swept.items())))
    lab.answer(lambda bench: sweep(say(), bench, setup, swept, lab.fights, precision))
