"""Whom a post's words name: by name, by their player's, by their label on the map, or with a slip."""

import re
from functools import cached_property

from game.core.sheet import Sheet
from game.core.view import View
from game.questions.actions import actions_of
from game.text.diagram import tokens
from game.text.language import LANGUAGES, Language
from game.text.morphology import in_dictionary, is_russian, lemmas
from game.text.names import fold, matches, names_of, vocabulary
from game.text.thread.phrases import phrase_at, plain_words, slips_from, synonym_among

_SHORTEST_CUT = 3
_LONGEST_ENDING = 3
_LOOK_ALIKES = str.maketrans("abcehkmoptxy", "авсенкмортху")


class Cast:
    def __init__(self, view: View) -> None:
        self.view = view
        self.names = {id_: names_of(sheet.spec) for id_, sheet in view.fighters.items()}
        self.players = {id_: [sheet.spec.player] for id_, sheet in view.fighters.items() if sheet.spec.player}
        self._words = {id_: {w for name in names for w in plain_words(name)} for id_, names in self.names.items()}
        self._found: dict[str, list[int]] = {}

    def actions(self, sheet: Sheet) -> int:
        return actions_of(self.view.house, sheet.totals)

    def living(self, found: list[int]) -> list[int]:
        return [id_ for id_ in found if self.view.fighters[id_].present] or found

    def named(self, words: str) -> list[int]:
        """A name cut short needs more letters here than in the notation, since most words of a post name nobody."""
        if words not in self._found:
            found = matches(words, self.names) if any(map(str.isalpha, words)) else []
            if len(words) < _SHORTEST_CUT or len(words.split()[0]) < _SHORTEST_CUT:
                found = [id_ for id_ in found if words.split()[0] in self._words[id_]]
            found = [] if all(map(is_small, words.split())) and len(found) and not self._is_whole(words) else found
            self._found[words] = found or [id_ for id_, (name,) in self.players.items() if fold(name) == words]
        return self._found[words]

    def _is_whole(self, words: str) -> bool:
        return any(fold(name) == words for names in self.names.values() for name in names)

    def is_nominative(self, words: str, fighter: int) -> bool:
        return set(plain_words(words)) <= self._words[fighter]

    def authors(self, text: str) -> list[int]:
        """Whose post a header's name opens: `Karl`, `@anna`, `anna (Karl)`, `Karl [HP 80]`."""
        for part in (text, *re.split(r"[()\[\]/|,]| [-–—] | aka | as | за ", text)):
            if not (words := " ".join(plain_words(part))):
                continue
            found = [id_ for id_ in self.named(words) if self.is_nominative(words, id_)]
            players = [id_ for id_, (name,) in self.players.items() if plain_words(name) == words.split()]
            if len(found or players) == 1 or ((found or players) and part == text):
                return self.living(found or players)
        return self.living(matches(text.strip("@ "), self.players) or self._translated(text))

    def _translated(self, text: str) -> list[int]:
        """`Father Pyotr`, `Karl (HP 80)` for a fighter whose name is in the other language."""
        every = {own for words in self._words.values() for own in words}
        for part in (text, *re.split(r"[()\[\]/|]", text)):
            words = [word if word in every else in_other_language(word, every) for word in plain_words(part)]
            found = [id_ for id_, own in self._words.items() if set(words) <= own]
            if found and any(word.isalpha() and not is_small(word) for word in words):
                return found
        return []

    @cached_property
    def _labels(self) -> list[tuple[str, int]]:
        return [(fold(label), id_) for code in LANGUAGES for id_, label in tokens(Language(code), self.view).items()]

    def without_signs(self, text: str) -> str:
        """A third side's labels end in a sign that would be taken for punctuation, so their names stand in."""
        for label, id_ in self._labels:
            if not label.isalnum() and len(label) > 1:
                text = re.sub(
                    rf"(?<!\S){re.escape(label)}(?![^\s,.])", fold(self.names[id_][0]).replace("\\", ""), text
                )
        return text

    def labelled(self, word: str) -> list[int]:
        spellings = (word, word.translate(_LOOK_ALIKES))
        found = next((ids for s in spellings if (ids := sorted({i for label, i in self._labels if label == s}))), [])
        if not found and (short := re.fullmatch(r"([^\W\d])(\d\d?)", word)):  # an initial and a number
            own = [id_ for id_, words in self._words.items() if any(one.startswith(short[1]) for one in words)]
            return self.numbered(int(short[2]), own)
        return found

    def numbered(self, number: int, among: list[int]) -> list[int]:
        return [id_ for id_ in among if str(number) in self._words[id_]]

    def has_number(self, fighter: int) -> bool:
        return any(map(str.isdigit, self._words[fighter]))

    def mended(self, word: str) -> str:
        return meant_word(word, {own for words in self._words.values() for own in words})


def is_small(word: str) -> bool:
    """The "the" of Karl the Red names nobody."""
    return phrase_at([word], "words")[0] in ("filler", "towards", "from", "and", "not")


def meant_word(word: str, among: set[str]) -> str:
    """The word of a name that was meant by a slip, a translation or another alphabet, if only one can have been."""
    if synonym := synonym_among(word, among):
        return synonym
    long = {own for own in among if len(own) >= _SHORTEST_CUT}
    if translated := in_other_language(word, long):
        return translated
    if not slips_from(word, [word]):  # a real word is no slip
        return ""
    spellings = {own: own for own in long if len(own) > _SHORTEST_CUT or word == own + "ь"}
    spellings |= {own[:-1]: own for own in spellings if own[-1] in "ая" and len(own) > _SHORTEST_CUT + 1}
    stems = [word[: len(word) - cut] for cut in range(_LONGEST_ENDING if is_russian(word) else 1)]
    meant = {spellings[near] for stem in stems for near in slips_from(stem, spellings)}
    return meant.pop() if len(meant) == 1 else ""


def in_other_language(word: str, among: set[str]) -> str:
    others = {own for own in among if is_russian(own) != is_russian(word) and len(own) >= _SHORTEST_CUT}
    sounds = {_sound(form) for form in (lemmas(word) if is_russian(word) else [word])}
    return synonym_among(word, others) or min((own for own in others if _sound(own) in sounds), default="")


def is_cut_short(typed: str, names: list[str]) -> bool:
    """A word of its own that only happens to begin a name: «разбой» is not Разбойник, nor "count" a counter."""
    own = {word for name in names for word in plain_words(name)}
    begins = (word for word in plain_words(typed) if any(one.startswith(word) and one[len(word) + 1 :] for one in own))
    return any(word not in own and in_dictionary(word) and not lemmas(word) & own for word in begins)


def _sound(word: str) -> str:
    """The same for the usual ways of writing a Russian name in Latin letters."""
    latin = word.translate(str.maketrans(vocabulary("ru")["latin"])).replace("'", "")
    for one, other in (("kh", "h"), ("w", "v"), ("yo", "e"), ("j", "y"), ("y", "i"), ("c", "k")):
        latin = latin.replace(one, other)
    return re.sub(r"(.)\1", r"\1", latin).removesuffix("a")
