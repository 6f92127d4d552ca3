"""The docs show only what works."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from base64 import b64encode
from pathlib import Path

import click
import pytest

from game.cli import landsknecht
from game.content.reader import parse_toml
from game.text.language import LANGUAGES, Language

ROOT = Path(__file__).parent.parent
READMES = [ROOT / "README.md", ROOT / "README.ru.md"]
PAGES = sorted((ROOT / "docs").glob("*.md"))
TRANSLATIONS = sorted((ROOT / "docs" / "ru").glob("*.md"))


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


@pytest.fixture
def folder(tmp_path):
    """Stands for a clone, where the docs' commands are typed."""
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    return tmp_path


def in_bash(lines):
    if sys.platform == "win32":
        pytest.skip("there is no POSIX shell")
    return ["bash", "-e", "-o", "pipefail", "-c", "\n".join(lines)]


def in_powershell(lines):
    if not (shell := shutil.which("pwsh") or shutil.which("powershell")):
        pytest.skip("PowerShell is not installed")
    script = "".join(f"{line}\nif (-not $?) {{ exit 1 }}\n" for line in lines)
    return [shell, "-NoProfile", "-EncodedCommand", b64encode(script.encode("utf-16-le")).decode()]


@pytest.mark.examples
@having("sh")
def test_a_pages_commands_run_in_order(page, folder):
    succeeds(in_bash(blocks(page, "sh")), folder)


@pytest.mark.examples
@having("sh")
def test_a_pages_first_commands_run_in_powershell(page, folder):
    succeeds(in_powershell(blocks(page, "sh")[0].splitlines()), folder)


@pytest.mark.examples
@pytest.mark.parametrize("shell", [in_bash, in_powershell])
@having("sh", READMES)
def test_a_readmes_commands_run(page, shell, folder):
    """Those that set up or test are what CI itself runs, and the full-screen game has tests of its own."""
    lines = [line.replace("uv run ", "") for block in blocks(page, "sh") for line in block.splitlines()]
    commands = [line for line in lines if re.search(r"\blandsknecht [a-z]", line)]
    assert commands
    succeeds(shell(commands), folder)


# What bash and every PowerShell read alike. PowerShell 5 has no && or <, pipes only ASCII and re-encodes what > gets.
WORD = r"""(?:(?!-\w*[.:])[\w./:=+%-]+|"[^"$`\\!]+")"""
SOURCE = r"""(?:echo "[^"$`\\!\x80-\U0010ffff]+"|cat (examples/[\w./-]+))"""
PORTABLE = re.compile(rf"(?:{SOURCE} \| )?(?:landsknecht|uv|pip|pytest|python)(?: +{WORD})*(?: +#.*)?|#.*|")


def portable(line):
    found = PORTABLE.fullmatch(line)
    return bool(found) and (not found[1] or (ROOT / found[1]).read_bytes().isascii())


@pytest.mark.parametrize(
    "line",
    [
        "cat > a.toml <<'END'",
        "pip install x && landsknecht",
        'echo "Карл: жду" | landsknecht table round a',
        "cat examples/posts.txt | landsknecht table round a",
        "landsknecht sweep duel A.shield=0,10",
        "landsknecht rules > a.txt",
        "LANG=ru landsknecht",
    ],
)
def test_what_powershell_would_read_otherwise(line):
    assert not portable(line)


@pytest.mark.parametrize("page", [*READMES, *PAGES], ids=lambda page: page.name)
def test_first_examples_can_be_typed_in_powershell(page):
    """Put a file that one needs in examples/, and quote a word that has other signs."""
    listed = [block for block in blocks(page, "text") if re.match("landsknecht |python |uv ", block)]
    examples = blocks(page, "sh") if page in READMES else blocks(page, "sh")[:1] + listed[:1]
    assert [line for block in examples for line in block.splitlines() if not portable(line)] == []


@having("toml")
def test_an_example_file_is_shown_as_it_is(page):
    for block in blocks(page, "toml"):
        if found := re.match(r"# (examples/\S+)\n", block):
            assert block[found.end() :] == (ROOT / found[1]).read_text(encoding="utf-8")


@pytest.mark.parametrize("page", READMES, ids=lambda page: page.name)
def test_ci_runs_the_readmes_test_command(page):
    (command,) = re.findall(r"^(uv run .*pytest.*?) +#", page.read_text(encoding="utf-8"), re.MULTILINE)
    assert command in (ROOT / ".ci" / "run").read_text().splitlines()


@having("python")
def test_a_pages_python_runs(page, folder):
    succeeds([sys.executable, "-c", "\n".join(blocks(page, "python"))], folder)


@having("toml")
def test_a_pages_toml_parses(page):
    assert all(parse_toml(block) for block in blocks(page, "toml"))


@pytest.mark.parametrize("page", [*READMES, *PAGES, *TRANSLATIONS], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("page", TRANSLATIONS, ids=lambda page: page.name)
def test_a_translation_shows_the_commands_that_its_original_is_tested_with(page):
    def commands(of):
        return [block.replace(" --lang ru", "") for block in blocks(of, "sh")]

    assert commands(page) == commands(ROOT / "docs" / page.name)
    assert f"docs/ru/{page.name}" in READMES[1].read_text(encoding="utf-8")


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
