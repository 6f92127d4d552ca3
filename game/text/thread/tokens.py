"""What a word or a phrase of a post means: a verb, a fighter, a thing, a number, or nothing that is known."""

import re
from typing import NamedTuple

from game.model.events import AND_SO_ON, Faces
from game.text.morphology import grammar
from game.text.thread.cast import Cast
from game.text.thread.phrases import classes_of, verb_kinds

DICE = ("number", "dice", "bare")
NAMES = ("fighter", "ordinal")
ITEMS = ("thing", "weapon", "shield")
FACE = r"(?:\d{1,6}|\?|\.\.\.)"


class Token(NamedTuple):
    kind: str  # a key of thread.toml, or fighter, thing, number, ordinal, dice, bare, pause or unknown
    text: str
    numbers: tuple[int, ...] = ()  # the fighters who fit, a number's value, or faces
    things: tuple[str, ...] = ()
    typed: str = ""  # if `text` mends a slip
    weak: bool = False  # a verb that may only describe another order

    @property
    def is_verb(self) -> bool:
        return self.kind in verb_kinds()

    @property
    def is_english(self) -> bool:
        return self.text.isascii()

    @property
    def grammar(self) -> frozenset[str]:
        return grammar(self.text.partition(" ")[0])

    def is_a(self, *classes: str) -> bool:
        """In one of these lists of [story]."""
        return self.kind not in ("fighter", "thing") and not classes_of(self.text).isdisjoint(classes)

    @property
    def is_preposition(self) -> bool:
        return self.kind in ("towards", "from") or (self.kind == "unknown" and self.is_a("past"))

    @property
    def is_ornament(self) -> bool:
        return self.is_a("body", "manner", "missile", "insult", "determiner") or self.kind == "measure"

    @property
    def is_adjective(self) -> bool:
        participle = self.is_english and self.grammar & {"past", "gerund"} and "noun" not in self.grammar
        return self.kind == "unknown" and not self.is_preposition and bool(participle or "adjective" in self.grammar)

    @property
    def is_noun(self) -> bool:
        """A word that no dictionary has may be anything, so it counts."""
        plain = self.kind == "unknown" and not self.is_preposition and not self.is_a("determiner", "others")
        return plain and not self.grammar & {"adjective", "adverb"} and ("noun" in self.grammar or not self.grammar)


def faces_in(text: str) -> Faces:
    """`00` is how percentile dice show 100."""
    special = {"?": 0, "...": AND_SO_ON, "00": 100, "000": 100}
    return tuple(special[face] if face in special else int(face) for face in re.findall(FACE, text))


def mentioned(tokens: list[Token], cast: Cast) -> set[int]:
    """Whom they name, with «первый разбойник» as one of his kind."""
    ordinals = [token.numbers[0] for token in tokens if token.kind == "ordinal"]
    named = [list(token.numbers) for token in tokens if token.kind == "fighter"]
    return {id_ for ids in named for id_ in [one for n in ordinals for one in cast.numbered(n, ids)] or ids}
