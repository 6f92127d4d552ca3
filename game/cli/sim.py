import click

from game.cli.command import Command, say, set_option, ui_option
from game.cli.lab import Lab, lab_options, precision_option
from game.cli.output import print_json, show
from game.lab.bench import MOST_FIGHTS
from game.lab.sim import sim_report, title_of
from game.model.errors import BadInput
from game.records.match import Match
from game.referee.bulletin import bulletin
from game.referee.resolve import as_json
from game.text.prose import Narrator

FIGHTS = 1000


@click.command("sim", cls=Command)
@click.argument("scene")
@set_option
@precision_option
@click.option("--fight", type=click.IntRange(1, MOST_FIGHTS), metavar="N")
@click.option("--watch", type=click.IntRange(1, MOST_FIGHTS), metavar="N")
@ui_option
@lab_options
def command(
    lab: Lab,
    scene: str,
    changes: tuple[str, ...],
    precision: float | None,
    fight: int | None,
    watch: int | None,
    ui: str,
) -> None:
    setup = lab.setup(scene, changes)
    trial = setup.trial()
    lab.look_over(setup)
    if number := watch or fight:
        if lab.seed is None:
            raise BadInput("lab-needs-seed")
        match = trial.match(lab.seed, number)
        return _watch(match, ui) if watch else _tell(match, lab.as_json)
    with lab.bench() as bench:
        excess = (lambda series: series[0].tally.margin / precision) if precision else None
        (series,) = bench.run([trial], lab.fights or (MOST_FIGHTS if precision else FIGHTS), excess)
    report = sim_report(say(), trial, series.tally, bench.seed, bench.stopped)
    report.parts.append(say()("lab-rerun", seed=str(bench.seed)))
    return lab.deliver(setup.stamp(say(), report, trial.scene.rules), bench)


def _tell(match: Match, in_json: bool) -> None:
    match.play_out()
    view = match.battle.view()
    if in_json:
        return print_json(as_json(view, match.events))
    lines = Narrator(say(), match.seed, reveal=True).tell_all(match.events, view)
    return show(bulletin(say(), "text", title_of(say(), match.scene), lines, view))


def _watch(match: Match, ui: str) -> None:
    from game.cli.launch import launch
    from game.ui.screens.single_fight import SingleFight

    launch(ui, lambda app: SingleFight(app, match).start())
