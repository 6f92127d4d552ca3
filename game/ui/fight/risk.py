"""The line that says what the drafted orders risk."""

from game.odds.round_risk import move_peril, round_peril
from game.text.forecast import peril_words
from game.text.language import Language
from game.text.prose import Line
from game.ui.fight.draft import Draft
from game.ui.fight.ordering import Ordering
from game.ui.widgets.idle import IdleTimer

_GRAVE = 0.1


def _early(draft: Draft) -> list[int]:
    """The rolls that the player has seen, for each order."""
    decision = draft.decision
    seen = [sum(faces) for faces in draft.view.early.get(decision.fighter, ())]
    return [*seen, *[0] * (len(decision.given) - len(seen)), sum(decision.held)]


def round_risk(say: Language, draft: Draft) -> Line | None:
    peril = round_peril(draft.view, draft.me.id, draft.so_far, draft.place, _early(draft))
    if not peril.attackers:
        return None
    told = peril_words(say, "odds-round-peril", peril, who=draft.me.spec, n=peril.attackers)
    return Line(told, tone="grave" if peril.death >= _GRAVE else "plain")


def move_risk(say: Language, draft: Draft) -> Line | None:
    peril = move_peril(draft.view, draft.me.id, draft.so_far, draft.place, _early(draft))
    return Line(peril_words(say, "odds-move-peril", peril), tone="grave") if peril.attackers else None


class Risk:
    """It can take a tenth of a second to work out, so it waits for a pause between keys."""

    def __init__(self, say: Language) -> None:
        self.say = say
        self._subject: object = None
        self.line: Line | None = None
        self.idle = IdleTimer()

    def postpone(self) -> None:
        if self.idle.awaited:
            self.idle.wait()

    def tick(self, seconds: float, ordering: Ordering | None) -> None:
        draft = ordering.draft if ordering else None
        provokes = bool(ordering and ordering.aim and ordering.draft.view.house.free_attacks and ordering.cautions())
        subject = draft and (draft, draft.index, tuple(draft.orders), provokes)
        if subject != self._subject:
            self._subject, self.line = subject, None
            (self.idle.wait if draft else self.idle.cancel)()
        if self.idle.has_come(seconds) and draft:
            self.line = (move_risk if provokes else round_risk)(self.say, draft)
