import pytest


@pytest.fixture(autouse=True)
def _own_home_and_english(tmp_path, monkeypatch):
    """No test sees the developer's settings or language, or touches their saves."""
    monkeypatch.setenv("LANDSKNECHT_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANG", "C.UTF-8")
    for name in ("LC_ALL", "LC_MESSAGES", "LANGUAGE"):
        monkeypatch.delenv(name, raising=False)
