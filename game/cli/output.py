"""Standard output, on a console that may not be UTF-8 or a disk that may be full."""

import codecs
import errno
import io
import json
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from game.model.errors import BadInput
from game.text.language import Language, printable
from game.text.names import vocabulary
from game.ui.drivers.lookalikes import writable

PLAIN_SIGNS = "landsknecht-plain-signs"
_WRITE_FAULTS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EBADF)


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


@contextmanager
def standard_streams() -> Iterator[None]:
    """Makes them take any text, and turns a failure to write into an error that can be told."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives a file or a pipe its ANSI code page, in which most letters have no place.
            redirected = sys.platform == "win32" and not stream.isatty() and not os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding="utf-8" if redirected else None, errors=PLAIN_SIGNS)
    try:
        yield
    except OSError as error:
        reader_left = sys.platform == "win32" and error.errno == errno.EINVAL  # elsewhere EPIPE, which click handles
        if error.filename or not (reader_left or error.errno in _WRITE_FAULTS):
            raise
        with suppress(OSError):
            sys.stdout.close()  # or Python would try what is buffered again as it exits
        if reader_left:
            sys.exit(1)
        raise BadInput("error-output", full=int(error.errno == errno.ENOSPC), reason=error.strerror) from None


def print_json(value: object) -> None:
    """Escaped to ASCII, so that it is right in any encoding."""
    print(json.dumps(value), flush=True)


def show(text: str) -> None:
    print(printable(text), flush=True)


def warn(text: str) -> None:
    """click.echo would send UTF-8 to an ASCII console."""
    with suppress(OSError):  # there is nowhere left to say so
        print(printable(text), file=sys.stderr, flush=True)


def warn_of(say: Language, name: str, warnings: Iterable[BadInput]) -> None:
    for warning in warnings:
        warn(say("warning-line", text=say.error(warning.at(name))))
