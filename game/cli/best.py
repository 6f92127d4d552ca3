import click

from game.cli.command import Command, say, set_option
from game.cli.lab import Lab, lab_options
from game.cli.output import warn
from game.content import schema
from game.content.reader import within
from game.lab.bench import Bench
from game.lab.best import BestBuilds
from game.lab.report import Report
from game.lab.search import searched
from game.model.errors import BadInput
from game.records.characters import save_character


@click.command("best", cls=Command)
@click.option("--budget", type=click.IntRange(0, 1_000_000), metavar="N")
@click.option("--save", "name", metavar="NAME")
@set_option
@lab_options
def command(lab: Lab, budget: int | None, name: str | None, changes: tuple[str, ...]) -> None:
    if name is not None:
        with within("--save"):
            schema.name(f"{schema.name(name)} 1")

    def question(bench: Bench) -> Report:
        search = BestBuilds(lab.setup("", changes), bench.seed, budget, lab.fights)
        report = searched(say(), bench, search)
        try:
            paths = [save_character(search.book, table) for table in search.tables(name)] if name else []
            report.parts += [say()("best-saved", name=name, folder=path.parent) for path in paths[:1]]
        except BadInput as error:  # the report still has the builds
            warn(say().error(error))
        report.parts += [say()("best-save", seed=str(bench.seed))] * (not name)
        return report

    lab.answer(question)
