from pathlib import Path

import pytest

from game.content.scenes import load_scene
from game.referee.resolve import as_json, resolve, unmet

CASES = sorted((Path(__file__).parent / "cases").glob("*/*.toml"))


@pytest.mark.parametrize("path", CASES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_case_gives_its_expected_result(path):
    scene = load_scene(str(path))
    resolution = resolve(scene)
    assert scene.expect
    assert list(unmet(scene.expect, as_json(resolution.end, resolution.events))) == []
