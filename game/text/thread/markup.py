"""What a forum or a chat wraps round a player's words: quotes, tags, smileys."""

import re
import unicodedata
from typing import NamedTuple

from game.model.errors import MalformedOrder
from game.text.posts import MAX_LINES

_QUOTING = r"quote|s|strike|del|img|цитата"
_MARKING = r"spoiler|hide|ooc|off|offtop|code|list|спойлер"
_BLOCK = re.compile(rf"\[(/?)({_QUOTING}|{_MARKING})(?:[= ][^\]]*)?\]", re.IGNORECASE)
_TAG = re.compile(
    r"\[/?(?:[biu*]|colou?r|size|font|url|align|center|left|right|indent|hr|br|li|ul|ol|sup|sub|roll|dice|justify|h\d|highlight|table|tr|td|abbr)(?:=[^\[\]]*)?\]"
    r"|</?(?:[biup]|br|em|strong|span|div|li|ul|ol)(?: [^<>]*)?/?>|\*+|`+|\|\||(?<!\w)_+|_+(?!\w)",
    re.IGNORECASE,
)
_GESTURE = re.compile(r"(^|: )\*([^*:]+(?:ет|ёт|ит|ся|[лю]|ла|s))\* (?=\w+\W+\w)")  # *spits* attack the khan
_LETTERED = re.compile(r"^(?:[абвabcАБВABC]\)|I{1,3}[.)]) ")
_STRUCK_OUT = re.compile(r"~~.+?~~|<(s|del)>.+?</\1>")
_EMPHASIS = re.compile(r"^\W*(?:\[b\].*\[/b\]|\*\*.*\*\*|\|\|.*\|\||`.*`)\W*$|^\s*\[\*\]", re.I)
_COLOUR = re.compile(r"\x1b\[[\d;]*m|\x03\d{0,2}(?:,\d\d?)?|[\x00\x02\x0f]")  # a terminal's codes, and IRC's
_BREAK = "\x1f"
_WEAPON_SIGN = re.compile(
    "^[\u2694\U0001f5e1\U0001f3f9]\ufe0f? *(?=[A-ZА-ЯЁ]\\w+(?: [A-ZА-ЯЁ\\d]\\w*)*$)"
)  # swords or a bow, and a name
_SMILEY = re.compile(
    r"\((?:lol|edited|изменено|ред\.?)\)|"
    r"(?<!\w):[a-z_]{2,}:(?!\w)|(?<!\S)(?:[:;=]-?[()DPpРр3]+|[xXхХ][DД]+|\^_*\^|<3|o7|lol|лол)(?!\S)|(?<=\w)[:;=]-?[()]+"
)


class Row(NamedTuple):
    """A line of the paste, or the part of one that is inside or outside a block."""

    number: int
    raw: str
    quoted: str = ""  # how: "block" or ">"
    marked: str = ""  # "apart" from the story, as orders often are; "aside", as out of character


def rows_of(text: str) -> list[Row]:
    lines = _COLOUR.sub("", text).replace("：", ":").splitlines()
    if len(lines) > MAX_LINES:
        raise MalformedOrder("order-too-many-lines", most=MAX_LINES)
    rows, quotes, marks = [], 0, list[str]()
    for number, line in enumerate(lines, 1):
        line = "".join(sign for sign in line if unicodedata.category(sign) != "Cf")
        rows += [Row(number, found[0], "struck") for found in _STRUCK_OUT.finditer(line)]
        pieces = _BLOCK.split(re.sub(r"\|\|(.+?)\|\|", r"[spoiler]\1[/spoiler]", _STRUCK_OUT.sub(" ", line)))
        for start in range(0, len(pieces), 3):
            if raw := pieces[start].strip():
                quoted = "block" if quotes else ">" if raw.startswith(">") else ""
                rows.append(Row(number, raw, quoted, marks[-1] if marks else ""))
            if tag := pieces[start + 1 : start + 3]:
                step = -1 if tag[0] else 1
                if re.fullmatch(_QUOTING, tag[1], re.IGNORECASE):
                    quotes = max(0, quotes + step)
                else:
                    marks = marks[:-1] if tag[0] else [*marks, "aside" if tag[1].lower().startswith("o") else "apart"]
    return rows


def emphasised(raw: str) -> bool:
    return bool(_EMPHASIS.search(raw))


def untagged(raw: str) -> str:
    raw = _LETTERED.sub("- ", re.sub("(\\d)\ufe0f?\u20e3", r"\1) ", raw))
    raw = re.sub(r"\b(?:no|nr|num)\. ?(?=\d)", "#", raw, flags=re.IGNORECASE)
    raw = _GESTURE.sub(r"\1\2. ", re.sub(r"(?<=[\w)]) ?\* ?([23])\b(?!\*)", r" x\1", raw))
    return " ".join(_TAG.sub("", raw).split())


def without_smileys(text: str) -> tuple[str, list[str]]:
    text = _WEAPON_SIGN.sub("attack ", text)
    smileys = _SMILEY.findall(text)
    kept, depth = "", 0
    text = _SMILEY.sub(_BREAK, text)
    for place, sign in enumerate(text):
        numbering = re.search(r"(?:^|[\s,;])\d$", kept) and re.match(r"\)\s*\w", text[place:])
        if sign == ")" and not depth and not numbering:
            smileys += [""] * (text[place - 1 : place] != ")" or not smileys)
            smileys[-1] += sign
        elif (unicodedata.category(sign) == "So" and sign != "№") or sign == "\ufe0f":
            smileys += [sign] * (sign != "\ufe0f")
            kept += _BREAK
        else:
            depth = max(0, depth + (sign == "(") - (sign == ")"))
            kept += sign
    kept = re.sub(rf"(?<=\w)[ {_BREAK}]*{_BREAK} *(?=[A-ZА-ЯЁ])", ". ", kept)  # it may stand for a full stop
    return " ".join(kept.replace(_BREAK, " ").split()), smileys
