"""The log as it shows under the map, where a few rows must hold a round. The whole log keeps every roll."""

from game.core.view import View
from game.model import events as e
from game.model.orders import Defend
from game.text.intents import told_order
from game.text.language import Language
from game.text.prose import Line


def _routine(event: e.Event) -> tuple[str, int] | None:
    """What kind of small matter an event is, if it is one, and its one number."""
    match event:
        case e.Moved(manner="move" | "approach"):
            return "walk", len(event.path)
        case e.Guarded():
            return "guard", event.total
        case e.InitiativeRolled():
            return "initiative", event.roll.total
    return None


class ShortLog:
    def __init__(self, say: Language) -> None:
        self.say = say
        self.lines: list[Line] = []
        self.seen = 0  # how many lines there were when the player last acted
        self.tells: list[Line] = []  # this round's, for when the roster has no room for them
        self._kind = ""
        self._run: dict[int, int] = {}
        self._tells: dict[str, list[str]] = {}  # who has shown each order

    def forget_tells(self) -> None:
        self.tells, self._tells = [], {}

    def note(self, line: Line) -> None:
        self._kind = ""
        self.lines.append(line)

    def add(self, event: e.Event, line: Line, view: View) -> None:
        """Small matters of one kind share a line when they come together."""
        if isinstance(event, e.Lapsed) and event.why in ("in-reach", "there"):
            return
        if isinstance(event, e.TurnLost) and event.why == "windup" and view.has_order(Defend):
            return  # the map and the roster say so
        if isinstance(event, e.Told):
            self._add_tell(event, line, view)
            return
        if (routine := _routine(event)) is None:
            self.note(line)
            return
        (kind, number), who = routine, getattr(event, "who", 0)
        if kind != self._kind:
            self.note(line)
            self._kind, self._run = kind, {who: number}
            return
        self._run[who] = self._run.get(who, 0) + number
        run = sorted(self._run.items(), key=lambda pair: -pair[1]) if kind == "initiative" else self._run.items()
        tally = ", ".join(f"{self.say.name(view.fighters[id_].spec)}\u00a0({n})" for id_, n in run)
        self.lines[-1] = Line(self.say(f"log-digest-{kind}", tally=tally), tone="quiet", topic=line.topic)

    def _add_tell(self, event: e.Told, line: Line, view: View) -> None:
        sheet = view.fighters[event.who]
        self._tells.setdefault(told_order(self.say, view, sheet, event.order), []).append(self.say.name(sheet.spec))
        tally = "; ".join(f"{', '.join(names)} — {order}" for order, names in self._tells.items())
        self.tells = [line._replace(text=self.say("fight-tells", tally=tally))]
