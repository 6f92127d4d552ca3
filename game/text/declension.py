"""Russian names in their cases, where the spelling leaves no doubt. It needs no dictionary, so a fight loads none."""

import re
from functools import cache, lru_cache
from typing import Literal

import tomli

from game.assets import ASSETS
from game.model.values import Entry

Case = Literal["gen", "dat", "acc"]
CASES: tuple[Case, ...] = ("gen", "dat", "acc")
Endings = tuple[str, str, str]  # in the order of CASES

_RUSSIAN = re.compile("[а-яё]", re.IGNORECASE)
_CONSONANT = "[бвгджзклмнпрстфхцчшщ]"
# What a word ends in, how many letters give way, and to what.
_ADJECTIVES: dict[str, list[tuple[str, int, Endings]]] = {
    "m": [("ый", 2, ("ого", "ому", "ого")), ("[гкх]ий", 2, ("ого", "ому", "ого")),
          ("[жшчщ]ий", 2, ("его", "ему", "его")), ("(?:[нлвхкгмптд]|ш)ой", 2, ("ого", "ому", "ого"))],
    "f": [("[жшчщ]ая", 2, ("ей", "ей", "ую")), ("..ая", 2, ("ой", "ой", "ую"))],
}  # fmt: skip
_IN_A: list[tuple[str, int, Endings]] = [
    ("ия", 1, ("и", "и", "ю")), ("я", 1, ("и", "е", "ю")), ("[гкхжшчщ]а", 1, ("и", "е", "у")),
    (f"{_CONSONANT}а", 1, ("ы", "е", "у")),
]  # fmt: skip
_MASCULINE: list[tuple[str, int, Endings]] = [("[ьй]", 1, ("я", "ю", "я")), (_CONSONANT, 0, ("а", "у", "а"))]
# A vowel may drop out (стрелок, пророк), or the word may be an adjective or a plural.
_DOUBTFUL = re.compile(rf"(?:[оеё]к|ец|[её]л|ень|[иы]й|ей(?<=[вб]ей)|[иы]х|^{_CONSONANT}[оеё]{_CONSONANT})$")


@cache
def _stems() -> dict[str, str]:
    stems: dict[str, str] = tomli.loads((ASSETS / "text" / "ru" / "cases.toml").read_text(encoding="utf-8"))["stems"]
    return stems


def in_case(entry: Entry, name: str, case: Case, animate: bool) -> str | None:
    """`name` is the entry's Russian one. Its label may give the form itself, as `ru_gen`, `ru_dat` or `ru_acc`."""
    return entry.label.get(f"ru_{case}") or (decline(name, entry.gender, case) if animate else _thing(name, case))


@lru_cache(1024)
def decline(name: str, gender: str, case: Case) -> str | None:
    """A fighter's name; None if the form isn't sure."""
    if not _RUSSIAN.search(name):
        return name
    pieces, nouns = re.split(r"([ -])", name), 0
    for place in range(0, len(pieces), 2):
        word = pieces[place]
        if word.isdigit():
            continue
        last = not any(map(str.isalpha, "".join(pieces[place + 1 :])))
        # «Изгой» and «Даная» only look like adjectives, and the parts of «Аль-Рашид» are no words.
        if (last and word.endswith(("ой", "ая") if not place else "ой")) or (
            pieces[place - 1] == "-" and word[:1].isupper()
        ):
            return None
        form = _ending(word, _ADJECTIVES.get(gender, []), case)
        # After a noun may come a genitive, which stays as it is: «Капитан стражи», «Король Волков», «Сын Петра».
        if not form and nouns and ((word.islower() and pieces[place - 1] == " ") or _may_be_genitive(word, gender)):
            return None
        if not form:
            nouns += 1
            form = _noun(word, gender, case)
        if not form:
            return None
        pieces[place] = form
    return "".join(pieces)


def _may_be_genitive(word: str, gender: str) -> bool:
    return gender == "f" or word.endswith(("ов", "ев", "ей", "а", "я"))


def _noun(word: str, gender: str, case: Case) -> str | None:
    low = word.lower()
    if gender not in ("m", "f") or len(word) < 2 or not re.fullmatch("[А-ЯЁа-яё][а-яё]+", word):
        return None
    if low.endswith(("а", "я")):
        # «Иванова» declines as an adjective, and «Марина» as a noun.
        return None if re.search("..(?:[оеё]ва|[иы]на)$|ая$", low) and word != low else _ending(word, _IN_A, case)
    if gender == "f":
        return word if re.search(f"{_CONSONANT}$", low) else None
    if stem := _stems().get(low):
        return word[0] + stem[1:] + ("яюя" if low.endswith("ь") else "ауа")[CASES.index(case)]
    return None if _DOUBTFUL.search(low) else _ending(word, _MASCULINE, case)


def _ending(word: str, rules: list[tuple[str, int, Endings]], case: Case) -> str | None:
    for pattern, cut, endings in rules:
        if re.search(f".{pattern}$", word):
            return word[: len(word) - cut] + endings[CASES.index(case)]
    return None


@lru_cache(1024)
def _thing(name: str, case: Case) -> str | None:
    """Only the accusative, in which a thing changes just if it ends like «острая сабля»."""
    words = name.split(" ")
    head = next((n for n, word in enumerate(words) if not re.search("(?:[ыио]й|[ая]я|[оеыи]е)$", word)), len(words) - 1)
    if case != "acc":
        return None
    feminine = any(word.endswith(("ая", "яя")) for word in words[:head])
    if words[head].endswith(("а", "я")) and head and not feminine:  # a plural, such as «стальные крылья»
        return name
    changed = [re.sub("яя$", "юю", re.sub("ая$", "ую", word)) for word in words[:head]]
    noun = words[head] if words[head].endswith(("мя", "ья")) else re.sub("я$", "ю", re.sub("а$", "у", words[head]))
    return (
        None
        if words[head].endswith(("ья", "ая")) or re.search("-| и ", name)
        else " ".join([*changed, noun, *words[head + 1 :]])
    )
