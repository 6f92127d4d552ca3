import click

from game.cli.command import Command, json_option, rules_option, say, set_option
from game.cli.output import print_json, show, warn_of
from game.content.sides import side_warnings
from game.content.variants import load_variant
from game.lab.odds import odds_report
from game.lab.report import as_text
from game.odds.figures import Circumstances


@click.command("odds", cls=Command)
@click.argument("scene")
@click.argument("attacker")
@click.argument("target")
@click.option("--defend", is_flag=True)
@click.option("--charge", is_flag=True)
@click.option("--spell", metavar="SPELL")
@rules_option
@set_option
@json_option
def command(
    scene: str, attacker: str, target: str, defend: bool, charge: bool, spell: str | None, rules: str | None,
    changes: tuple[str, ...], as_json: bool,
) -> None:  # fmt: skip
    variant = load_variant(scene, rules, changes)
    warn_of(say(), scene, side_warnings(variant))
    report = odds_report(say(), variant, attacker, target, Circumstances(int(defend), charge), spell)
    return print_json(report.json[0]) if as_json else show(as_text(report).replace("\n\n", "\n", 1))
