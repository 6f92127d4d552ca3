"""The rulebook that the game shows: its topics, with the numbers of the rules in force."""

from functools import cache
from typing import Any

import tomli
from msgspec import structs

from game.assets import ASSETS
from game.content.rulebook import Rulebook
from game.content.switches import switches, written
from game.text.language import Language
from game.text.names import fold
from game.text.prose import Line

_STEM = 4  # letters that a search word keeps, so that another ending still finds it


@cache
def _outline() -> dict[str, Any]:
    return tomli.loads((ASSETS / "topics.toml").read_text(encoding="utf-8"))


def _paragraphs(book: Rulebook, topic: str) -> list[tuple[str, str]]:
    def applies(need: str) -> bool:
        return (need.lstrip("!") in book.switches) != need.startswith("!")

    return [(key, source) for key, (source, *needs) in _outline()[topic]["says"].items() if all(map(applies, needs))]


def topics(book: Rulebook) -> list[str]:
    return [topic for topic in _outline() if _paragraphs(book, topic)]


def topic_lines(say: Language, book: Rulebook, topic: str) -> list[Line]:
    numbers = {
        key: value if type(value) is int else str(value).lower()
        for key, value in structs.asdict(book.rules.house).items()
    }
    numbers["top_crit"] = book.rules.house.max_dice * book.rules.house.crit_per_die
    lines = [
        Line(say(f"book-{topic}-{key}", **numbers), f"[{say.word(source)}]") for key, source in _paragraphs(book, topic)
    ]
    for switch in (switch for switch in switches(say, book) if switch.key in _outline()[topic].get("switches", ())):
        lines += [Line("")] if lines[-1].tone == "plain" else []
        lines.append(Line(f"{switch.key} = {written(switch.value)}", f"[{say.word(switch.source)}]", "heading"))
        lines.append(Line(f"  {switch.meaning}", tone="quiet"))
    return lines


def mentions(text: str, words: str) -> bool:
    return all(word[: max(_STEM, len(word) - 3)] in fold(text) for word in fold(words).split())


def search(say: Language, book: Rulebook, words: str) -> list[str]:
    """Those with the words in their title first."""
    texts = {t: " ".join([say(f"book-{t}"), *(line.text for line in topic_lines(say, book, t))]) for t in topics(book)}
    found = [topic for topic, text in texts.items() if mentions(text, words)]
    return sorted(found, key=lambda topic: not mentions(say(f"book-{topic}"), words))
