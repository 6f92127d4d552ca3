"""Where a fight stands for whoever is at the keyboard. The screen changes it; the picture and the text mode read it."""

from collections.abc import Callable
from dataclasses import dataclass

from game.model.values import Cell
from game.records.match import Match
from game.text.prose import Line
from game.ui.fight.aiming import Aim
from game.ui.fight.director import Director
from game.ui.fight.draft import Draft
from game.ui.fight.ordering import Ordering
from game.ui.fight.playback import Playback
from game.ui.fight.risk import RiskLines


@dataclass
class FightState:
    match: Match
    director: Director
    playback: Playback
    risk: RiskLines
    coach: Callable[[Draft], Line | None]  # a hint, or a lesson's next step
    ordering: Ordering | None = None
    looking: Aim | None = None
    hovered: Cell | None = None
    lingering: bool = False  # in hotseat both read the round before either is sent away
    player: Callable[[str, str], str] | None = None  # in hotseat, what a seat's player is called
    reloaded: str = ""  # what both players must be told, if the fight went back to an earlier save

    @property
    def watched(self) -> bool:
        """Computers lead every side."""
        return not self.match.human_sides

    def called(self, side: str, player: str) -> str:
        return self.player(side, player) if self.player else self.playback.narrator.say.word(side)

    def advice(self) -> list[Line]:
        line = self.coach(self.ordering.draft) if self.ordering else None
        return [line] if line else []
