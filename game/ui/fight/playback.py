"""Shows events one after another, so that the eye can follow a round."""

from collections import deque
from math import dist

from msgspec import structs

from game.components.effects import Marked
from game.core.field import distance
from game.core.view import View
from game.model import events as e
from game.model.values import Cell
from game.text.prose import Line, Narrator
from game.ui.fight.overlay import Flight, Marks, Overlay
from game.ui.fight.short_log import ShortLog
from game.ui.widgets.canvas import Span

_PACE = {"slow": 0.9, "normal": 0.45, "fast": 0.18, "off": 0.0}
_BEATS_AT_FULL_PACE = 8  # a longer round plays faster, so that none drags
_WEIGHTS: dict[type, float] = {
    e.Struck: 1, e.Attacked: 1, e.Fumbled: 1, e.Hurt: 0.7, e.Died: 1, e.Moved: 0.6, e.Healed: 0.7, e.SpellCast: 1,
    e.Used: 1, e.Focused: 0.7, e.FateRolled: 1.5, e.Guarded: 0.3, e.WoundUp: 0.7, e.WindUpEnded: 1,
    e.GroundStirred: 0.5, e.Summoned: 0.5,
}  # fmt: skip
_FLYING = 0.45  # the part of its time that a blow or a spell is on its way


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
        case e.WoundUp():
            return changed(event.who, marked=Marked(event.item, view.fighters[event.who].at, event.cells, event.turns))
        case e.WindUpEnded():
            return changed(event.who, marked=None)
        case e.Revealed():
            return changed(event.who, told=())
        case e.RoundBegan():
            return structs.replace(view, round=event.round)
    return view


class Playback:
    def __init__(self, narrator: Narrator, view: View) -> None:
        self.narrator = narrator
        self.view = self._before = self._final = view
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
            if type(self._event) is e.Revealed:
                self.short_log.forget_tells()
            if type(self._event) is e.Summoned:
                newcomer = self._final.fighters[self._event.target]
                fresh = structs.replace(newcomer, at=newcomer.spec.at, hp=newcomer.max_hp, present=True)
                self.view = structs.replace(self.view, fighters=self.view.fighters | {newcomer.id: fresh})
            self._before, self.view = self.view, after(self.view, self._event)

    def frame(self) -> tuple[View, Overlay]:
        event, view = self._event, self.view
        if event is None:
            return view, Overlay()
        progress = self._elapsed / self._length
        if isinstance(event, e.GroundStirred | e.WindUpEnded) and event.cells:
            return view, Overlay(focus=event.cells[0], marks=_burst(event.cells, progress, "flash"))
        if not (who := getattr(event, "who", 0)):
            return view, Overlay()
        at, flown = view.fighters[who].at, progress / _FLYING
        overlay = Overlay(focus=at, marks={at: ("chosen", "")})
        match event:
            case e.Struck() | e.Attacked():
                end = overlay.also = view.fighters[event.target].at
                if flown < 1:
                    view, overlay.flight = self._before, Flight(at, end, flown, "bright")
                else:
                    overlay.marks[end], overlay.captions[end] = ("flash" if event.damage else "maybe", ""), _toll(event)
            case e.Hurt():
                overlay.marks[at], overlay.captions[at] = ("flash", ""), (f"−{event.damage}", "grave")
            case e.Healed():
                overlay.captions[view.fighters[event.target].at] = (f"+{event.gained}", "good")
            case e.Guarded():
                overlay.captions[at] = (f"[{event.total}]", "body")
            case e.Died() | e.Fumbled():
                overlay.marks[at] = ("flash", "")
            case e.SpellCast() | e.Used() if event.cells:
                end = overlay.also = _centre(event.cells)
                if flown < 1 and end != at:
                    overlay.flight = Flight(at, end, flown, "magic", "*")
                else:
                    overlay.marks |= _burst(event.cells, (progress - _FLYING) / (1 - _FLYING), "area")
            case e.Moved() if event.path:
                done = event.path[: int(progress * len(event.path)) + 1]
                view = after(view, e.Moved(who, done))
                overlay.marks = dict.fromkeys(done, ("", "•"))
        return view, overlay


def _centre(cells: tuple[Cell, ...]) -> Cell:
    middle = [sum(axis) / len(cells) for axis in zip(*cells, strict=True)]
    return min(cells, key=lambda cell: dist(cell, middle))


def _burst(cells: tuple[Cell, ...], progress: float, paper: str) -> Marks:
    """It spreads from its centre, and is whole for the second half of its time."""
    centre = _centre(cells)
    reach = max(0.0, 2 * progress) * max(distance(centre, cell) for cell in cells)
    return {cell: (paper, "*") for cell in cells if distance(centre, cell) <= reach}


def _toll(blow: e.Struck | e.Attacked) -> Span:
    """The HP that it took; or else, in brackets, the armour."""
    if blow.damage:
        return f"−{blow.damage}", "grave"
    worn = blow.body + blow.helmet if isinstance(blow, e.Struck) else 0
    return (f"(−{worn})", "body") if worn else ("0", "quiet")
