"""The one reader of files that people write, however their editor saved them."""

import codecs
import re
import tomllib
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from game.model.errors import BadInput

Raw = dict[str, Any]
MAX_BYTES = 1024 * 1024
MAX_DEPTH = 16
_LONG_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"[^"\n]{0,99}+"|'[^'\n]{0,99}+')[ \t]*+){64}""")


@contextmanager
def within(*where: object) -> Iterator[None]:
    """Adds a step to the path that an error gives."""
    try:
        yield
    except BadInput as error:
        raise error.at(*map(str, where)) from None


def decode(data: bytes, limit: int = MAX_BYTES, verbatim: bool = False) -> str:
    """Unless `verbatim`, line ends, odd spaces and composed letters are made regular."""
    if len(data) > limit:
        raise BadInput("error-too-big", most=limit // 1024)
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in data:
        # In Latin and Cyrillic text the high bytes are 0 and 4. One stray NUL doesn't make a file UTF-16.
        highs = {"utf-16-le": data[1::2], "utf-16-be": data[::2]}
        encodings = [name for name, high in highs.items() if 2 * (high.count(0) + high.count(4)) > len(high)]
    else:
        encodings = ["utf-8"] if data.startswith(codecs.BOM_UTF8) else ["utf-8", "cp1251"]
    for encoding in encodings:
        try:
            text = data.decode(encoding)
        except UnicodeError:
            continue
        if verbatim:
            return text.removeprefix("\ufeff")
        if "\0" not in text:
            text = re.sub("\r+\n?", "\n", text.replace("\ufeff", "").removesuffix("\x1a"))
            return unicodedata.normalize("NFC", re.sub("[\u00a0\u2007\u2009\u202f]", " ", text))
    raise BadInput("error-not-text")


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise BadInput("error-no-file") from None
    except (OSError, ValueError) as error:
        raise BadInput("error-unreadable", reason=getattr(error, "strerror", None) or str(error)) from None
    if len(data) > limit:
        raise BadInput("error-too-big", most=limit // 1024)
    return data


def is_file(path: Path) -> bool:
    try:
        return path.exists() and not path.is_dir()
    except (OSError, ValueError):
        return False


def read_text(path: Path) -> str:
    return decode(read_bytes(path))


def parse_toml(text: str) -> Raw:
    if fenced := re.fullmatch(r"(\s*+)```\w*+(\n.*\n)```", text.rstrip(), re.DOTALL):  # copied from a chat
        text = fenced[1] + fenced[2]
    # The parser takes time that grows with the square of a dotted key's length.
    if _LONG_KEY.search(text):
        raise BadInput("error-too-deep", most=MAX_DEPTH)
    try:
        raw = tomllib.loads(text)
    except RecursionError:
        raise BadInput("error-too-deep", most=MAX_DEPTH) from None
    except ValueError as error:
        line = int(found[1]) if (found := re.search(r"at line (\d+)", str(error))) else 0
        if line and re.search(r"[=\[,]\s*[“”«„‘’]", text.split("\n")[line - 1]):
            raise BadInput("error-curly-quotes", line=line) from None
        raise BadInput("error-toml", reason=str(error)[:200]) from None
    _check_depth(raw, MAX_DEPTH)
    return raw


def _check_depth(value: object, room: int) -> None:
    if isinstance(value, int) and value.bit_length() > 64:  # TOML's own limit; Python can't even print the longest
        raise BadInput("error-range", found="…", least=str(-(2**63)), most=str(2**63 - 1))
    if isinstance(value, dict | list):
        if not room:
            raise BadInput("error-too-deep", most=MAX_DEPTH)
        for inner in value.values() if isinstance(value, dict) else value:
            _check_depth(inner, room - 1)


def read_toml(path: Path) -> Raw:
    return parse_toml(read_text(path))


def take_version(raw: Raw, known: int) -> int:
    """A file that names no version is of the first."""
    version = raw.pop("version", 1)
    if type(version) is not int or version < 1:
        raise BadInput("error-type", expected="int", found=repr(version)[:40]).at("version")
    if version > known:
        raise BadInput("error-newer", version=version, known=known)
    return version
