"""An installed copy finds its assets and plays, far from the checkout."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.terminal import Terminal

ROOT = Path(__file__).parent.parent
# This environment has the build backend and the dependencies already, so nothing is downloaded.
OFFLINE = ["--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--no-cache-dir"]


def run(*argv, cwd=None):
    done = subprocess.run(list(map(str, argv)), cwd=cwd, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr


def pip(command, *arguments):
    run(sys.executable, "-m", "pip", "--disable-pip-version-check", command, *OFFLINE, *arguments)


def wheel(source):
    pip("wheel", "--wheel-dir", source.parent, source)
    return next(source.parent.glob("landsknecht-*.whl"))


def git_url(source):
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for command in (["init"], ["add", "."], [*author, "commit", "-m", "The working tree"]):
        run("git", *command, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("packed", [wheel, git_url])
def test_an_installed_copy_plays_from_another_folder(packed, tmp_path):
    source, site, elsewhere = tmp_path / "source", tmp_path / "site", tmp_path / "elsewhere"
    for folder in ("game", "assets"):
        shutil.copytree(ROOT / folder, source / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / file, source)
    pip("install", "--no-compile", "--target", site, packed(source))
    source.rename(tmp_path / "gone")
    elsewhere.mkdir()
    # A change that only the installed assets have shows that the checkout isn't what is playing.
    title = site / "game" / "_assets" / "text" / "en" / "title.ftl"
    title.write_text(title.read_text("utf-8").replace("Quick fight", "Installed fight"), "utf-8")

    with Terminal([sys.executable, site / "bin" / "landsknecht"], env={"PYTHONPATH": site}, cwd=elsewhere) as terminal:
        terminal.wait_for("Installed fight")
        terminal.send("f")
        terminal.wait_for(": 0 of ")  # enemies with a tell give their orders first
        terminal.send("\r\r")
        terminal.wait_for("Round 2")
