"""The table's --out FILE. PowerShell 5 garbles UTF-8 that goes through its own `>`."""

import io
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from functools import wraps
from pathlib import Path
from typing import Any

import click

from game.cli.command import say
from game.cli.output import show, warn
from game.model.errors import BadInput
from game.records.home import write_whole
from game.records.saves import Slot
from game.referee.table import new_table_file


def out_option(command: Callable[..., None]) -> Callable[..., None]:
    @click.option("--out", metavar="FILE")
    @wraps(command)
    def redirected(out: str | None, **options: Any) -> None:
        if out in (None, "-"):
            return command(**options)
        path = Path(str(out))
        inputs = [new_table_file(options["name"]), *(options.get(key) for key in ("posts", "dice", "scene_name"))]
        if path.resolve() in [Path(file).resolve() for file in inputs if file] or _is_a_save(path):
            raise BadInput("cli-out-is-input").at(f"--out {out}")
        with redirect_stdout(io.StringIO()) as printed:
            command(**options)
        try:
            return write_whole(path, printed.getvalue().encode(errors="replace"))
        except BadInput:
            show(printed.getvalue().removesuffix("\n"))
            warn(say()("cli-out-failed"))
            raise

    return redirected


def _is_a_save(path: Path) -> bool:
    with suppress(BadInput):
        return path.name.endswith((".json", ".json.bak")) and Slot(path).read() is not None
    return False
