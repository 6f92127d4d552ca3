"""Finding what somebody meant by a name: in any letter case, in another Russian case, or cut short."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache
from typing import Any, TypeVar

import tomli

from game.assets import ASSETS
from game.model.errors import AmbiguousOrder, MalformedOrder
from game.model.values import Entry
from game.text.language import LANGUAGES

T = TypeVar("T")
_SHORTEST_CUT = 2
_MOST_LISTED = 20
_CYRILLIC = re.compile("[а-яёА-ЯЁ]")
_TWINS = str.maketrans("abcehkmoptxy", "авсенкмортху")


@cache
def vocabulary(code: str) -> dict[str, Any]:
    return tomli.loads((ASSETS / "text" / code / "notation.toml").read_text(encoding="utf-8"))


def fold(text: str) -> str:
    text = unicodedata.normalize("NFKC", text.replace("№", "#")).casefold().replace("ё", "е").replace("_", " ")
    words = re.sub(r"[\u00ad\u0301\u200b-\u200f\ufeff\"«»“”„*]", "", text).replace("’", "'").split()
    # A Latin letter in a Russian word is a slip of the keyboard layout that nobody can see.
    return " ".join(word.translate(_TWINS) if _CYRILLIC.search(word) else word for word in words)


def look_of(text: str) -> str:
    """The same for any two names that a reader would take for one."""
    return fold(text).translate(_TWINS)


def as_written(names: list[str], typed: str) -> str:
    """The name that somebody who typed this would know: the first in the same alphabet."""
    russian = bool(_CYRILLIC.search(typed))
    return next((name for name in names if bool(_CYRILLIC.search(name)) == russian), names[0])


def names_of(entry: Entry) -> list[str]:
    return [entry.name, *entry.label.values()]


@cache
def _endings() -> tuple[str, ...]:
    return tuple(ending for code in LANGUAGES for ending in vocabulary(code).get("endings", ()))


@lru_cache(4096)
def _stems(word: str) -> set[str]:
    stems = {word} | {word.removesuffix(end) for end in _endings() if word.endswith(end) and len(word) > len(end) + 1}
    # Стрелок, стрелка; боец, бойца; Лев, Льва: a last vowel may drop out.
    return stems | {re.sub(r"[оейь](?=[бвгджзклмнпрстфхцчшщ]$)", "", stem) for stem in stems if len(stem) > 2}


def _inflected(typed: str, word: str) -> bool:
    return typed == word or (len(typed) >= len(word) - 1 and bool(_stems(typed) & _stems(word)))


def _cut(typed: str, word: str) -> bool:
    return _inflected(typed, word) or (len(typed) >= _SHORTEST_CUT and not word.isdigit() and word.startswith(typed))


def _whole_name(typed: list[str], name: list[str]) -> bool:
    return len(typed) == len(name) and all(map(_inflected, typed, name))


def _part_of_name(typed: list[str], name: list[str]) -> bool:
    words = iter(name)
    return all(any(_cut(piece, word) for word in words) for piece in typed)


@lru_cache(4096)
def _words(text: str) -> list[str]:
    return re.sub(r"(?<=[^\W\d])(?=\d)|[-#.!\[]", " ", fold(text)).split()


def matches(typed: str, among: Mapping[T, Iterable[str]]) -> list[T]:
    """All that fit in the closest way that any does."""
    if exact := [key for key, names in among.items() if typed.strip() in names]:
        return exact
    pieces = _words(typed)
    ways: tuple[Callable[[list[str], list[str]], bool], ...] = (list.__eq__, _whole_name, _part_of_name)
    for fits in ways if pieces else ():
        if found := [key for key, names in among.items() if any(fits(pieces, _words(name)) for name in names)]:
            return found
    return []


def find(typed: str, among: Mapping[T, list[str]], what: str) -> T:
    """`what` is fighter, item, spell or word."""
    found = matches(typed, among)
    if len(found) == 1:
        return found[0]
    word = typed.replace("_", " ").strip()[:80]
    shown = [as_written(among[key], typed) for key in found or among]
    if found:
        raise AmbiguousOrder("order-ambiguous", word=word, candidates=", ".join(shown))
    known = ", ".join(shown[:_MOST_LISTED] + ["…"] * (len(shown) > _MOST_LISTED)) or "—"
    everything = (name for names in among.values() for name in names)
    raise MalformedOrder("order-unknown", what=what, word=word, known=known).suggest(word, everything)
