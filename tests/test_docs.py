"""The docs show only what works."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import click
import pytest

from game.cli import landsknecht
from game.content.reader import parse_toml
from game.text.language import LANGUAGES, Language

ROOT = Path(__file__).parent.parent
READMES = [ROOT / "README.md", ROOT / "README.ru.md"]
PAGES = sorted((ROOT / "docs").glob("*.md"))


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)


def having(language, pages=PAGES):
    return pytest.mark.parametrize(
        "page", [page for page in pages if blocks(page, language)], ids=lambda page: page.name
    )


def succeeds(command, folder):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(command, cwd=folder, env=os.environ | {"PATH": path}, capture_output=True, input=b"")
    assert done.returncode == 0, done.stderr.decode()


needs_a_shell = pytest.mark.skipif(sys.platform == "win32", reason="the examples are for a POSIX shell")


@pytest.mark.examples
@needs_a_shell
@having("sh")
def test_a_pages_commands_run_in_order_from_an_empty_folder(page, tmp_path):
    succeeds(["bash", "-e", "-o", "pipefail", "-c", "\n".join(blocks(page, "sh"))], tmp_path)


@pytest.mark.examples
@needs_a_shell
@having("sh", READMES)
def test_a_readmes_commands_run(page, tmp_path):
    """Those that set up or test are what CI itself runs, and the full-screen game has tests of its own."""
    lines = [line.replace("uv run ", "") for block in blocks(page, "sh") for line in block.splitlines()]
    commands = [line for line in lines if re.search(r"\blandsknecht [a-z]", line)]
    assert commands
    succeeds(["bash", "-e", "-o", "pipefail", "-c", "\n".join(commands)], tmp_path)


@pytest.mark.parametrize("page", READMES, ids=lambda page: page.name)
def test_ci_runs_the_readmes_test_command(page):
    (command,) = re.findall(r"^(uv run .*pytest.*?) +#", page.read_text(encoding="utf-8"), re.MULTILINE)
    assert command in (ROOT / ".ci" / "run").read_text().splitlines()


@having("python")
def test_a_pages_python_runs(page, tmp_path):
    succeeds([sys.executable, "-c", "\n".join(blocks(page, "python"))], tmp_path)


@having("toml")
def test_a_pages_toml_parses(page):
    assert all(parse_toml(block) for block in blocks(page, "toml"))


@pytest.mark.parametrize("page", [*READMES, *PAGES], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_both_readmes_list_every_page():
    for readme in READMES:
        assert [page.name for page in PAGES if f"docs/{page.name}" not in readme.read_text(encoding="utf-8")] == []


def every_command(command=landsknecht):
    yield command
    context = click.Context(command)
    for name in command.list_commands(context) if isinstance(command, click.Group) else ():
        yield from every_command(command.get_command(context, name))


def parses(command, words):
    context = command.make_context(command.name, list(words))
    rest = [*context._protected_args, *context.args]
    return parses(command.get_command(context, rest[0]), rest[1:]) if rest else command


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_command_has_examples_and_they_parse(language):
    for command in every_command():
        for example in Language(language)(f"{command.key}-examples").splitlines():
            words = shlex.split(re.split(r'\)"$| > ', example[example.index("landsknecht") :])[0])
            assert parses(landsknecht, words[1:]).name
