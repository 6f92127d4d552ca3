import click

from game.cli.command import Command, json_option, rules_option, say, set_option
from game.cli.output import print_json, show, warn_of
from game.content.sides import side_warnings
from game.content.variants import load_variant
from game.model.errors import BadInput
from game.odds.attack import attack_odds
from game.odds.figures import Circumstances
from game.odds.working import working_odds
from game.rulesets import begin
from game.text.forecast import attack_title, histogram, odds_table
from game.text.names import find, names_of
from game.text.notation import fighter_named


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
    with begin(variant, 0) as battle:
        view = battle.view(position=True)
    me, other = (view.fighters[fighter_named(name, view)] for name in (attacker, target))
    if me is other:
        raise BadInput("order-needs-other")
    if spell:
        cast = me.spec.spells[find(spell, dict(enumerate(map(names_of, me.spec.spells))), "spell")]
        odds = working_odds(view, me.id, cast, other.id)
        title = say()("odds-title", who=me.spec, means=cast, target=other.spec, guard="none", charge=0)
    else:
        how = Circumstances(int(defend), charge)
        odds, title = attack_odds(view, me.id, other.id, how), attack_title(say(), view, me, other, how)
    if as_json:
        names = ("hit", "kill", "crit", "weapon_breaks", "mean_hp_loss", "hurt", "armour_breaks")
        figures = {name: min(getattr(odds, name), other.hp if name == "mean_hp_loss" else 1.0) for name in names}
        return print_json(figures | {"exact": odds.exact, "hp_loss": dict(sorted(odds.hp_loss.items()))})
    return show("\n".join([title, *odds_table(say(), odds), "", *histogram(say(), odds, other)]))
