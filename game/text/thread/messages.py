"""A thread cut into messages: who wrote each, and which of its lines are theirs."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from game.model.errors import AmbiguousOrder, BadInput
from game.text.names import as_written, find, fold, matches
from game.text.posts import MAX_LINE, undecorated
from game.text.thread.cast import Cast
from game.text.thread.markup import Row, emphasised, rows_of, untagged, without_smileys
from game.text.thread.phrases import label_of, phrase_at, plain_words
from game.text.thread.rollers import die_first

_TIME = r"\d{1,2}:\d\d(?::\d\d)?(?: ?[ap]m)?"
_DATE = r"\d{1,4}[./-]\d{1,2}[./-]\d{2,4}"
_AGO = (
    r"(?:\b(?:\d+|an?) ?[^\W\d]+\.? ago|(?:\b\d+ ?)?\b(?:мин|час|ч\b|дн|ден|сек|недел)\w*\.? назад"
    r"|just now$|только что$)"
)
_DAY = (
    r"\d{1,2} (?:янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек)\w*"
    r"|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w* \d{1,2},? \d{4}"
)
_STAMP = re.compile(rf"(?<![\w:]){_TIME}\b|\b{_DATE}\b|{_AGO}|\b{_DAY}\b", re.IGNORECASE)
_REPLY = re.compile(r"[\[(](?:in reply to|replying to|forwarded from|в ответ на|переслано)[^\])]*[\])]", re.IGNORECASE)
_ROLL_COMMAND = re.compile(r"[!/.](?:r|roll|dice|ролл|кубик)\b(?!.*(?:[=→]|: *\d))", re.IGNORECASE)
_SIGNATURE = re.compile(r"_{6,}|--")
_LEADING_STAMP = re.compile(
    rf"^[\[(]?(?:{_DATE}[, ]*{_TIME}|{_TIME}(?:[, ]*{_DATE})?|{_DATE})[\])]? *(?:[-–—|] )?|^\[[^\]]*{_TIME}\] *", re.I
)
_LIST = re.compile(r"^(?:\d\d?[.)](?!\d)|[•▪●]|- )")
_LONGEST_HEADER = 4  # in words


class Passage(NamedTuple):
    line: int
    text: str
    raw: str
    # "orders" under a label; "apart" in a spoiler, a list or bold; "aside" out of character; "header" beside the
    # name; "dice"; "target"; "story"
    mark: str = ""


@dataclass
class Message:
    author: int  # 0: the referee, an onlooker, or nobody knows who
    line: int
    passages: list[Passage] = field(default_factory=list)
    quoted: str = ""
    signed: bool = True  # False if it only begins with the name
    update: bool = False
    slip: str = ""  # the name as it was mistyped
    signed_off: bool = False  # what follows is a forum's signature
    trouble: BadInput | None = None  # why it has no author; told only if it holds orders


class Cutter:
    def __init__(self, cast: Cast) -> None:
        self.cast = cast
        self.messages: list[Message] = []
        self.skipped: list[tuple[int, str]] = []
        self.errors: list[tuple[int, BadInput]] = []
        self._open: dict[bool, Message | None] = {False: None, True: None}  # outside and inside a quote
        self._next_is_quoted = False
        self._mark = ""  # set by a label on a line of its own

    def cut(self, text: str) -> None:
        rows = rows_of(text)
        for row, following in zip(rows, [*rows[1:], None], strict=False):
            self._next_is_quoted = bool(following and following.quoted)
            plain = untagged(row.raw.lstrip("> "))
            if len(row.raw) > MAX_LINE:
                self.errors.append((row.number, BadInput("order-too-long", most=MAX_LINE)))
            elif _SIGNATURE.fullmatch(row.raw) and (current := self._open[False]):
                current.signed_off = sum(bool(passage.text) for passage in current.passages) > 0
            elif (row.raw.startswith("```") and not plain[3:].strip()) or not fold(undecorated(plain)).strip("-–—= "):
                continue
            elif row.quoted == "struck":
                self.skipped.append((row.number, row.raw))
            else:
                self._open[True] = self._open[True] if row.quoted else None
                self._row(row, plain)

    def _begin(self, row: Row, author: int, **how: object) -> Message:
        message = Message(author, row.number, quoted=row.quoted, **how)  # type: ignore[arg-type]
        self.messages.append(message)
        self._open[bool(row.quoted)] = message
        self._mark = self._mark if row.quoted else ""
        return message

    def _begin_for(self, row: Row, name: str, found: list[int]) -> None:
        if len(found) == 1:
            self._begin(row, found[0])
        elif found:
            names = ", ".join(as_written(self.cast.names[id_], name) for id_ in found)
            self._begin(row, 0, trouble=AmbiguousOrder("order-ambiguous", word=name, candidates=names))
        elif label_of(name) == "referee":
            self._begin(row, 0)
        elif (
            len(meant := self.cast.authors(" ".join(self.cast.mended(word) or word for word in plain_words(name)))) == 1
        ):
            self._begin(row, meant[0], slip=name)
        else:
            try:
                self._begin(row, find(name, self.cast.names, "fighter"))
            except BadInput as error:
                self._begin(row, 0, trouble=error)

    def _row(self, row: Row, plain: str) -> None:
        if self._named_as_in_notation(row):
            return
        text = _REPLY.sub("", _LEADING_STAMP.sub("", plain)).strip()
        if boxed := re.match(r"[<\[]([^<>\[\]]+)[>\]]:?(?= *\w)|([\w ]+?) (?:>+|→|»|\|) (?=\w)", text):
            name = boxed[1] or boxed[2]
            if text.startswith("<") or (self.cast.authors(name) and _has_verb(plain_words(text[boxed.end() :])[:3])):
                text = f"{name}: {text[boxed.end() :]}"
        words = plain_words(text)
        service = phrase_at(words, "labels", only="service")[1] and (":" in text or len(words) <= 8)
        service = service and (bool(_STAMP.search(text)) or not self._holds_order(words))
        if service or _ROLL_COMMAND.match(text) or (not words and not re.search(r"\d", text)):
            self.skipped.append((row.number, row.raw))
        elif self._header(row, text):
            self.skipped += [(row.number, row.raw)] * (not self._is_just_a_name(text))
        elif row.raw.startswith("#") and label_of(text.partition(":")[0]) != "orders":
            self.skipped.append((row.number, row.raw))
        else:
            self._body(row, text)

    def _holds_order(self, words: list[str]) -> bool:
        """`Edited: attack the archer` is no line of the forum's."""
        return label_of(words[0]) == "update" and _has_verb(words[1:])

    def _is_just_a_name(self, text: str) -> bool:
        return not _STAMP.search(text) and bool(self.cast.named(" ".join(plain_words(text))))

    def _named_as_in_notation(self, row: Row) -> bool:
        """`Karl: orders`, where the name may hold anything that markup would take away."""
        name, colon, rest = row.raw.partition(":")
        exact = [id_ for id_, names in self.cast.names.items() if fold(name) in map(fold, names)]
        if colon and len(exact) == 1 and not row.raw.startswith("#"):
            self._begin(row, exact[0])
            self._after_name(row, untagged(rest), rest)
        return bool(colon and len(exact) == 1 and not row.raw.startswith("#"))

    def _header(self, row: Row, text: str) -> bool:
        """A line with nothing but a name, and perhaps a time, a number and a word such as "from"."""
        if " | " in text and len(found := self.cast.authors(text.partition(" | ")[0])) == 1 and ":" not in text:
            self._begin(row, found[0])  # a name, and the fighter's state after it
            return True
        dated = bool(_STAMP.search(text))
        if (named := self._only_name(text, dated)) and not row.raw.startswith("# "):
            self._begin(row._replace(quoted="") if self._is_telegram_header(row, text) else row, named)
            return True
        rest = re.sub(r"^#+ |[#№] ?\d+", " ", without_smileys(_STAMP.sub(" ", text))[0]).strip(" :")
        words = plain_words(rest)
        while words and (length := phrase_at(words, "labels", only="author")[1]):
            words = words[length:]
        if dated:
            idle = [word.isdigit() or bool(phrase_at([word], "labels", only="date")[1]) for word in words]
            words = words[next((n for n, skip in enumerate(idle) if not skip), len(words)) :]
            while words and idle.pop() and not (words[-1].isdigit() and self.cast.named(" ".join(words))):
                words = words[:-1]
        wrote = next((n for n in (1, 2) if phrase_at(words[-n:], "labels", only="wrote")[1] == n), 0)
        name = " ".join(words[: len(words) - wrote])
        if (
            not name
            or len(words) > _LONGEST_HEADER + wrote
            or (re.search(r"[!?]|: *\S", rest) and words == plain_words(rest))
        ):
            return dated and not words
        if not dated and _has_verb(words) and not self.cast.named(name):
            return False
        whole = words == plain_words(rest) and not wrote
        found = self.cast.authors(rest if whole and re.search(r"[)\]]$", rest) else name)
        if dated and not found:
            found = self.cast.authors(re.split(r" [-–—»] |, ", rest)[0])
        stranger = (dated and not label_of(name)) or label_of(name) == "referee" or (not whole and text.startswith("#"))
        if not (found or stranger) or (rest.endswith(".") and not dated) or (wrote and not text.endswith(":")):
            return False
        if row.raw.startswith("#") and not row.raw.startswith("##") and whole and not re.search(r"#\d", text):
            return False
        # Inside somebody's post, "Anna wrote:" opens a quotation.
        quoting = wrote and not dated and (self._open[False] or self._next_is_quoted)
        self._begin_for(row._replace(quoted=row.quoted or "block") if quoting else row, name, found)
        return True

    def _is_telegram_header(self, row: Row, text: str) -> bool:
        """One of Telegram's programs copies `> Karl:`, with the message under it."""
        return row.quoted == ">" and text.endswith(":") and not self._next_is_quoted

    def _only_name(self, text: str, dated: bool) -> int:
        """The one fighter in a line that has nothing else but a stamp, numbers, and what is in brackets."""
        rest = _STAMP.sub(" ", text)
        words = plain_words(rest)
        if not dated:
            stated = re.fullmatch(r"\W*([\w ]+?) *[(\[][^()\[\]]*[)\]]\W*|\W*([\w ]+):", rest)
            found = self.cast.authors(stated[1] or stated[2]) if stated and not _has_verb(words) else []
            return found[0] if len(found) == 1 else 0
        if (
            (re.search(r"\w: *\w", rest) and _has_verb(words))
            or len(words) > 3 * _LONGEST_HEADER
            or rest.endswith((".", "!", "?"))
        ):
            return 0
        named = {found[0] for word in words if not word.isdigit() and len(found := self.cast.authors(word)) == 1}
        quoting = self._next_is_quoted and phrase_at(words[-1:], "labels", only="wrote")[1]
        return named.pop() if len(named) == 1 and not _has_verb(words) and not quoting else 0

    def _body(self, row: Row, text: str) -> None:
        bare = undecorated(text)
        parts = re.split(r":(?!\d\d\b(?<=\d:\d\d))|(?<=\S) [-–—] ", bare, maxsplit=1)
        current = self._open[bool(row.quoted)]
        if len(parts) == 2 and self._labelled(row, parts[0].strip(), parts[1].strip(), bare[len(parts[0])] == ":"):
            return
        if (
            len(plain_words(bare)) <= _LONGEST_HEADER
            and self._owner_of_orders(bare)
            and self._labelled(row, bare, "", True)
        ):
            return
        if label_of(bare) == "orders" and not bare.isdigit():
            self._mark = self._mark if row.quoted else "orders"
            return
        words = plain_words(bare)
        if not current or not current.signed or current.trouble:
            words = words[1:] if row.raw.startswith("/me ") else words
            spans = (self.cast.authors(" ".join(words[:length])) for length in (3, 2, 1))
            found = next(filter(None, spans), [])
            if len(found) == 1 and not (current and current.author == found[0]):
                self._begin(row, found[0], signed=False)
        self._add(row, text, row.raw)

    def _labelled(self, row: Row, head: str, rest: str, colon: bool) -> bool:
        """`Name: …`, `Orders: …`, `UPD: …` and the like. False if the head is only the start of a sentence."""
        current, label, words = self._open[bool(row.quoted)], label_of(head), plain_words(head)
        found = self.cast.authors(head) if not label and len(words) <= _LONGEST_HEADER + 2 else []
        if found and not self.cast.named(" ".join(words)) and (not colon or _has_verb(words)):
            found = []
        owner = self._owner_of_orders(head) if not label else []
        if owner and current and owner == [current.author]:
            found, label = [], "orders"
        else:
            found = found or owner
        if (
            not found
            and not label
            and len(words) <= _LONGEST_HEADER
            and (length := phrase_at(words, "labels", only="author")[1])
        ):
            found = self.cast.named(" ".join(words[length:])) if words[length:] else []  # «За Карла: …»
        aimed = current and current.author and found and not self.cast.is_nominative(head, found[0]) and not colon
        if aimed or (current and current.author and self._is_target(head, rest, current.author)):
            return False
        if not found and not label and not _has_verb(words):
            found = matches(head, self.cast.names) if colon or not current else []
        if found and (colon or not current or _has_verb(plain_words(rest)[:2]) or not rest):
            self._begin_for(row, head, found)
            self._after_name(row, rest, rest)
        elif label == "orders":
            self._mark = "orders" if not rest and not row.quoted else self._mark
            self._add(row, f"{head} {rest}" if rest and _is_slot(words) else rest, row.raw, "orders")
        elif label == "update" and current:
            self._begin(row, current.author, update=True, trouble=current.trouble)
            self._after_name(row, rest, rest)
        elif label in ("aside", "ooc"):
            self._add(row, rest, row.raw, "aside" if label == "ooc" else "story")
        elif (
            label == "target" and current and self._mentions(plain_words(rest)[:2]) and not _has_verb(plain_words(rest))
        ):
            self._add(row, rest, row.raw, "target")
        elif label == "sum":
            self.skipped.append((row.number, row.raw))
        elif phrase_at(words, "words")[0] == "rolled":
            self._add(row, f"{head}: {rest}", row.raw, "dice")
        elif colon and words and (label == "referee" or (_like_a_name(head, words) and not self._mentions(words))):
            self._begin_for(row, head, [])
            self._after_name(row, rest, rest)
        else:
            return False
        return True

    def _owner_of_orders(self, head: str) -> list[int]:
        """«Заявка Карла», "Karl's turn", "Orders for Karl"."""
        words = plain_words(head)
        for name, other in ((words[-n:], words[:-n]) for n in (1, 2)):
            labelled = other and label_of(" ".join(other)) == "orders"
            if labelled and (found := self.cast.named(" ".join(name)) or self.cast.authors(" ".join(name))):
                return found
        owned = re.fullmatch(r"(.+?)(?:['’]s|,| [-–—]) (.+)", head)
        return self.cast.authors(owned[1]) if owned and label_of(owned[2]) == "orders" else []

    def _is_target(self, head: str, rest: str, author: int) -> bool:
        """Inside Karl's post, «Хану — два удара» is not the khan's."""
        fighters, found = self.cast.view.fighters, self.cast.named(" ".join(plain_words(head)))
        return (
            bool(found)
            and fighters[found[0]].side != fighters[author].side
            and not self.cast.is_nominative(head, found[0])
        )

    def _mentions(self, words: list[str]) -> bool:
        """«Помогу Карлу: …» speaks of a fighter, and is no name."""
        return any(self.cast.named(word) for word in words)

    def _after_name(self, row: Row, rest: str, raw: str) -> None:
        parts = re.split(r":| [-–—] ", rest, maxsplit=1)
        if len(parts) == 2 and label_of(parts[0]) in ("orders", "update"):
            self._labelled(row, parts[0], parts[1].strip(), colon=True)
        else:
            self._add(row, rest, raw, "header")

    def _add(self, row: Row, text: str, raw: str, mark: str = "") -> None:
        message = self._open[bool(row.quoted)] or self._begin(row, 0, signed=False, trouble=BadInput("order-no-colon"))
        text, smileys = without_smileys(text)
        text = die_first(text)
        mark = "story" if message.signed_off and mark in ("", "header") and not row.marked else mark
        mark = "aside" if row.marked == "aside" and mark in ("", "header") else mark
        self.skipped += [(row.number, " ".join(smileys))] if smileys else []
        if self._mark and not mark and not row.quoted:
            # A label holds for its first line, and then for as long as they go on like a list.
            mark, self._mark = self._mark, "apart"
        if mark in ("", "header") and (row.marked or _LIST.match(text) or (not mark and emphasised(raw))):
            mark = "apart"
        if text.strip(" :"):
            # A label in the middle of a line: "He spits. Orders: attack, defend".
            for inner in re.finditer(r"(?:(?<=[.!?…»\"”]) |[(\[]+)([^.!?…:()\[]{3,24}):", text):
                if label_of(inner[1]) in ("orders", "update", "ooc"):
                    message.passages.append(Passage(row.number, text[: inner.start()], text[: inner.start()], mark))
                    rest = text[inner.end() :].strip()
                    unopened = rest.count(")") + rest.count("]") - rest.count("(") - rest.count("[")
                    rest = re.sub(rf"[)\]]{{1,{unopened}}}\W*$", "", rest) if unopened > 0 else rest
                    self._labelled(row, inner[1], rest, colon=True)
                    return
            message.passages.append(Passage(row.number, text, raw, mark))


def _is_slot(words: list[str]) -> bool:
    return phrase_at(words, "words", only="slot")[1] == len(words)


def _has_verb(words: list[str]) -> bool:
    return any(phrase_at(words[start:], "verbs")[1] for start in range(len(words)))


def _like_a_name(head: str, words: list[str]) -> bool:
    known = (
        phrase_at(words, "words", "verbs", "ordinals", "story")[1]
        or _has_verb(words)
        or re.search(r"\d[dдк]\d|^\d", head, re.IGNORECASE)
    )
    return (
        not known
        and len(words) <= 3
        and (len(words) == 1 or all(w[:1].isupper() or w[:1].isdigit() for w in head.split()))
    )
