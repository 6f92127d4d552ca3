"""Which AI leads which fighter, and letting them play."""

from collections.abc import Mapping

from game.ai import TACTICS
from game.ai.routine import RoutineKind
from game.ai.tactic import Tactic
from game.content.reader import within
from game.content.schema import choice
from game.core.battle import Battle
from game.core.view import View
from game.model.events import Event
from game.model.fighter import Fighter, Step
from game.model.house import Rules
from game.model.orders import Decision, Orders

Seats = Mapping[int, Tactic]
TacticKind = type[Tactic] | RoutineKind  # called with a seed


def leaders_in(rules: Rules) -> list[str]:
    """The built-in AIs, and the rules' own tactics."""
    return [*TACTICS, *rules.tactics]


def tactic_named(name: str, rules: Rules) -> TacticKind:
    first = name = name if name in rules.tactics else choice(name, leaders_in(rules))
    steps: list[Step] = []
    while routine := rules.tactics.get(name):  # the loader has refused any loop
        steps += routine.steps
        name = routine.otherwise
    return RoutineKind(first, tuple(steps), TACTICS[name]) if steps else TACTICS[name]


def checked_ai(name: str, rules: Rules) -> str:
    """What --ai was given, once the rules that may define it are known."""
    with within("--ai"):
        tactic_named(name, rules)
    return name


def tactic_of(fighter: Fighter, rules: Rules, otherwise: str = "") -> TacticKind | None:
    with within("fighter", fighter.name, "ai"):
        return tactic_named(fighter.ai or otherwise, rules) if fighter.ai or otherwise else None


def seat(view: View, seed: int, otherwise: str = "") -> dict[int, Tactic]:
    """An AI for each fighter who names one; `otherwise` leads the rest, unless it is empty."""
    return {
        id_: kind(seed)
        for id_, sheet in view.fighters.items()
        if (kind := tactic_of(sheet.spec, view.rules, otherwise))
    }


def view_for(battle: Battle, decision: Decision, tactic: Tactic) -> View:
    return battle.view(battle.side_of(decision.fighter), position=tactic.looks_ahead)


def fight_out(battle: Battle, seats: Seats) -> list[Event]:
    """Plays to the end, with an AI in every seat."""
    seated = dict(seats)

    def leader_of(view: View, fighter: int) -> Tactic:
        """One who was summoned follows their own AI, or else whoever leads their summoner."""
        if fighter not in seated:
            spec = view.fighters[fighter].spec
            theirs, own = leader_of(view, spec.summoner), tactic_of(spec, view.rules)
            seated[fighter] = own(theirs.seed) if own else theirs
        return seated[fighter]

    def decide(view: View, decision: Decision) -> Orders:
        tactic = seated.get(decision.fighter) or leader_of(view, decision.fighter)
        if tactic.looks_ahead and view.position is None:
            view = view_for(battle, decision, tactic)
        return tactic.decide(view, decision)

    return battle.play_out(decide, position=any(tactic.looks_ahead for tactic in seats.values()))
