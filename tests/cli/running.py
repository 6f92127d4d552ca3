"""Runs the real entry point in this process, on a console of any encoding."""

import io
import json
import sys
from typing import NamedTuple
from unittest.mock import patch

from game.cli import main
from game.cli.command import say


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def rows(self):
        assert self.status == 0, self.err
        return [json.loads(line) for line in self.out.splitlines()]


def run(*arguments, stdin=b"", encoding="utf-8"):
    given, out, err = (io.TextIOWrapper(io.BytesIO(data), encoding, newline="\n") for data in (stdin, b"", b""))
    say.cache_clear()
    try:
        with patch.multiple(sys, argv=["landsknecht", *map(str, arguments)], stdin=given, stdout=out, stderr=err):
            main()
    except SystemExit as leaving:
        out.flush()
        err.flush()
        return Ran(leaving.code, out.buffer.getvalue().decode(encoding), err.buffer.getvalue().decode(encoding))
    finally:
        say.cache_clear()
    raise AssertionError("main always exits")
