"""The player's folder, and writing to it so that a crash leaves the old file or the new, never half of one."""

import os
from contextlib import suppress
from pathlib import Path
from secrets import token_hex

from platformdirs import user_data_path

from game.assets import ASSETS, INSTALLED
from game.model.errors import BadInput


def home() -> Path:
    if chosen := os.environ.get("LANDSKNECHT_HOME"):
        return Path(chosen).expanduser()
    return user_data_path("landsknecht", appauthor=False) if INSTALLED else ASSETS.parent / "saves"


def file_name(name: str) -> str:
    """One that every file system takes, from whatever the player typed."""
    safe = "".join(letter if letter.isalnum() or letter in "- " else "_" for letter in name).strip()[:60] or "_"
    reserved = {"con", "prn", "aux", "nul", *(f"{port}{n}" for port in ("com", "lpt") for n in range(10))}
    return f"{safe}_" if safe.casefold() in reserved else safe


def write_whole(path: Path, data: bytes, backup: Path | None = None) -> None:
    """`backup` gets the file that this one replaces."""
    draft = path.with_name(f".{path.name}.{token_hex(4)}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if backup and path.is_file():
            write_whole(backup, path.read_bytes())
        draft.replace(path)
    except OSError as error:
        raise BadInput("error-unwritable", reason=error.strerror or str(error)).at(str(path)) from None
    finally:
        with suppress(OSError):
            draft.unlink()
