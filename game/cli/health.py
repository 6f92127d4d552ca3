import click

from game.ai.seats import checked_ai
from game.cli.command import Command, say, set_option
from game.cli.lab import Lab, lab_options
from game.content.rulebook import DEFAULT_RULES
from game.content.variants import load_changed_rules
from game.lab.health import Checkup

FIGHTS = 100


@click.command("health", cls=Command)
@click.argument("name", metavar="[RULES]", required=False)
@set_option
@lab_options
def command(lab: Lab, name: str | None, changes: tuple[str, ...]) -> None:
    book = load_changed_rules(name or lab.rules or DEFAULT_RULES, changes)
    checked_ai(lab.ai, book.rules)
    with lab.bench() as bench:
        report = Checkup(say(), bench, book, lab.fights or FIGHTS, lab.ai).run()
    lab.deliver(report, bench)
