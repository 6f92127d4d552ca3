"""Bad input, described by a message key so that it can be told in any language."""

from collections.abc import Iterable
from difflib import get_close_matches


class BadInput(Exception):
    """`key` names a message in assets/text; `where` leads from the file down to the value at fault."""

    def __init__(self, key: str, /, **details: object) -> None:
        super().__init__(key)
        self.key = key
        self.details = details
        self.where: tuple[str, ...] = ()
        self.guess = ""
        self.told = ""  # its message, once the API has put it into words

    def suggest(self, word: str, known: Iterable[str]) -> "BadInput":
        by_case = {name.casefold(): name for name in known}
        self.guess = next((by_case[near] for near in get_close_matches(word.casefold(), by_case, 1)), "")
        return self

    def at(self, *where: str) -> "BadInput":
        self.where = (*where, *self.where)
        return self

    def __str__(self) -> str:
        return self.told or ": ".join((*self.where, f"{self.key} {self.details}"))


class MalformedOrder(BadInput):
    """The words are not an order."""


class AmbiguousOrder(BadInput):
    """The words fit more than one fighter, item or spell."""


class IllegalOrder(BadInput):
    """An order that the rules can never carry out."""


class BadPosts(BadInput):
    """All that is wrong with a pasted thread, each error with the number and the text of its line."""

    def __init__(self, errors: list[tuple[int, str, BadInput]]) -> None:
        super().__init__(errors[0][2].key, **errors[0][2].details)
        self.errors = errors
