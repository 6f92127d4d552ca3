"""The phrases of thread.toml, found among a post's words."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import product
from typing import Any

import tomli

from game.assets import ASSETS
from game.text.language import LANGUAGES
from game.text.morphology import forms_of, in_dictionary, is_russian, lemmas
from game.text.names import fold, vocabulary

Phrase = tuple[frozenset[str], ...]  # for each word, those that may stand there
_VOWELS = re.compile("[аеиоуыэюяaeiou]")
# In another form these are other words: «я» and «меня», «что» and «чему».
_AS_WRITTEN = ("me", "others", "determiner", "but", "so", "because", "past", "beside", "means", "tag")
_SHORTEST_SLIP = 4
_SHORTEST_WRONG_LETTER = 5  # in English, whose dictionary is small


@cache
def _file(code: str) -> dict[str, Any]:
    return tomli.loads((ASSETS / "text" / code / "thread.toml").read_text(encoding="utf-8"))


def _spelt_out(pattern: str) -> Iterable[Phrase]:
    places = [(frozenset(word.rstrip("?").split("|")), word.endswith("?")) for word in fold(pattern).split()]
    ways = product(*([(words,), ()] if optional else [(words,)] for words, optional in places))
    return filter(None, (sum(way, ()) for way in ways))


@cache
def _index(*parts: str) -> dict[str, list[tuple[int, str, Phrase]]]:
    """Phrases by their first word, each with its rank and its kind."""
    tables = [_file(code)[part] for part in parts for code in LANGUAGES]
    if "verbs" in parts:
        tables += [vocabulary(code)["verbs"] for code in LANGUAGES]
        tables += [{kind: vocabulary(code)["words"][kind] for kind in ("psi", "single")} for code in LANGUAGES]
    index = defaultdict(list)
    for rank, (kind, patterns) in enumerate(pair for table in tables for pair in table.items()):
        for phrase in (phrase for pattern in patterns for phrase in _spelt_out(pattern)):
            for word in phrase[0]:
                index[word].append((rank, kind, phrase))
    return dict(index)


@cache
def verb_kinds() -> frozenset[str]:
    return frozenset({*_file("en")["verbs"], *vocabulary("en")["verbs"]})


def phrase_at(words: Sequence[str], *parts: str, only: str = "") -> tuple[str, int]:
    """The kind and length of the longest phrase that the words begin with; the first listed, of two as long."""
    index = _index(*parts)
    found = [
        (-len(phrase), rank, kind)
        for lemma in (lemmas(words[0]) if words else ())
        for rank, kind, phrase in index.get(lemma, ())
        if only in ("", kind)
        and len(phrase) <= len(words)
        and all(allowed & lemmas(word) for allowed, word in zip(phrase, words, strict=False))
    ]
    length, _, kind = min(found, default=(0, 0, ""))
    return kind, -length


@lru_cache(4096)
def classes_of(text: str) -> frozenset[str]:
    """The lists of [story] that have all of this."""
    words = text.split()
    found = {kind for kind in _story_kinds() if words and phrase_at(words, "story", only=kind)[1] == len(words)}
    return frozenset(kind for kind in found if kind not in _AS_WRITTEN or words[0] in _first_words(kind))


@cache
def _first_words(kind: str) -> set[str]:
    return {word for word, phrases in _index("story").items() if any(one == kind for _, one, _ in phrases)}


@cache
def _story_kinds() -> set[str]:
    return {kind for code in LANGUAGES for kind in _file(code)["story"]}


def synonym_among(word: str, among: set[str]) -> str:
    groups = (set(line.split("|")) for line in _file("en")["glossary"]["same"])
    return min((other for group in groups if group & lemmas(word) for other in group & among), default="")


def plain_words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+(?:['-][^\W\d_]+)*", fold(text))


def label_of(text: str) -> str:
    """What kind of label all of this is, if it is one."""
    words = plain_words(re.sub(r"(?<=\d)-?(?:о?е|st|nd|rd)\b|(?<=\b\w)\.(?=\w\b)", "", text))
    kind, length = phrase_at(words, "labels")
    return kind if length == len(words) else ""


def has_word(text: str, kind: str) -> bool:
    words = plain_words(text)
    return any(phrase_at(words[start : start + 4], "story", only=kind)[1] for start in range(len(words)))


@cache
def _verb_forms(russian: bool) -> list[str]:
    alone = (word for word, phrases in _index("verbs").items() if any(len(phrase) == 1 for *_, phrase in phrases))
    words = (word for word in alone if is_russian(word) == russian)
    return sorted({form for word in words for form in forms_of(word) if len(form) >= _SHORTEST_SLIP})


def slips_from(word: str, meant: Iterable[str]) -> list[str]:
    """Those that are one slip of the finger away from a word that isn't a word."""
    from rapidfuzz.distance import OSA

    if len(word) < _SHORTEST_SLIP or not word.isalpha() or in_dictionary(word):
        return []
    near = [other for other in meant if OSA.distance(word, other, score_cutoff=1) <= 1]
    if is_russian(word) or len(word) >= _SHORTEST_WRONG_LETTER:
        return near
    return [other for other in near if set(word) == set(other) or (len(word) < len(other) and word[0] == other[0])]


@lru_cache(4096)
def mended_verb(word: str) -> str:
    """The verb that was meant, if only one can have been."""
    if word.replace("ш", "щ") in _verb_forms(is_russian(word)):  # «зашита» is a word too, but no player's
        return word.replace("ш", "щ")
    near = slips_from(word, _verb_forms(is_russian(word)))
    near = [form for form in near if _VOWELS.sub("-", form) == _VOWELS.sub("-", word)] or near  # the likeliest slip
    kinds = {phrase_at([form], "verbs")[0] for form in near} - {""}
    if len(kinds) != 1:
        return ""
    return min((form for form in near if phrase_at([form], "verbs")[1]), key=lambda form: form[-1] != word[-1])
