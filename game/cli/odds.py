import click

from game.cli.command import Command, json_option, rules_option, say, set_option
from game.cli.output import print_json, show
from game.content.variants import load_variant
from game.model.errors import BadInput
from game.model.orders import Defend
from game.odds.attack import Circumstances, attack_odds, working_odds
from game.rulesets import begin
from game.text.forecast import histogram, odds_table
from game.text.names import find, names_of
from game.text.notation import fighter_named
from game.text.sheets import armed_with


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
    with begin(load_variant(scene, rules, changes), 0) as battle:
        view = battle.view(position=True)
    me, other = (view.fighters[fighter_named(name, view)] for name in (attacker, target))
    if me is other:
        raise BadInput("order-needs-other")
    if spell:
        cast = me.spec.spells[find(spell, dict(enumerate(map(names_of, me.spec.spells))), "spell")]
        odds, means = working_odds(view, me.id, cast, other.id), say().name(cast)
    else:
        odds = attack_odds(view, me.id, other.id, Circumstances(int(defend), charge))
        means = (
            say()("word-fists")
            if me.weapon and me.weapon.range and view.adjacent_enemies(me)
            else armed_with(say(), me)
        )
    if as_json:
        names = ("hit", "kill", "crit", "weapon_breaks", "mean_hp_loss", "hurt", "armour_breaks")
        figures = {name: min(getattr(odds, name), other.hp if name == "mean_hp_loss" else 1.0) for name in names}
        return print_json(figures | {"hp_loss": dict(sorted(odds.hp_loss.items()))})
    guard = "none" if spell or Defend not in view.ruleset.orders else "up" if defend else "down"
    title = say()("odds-title", who=me.spec, means=means, target=other.spec, guard=guard)
    return show("\n".join([title, *odds_table(say(), odds), "", *histogram(say(), odds, other)]))
