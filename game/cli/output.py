"""Standard output, on a console that may not be UTF-8."""

import codecs
import json
import sys
from collections.abc import Iterable
from typing import TextIO

from game.model.errors import BadInput
from game.text.language import Language, printable
from game.text.names import vocabulary
from game.ui.drivers.lookalikes import writable

PLAIN_SIGNS = "landsknecht-plain-signs"


def _plain_signs(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(_in_ascii, error.object[error.start : error.end])), error.end


def _in_ascii(sign: str) -> str:
    """Russian names in Latin letters can still be told apart, as rows of question marks can't."""
    latin: str | None = vocabulary("ru")["latin"].get(sign.lower())
    if latin is None:
        return writable(ord(sign), "ascii")
    return latin.capitalize() if sign.isupper() else latin


codecs.register_error(PLAIN_SIGNS, _plain_signs)


def print_json(value: object) -> None:
    """Escaped to ASCII, so that it is right in any encoding."""
    _write(sys.stdout, json.dumps(value))


def show(text: str) -> None:
    _write(sys.stdout, printable(text))


def warn(text: str) -> None:
    """click.echo would send UTF-8 to an ASCII console."""
    _write(sys.stderr, printable(text))


def warn_of(say: Language, name: str, warnings: Iterable[BadInput]) -> None:
    for warning in warnings:
        warn(say("warning-line", text=say.error(warning.at(name))))


def _write(stream: TextIO, text: str) -> None:
    stream.write(text + "\n")
    stream.flush()
