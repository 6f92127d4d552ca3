"""The lines that say what the drafted orders risk."""

from functools import partial

from game.odds.round_risk import Risk, round_risk
from game.odds.supposed import SupposedRound
from game.text.chances import decimal
from game.text.forecast import roughly
from game.text.language import Language
from game.text.prose import Line
from game.ui.fight.forecasts import Forecasts
from game.ui.fight.ordering import Ordering
from game.ui.widgets.idle import IdleTimer

_GRAVE = 0.1


def risk_lines(say: Language, supposed: SupposedRound, risk: Risk) -> list[Line]:
    if not (risk.attackers or risk.hurt):
        return []
    me = supposed.view.fighters[supposed.fighter]
    death, hurt, lost = (roughly(say, chance, risk.exact) for chance in (risk.death, risk.hurt, risk.piece_lost))
    key = "odds-round-risk" if supposed.opposed else "odds-move-risk"
    told = say(key, who=me.spec, n=risk.attackers, death=death, hurt=hurt)
    lines = [Line(told, tone="grave" if risk.death >= _GRAVE or not supposed.opposed else "plain")]
    if risk.armour_worn or risk.piece_lost:
        worn = ("" if risk.exact else "≈") + decimal(say, risk.armour_worn, 0)
        told = say("odds-armour-risk", worn=worn, whole=me.body + me.helmet, lost=lost)
        lines.append(Line(told, tone="harm" if risk.piece_lost >= _GRAVE else "plain"))
    return lines


class RiskLines:
    """They take up to a second to settle, so the work waits for a pause between keys."""

    def __init__(self, say: Language) -> None:
        self.say = say
        self.lines: list[Line] = []
        self._subject: object = None
        self._idle = IdleTimer()
        self._forecasts = Forecasts()

    @property
    def patience(self) -> float | None:
        return self._idle.patience or (0 if self._forecasts.busy else None)

    def postpone(self) -> None:
        if self._idle.awaited or self._forecasts.busy:
            self._idle.wait()

    def tick(self, seconds: float, ordering: Ordering | None) -> None:
        draft, move = (ordering.draft, ordering.risky_move()) if ordering else (None, None)
        subject = draft and (draft, draft.index, draft.drafts(), move)
        if subject != self._subject:
            self._subject, self.lines, self._forecasts = subject, [], Forecasts()
            (self._idle.wait if draft else self._idle.cancel)()
        if draft and (self._idle.has_come(seconds) or (self._forecasts.busy and not self._idle.awaited)):
            supposed = draft.supposed(move)
            self._forecasts.work()
            if risk := self._forecasts.get("risk", partial(round_risk, supposed)):
                self.lines = risk_lines(self.say, supposed, risk)
