import click

from game.cli.command import Command, set_option
from game.cli.lab import Lab, lab_options, precision_option
from game.lab.price import Pricing, usual_rates
from game.model.errors import BadInput


@click.command("price", cls=Command)
@click.argument("names", metavar="ID...", nargs=-1)
@click.option("--rates", is_flag=True)
@click.option("--fighter", metavar="KIND")
@set_option
@precision_option
@lab_options
def command(
    lab: Lab,
    names: tuple[str, ...],
    rates: bool,
    fighter: str | None,
    changes: tuple[str, ...],
    precision: float | None,
) -> None:
    setup = lab.setup("", changes)
    if not (asked := [*names, *(usual_rates(setup.book()) if rates else ())]):
        raise BadInput("price-nothing")
    lab.search(lambda seed: Pricing(setup, seed, asked, lab.fights, precision, fighter))
