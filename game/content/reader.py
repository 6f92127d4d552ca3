"""The one reader of files that people write, however their editor saved them."""

import math
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import tomli
from charset_normalizer import CharsetMatch, from_bytes

from game.content.toml_slips import explain
from game.model.errors import BadInput

Raw = dict[str, Any]
MAX_BYTES = 1024 * 1024
MAX_DEPTH = 16
# Allowing Windows-1252 as well would misread scenes that have one short Russian name.
CODE_PAGES = ("cp1251",)
_UNICODE = ("utf_8", "utf_16", "utf_16_le", "utf_16_be")
_listeners: list[Callable[[BadInput], object]] = []
_LONG_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"[^"\n]{0,99}+"|'[^'\n]{0,99}+')[ \t]*+){64}""")


@contextmanager
def within(*where: object) -> Iterator[None]:
    """Adds a step to the path that an error gives."""
    try:
        yield
    except BadInput as error:
        raise error.at(*map(str, where)) from None


@contextmanager
def noticing(tell: Callable[[BadInput], object]) -> Iterator[None]:
    """Meanwhile `tell` hears of each file that opens, but maybe not as its author meant."""
    _listeners.append(tell)
    try:
        yield
    finally:
        _listeners.pop()


def _reading(data: bytes, code_pages: Sequence[str]) -> CharsetMatch:
    # Maps and dice look like noise to the library, so it may refuse nothing for that, nor pass over valid UTF-8.
    readings = from_bytes(data, cp_isolation=[*_UNICODE, *code_pages], threshold=math.inf, preemptive_behaviour=False)
    texts = [reading for reading in readings if "\0" not in str(reading)]
    if not texts:
        raise BadInput("error-not-text")
    return min(
        texts, key=lambda it: (it.encoding != "utf_8", it.encoding in _UNICODE, it.chaos, it.encoding != code_pages[0])
    )


def _regular(text: str) -> str:
    text = re.sub("\r+\n?", "\n", text.replace("\ufeff", "").removesuffix("\x1a"))
    return unicodedata.normalize("NFC", re.sub("[\u00a0\u2007\u2009\u202f]", " ", text))


def decode(data: bytes, limit: int = MAX_BYTES, verbatim: bool = False, code_pages: Sequence[str] = CODE_PAGES) -> str:
    """Unless `verbatim`, line ends, odd spaces and composed letters are made regular."""
    if len(data) > limit:
        raise BadInput("error-too-big", most=limit // 1024)
    text = str(_reading(data, code_pages))
    return text if verbatim else _regular(text)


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
    reading = _reading(read_bytes(path), CODE_PAGES)
    if reading.encoding not in _UNICODE and _listeners:
        _listeners[-1](BadInput("error-not-unicode").at(str(path)))
    return _regular(str(reading))


def parse_toml(text: str) -> Raw:
    if fenced := re.fullmatch(r"(\s*+)```\w*+(\n.*\n)```", text.rstrip(), re.DOTALL):  # copied from a chat
        text = fenced[1] + fenced[2]
    # The parser takes time that grows with the square of a dotted key's length.
    if _LONG_KEY.search(text):
        raise BadInput("error-too-deep", most=MAX_DEPTH)
    try:
        raw = tomli.loads(text)
    except RecursionError:
        raise BadInput("error-too-deep", most=MAX_DEPTH) from None
    except ValueError as error:
        raise explain(text, error) from None
    for key in ("extends", "rules"):  # "C:\new\base.toml" is valid TOML, with a line feed and a backspace in it
        if isinstance(path := raw.get(key), str) and re.search(r"[\b\t\n\f\r]\S", path.strip(" ")):
            raise BadInput("toml-backslash-path").at(key)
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
