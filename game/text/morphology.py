"""Dictionary forms of words. The Russian dictionary is loaded only when a Russian word is first looked up."""

import re
from functools import cache, lru_cache
from typing import Any

_RUSSIAN = re.compile("[а-яё]+(?:-[а-яё]+)?")
_ENGLISH_ENDINGS = (
    ("ies", "y"), ("ied", "y"), ("es", ""), ("s", ""), ("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e"),
)  # fmt: skip


@cache
def analyzer() -> Any:
    from pymorphy3 import MorphAnalyzer

    return MorphAnalyzer()


def is_russian(word: str) -> bool:
    return bool(_RUSSIAN.fullmatch(word))


@lru_cache(8192)
def lemmas(word: str) -> frozenset[str]:
    """A folded word, and every word that it may be a form of."""
    if is_russian(word):
        # A participle describes somebody, and orders nothing: «атакующий», «раненый».
        parses = [parse for parse in analyzer().parse(word) if parse.tag.POS not in ("PRTF", "PRTS")]
        return frozenset({word, *(parse.normal_form.replace("ё", "е") for parse in parses)})
    stems = {word.removesuffix(end) + rest for end, rest in _ENGLISH_ENDINGS if word.endswith(end)}
    stems |= {stem[:-1] for stem in stems if stem[-1:] == stem[-2:-1]}  # stabbed, hitting
    return frozenset({word, *(stem for stem in stems if len(stem) > 2 or stem in ("go", "do"))})


def forms_of(lemma: str) -> set[str]:
    if not is_russian(lemma):
        return {lemma, lemma + "s"}
    parses = [parse for parse in analyzer().parse(lemma) if parse.normal_form.replace("ё", "е") == lemma]
    forms = (form for parse in parses for form in parse.lexeme if form.tag.POS not in ("PRTF", "PRTS"))
    return {lemma, *(form.word.replace("ё", "е") for form in forms)}


def in_dictionary(word: str) -> bool:
    """As a common word, and not only as somebody's name."""
    parses = analyzer().parse(word) if is_russian(word) else []
    return any(parse.is_known and not parse.tag.grammemes & {"Name", "Surn", "Geox"} for parse in parses)
