"""The chances of one attack or spell, for the command and the API alike."""

from game.lab.report import Listing, Report
from game.model.errors import BadInput
from game.model.scene import Scene
from game.odds.attack import attack_odds
from game.odds.figures import Circumstances
from game.odds.working import working_odds
from game.rulesets import begin
from game.text.forecast import attack_title, histogram, odds_table
from game.text.language import Language
from game.text.names import find, names_of
from game.text.notation import fighter_named

_FIGURES = ("hit", "kill", "crit", "weapon_breaks", "mean_hp_loss", "hurt", "armour_breaks")


def odds_report(
    say: Language, scene: Scene, attacker: str, target: str, how: Circumstances, spell: str | None = None
) -> Report:
    with begin(scene, 0) as battle:
        view = battle.view(position=True)
    me, other = (view.fighters[fighter_named(name, view)] for name in (attacker, target))
    if me is other:
        raise BadInput("order-needs-other")
    if spell:
        cast = me.spec.spells[find(spell, dict(enumerate(map(names_of, me.spec.spells))), "spell")]
        odds = working_odds(view, me.id, cast, other.id)
        title = say("odds-title", who=me.spec, means=cast, target=other.spec, guard="none", charge=0)
    else:
        odds, title = attack_odds(view, me.id, other.id, how), attack_title(say, view, me, other, how)
    figures = {name: min(getattr(odds, name), other.hp if name == "mean_hp_loss" else 1.0) for name in _FIGURES}
    losses = dict(sorted(odds.hp_loss.items()))
    return Report(
        title,
        [Listing("", odds_table(say, odds), wraps=False), Listing("", histogram(say, odds, other), wraps=False)],
        [figures | {"exact": odds.exact, "hp_loss": losses}],
        [{"hp_loss": loss, "chance": chance} for loss, chance in losses.items()],
    )
