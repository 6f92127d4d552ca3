"""Writing a report's file, when the fights behind it may have taken an hour."""

from contextlib import suppress
from itertools import count
from pathlib import Path
from time import sleep

from game.cli.command import say
from game.cli.output import warn
from game.model.errors import BadInput
from game.records.home import home, write_whole

_PAUSES = (0.1, 0.4, 1.5)  # seconds


def keep(name: str, data: bytes) -> bool:
    """Tries again while the file is locked, as Excel locks it, and then takes a free name. False if none will do."""
    path = Path(name).resolve()  # through a link, not over it
    for pause in (*_PAUSES, 0):
        try:
            write_whole(path, data)
            return True
        except BadInput as error:
            refusal = error
            sleep(pause)
    warn(say().error(refusal))
    for folder in (path.parent, home() / "reports"):
        with suppress(BadInput, OSError):
            spare = next(free for n in count(2) if not (free := folder / f"{path.stem}-{n}{path.suffix}").exists())
            write_whole(spare, data)
            warn(say()("lab-kept-elsewhere", file=str(spare)))
            return True
    return False
