"""The words that rulings are written in, in every language at once."""

import re
from functools import cache

from game.core.sheet import Sheet
from game.core.view import View
from game.text.language import LANGUAGES
from game.text.names import fold, vocabulary
from game.text.notation import fighter_named


@cache
def ruling_words() -> dict[str, str]:
    """What each form means."""
    return {fold(form): key for code in LANGUAGES for key, own in vocabulary(code)["rulings"].items() for form in own}


def any_ruling_word(key: str) -> str:
    """A regular expression."""
    spelt = sorted((form for form, meant in ruling_words().items() if meant == key), key=len, reverse=True)
    return f"(?:{'|'.join(map(re.escape, spelt))})"


def split_keyword(clause: str) -> tuple[str, str]:
    """The longest ruling that it begins with, or else its first word; and the rest."""
    for form in sorted((form for form in ruling_words() if " " in form), key=len, reverse=True):
        if found := re.match(rf"{re.escape(form)}(?:$|[ =]+|(?=[-+−–]))", clause):
            return form, clause[found.end() :]
    word, rest = re.split(r"$|[ =]+|(?<=\w)(?=[-+−–]\d)", clause, maxsplit=1)
    return word, rest


def fighter_ruled_on(written: str, view: View) -> Sheet:
    return view.fighters[fighter_named(written, view)]
