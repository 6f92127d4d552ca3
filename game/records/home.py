"""The player's folder, and writing to it so that a crash leaves the old file or the new, never half of one."""

import glob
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


def typed_path(text: str) -> Path:
    """Typed where no shell is there to expand a tilde, or to take off the quotes that a file manager adds."""
    path = Path(text.strip("\"'"))
    with suppress(RuntimeError):
        return path.expanduser()
    return path


def _draft_of(path: Path) -> Path:
    return path.with_name(f".{path.name}.{token_hex(4)}.tmp")


def drafts_of(path: Path) -> list[Path]:
    """What writes that were killed half-way left behind."""
    path = Path(os.path.realpath(path)) if path.is_symlink() else path
    return [*path.parent.glob(f".{glob.escape(path.name)}.*.tmp")]


def _keep_copy(path: Path, backup: Path) -> None:
    draft = _draft_of(backup)
    try:
        draft.hardlink_to(path)  # its bytes are on the disk already
        draft.replace(backup)
    except OSError:  # not every file system has links
        write_whole(backup, path.read_bytes())
    finally:
        draft.unlink(missing_ok=True)


def write_whole(path: Path, data: bytes, backup: Path | None = None) -> None:
    """`backup` gets the file that this one replaces. A link is written through, and stays a link."""
    named, path = path, Path(os.path.realpath(path))
    draft = _draft_of(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if backup and path.is_file():
            _keep_copy(path, backup)
        draft.replace(path)
    except OSError as error:
        raise BadInput("error-unwritable", reason=error.strerror or str(error)).at(str(named)) from None
    finally:
        with suppress(OSError):
            draft.unlink()
