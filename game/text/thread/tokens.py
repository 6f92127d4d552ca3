"""A sentence as what its words mean: verbs, fighters, things, numbers, and the words that mean nothing here."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from game.model.events import AND_SO_ON, Faces
from game.text.names import fold, matches
from game.text.notation import verb_forms
from game.text.thread.cast import Cast, meant_word
from game.text.thread.phrases import mended_verb, phrase_at, plain_words, verb_kinds

_LONGEST_NAME = 6  # in words
_SHORTEST_CUT = 3
_FACE = r"(?:\d{1,6}|\?|\.\.\.)"
_WORD = re.compile(
    rf"[\[(] ?{_FACE}(?:(?:[ ,;+/]| и | and )+{_FACE})* ?[\])]"
    r"|(?<![\w(])\d\)(?= ?[^\W\d])|\d+-?(?:st|nd|rd|th|г?о|ого|о?му|ы?й|ой|о?е|ы?м)\b"
    r"|\d*[dдк]\d+\b|[^\W\d]+\d+|\d[xх]\b|[^\W\d]+(?:['-][^\W\d]+)*|\d+|->|=>|[,;+&/→|?]"
)


class Token(NamedTuple):
    kind: str  # a key of thread.toml, or fighter, thing, number, ordinal, dice, bare or unknown
    text: str
    numbers: tuple[int, ...] = ()  # the fighters who fit, a number's value, or faces
    things: tuple[str, ...] = ()
    typed: str = ""  # if `text` mends a slip

    @property
    def is_verb(self) -> bool:
        return self.kind in verb_kinds()


def faces_in(text: str) -> Faces:
    """`00` is how percentile dice show 100."""
    special = {"?": 0, "...": AND_SO_ON, "00": 100, "000": 100}
    return tuple(special[face] if face in special else int(face) for face in re.findall(_FACE, text))


def tokens_of(sentence: str, cast: Cast, things: Mapping[str, list[str]]) -> list[Token]:
    text = re.sub(r"'s\b", "", cast.without_signs(fold(sentence)).replace("×", "x"))
    words = _WORD.findall(re.sub(r"\b([xх]) (?=[23]\b)", r"\1", text))
    found: list[Token] = []
    own = {word for names in things.values() for name in names for word in plain_words(name)}
    place = 0
    while place < len(words):
        token, length = _token(words[place : place + _LONGEST_NAME], cast, things)
        if token.kind == "unknown" and (
            meant := cast.mended(token.text) or mended_verb(token.text) or meant_word(token.text, own)
        ):
            mended, more = _token([meant, *words[place + 1 : place + _LONGEST_NAME]], cast, things)
            token, length = mended._replace(typed=token.text), more
        elif token.kind == "unknown" and (parts := re.fullmatch(r"(\D+)([xх]\d)|(\D+)-(\D+)", token.text)):
            words[place : place + 1] = filter(None, parts.groups())
            continue
        elif found and len(found[-1].numbers) > 1 and found[-1].kind == "fighter" and length == 1:
            number = phrase_at([token.text], "cardinals")[0]  # "bandit two"
            token = Token("ordinal", token.text, (int(number),)) if number else token
        found.append(token)
        place += length
    return found


def _token(words: list[str], cast: Cast, things: Mapping[str, list[str]]) -> tuple[Token, int]:
    first = words[0]
    if first[0] in "[(":
        return Token("bare" if first[0] == "[" else "dice", first, faces_in(first)), 1
    if re.fullmatch(r"\d\)|\W+", first):
        return Token("unknown" if first == "?" else "and", first), 1
    kind, length = phrase_at(words, "ordinals", "words", "verbs")
    name, span = _name(words, cast, things)
    whole = name.kind == "fighter" and kind != "he" and cast.is_nominative(name.text, name.numbers[0])
    if span > length or (span == length > 0 and whole and kind not in verb_kinds() and len(name.text) > 2):
        return name, span
    if span == length and name.kind == "thing" and kind in verb_kinds() and first not in verb_forms():
        return name, span  # an ability may be called "bash"
    if (not kind or (kind == "towards" and len(words) == 1)) and (labelled := cast.labelled(first)):
        return Token("fighter", first, tuple(labelled)), 1
    text = " ".join(words[:length])
    if kind:
        return (Token("ordinal", text, (int(kind),)) if kind.isdigit() else Token(kind, text)), length
    if first.isdigit():
        return Token("number", first, faces_in(first[:6])), 1
    if re.fullmatch(r"\d*[dдк]\d+", first):
        return Token("filler", first), 1
    if first[0].isdigit() and (ordinal := re.match(r"\d{1,6}", first)):
        following = phrase_at([ordinal[0], *words[1:]], "words", only="slot")[1]
        return (Token("slot", ordinal[0]), following) if following else (Token("ordinal", first, (int(ordinal[0]),)), 1)
    return Token("unknown", first), 1


def _name(words: list[str], cast: Cast, things: Mapping[str, list[str]]) -> tuple[Token, int]:
    """The longest run of words that names a fighter or one of the things."""
    usable = next((n for n, word in enumerate(words) if not word.replace("-", "").replace("'", "").isalnum()), None)
    for length in range(len(words[:usable]) if words[0][0].isalpha() else 0, 0, -1):
        text, after = " ".join(words[:length]), words[length:]
        # «разбойника 2 раза»: the number may be a count, so it can't settle who is meant.
        if words[length - 1] == "2" and phrase_at(after, "words", only="times")[1]:
            continue
        fighters = cast.named(text)
        found = matches(text, things) if len(words[0]) >= _SHORTEST_CUT else []
        if found and not (fighters and cast.is_nominative(text, fighters[0])):
            return Token("thing", text, things=tuple(found)), length
        if fighters:
            return Token("fighter", text, tuple(fighters)), length
    return Token("unknown", words[0]), 0
