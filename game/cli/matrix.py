import click

from game.ai.seats import checked_ai
from game.cli.command import Command, say, set_option
from game.cli.lab import Lab, lab_options
from game.content.fields import GROUNDS, generate
from game.content.rulebook import DEFAULT_RULES
from game.content.scenes import OPEN_FIELD
from game.content.variants import load_changed_rules
from game.lab.contenders import KINDS, YARDSTICK, contenders
from game.lab.matrix import matrix_report, round_robin
from game.model.errors import BadInput
from game.model.fighter import Fighter
from game.text.names import find, names_of

FIGHTS = 100


@click.command("matrix", cls=Command)
@click.argument("kind", type=click.Choice(KINDS))
@click.argument("names", metavar="[NAME]...", nargs=-1)
@click.option("--fighter", default=YARDSTICK, metavar="KIND")
@click.option("--size", type=click.IntRange(1, 6), default=1)
@click.option("--field", "ground", type=click.Choice(list(GROUNDS)))
@set_option
@lab_options
def command(
    lab: Lab, kind: str, names: tuple[str, ...], fighter: str, size: int, ground: str | None, changes: tuple[str, ...]
) -> None:
    book = load_changed_rules(lab.rules or DEFAULT_RULES, changes)
    field = contenders(book, kind, book.one(Fighter, fighter), everything=bool(names))
    if names:
        among = {index: names_of(one.entry) for index, one in enumerate(field)}
        field = [field[index] for index in dict.fromkeys(find(name, among, "word") for name in names)]
    if len(field) < 2:
        raise BadInput("lab-too-few")
    checked_ai(lab.ai, book.rules)
    with lab.bench() as bench:
        rows = generate(ground, bench.seed) if ground else OPEN_FIELD
        results = round_robin(bench, book, rows, field, lab.fights or FIGHTS, lab.ai, size)
    title = say()("lab-title", scene=say()(f"lab-kind-{kind}"), rules=book.rules.name)
    lab.deliver(matrix_report(say(), title, field, results, bench), bench)
