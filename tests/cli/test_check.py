import pytest

from tests.cli.running import run
from tests.records.cast import V1


@pytest.mark.parametrize("name", ["scene.toml", "rules.toml", "settings.toml", "character.toml", "table.json"])
def test_each_kind_of_file_is_known(name):
    ran = run("check", V1 / name)
    kind = "save" if name.endswith(".json") else name.removesuffix(".toml")
    assert (ran.status, f"sound {kind}" in ran.out) == (0, True)


def test_every_bad_file_is_reported(tmp_path):
    files = {"rules.toml": "house.defense = 'each'", "settings.toml": "scale = 9", "game.json": "{"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    ran = run("check", *(tmp_path / name for name in files))
    assert ran.status == 2
    for line, told in zip(ran.err.splitlines(), ["Did you mean “defence”?", "from 1 to 4", "damaged"], strict=True):
        assert told in line
