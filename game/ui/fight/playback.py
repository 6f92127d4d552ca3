"""Shows events one after another, so that the eye can follow a round."""

from collections import deque

import tcod.los
from msgspec import structs

from game.core.view import View
from game.model import events as e
from game.model.values import Cell
from game.text.prose import Line, Narrator
from game.ui.fight.board import Overlay
from game.ui.fight.short_log import ShortLog

_PACE = {"slow": 0.9, "normal": 0.45, "fast": 0.18, "off": 0.0}
_BEATS_AT_FULL_PACE = 8  # a longer round plays faster, so that none drags
_WEIGHTS: dict[type, float] = {
    e.Struck: 1, e.Attacked: 1, e.Fumbled: 1, e.Hurt: 0.7, e.Died: 1, e.Moved: 0.6, e.Healed: 0.7, e.SpellCast: 1,
    e.Used: 1, e.Focused: 0.7, e.FateRolled: 1.5, e.Guarded: 0.3,
}  # fmt: skip


def after(view: View, event: e.Event) -> View:
    """The part of an event that the picture shows; the battle's own view replaces it when the last has played."""

    def changed(id_: int, **changes: object) -> View:
        return structs.replace(view, fighters=view.fighters | {id_: structs.replace(view.fighters[id_], **changes)})

    match event:
        case e.Struck():
            was = view.fighters[event.target]
            return changed(event.target, hp=event.hp, body=was.body - event.body, helmet=was.helmet - event.helmet)
        case e.Attacked() | e.Healed():
            return changed(event.target, hp=event.hp)
        case e.Hurt():
            return changed(event.who, hp=event.hp)
        case e.Moved() if event.path:
            return changed(event.who, at=event.path[-1])
        case e.Died() | e.Fled():
            return changed(event.who, present=False, fled=isinstance(event, e.Fled))
        case e.Revived():
            return changed(event.target, hp=event.hp, present=True)
        case e.Fumbled(fate="broken" | "dropped") | e.Disarmed():
            return changed(event.who, weapon=None)
        case e.GroundChanged():
            return structs.replace(view, field=view.field.with_tile(event.cells, event.tile))
        case e.RoundBegan():
            return structs.replace(view, round=event.round)
    return view


class Playback:
    def __init__(self, narrator: Narrator, view: View) -> None:
        self.narrator = narrator
        self.view = self._final = view
        self.log: list[Line] = []
        self.short_log = ShortLog(narrator.say)
        self._queue: deque[tuple[e.Event, float]] = deque()
        self._event: e.Event | None = None
        self._length = self._elapsed = 0.0

    @property
    def busy(self) -> bool:
        return self._event is not None

    def note(self, line: Line) -> None:
        self.log.append(line)
        self.short_log.note(line)

    def play(self, events: list[e.Event], final: View, speed: str) -> None:
        weights = [_WEIGHTS.get(type(event), 0.0) for event in events]
        pace = _PACE[speed] * min(1.0, _BEATS_AT_FULL_PACE / (sum(weights) or 1))
        self._queue.extend((event, weight * pace) for event, weight in zip(events, weights, strict=True))
        self._final = final
        self.tick(0)

    def skip(self) -> None:
        self.tick(float("inf"))

    def tick(self, seconds: float) -> None:
        self._elapsed += seconds if self._event else 0
        while self._event is None or self._elapsed >= self._length:
            if not self._queue:
                self.view, self._event, self._elapsed, self._length = self._final, None, 0.0, 0.0
                return
            self._elapsed -= self._length
            self._event, self._length = self._queue.popleft()
            if line := self.narrator.tell(self._event, self._final):
                self.log.append(line)
                self.short_log.add(self._event, line, self._final)
            if type(self._event) is e.Summoned:
                newcomer = self._final.fighters[self._event.target]
                fresh = structs.replace(newcomer, at=newcomer.spec.at, hp=newcomer.max_hp, present=True)
                self.view = structs.replace(self.view, fighters=self.view.fighters | {newcomer.id: fresh})
            self.view = after(self.view, self._event)

    def frame(self) -> tuple[View, Overlay]:
        event, view = self._event, self.view
        if event is None or not (who := getattr(event, "who", 0)):
            return view, Overlay()
        at, progress = view.fighters[who].at, self._elapsed / self._length
        overlay = Overlay(focus=at, marks={at: ("chosen", "")})
        match event:
            case e.Struck() | e.Attacked():
                overlay.also = view.fighters[event.target].at
                self._show_blow(overlay, at, view.fighters[event.target].at, event.damage, progress)
            case e.Hurt() | e.Died() | e.Fumbled():
                overlay.marks[at] = ("flash", "")
            case e.SpellCast() | e.Used():
                overlay.marks |= dict.fromkeys(event.cells, ("area", "*"))
            case e.Moved() if event.path:
                done = event.path[: int(progress * len(event.path)) + 1]
                view = after(view, e.Moved(who, done))
                overlay.marks = dict.fromkeys(done, ("", "•"))
        return view, overlay

    def _show_blow(self, overlay: Overlay, start: Cell, end: Cell, damage: int, progress: float) -> None:
        flight = tcod.los.bresenham(start, end).tolist()[1:-1]
        if flight and progress < 0.5:
            x, y = flight[int(progress * 2 * len(flight))]
            overlay.signs[x, y] = ("* ", "bright")
        else:
            overlay.marks[end] = ("flash" if damage else "maybe", "")
