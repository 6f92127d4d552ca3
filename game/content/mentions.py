"""Words in conditions that name something elsewhere in a file. The loader, which sees one entry, can't judge them."""

import re
from collections.abc import Iterator

from game.content.reader import Raw
from game.content.rulebook import Rulebook
from game.model.errors import BadInput
from game.model.values import plain_id
from game.questions.occasions import kinds_on

_CONDITIONS = ("if", "unless", "per")


def _tables(value: object, *where: str) -> Iterator[tuple[tuple[str, ...], Raw]]:
    if isinstance(value, dict):
        yield where, value
        for key, inner in value.items():
            yield from _tables(inner, *where, key)
    for place, inner in enumerate(value, 1) if isinstance(value, list) else ():
        yield from _tables(inner, *where, str(inner.get("name", place) if isinstance(inner, dict) else place))


def _asked(table: Raw, prefix: str) -> Iterator[tuple[str, str]]:
    """The words after that prefix, each with its key."""
    for key in _CONDITIONS:
        conditions = table.get(key, [])
        for condition in conditions if isinstance(conditions, list) else [conditions]:
            for word in re.findall(rf"\b{prefix}\.([^\s<=>≤≥]+)", str(condition)):
                yield key, word


def answered(book: Rulebook, raw: Raw) -> set[str]:
    """The ids that some trigger waits for the use of."""
    tables = (table for _, table in _tables([raw, book.entries]) if table.get("on") == "use")
    return {word for table in tables for _, word in _asked(table, "using")}


def unknown_words(book: Rulebook, raw: Raw) -> Iterator[BadInput]:
    """Of `using.WORD` and `stacks.ID`, those that can never hold."""
    tables = [table for _, table in _tables([raw, book.entries])]
    inline = {str(table["name"]) for table in tables if "name" in table}
    ids = {section: {plain_id(id_) for id_ in entries} for section, entries in book.entries.items()}
    usable = inline | ids["ability"] | ids["spell"] | {plain_id(id_) for id_ in book.known("supply")}
    elements = {str(table["element"]) for table in tables if "element" in table}
    for where, table in _tables(raw):
        on = str(table.get("on", "")).strip().casefold()
        kinds = sorted(elements) if on == "touched" else kinds_on(on)
        known = {*kinds, *(usable if on == "use" else ())}
        for key, word in _asked(table, "using"):
            if word not in known:
                reason = "warning-using-id" if on == "use" else "warning-using" if known else "warning-using-nothing"
                yield BadInput(reason, word=word, on=on, known=", ".join(kinds)).suggest(word, known).at(*where, key)
        lenders = usable.union(*ids.values())
        for key, word in _asked(table, "stacks"):
            if word not in lenders:
                yield BadInput("warning-stacks", word=word).suggest(word, lenders).at(*where, key)
