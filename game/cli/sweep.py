import click

from game.cli.command import Command, say, set_option
from game.cli.lab import Lab, lab_options, precision_option
from game.lab.bench import MOST_FIGHTS
from game.lab.compare import check_comparable
from game.lab.sweep import sweep_report, values_of

FIGHTS = 1000


@click.command("sweep", cls=Command)
@click.argument("scene")
@click.argument("swept", metavar="KEY[=VALUES]")
@set_option
@precision_option
@lab_options
def command(lab: Lab, scene: str, swept: str, changes: tuple[str, ...], precision: float | None) -> None:
    key, _, written = swept.partition("=")
    values = values_of(key, written)
    trials = [lab.trial(scene, (*changes, f"{key}={value}")) for value in values]
    for trial in trials:
        check_comparable(trials[0].scene, trial.scene)
    with lab.bench() as bench:
        excess = (lambda series: max(one.tally.margin for one in series) / precision) if precision else None
        series = bench.run(trials, lab.fights or (MOST_FIGHTS if precision else FIGHTS), excess)
    lab.deliver(sweep_report(say(), key, values, series, bench.seed, bench.stopped), bench)
