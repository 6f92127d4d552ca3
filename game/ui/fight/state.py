"""Where a fight stands for whoever is at the keyboard. The screen changes it; the picture and the text mode read it."""

from collections.abc import Callable
from dataclasses import dataclass

from game.core.sheet import Sheet
from game.core.view import View
from game.model.values import Cell
from game.records.match import Match
from game.text.language import Language
from game.text.prose import Line
from game.text.sheets import fighter_sheet
from game.ui.fight.aiming import Aim
from game.ui.fight.director import Director
from game.ui.fight.dossier import conduct_lines, look_lines
from game.ui.fight.draft import Draft
from game.ui.fight.ordering import Ordering
from game.ui.fight.playback import Playback
from game.ui.fight.risk import RiskLines
from game.ui.fight.seen import Seen, seen_orders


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

    _seen: tuple[int, Seen] | None = None  # with the step that it is true of

    @property
    def seen(self) -> Seen:
        step = self.match.battle.view().step
        if self._seen is None or self._seen[0] != step:
            self._seen = step, seen_orders(self.match)
        return self._seen[1]

    def look(self, say: Language, view: View, cell: Cell) -> list[Line]:
        return look_lines(say, view, cell, self.ordering.draft.me if self.ordering else None, self.match, self.seen)

    def sheet_lines(self, say: Language, view: View, sheet: Sheet) -> list[Line]:
        lines = fighter_sheet(say, view, sheet)
        conduct = conduct_lines(say, view, sheet, self.match, self.seen)
        return [line for line in conduct if line.text not in [one.text for one in lines]] + lines

    @property
    def watched(self) -> bool:
        """Computers lead every side."""
        return not self.match.human_sides

    def called(self, side: str, player: str) -> str:
        return self.player(side, player) if self.player else self.playback.narrator.say.word(side)

    def advice(self) -> list[Line]:
        line = self.coach(self.ordering.draft) if self.ordering else None
        return [line] if line else []
