import json
import sys
from typing import NamedTuple

import pytest

from game.cli import main
from game.cli.command import say


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    """The command, in this process and in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*words):
        monkeypatch.setattr(sys, "argv", ["landsknecht", *map(str, words)])
        say.cache_clear()
        with pytest.raises(SystemExit) as exit_:
            main()
        return Ran(exit_.value.code, *capsys.readouterr())

    yield run
    say.cache_clear()
