"""Times the real game through a pseudo-terminal, and exits 1 if it misses a target. POSIX only.

python -m tools.benchmark_screens

A key's time runs from writing it to the last byte of the first picture that follows.
"""

import fcntl
import os
import resource
import select
import struct
import subprocess
import sys
import termios
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

FIRST_SCREEN_MS, KEY_MS, MEGABYTES = 1000, 16, 150
_SILENCE = 0.003  # a picture is written at once, so a gap this long ends it
_READING = 0.5  # the first screen is looked at before any key is pressed
_PAUSE = 0.06  # between keys, as from a quick typist

UP, DOWN, RIGHT, LEFT = (f"\x1b[{letter}" for letter in "ABCD")
BACK, ENTER = "\x7f", "\r"
_MOVE = ["m", RIGHT, RIGHT, DOWN, LEFT, UP, BACK]
_LOOK = ["x", "\t", "\t", ENTER, BACK, BACK]
_ROUND = [*_MOVE, *_LOOK, "a", BACK, "d"]

# A name, the command's arguments, the terminal's size and the keys.
RUNS: tuple[tuple[str, list[str], tuple[int, int], list[str]], ...] = (
    ("menus", [], (80, 24), [DOWN, UP, "c", *[DOWN] * 12, "q", "s", DOWN, DOWN, *[RIGHT] * 7, "q"] * 2),
    ("quick fight", ["play", "--seed", "1"], (80, 24), [*_ROUND, ENTER, ENTER] * 3),
    ("site steps", ["campaign", "--seed", "5"], (80, 24), [ENTER, ENTER, *[UP, DOWN] * 20]),
    ("large scene", ["play", "mine_gate", "--seed", "1"], (160, 50), [*_ROUND, *[ENTER] * 4] * 3),
)


@contextmanager
def running(arguments: list[str], size: tuple[int, int]) -> Iterator[int]:
    """The game on a terminal of its own; gives our end of it."""
    ours, its = os.openpty()
    fcntl.ioctl(ours, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))
    with TemporaryDirectory() as home:
        Path(home, "settings.toml").write_text('version = 1\nlanguage = "en"\n', encoding="utf-8")
        environment = os.environ | {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANDSKNECHT_HOME": home}
        command = [sys.executable, "-m", "game", *arguments]
        with subprocess.Popen(command, stdin=its, stdout=its, stderr=its, env=environment) as game:
            try:
                yield ours
                if game.poll() is not None:
                    sys.exit(f"The game ended early, with status {game.returncode}.")
            finally:
                game.kill()
                os.close(ours)
                os.close(its)


def read_picture(terminal: int, patience: float) -> tuple[bytes, float]:
    """What came, and when its last byte did."""
    data, ended = b"", perf_counter()
    while select.select([terminal], [], [], _SILENCE if data else patience)[0]:
        data += os.read(terminal, 1 << 16)
        ended = perf_counter()
    return data, ended


def measure(arguments: list[str], size: tuple[int, int], keys: list[str]) -> tuple[float, list[float]]:
    """Milliseconds to the first screen, and for each key that changed the picture."""
    began = perf_counter()
    with running(arguments, size) as terminal:
        data = b""
        while "─".encode() not in data:
            data, ended = read_picture(terminal, 10)
            if not data:
                sys.exit("The game drew nothing.")
        first, times = (ended - began) * 1000, []
        sleep(_READING)
        for key in keys:
            # Animations play out first, so that none of their frames is taken for the answer to a key.
            while read_picture(terminal, _PAUSE)[0]:
                pass
            began = perf_counter()
            os.write(terminal, key.encode())
            data, ended = read_picture(terminal, 0.3)
            times += [(ended - began) * 1000] if data else []
    return first, times


def cache_bytecode() -> None:
    """As installing does. Where Python is told not to write it, every start would compile the libraries again."""
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    modules = "game.cli.play, game.cli.campaign, game.ui.screens.title, game.ui.road.start, game.ui.drivers.terminal"
    subprocess.run([sys.executable, "-c", f"import {modules}"], env=environment, check=True)


def main() -> None:
    cache_bytecode()
    missed = False
    print(f"{'ms':<12}{'first screen':>14}{'key: median':>13}{'95%':>7}{'worst':>7}{'keys':>6}")
    for name, arguments, size, keys in RUNS:
        first, times = measure(arguments, size, keys)
        usual = quantiles(times, n=20, method="inclusive")[-1]
        print(f"{name:<12}{first:>14.0f}{median(times):>13.1f}{usual:>7.1f}{max(times):>7.1f}{len(times):>6}")
        missed |= first > FIRST_SCREEN_MS or usual > KEY_MS
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(f"peak memory: {peak:.0f} MB")
    print(f"targets: first screen {FIRST_SCREEN_MS} ms, 95% of keys {KEY_MS} ms, {MEGABYTES} MB")
    sys.exit(int(missed or peak > MEGABYTES))


if __name__ == "__main__":
    main()
