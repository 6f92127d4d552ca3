"""What a dice roller prints, and a player's own line of dice."""

import re
from typing import NamedTuple

from game.model.errors import MalformedOrder
from game.model.events import Faces
from game.text.thread.tokens import faces_in

_FEWEST_SIDES = 4  # with fewer, it is a label on the map, such as d2
_ROLL = re.compile(
    r"(?<![^\W\d])(?P<count>\d{0,2})[dдк](?P<sides>\d{1,5}|%)(?!\w)(?: ?(?P<flat>[+-] ?\d{1,5})(?=\D+\d))?"
    r"(?P<between>[^\d,;]{1,40}?|, ?[^\W\d]+[^\d,;]{1,20}?)(?P<shown>\d{1,6}(?![dдк]\d|\d|[.)] ?[^\W\d]{2}.*\d[dдк]\d)"
    r"(?:[\])]*(?:[ ,+]| и )+[\[(]*\d{1,6}(?![dдк]\d|\d|[.)] ?[^\W\d]))*)"
    r"(?P<total>[\])]*(?: ?[+-] ?\d+)? ?(?:=|→|,? ?(?:result|total|итого|сумма):?) ?\d{1,6})?",
    re.IGNORECASE,
)
_FACE_FIRST = re.compile(
    r"(?<![\w+-])(?<!\d[,.])(?P<shown>\d{1,6}(?:(?:, ?| ?\+ ?| и | and )\d{1,6})*)(?P<closed>[\])])?"
    r"(?(closed) ?| )(?:(?:on|using|with|from|на|из) (?:an? |the )?)?"
    r"(?P<open>[\[(])?(?P<die>\d{0,2}[dдк](?P<sides>\d{1,5}))\b(?(open)[\])])",
    re.IGNORECASE,
)


class Roll(NamedTuple):
    faces: Faces
    sides: int = 0
    verb: str = ""  # what its comment says that it is for
    line: int = 0
    after: int = 0  # how many orders stand above it


def die_first(text: str) -> str:
    """`86 on a d130`, `86 (1-130)` and `[86] 1d130` as `1d130: 86`."""
    text = re.sub(r"\(1 ?[-–] ?(\d{2,3})\)|(?<=\d )(?:из|out of) (\d{1,2}0)\b", lambda m: f"1d{m[1] or m[2]}", text)

    def turned(piece: str) -> str:
        found = _FACE_FIRST.search(piece)
        if not found or _ROLL.search(piece) or int(found["sides"]) < _FEWEST_SIDES:
            return piece
        lead = re.sub(rf"(?<!\d){re.escape(found['shown'])}\W*$", "", piece[: found.start()])  # a total before it
        return f"{lead}{found['die']}: {found['shown']}{found['closed'] or ''}{piece[found.end() :]}"

    return "".join(map(turned, re.split(r"([,;.] (?=[^\W\d]))", text)))


def rolls_in(text: str) -> list[tuple[re.Match[str], Roll]]:
    """`1d120: 57`, `2d100 (45, 67) = 112`, `1d100+10 = 67`."""
    rolls = []
    for found in _ROLL.finditer(text):
        count, sides = int(found["count"] or 1), 100 if found["sides"] == "%" else int(found["sides"])
        if not found["count"] and sides < _FEWEST_SIDES:
            continue
        shown, flat = faces_in(found["shown"]), int((found["flat"] or "0").replace(" ", ""))
        if flat and len(shown) == count == 1 and not found["total"] and found["between"].rstrip()[-1:] not in "[(":
            shown = (shown[0] - flat,)
        elif flat:
            shown = shown[:count]
        if len(shown) < count or not all(1 <= face <= sides for face in shown):
            raise MalformedOrder("post-roll", roll=found[0].strip())
        rolls.append((found, Roll(shown, sides)))
    return rolls
