"""The real command, on a pseudo-terminal and in a window."""

import os
import subprocess
import sys
import time

import pytest

from tests.terminal import TIMEOUT, Terminal
from tests.ui.drivers.demo import ROOT
from tests.ui.drivers.desktop import headless, virtual_display

GAME = [sys.executable, "-m", "game"]
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="SDL uses X11 only on Linux")


@pytest.mark.parametrize(
    ("language", "attack", "round_", "over", "score"),
    [("en", "a", "Round", "Enter continue", "Score:"), ("ru", "ф", "Раунд", "Enter дальше", "Счёт:")],
)
def test_a_whole_fight_is_played_in_a_terminal(language, attack, round_, over, score):
    with Terminal([*GAME, "play", "duel", "--seed", "4", "--lang", language], cwd=ROOT) as terminal:
        for number in range(1, 100):
            header = f"{round_} {number} ·"
            terminal.wait_until(lambda header=header: header in terminal.text or over in terminal.text)
            if over in terminal.text:
                break
            terminal.send(attack * 2 + "\r" + "\t")  # any key skips the animation, and Tab does nothing else
        terminal.send("\r")
        terminal.wait_for(score)
        terminal.send("q")
        assert terminal.wait_exit() == 0
        assert terminal.restored


def test_the_title_opens_a_quick_fight_without_colour():
    with Terminal(GAME, env={"NO_COLOR": "1"}, cwd=ROOT) as terminal:
        terminal.wait_for("Quick fight")
        terminal.send("f")
        terminal.wait_for("a attack")
        terminal.send("\x03")
        assert terminal.wait_exit() == 130
        assert terminal.restored
        assert b"38;" not in terminal.output


@linux_only
def test_without_a_display_the_window_says_so_and_falls_back():
    with Terminal([*GAME, "--ui", "window"], env=dict.fromkeys(os.environ.keys() - headless()), cwd=ROOT) as terminal:
        terminal.wait_for("Quick fight")
        terminal.wait_for("Can't open a window")
        terminal.send("q")
        assert terminal.wait_exit() == 0


def test_without_a_terminal_the_game_says_what_it_needs():
    done = subprocess.run([*GAME, "play"], input="", capture_output=True, text=True, cwd=ROOT, timeout=TIMEOUT)
    assert (done.returncode, done.stdout) == (2, "")
    assert "needs an interactive terminal" in done.stderr
    assert "Traceback" not in done.stderr


@linux_only
def test_the_game_is_played_in_a_window(tmp_path):
    with virtual_display() as display:
        env = headless() | {"DISPLAY": display}

        def xdotool(line):
            return subprocess.check_output(["xdotool", *line.split()], env=env, text=True, timeout=TIMEOUT)

        command = [*GAME, "--ui", "window"]
        with subprocess.Popen(command, env=env, cwd=ROOT, stdin=subprocess.DEVNULL, stderr=subprocess.PIPE) as game:
            try:
                # SDL may replace its first window as it sets up the renderer.
                window = None
                while window != (window := xdotool(f"search --sync --onlyvisible --pid {game.pid}").strip()):
                    time.sleep(1)
                xdotool(f"windowfocus --sync {window}")
                # A round of a quick fight, out through its menu, and into Russian, which leaves a file to look for.
                xdotool("key f d d Return Tab Escape Up Up Return e")
                deadline, settings = time.monotonic() + TIMEOUT, tmp_path / "home" / "settings.toml"
                while not (settings.exists() and 'language = "ru"' in settings.read_text(encoding="utf-8")):
                    assert game.poll() is None
                    assert time.monotonic() < deadline
                    time.sleep(0.02)
                xdotool("key q")
                assert (game.wait(TIMEOUT), game.stderr.read()) == (0, b"")
            finally:
                game.kill()
