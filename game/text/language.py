"""Messages in the player's language. A key's first word names its Fluent file: `log-died` is in log.ftl."""

import unicodedata
from functools import cache

from fluent.runtime import FluentBundle, FluentResource

from game.assets import ASSETS
from game.model.errors import BadInput
from game.model.values import Entry, Words

LANGUAGES = ("en", "ru")


@cache
def _bundle(code: str, file: str) -> FluentBundle:
    # Files load when first needed: parsing them all would double the time to the first screen.
    bundle = FluentBundle([code], use_isolating=False)
    path = ASSETS / "text" / code / f"{file}.ftl"
    if path.is_file():
        bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
    return bundle


def printable(text: str) -> str:
    """Text from a user's file, with nothing in it that a terminal would obey."""
    return "".join("?" if is_control(letter) and letter != "\n" else letter for letter in text)


def is_control(letter: str) -> bool:
    return unicodedata.category(letter) in ("Cc", "Cf", "Cs", "Zl", "Zp")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


class Language:
    def __init__(self, code: str = "en") -> None:
        self.code = code

    def has(self, key: str) -> bool:
        return _bundle(self.code, key.partition("-")[0]).has_message(key)

    def __call__(self, key: str, /, **details: object) -> str:
        """A catalogue entry among the details gives `$x`, its name here, and `$x_gender`."""
        arguments: dict[str, object] = {}
        for name, value in details.items():
            if isinstance(value, Entry):
                arguments[name], arguments[f"{name}_gender"] = self.name(value), value.gender
            else:
                arguments[name] = value if isinstance(value, int | str) else str(value)
        bundle = _bundle(self.code, key.partition("-")[0])
        pattern = bundle.get_message(key).value
        text, faults = bundle.format_pattern(pattern, arguments) if pattern else ("", [key])
        if faults:
            raise LookupError(f"{self.code} message {key}: {faults}")
        return str(text)

    def pick(self, words: Words, otherwise: str = "") -> str:
        return words.get(self.code) or words.get("en") or otherwise or next(iter(words.values()), "")

    def name(self, entry: Entry) -> str:
        if not entry.label and entry.name in ("body", "helmet", "shield"):
            return self(f"word-{entry.name}")
        return self.pick(entry.label, entry.name)

    def word(self, name: str) -> str:
        """The name of a characteristic, effect, side or the like; users' own stay as they are."""
        key = f"word-{name}"
        return self(key) if self.has(key) else name

    def error(self, error: BadInput) -> str:
        told = self(error.key, **error.details)
        if guess := error.guess:
            told += " " + self("error-did-you-mean", guess=guess)
        return printable(": ".join((*error.where, told)))
