import click

from game.cli.command import Command, say, set_option
from game.cli.lab import Lab, lab_options, precision_option
from game.lab.bench import MOST_FIGHTS
from game.lab.compare import check_comparable, compare_report, difference
from game.model.errors import BadInput

FIGHTS = 2000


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
    first, second = lab.trial(scene, changes), lab.trial(other or scene, changes + variant)
    check_comparable(first.scene, second.scene)
    main = ("win", first.scene.sides[0])
    with lab.bench() as bench:
        excess = (lambda series: difference(series[1], main).margin / precision) if precision else None
        series = bench.run([first, second], lab.fights or (MOST_FIGHTS if precision else FIGHTS), excess)
    names = (", ".join((scene, *changes)), ", ".join((other or scene, *changes, *variant)))
    lab.deliver(compare_report(say(), names, series, bench.seed, bench.stopped), bench)
