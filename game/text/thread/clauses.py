"""A sentence's tokens, cut into one clause for each order."""

from collections.abc import Iterator
from itertools import takewhile

from game.model.errors import BadInput, MalformedOrder
from game.model.values import Cell
from game.text.language import LANGUAGES
from game.text.morphology import in_dictionary
from game.text.names import fold, vocabulary
from game.text.notation import verb_forms
from game.text.thread.phrases import phrase_at
from game.text.thread.tokens import DICE, Token

_IDLE = ("filler", "towards", "slot", "again", "twice", "both", "thrice", "times", "rolled", "total", "earlier")
_TARGETS = ({"fighter"}, {"ordinal"}, {"fighter", "ordinal"})
_PLAIN_LINKS = (",", "and", "и")
_TIMES = {"twice": 2, "both": 2, "thrice": 3}


class Clause:
    """Whoever reads it takes the tokens that they understand; any that are left make it no order."""

    def __init__(self, tokens: list[Token], follows: bool) -> None:
        links = [token for token in tokens if token.kind == "and"]
        tokens = [token for token in tokens if token.kind != "and"]
        self.all, self.follows = tokens, follows
        self.insists = self.has("again") or any(link.text not in _PLAIN_LINKS for link in links)
        self.text = " ".join(token.text for token in tokens)
        self.verb = next((token for token in tokens if token.is_verb), None)
        self.before = tokens[: tokens.index(self.verb)] if self.verb else []
        self.rest = list(tokens)
        if self.verb:
            self.rest.remove(self.verb)
        for token, following in zip(tokens, [*tokens[1:], None], strict=True):
            named = following and following.kind in ("fighter", "foe")
            opening = token in self.before or (following is None and not follows and self.verb_is("defend"))
            if token.kind == "ordinal" and opening and not named and is_slot(token):
                self.rest.remove(token)

    def verb_is(self, kind: str) -> bool:
        return self.verb is not None and self.verb.kind == kind

    def has(self, *kinds: str) -> bool:
        return any(token.kind in kinds for token in self.all)

    def take(self, *kinds: str) -> list[Token]:
        taken = [token for token in self.rest if token.kind in kinds]
        self.rest = [token for token in self.rest if token.kind not in kinds]
        return taken

    def times(self) -> int:
        return max((_TIMES.get(token.kind, 1) for token in self.all), default=1)

    def slot(self) -> int:
        """Which action it says that it is, if it says."""
        words = [word for t in self.before if t.kind == "slot" or t not in self.rest for word in t.text.split()]
        numbers = (word if word.isdigit() else phrase_at([word], "ordinals")[0] for word in words)
        return next((int(number) for number in numbers if number), int(any(t.is_a("at_first") for t in self.before)))

    def number_after(self, kind: str) -> int:
        for place, (token, following) in enumerate(zip(self.rest, self.rest[1:], strict=False)):
            if token.kind == kind and following.kind == "number":
                del self.rest[place : place + 2]
                return following.numbers[0]
        return 0

    def cell(self) -> Cell | None:
        """Two numbers; in round brackets only after "to", since they could be dice."""
        found = [token for token in self.rest if token.kind == "number"][:2]
        if not found and self.has("towards", "short"):
            found = [token for token in self.rest if token.kind in ("dice", "bare")][:1]
        numbers = [number for token in found for number in token.numbers]
        if len(numbers) != 2:
            return None
        for token in found:
            self.rest.remove(token)
        return numbers[0], numbers[1]

    def left_over(self) -> BadInput:
        left = [token for token in self.rest if token.kind not in _IDLE] or self.all
        if self.verb is None:
            word = next((token for token in left if token.kind == "unknown"), left[0]).text
            return MalformedOrder("order-unknown-verb", word=word).suggest(
                word, () if in_dictionary(word) else verb_forms()
            )
        return MalformedOrder("post-left-over", words=" ".join(token.text for token in left)[:80])

    def refuse_unknown(self) -> None:
        if any(token.kind == "unknown" for token in self.rest):
            self.rest = [token for token in self.rest if token.kind == "unknown"]
            raise self.left_over()

    def finish(self) -> None:
        if any(token.kind not in _IDLE for token in self.rest):
            raise self.left_over()


def is_slot(ordinal: Token) -> bool:
    """«Первым» and "first" may say which action it is, where «первого» can only say whom."""
    words = ordinal.text.split()
    return len(words) == 1 and not words[0].isdigit() and (words[0].endswith(("е", "м")) or words[0].isascii()) and (
        words[0][0].isdigit() or phrase_at(words, "words", only="slot_ordinal")[1] == 1
    )  # fmt: skip


def clauses_of(tokens: list[Token], actions: int) -> list[Clause]:
    pieces: list[list[Token]] = []
    links: list[Token] = []
    for piece in _pieces(_counted([token for token in _unsummed(tokens) if token.kind != "pause"], actions)):
        if piece[0].kind == "and":
            links += piece
            continue
        kinds, count = {token.kind for token in piece}, len(pieces)
        if len(piece) == 1 and verb_forms().get(piece[0].text) == "roll":
            pieces.append([piece[0]._replace(kind="roll")])
        elif pieces and {t.kind for t in pieces[-1]} <= {*DICE, "rolled", "filler"} and pieces[-1][0].kind == "rolled":
            pieces[-1] += piece  # "rolled 77, putting that into defence"
        elif pieces and {t.kind for t in pieces[-1]} - {"and", "filler", "towards"} in ({"twice"}, {"both"}):
            pieces[-1] += piece  # "both actions, defend"
        elif (
            pieces
            and _lacks_target(pieces[-1])
            and kinds - {*DICE, "twice", "filler", "towards"} in _TARGETS
            and all(link.text in (",", "->", "=>", "→") for link in links)
        ):
            pieces[-1] += piece  # "attack -> the khan"
        elif pieces and kinds <= {*DICE, *_IDLE} - {"again"} and not ("slot" in kinds and kinds & {*DICE}):
            pieces[-1] += piece  # "attack the khan, twice", "move 3, 4", «две защиты: 40 и 50»
        elif kinds - {"filler", "slot"} and not (len(piece) == 1 and piece[0].kind == "ordinal" and is_slot(piece[0])):
            pieces.append(piece)
        if len(pieces) > count:
            pieces[-1], links = pieces[-1] + links * (len(piece) > 1 or piece[0].kind != "rolled"), []
            if count and piece[0].kind == "earlier" and _has_no_conjunction(pieces[-1]):
                pieces[-2:] = pieces[:-3:-1]  # "shoot after reloading"
    return [Clause(piece, follows=place > 0) for place, piece in enumerate(pieces)]


def _lacks_target(piece: list[Token]) -> bool:
    kinds = {token.kind for token in piece}
    return "attack" in kinds and not kinds & {"fighter", "ordinal", "him", "her", "foe", "nearest", "other", "again"}


def _has_no_conjunction(piece: list[Token]) -> bool:
    return not any(token.kind == "and" and token.text != "," for token in piece)


def _unsummed(tokens: list[Token]) -> list[Token]:
    """«Две атаки: по хану и по лучнику» is two attacks, and not three."""
    pause = next((n for n, token in enumerate(tokens) if token.kind == "pause" or token.text == ","), 0)
    lead, rest = tokens[:pause], tokens[pause + 1 :]
    aimed = sum(any(token.kind in ("fighter", "ordinal") for token in piece) for piece in _pieces(iter(rest)))
    if aimed != 2 or any(token.kind == "fighter" for token in lead) or not any(t.kind == "attack" for t in lead):
        return tokens
    if not (count := next((t for t in lead if t.kind in ("twice", "both") or t.text == "2"), None)):
        return tokens
    lead = [] if any(token.is_verb for token in rest[:2]) else [token for token in lead if token is not count]
    return lead + [token for token in rest if token.kind != "slot"]


def _counted(tokens: list[Token], actions: int) -> Iterator[Token]:
    """A small number before a verb counts it, unless the orders are numbered: «2 атаки», "1 attack 2 defend"."""
    listed = bool(tokens) and tokens[0].text == "1" and actions <= 2
    for place, token in enumerate(tokens):
        following = tokens[place + 1] if place + 1 < len(tokens) else None
        opens = place == 0 or tokens[place - 1].kind in ("and", "filler") or listed
        if token.kind == "number" and token.text in ("1", "2", "3") and following and following.is_verb and opens:
            yield token._replace(kind="and" if listed else {"1": "filler", "2": "twice", "3": "thrice"}[token.text])
        elif (
            token.kind == "her"
            and token.text.isascii()
            and following
            and following.kind in ("thing", "shield", "weapon")
        ):
            yield token._replace(kind="filler")
        else:
            yield token


def _pieces(stream: Iterator[Token]) -> Iterator[list[Token]]:
    """A comma may be left out only before an order's own name: «атака хана защита»."""
    names = {fold(forms[0]) for code in LANGUAGES for forms in vocabulary(code)["verbs"].values()}
    piece: list[Token] = []
    tokens = list(stream)
    for place, token in enumerate(tokens):
        has_verb = any(one.is_verb for one in piece)
        complete = has_verb and (piece[-1].kind in ("fighter", *DICE) or piece[-1].text in names)
        begins = token.kind in ("slot", "earlier") and any(
            one.is_verb or one.kind == "fighter" for one in takewhile(lambda one: one.kind != "and", tokens[place:])
        )
        if token.kind == "and" or (has_verb and begins) or (complete and token.text in names):
            yield from [piece] if piece else []
            piece = []
        if token.kind == "and":
            yield [token]
        else:
            piece.append(token)
    yield from [piece] if piece else []
