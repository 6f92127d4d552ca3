"""Which AI leads which fighter, and letting them play."""

from collections.abc import Mapping

from game.ai import TACTICS
from game.ai.tactic import Tactic
from game.content.reader import within
from game.content.schema import choice
from game.core.battle import Battle
from game.core.view import View
from game.model.events import Event
from game.model.fighter import Fighter
from game.model.orders import Decision, Orders

Seats = Mapping[int, Tactic]


def tactic_named(name: str) -> type[Tactic]:
    return TACTICS[choice(name, TACTICS)]


def tactic_of(fighter: Fighter, otherwise: str = "") -> type[Tactic] | None:
    with within("fighter", fighter.name, "ai"):
        return tactic_named(fighter.ai or otherwise) if fighter.ai or otherwise else None


def seat(view: View, seed: int, otherwise: str = "") -> dict[int, Tactic]:
    """An AI for each fighter who names one; `otherwise` leads the rest, unless it is empty."""
    return {id_: kind(seed) for id_, sheet in view.fighters.items() if (kind := tactic_of(sheet.spec, otherwise))}


def view_for(battle: Battle, decision: Decision, tactic: Tactic) -> View:
    return battle.view(battle.side_of(decision.fighter), position=tactic.looks_ahead)


def fight_out(battle: Battle, seats: Seats) -> list[Event]:
    """Plays to the end, with an AI in every seat."""

    def decide(view: View, decision: Decision) -> Orders:
        fighter = decision.fighter
        while fighter not in seats:  # one who was summoned follows their summoner's AI
            fighter = view.fighters[fighter].spec.summoner
        return seats[fighter].decide(view, decision)

    return battle.play_out(decide, position=any(tactic.looks_ahead for tactic in seats.values()))
