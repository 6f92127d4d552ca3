"""A fight that follows the rounds written in its scene, with a learner giving one side's orders."""

from collections.abc import Mapping
from pathlib import Path

from game.ai.tactic import Tactic
from game.assets import ASSETS
from game.core.view import View
from game.model import orders as o
from game.model.errors import BadInput
from game.model.events import AND_SO_ON, Event, Faces
from game.records.match import Match
from game.text.notation import read_dice, read_posts

LEARNER = "blue"


def lessons() -> dict[str, Path]:
    return {path.stem.partition("-")[2]: path for path in sorted((ASSETS / "lessons").glob("*.toml"))}


def _gist(order: o.Order) -> tuple[type, int, str]:
    """Any cell will do for a move, and there is one enemy worth attacking."""
    return type(order), getattr(order, "psi", 0), order.item if isinstance(order, o.Use) else ""


class _Actor(Tactic):
    def __init__(self, lesson: "Lesson") -> None:
        super().__init__()
        self.lesson = lesson

    def choose(self, view: View, decision: o.Decision) -> o.Orders:
        return self.lesson.scripted(decision)


class Lesson(Match):
    def lead(self, leaders: Mapping[str, str]) -> None:
        self.seats = {s.id: _Actor(self) for s in self.battle.view().fighters.values() if s.side != LEARNER}

    @property
    def over(self) -> bool:
        return self.battle.over or (len(self.rounds) == len(self.scene.rounds) and not self.battle.pending)

    def next_round(self, dice: Mapping[int, Faces] | None = None) -> list[Event]:
        written = read_dice(self.scene.rounds[len(self.rounds)].dice, self.battle.view())
        return super().next_round({who: (*faces, AND_SO_ON) for who, faces in written.items()})

    def answered(self, fighter: int) -> int:
        """How many decisions they have made this round."""
        return sum(who == fighter for who, _ in self.rounds[-1].commits)

    def scripted(self, decision: o.Decision) -> o.Orders:
        post = read_posts(self.scene.rounds[len(self.rounds) - 1].orders, self.battle.view()).get(decision.fighter, ())
        return post if decision.question == "orders" else post[self.answered(decision.fighter) :][:1]

    def commit_all(self, chosen: Mapping[int, o.Orders]) -> list[Event]:
        for decision in (decision for decision in self.battle.pending if decision.fighter in chosen):
            if [*map(_gist, chosen[decision.fighter])] != [*map(_gist, self.scripted(decision))]:
                raise BadInput("lesson-off-script")
        return super().commit_all(chosen)
