"""How the posts were read, for the referee to check before the round is played."""

from dataclasses import dataclass
from typing import Any

from game.core.sheet import Sheet
from game.core.view import View
from game.model.errors import BadInput, BadPosts
from game.model.events import AND_SO_ON, Faces
from game.referee.rehearsal import Rehearsal
from game.referee.tells import first_order, tellers
from game.referee.written import fate_remarks
from game.text.language import Language, printable
from game.text.order_writer import spell_order
from game.text.prose import Line, Narrator
from game.text.thread.reading import Reading, Remarks

_LONGEST_QUOTE = 60


def _faces(faces: Faces, brackets: str) -> str:
    written = " ".join({0: "?", AND_SO_ON: "..."}.get(face, str(face)) for face in faces)
    return f" {brackets[0]}{written}{brackets[1]}" if faces else ""


def _short(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 1] + "…"


@dataclass(frozen=True)
class Preview:
    view: View
    led_by_ai: set[int]
    text: str
    reading: Reading
    rehearsal: Rehearsal

    def placed(self, remarks: Remarks) -> list[tuple[int, str, BadInput]]:
        lines = ["", *self.text.splitlines()]
        return [(n, _short(lines[n]), remark) for n, remark in sorted(remarks, key=lambda pair: pair[0])]

    def check(self) -> None:
        if self.reading.errors:
            raise BadPosts(self.placed(self.reading.errors))

    def orders(self, say: Language, sheet: Sheet) -> str:
        """With each die beside the order that gets it, in a form that reads back."""
        if not (post := self.reading.posts.get(sheet.id)):
            return ""
        dice = self.rehearsal.beside.get(sheet.id) or [()] * len(post.orders)
        orders = [spell_order(order, self.view, sheet, say) for order in post.orders]
        return ", ".join(order + _faces(faces, "()") for order, faces in zip(orders, dice, strict=True))

    def told(self, say: Language, sheet: Sheet) -> str:
        if sheet.id in self.reading.unread:
            return say("post-unread")
        if not sheet.present:
            return say("table-skipped")
        absent = say("table-by-ai" if sheet.id in self.led_by_ai else "table-frozen")
        other = _faces(self.rehearsal.other.get(sheet.id, ()), "[]")
        return (self.orders(say, sheet) or absent) + (f"; {say('post-other-rolls')}{other}" if other else "")

    def fighters(self) -> list[Sheet]:
        return [sheet for sheet in self.view.fighters.values() if sheet.present or sheet.id in self.reading.posts]

    def warnings(self, say: Language) -> list[str]:
        return [say("post-warning", n=n, what=say.error(remark)) for n, _, remark in self.placed(self.reading.warnings)]

    def errors(self, say: Language) -> list[str]:
        return [say.at_line(*error) for error in self.placed(self.reading.errors)]

    def skipped(self, say: Language) -> list[str]:
        return [printable(say("post-skipped", n=str(n), text=_short(text))) for n, text in self.reading.skipped]

    def tells(self, say: Language) -> list[Line]:
        """For the referee to post, once those with a tell have given their orders."""
        telling = tellers(self.view)
        shown = [told for id_ in telling for told in first_order(id_, self.reading.orders.get(id_, ()))]
        return Narrator(say).tell_all(shown, self.view)

    def lines(self, say: Language, with_errors: bool = True) -> list[Line]:
        lines = [
            Line(f"{say.name(sheet.spec)}: {self.told(say, sheet)}", tone="plain" if posted else "quiet")
            for sheet in self.fighters()
            for posted in [sheet.id in self.reading.posts]
        ]
        lines += Narrator(say).tell_all(fate_remarks(self.view, self.reading.orders), self.view) + self.tells(say)
        lines += [Line(text, tone="quiet") for text in self.skipped(say)]
        lines += [Line(text, tone="harm") for text in self.warnings(say)]
        return lines + [Line(text, tone="grave") for text in self.errors(say) if with_errors]

    def as_json(self, say: Language) -> dict[str, Any]:
        english, fighters = Language("en"), self.view.fighters
        orders = {
            fighters[id_].name: [spell_order(order, self.view, fighters[id_], english) for order in post.orders]
            for id_, post in self.reading.posts.items()
            if post.orders and fighters[id_].present
        }
        dice = {
            fighters[id_].name: [[face if face > 0 else None for face in faces] for faces in beside]
            for id_, beside in self.rehearsal.beside.items()
        }
        skipped = [text for _, text in self.reading.skipped]
        return {
            "orders": orders, "dice": dice, "skipped": skipped, "warnings": self.warnings(say),
            "errors": self.errors(say),
        }  # fmt: skip
