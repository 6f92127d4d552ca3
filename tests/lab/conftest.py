import pytest

from tests.cli import running


@pytest.fixture
def run(monkeypatch, tmp_path):
    """The command, in an empty folder."""
    monkeypatch.chdir(tmp_path)
    return running.run
