"""Dictionary forms of words, and their grammar. A language's dictionary is loaded only when it is needed."""

import re
from functools import cache, lru_cache
from typing import Any

_RUSSIAN = re.compile("[а-яё]+(?:-[а-яё]+)?")
_ENGLISH = re.compile("[a-z]+")
_RUSSIAN_GRAMMAR = {
    "VERB": "verb", "INFN": "verb infinitive", "GRND": "verb gerund", "NOUN": "noun",
    "ADJF": "adjective", "ADJS": "adjective", "PRTF": "adjective", "PRTS": "adjective", "COMP": "adverb",
    "ADVB": "adverb", "PRCL": "adverb", "INTJ": "adverb", "CONJ": "adverb", "PRED": "adverb", "NPRO": "adverb",
    "1per": "first", "impr": "imperative", "past": "past", "plur": "plural",
    "nomn": "nominative", "gent": "genitive", "anim": "animate",
}  # fmt: skip
_ENGLISH_GRAMMAR = {"VERB": "verb", "AUX": "verb", "NOUN": "noun", "ADJ": "adjective", "ADV": "adverb"}
_SHORTEST_GUESS = 6  # letters, for the ending of an unknown word to say what it is
_UNLIKELY = 0.25  # of the likeliest reading's score


@cache
def analyzer() -> Any:
    from pymorphy3 import MorphAnalyzer

    return MorphAnalyzer()


@lru_cache(8192)
def _english(word: str) -> dict[str, tuple[str, ...]]:
    """Its dictionary forms, by part of speech."""
    if not _ENGLISH.fullmatch(word):
        return {}
    from lemminflect import getAllLemmas

    return dict(getAllLemmas(word))


def is_russian(word: str) -> bool:
    return bool(_RUSSIAN.fullmatch(word))


@lru_cache(8192)
def lemmas(word: str) -> frozenset[str]:
    """A folded word, and every word that it may be a form of."""
    if is_russian(word):
        # A participle describes somebody, and orders nothing: «атакующий», «раненый».
        parses = [parse for parse in analyzer().parse(word) if parse.tag.POS not in ("PRTF", "PRTS")]
        parses = [parse for parse in parses if "Abbr" not in parse.tag and len(word) > 1]
        return frozenset({word, *(parse.normal_form.replace("ё", "е") for parse in parses)})
    if known := _english(word):
        return frozenset({word, *(lemma for forms in known.values() for lemma in forms)})
    stem = re.sub(r"(?<=\w{3})(?:s|ed|ing)$", "", word)  # slang: bonks, deffing
    return frozenset({word, stem, re.sub(r"(.)\1$", r"\1", stem)})


@lru_cache(8192)
def grammar(word: str) -> frozenset[str]:
    """What a folded word may be: a verb, a noun, an adjective or an adverb, and in which form."""
    if is_russian(word):
        parses = analyzer().parse(word)
        parses = [one for one in parses if "Abbr" not in one.tag and (one.is_known or len(word) >= _SHORTEST_GUESS)]
        likely = (parse.tag for parse in parses if parse.score >= _UNLIKELY * parses[0].score)
        tags = {str(tag) for one in likely for tag in one.grammemes}
        return frozenset(name for tag in tags for name in _RUSSIAN_GRAMMAR.get(tag, "").split())
    known = _english(word)
    found = {_ENGLISH_GRAMMAR[part] for part in known if part in _ENGLISH_GRAMMAR}
    if "verb" in found and word not in known.get("VERB", (word,))[:1]:
        found |= {"gerund"} if word.endswith("ing") else {"third"} if word.endswith("s") else {"past"}
    if not known and word.isascii():
        found = {"adverb"} if word.endswith("ly") else {"adjective"} if "-" in word else set()
    return frozenset(found)


def forms_of(lemma: str) -> set[str]:
    if not is_russian(lemma):
        return {lemma, lemma + "s", lemma + "ed", lemma.removesuffix("e") + "ing"}
    parses = [parse for parse in analyzer().parse(lemma) if parse.normal_form.replace("ё", "е") == lemma]
    forms = (form for parse in parses for form in parse.lexeme if form.tag.POS not in ("PRTF", "PRTS"))
    return {lemma, *(form.word.replace("ё", "е") for form in forms)}


def in_dictionary(word: str) -> bool:
    """As a common word, and not only as somebody's name."""
    if not is_russian(word):
        return bool(_english(word))
    parses = analyzer().parse(word)
    return any(parse.is_known and not parse.tag.grammemes & {"Name", "Surn", "Geox"} for parse in parses)
