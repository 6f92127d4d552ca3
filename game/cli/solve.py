import click

from game.cli.command import Command, say, set_option
from game.cli.lab import Lab, leaderless_options
from game.lab.solve import FEWEST_STATES, MOST_STATES
from game.lab.solve_report import solve_report


@click.command("solve", cls=Command)
@click.argument("scene")
@click.option("--states", type=click.IntRange(FEWEST_STATES, MOST_STATES), metavar="N")
@set_option
@leaderless_options
def command(lab: Lab, scene: str, states: int | None, changes: tuple[str, ...]) -> None:
    setup = lab.setup(scene, changes)
    lab.look_over(setup)
    lab.answer(lambda bench: solve_report(say(), bench, setup, states, lab.fights), "solve-progress")
