import click

from game.cli.command import Command, set_option
from game.cli.lab import Lab, lab_options, precision_option, read_share
from game.lab.tune import Tuning
from game.model.errors import BadInput


@click.command("tune", cls=Command)
@click.argument("scene")
@click.argument("tuned", metavar="KEY=RANGE")
@click.option("--wins", default="50%", metavar="75%")
@set_option
@precision_option
@lab_options
def command(lab: Lab, scene: str, tuned: str, wins: str, changes: tuple[str, ...], precision: float | None) -> None:
    if not 0.01 <= (target := read_share(wins)) <= 0.99:
        raise BadInput("tune-bad-wins").at(f"--wins {wins}")
    key, _, written = tuned.partition("=")
    setup = lab.setup(scene, changes)
    lab.look_over(setup)
    lab.search(lambda seed: Tuning(setup, seed, key, written, target, lab.fights, precision))
