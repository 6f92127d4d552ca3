"""Messages in the player's language. A key's first word names its Fluent file: `log-died` is in log.ftl."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache

import tomli
from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.resolver import Pattern

from game.assets import ASSETS
from game.model.errors import BadInput, BadPosts
from game.model.fighter import Fighter
from game.model.values import Entry, Words, plain_id
from game.text.declension import CASES, Case, in_case

LANGUAGES = ("en", "ru")
_MESSAGE = re.compile(r"^([a-zA-Z][\w-]*) *=.*(?:\n(?![a-zA-Z#]).*)*", re.MULTILINE)


@cache
def _sources(code: str, file: str) -> dict[str, str]:
    """A file's messages by key, unparsed."""
    path = ASSETS / "text" / code / f"{file}.ftl"
    text = path.read_text(encoding="utf-8") if path.is_file() else ""
    return {found[1]: found[0] for found in _MESSAGE.finditer(text)}


@cache
def _foreign(code: str) -> dict[str, dict[str, str]]:
    path = ASSETS / "text" / code / "libraries.toml"
    return tomli.loads(path.read_text(encoding="utf-8")) if path.is_file() else {}


@cache
def _cases_asked(code: str, key: str) -> set[str]:
    return set(re.findall(rf"\$(\w+_(?:{'|'.join(CASES)}))\b", _sources(code, key.partition("-")[0]).get(key, "")))


@cache
def _bundle(code: str) -> FluentBundle:
    return FluentBundle([code], use_isolating=False)


@cache
def _pattern(code: str, key: str) -> Pattern | None:
    # Parsing a whole file would hold a key up for several frames. So no message can refer to another.
    bundle = _bundle(code)
    bundle.add_resource(FluentResource(_sources(code, key.partition("-")[0])[key]))
    return bundle.get_message(key).value


@lru_cache(maxsize=2048, typed=True)  # a screen says much the same in every frame
def _format(code: str, key: str, /, **arguments: int | str) -> str:
    pattern = _pattern(code, key)
    text, faults = _bundle(code).format_pattern(pattern, arguments) if pattern else ("", [key])
    if faults:
        raise LookupError(f"{code} message {key}: {faults}")
    return str(text)


def printable(text: str) -> str:
    """Text from a user's file, with nothing in it that a terminal would obey."""
    return "".join("?" if is_control(letter) and letter != "\n" else letter for letter in text)


def is_control(letter: str) -> bool:
    # Joiners and tags are parts of emoji, and of Persian and Indian spelling.
    joins = letter in "\u200c\u200d" or "\U000e0020" <= letter <= "\U000e007f"
    return not joins and unicodedata.category(letter) in ("Cc", "Cf", "Cs", "Zl", "Zp")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


class Language:
    def __init__(self, code: str = "en") -> None:
        self.code = code

    def preloading(self, *files: str) -> Iterator[object]:
        """A step at a time, for messages that are needed many at once, and in a hurry."""
        for code in LANGUAGES:  # a save's title is written in each
            yield _bundle(code)
        for file in files:
            for key in _sources(self.code, file):
                yield _pattern(self.code, key)

    def has(self, key: str) -> bool:
        return key in _sources(self.code, key.partition("-")[0])

    def __call__(self, key: str, /, **details: object) -> str:
        """A catalogue entry among the details gives `$x`, its name here, and `$x_gender`.

        A Russian message may ask for `$x_gen`, `$x_dat` or `$x_acc`, each of which is `none` if the form isn't sure.
        """
        arguments: dict[str, int | str] = {}
        for name, value in details.items():
            if isinstance(value, Entry):
                arguments[name], arguments[f"{name}_gender"] = self.name(value), value.gender
                for case in CASES:
                    if f"{name}_{case}" in _cases_asked(self.code, key):
                        arguments[f"{name}_{case}"] = self.name_in(value, case) or "none"
            elif isinstance(value, BadInput):
                arguments[name] = self.error(value).rstrip(".")
            elif name == "reason":
                arguments[name] = self.foreign("system", str(value))
            else:
                arguments[name] = value if isinstance(value, int | str) else str(value)
        return _format(self.code, key, **arguments)

    def pick(self, words: Words, otherwise: str = "") -> str:
        return words.get(self.code) or words.get("en") or otherwise or next(iter(words.values()), "")

    def name(self, entry: Entry) -> str:
        if not entry.label and entry.name in ("body", "helmet", "shield"):
            return self(f"word-{entry.name}")
        return self.pick(entry.label, plain_id(entry.name))

    def name_in(self, entry: Entry, case: Case) -> str | None:
        """None if the form isn't sure."""
        name = self.name(entry)
        return in_case(entry, name, case, isinstance(entry, Fighter)) if self.code == "ru" else name

    def foreign(self, source: str, message: str) -> str:
        """What a library or the system says in English."""
        return _foreign(self.code).get(source, {}).get(message, message)

    def ai(self, name: str) -> str:
        """A user's own tactic stays as it is."""
        return self(f"setup-ai-{name}") if self.code != "en" and self.has(f"setup-ai-{name}") else name

    def word(self, name: str) -> str:
        """The name of a characteristic, effect, side or the like; users' own stay as they are."""
        key = f"word-{name}"
        return self(key) if self.has(key) else name

    def at_line(self, number: int, text: str, remark: BadInput) -> str:
        told = self.error(remark)
        return printable(self("post-at", n=str(number), text=text, what=told)) if number else told

    def error(self, error: BadInput) -> str:
        if isinstance(error, BadPosts):
            return "\n".join(self.at_line(*one) for one in error.errors)
        told = self(error.key, **error.details)
        if guess := error.guess:
            told += " " + self("error-did-you-mean", guess=guess)
        return printable(": ".join((*error.where, told)))
