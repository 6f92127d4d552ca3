"""The adventure in docs/refereeing.md goes as the page tells it."""

import re
import shlex
import shutil
from pathlib import Path

from tests.cli.running import run

ROOT = Path(__file__).parents[2]


def test_two_fights_and_a_camp(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples" / "mill", tmp_path / "examples" / "mill")
    monkeypatch.chdir(tmp_path)
    page = (ROOT / "docs" / "refereeing.md").read_text("utf-8").split("\n## ")[1]
    ran = [run(*shlex.split(line)) for line in re.findall(r"(?m)^landsknecht (.*)", page)]
    assert [one.err for one in ran if one.status] == []
    thread, marked = re.findall(r"(?s)```text\n(.*?)```", page)
    assert thread == Path("examples/mill/bridge-1.txt").read_text("utf-8")
    assert marked in Path("round.txt").read_text("utf-8")
    ends = [run("table", "show", f"./{name}.json", "--json", "--round", 2).json for name in ("bridge", "mill")]
    assert [(end["winner"], end["fighters"]["Карл"]["hp"]) for end in ends] == [("blue", 44), ("blue", 75)]
    assert ("Гроза великанов" in ran[-1].out, ran[-1].err.count(".toml")) == (True, 2)
