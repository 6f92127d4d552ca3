import os
import subprocess
import sys

import pytest

from game.cli import COMMANDS
from tests.cli.running import run


@pytest.mark.parametrize(("language", "heading"), [("en", "Examples:"), ("ru", "Примеры:")])
@pytest.mark.parametrize(
    "command", ["", *COMMANDS, "table open", "table read", "table round", "table rule", "table undo", "table show"]
)
def test_help_has_examples(command, language, heading):
    ran = run(*command.split(), "--help", "--lang", language)
    assert ran.status == 0
    assert f"landsknecht {command}".strip() in ran.out.partition(heading)[2]


def test_version():
    assert run("--version").out.startswith("landsknecht 0.")


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
def test_each_shell_gets_its_script(shell):
    assert f"_LANDSKNECHT_COMPLETE={shell}_complete" in run("completion", shell).out


@pytest.mark.parametrize(
    ("typed", "offered"), [("cam", "campaign"), ("play mage", "mage_duel"), ("sim --rules com", "combined")]
)
def test_completion_offers_commands_scenes_and_rule_sets(typed, offered):
    asked = {
        "_LANDSKNECHT_COMPLETE": "bash_complete",
        "COMP_WORDS": f"landsknecht {typed}",
        "COMP_CWORD": str(len(typed.split())),
    }
    assert (
        subprocess.check_output([sys.executable, "-m", "game"], env=os.environ | asked, text=True)
        == f"plain,{offered}\n"
    )
