"""Save files: versioned JSON, written whole or not at all, with the last good copy beside each."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from hashlib import blake2b
from json import JSONDecodeError
from pathlib import Path
from secrets import token_hex
from typing import Any, Literal, TypeVar

import msgspec
from filelock import FileLock, Timeout
from msgspec import Struct

from game.content.reader import decode, is_file, read_bytes, within
from game.content.schema import MAX_TEXT
from game.model.errors import BadInput
from game.model.values import Words
from game.records.home import drafts_of, home, write_whole
from game.text.language import is_control

T = TypeVar("T")
FORMAT = "landsknecht"
VERSION = 1
MAX_BYTES = 128 * 1024 * 1024
Kind = Literal["fight", "replay", "table", "campaign"]
_FOLDERS = {"fight": "games", "campaign": "games", "replay": "replays", "table": "tables"}
# MIGRATIONS[n] turns a body of version n into one of version n + 1.
MIGRATIONS: dict[int, Callable[[Kind, Any], Any]] = {}


class Damaged(BadInput):
    pass


class _Stamp(Struct):
    format: str
    version: int


class Save(_Stamp):
    kind: Kind
    title: Words
    saved: datetime
    checksum: str
    body: msgspec.Raw
    named: bool = False  # the player gave the title; playing on never changes such a fight's file


def _checksum(compact_body: bytes) -> str:
    return blake2b(compact_body, digest_size=8).hexdigest()


def encode(kind: Kind, title: Words, body: object, named: bool = False) -> bytes:
    packed = msgspec.json.encode(body)
    now = datetime.now().astimezone().replace(microsecond=0)
    return msgspec.json.encode(Save(FORMAT, VERSION, kind, title, now, _checksum(packed), msgspec.Raw(packed), named))


def backup_of(path: Path) -> Path:
    return path.with_name(path.name + ".bak")


@contextmanager
def as_damage(path: Path) -> Iterator[None]:
    """Whatever goes wrong while a file is being understood, the file is at fault and is left as it is."""
    try:
        yield
    except (MemoryError, Damaged):
        raise
    except Exception as error:
        if isinstance(error, BadInput) and error.key in ("error-newer", "error-too-big", "error-unreadable"):
            raise
        backup = backup_of(path).name if is_file(backup_of(path)) else ""
        raise Damaged("save-damaged", reason=_reason(error), backup=backup, has_backup=int(bool(backup))) from None


def _reason(error: Exception) -> BadInput:
    if isinstance(error, BadInput):
        return error
    if place := re.search(r"at `\$\.?(.{1,80}?)`", str(error)):
        return BadInput("save-reason-value", place=place[1])
    cut = isinstance(error, msgspec.DecodeError) and not isinstance(error, msgspec.ValidationError)
    return BadInput(
        "save-reason-cut" if cut or isinstance(error, UnicodeError | JSONDecodeError) else "save-reason-odd"
    )


def _no_controls(value: object) -> None:
    if isinstance(value, str) and (
        len(value) > 10 * MAX_TEXT or (not value.isprintable() and any(map(is_control, value)))
    ):
        raise ValueError("a control character in a text")
    if isinstance(value, list | dict):
        for inner in [*value, *value.values()] if isinstance(value, dict) else value:
            _no_controls(inner)


class Slot:
    """One game's file. If somebody else has changed it since it was read, the game moves to a file of its own."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._seen: bytes | None = None
        self._swept = False

    @classmethod
    def fresh(cls, kind: Kind) -> "Slot":
        return cls(folder_of(kind) / f"{datetime.now():%Y%m%d-%H%M%S}-{token_hex(3)}.json")

    def read(self) -> Save:
        with within(self.path):
            data = read_bytes(self.path, MAX_BYTES)
            with as_damage(self.path):
                text = data if data.startswith(b'{"') else decode(data, MAX_BYTES, verbatim=True)
                stamp = msgspec.json.decode(text, type=_Stamp)
                if stamp.format != FORMAT or stamp.version < 1:
                    raise ValueError("not a Landsknecht file")
                if stamp.version > VERSION:
                    raise BadInput("error-newer", version=stamp.version, known=VERSION)
                save = msgspec.json.decode(text, type=Save)
                _no_controls(save.title)
        self._seen = data
        return save

    def body(self, save: Save, shape: type[T], checked: bool = True) -> T:
        """A replay needn't be `checked`: verifying it says more, namely where it was changed."""
        seen, self._seen = self._seen, None  # a file that proves damaged must never be replaced, or become the backup
        with within(self.path), as_damage(self.path):
            body = msgspec.json.decode(save.body)
            if checked and _checksum(msgspec.json.encode(body)) != save.checksum:
                raise ValueError("checksum")
            _no_controls(body)
            for version in range(save.version, VERSION):
                body = MIGRATIONS[version](save.kind, body)
            opened = msgspec.json.decode(msgspec.json.encode(body), type=shape)
        self._seen = seen
        return opened

    @contextmanager
    def _locked(self) -> Iterator[bytes | None]:
        """Gives what the file holds now."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self.path.with_name(".landsknecht.lock"), timeout=5):
                yield self.path.read_bytes() if self.path.exists() else None
        except (OSError, Timeout) as error:
            raise BadInput("error-unwritable", reason=error.strerror or str(error)).at(str(self.path)) from None

    def write(self, data: bytes) -> None:
        with self._locked() as now:
            path = self.path
            if now not in (None, self._seen) or path.suffix == ".bak":
                path = path.with_name(f"{path.name.removesuffix('.bak').removesuffix('.json')}-{token_hex(3)}.json")
            for draft in () if self._swept else drafts_of(path):
                with suppress(OSError):
                    draft.unlink()
            self._swept = True
            write_whole(path, data, backup_of(path))
            self.path, self._seen = path, data

    def discard(self) -> None:
        """Unless it has become somebody else's game."""
        if self._seen is not None and self.path.suffix != ".bak":
            with self._locked() as now:
                if now == self._seen:
                    delete(self.path)


def delete(path: Path) -> None:
    try:
        backup_of(path).unlink(missing_ok=True)
        path.unlink(missing_ok=True)
    except OSError as error:
        raise BadInput("error-unwritable", reason=error.strerror or str(error)).at(str(path)) from None


def folder_of(kind: Kind) -> Path:
    return home() / _FOLDERS[kind]


def saved_files(kind: Kind) -> list[Path]:
    """Newest first."""
    dated = []
    with suppress(OSError):
        for path in folder_of(kind).glob("*.json"):
            with suppress(OSError):  # another copy of the game may be tidying up
                dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]
