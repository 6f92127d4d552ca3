"""Standard output, on a console that may not be UTF-8."""

import codecs
import json
import sys

import click

from game.ui.drivers.lookalikes import writable

PLAIN_SIGNS = "landsknecht-plain-signs"


def _plain_signs(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(writable(ord(sign), "ascii") for sign in error.object[error.start : error.end]), error.end


codecs.register_error(PLAIN_SIGNS, _plain_signs)


def print_json(value: object) -> None:
    """Escaped to ASCII, so that it is right in any encoding."""
    click.echo(json.dumps(value))


def show(text: str) -> None:
    sys.stdout.write(text + "\n")
    sys.stdout.flush()
