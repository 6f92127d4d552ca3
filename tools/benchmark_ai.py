"""Times veterans' fights against an earlier commit, and exits 1 if it misses a target. Needs git, and POSIX.

python -m tools.benchmark_ai [speed] [memory]
"""

import resource
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from contextlib import ExitStack
from io import BytesIO
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

import click

ROOT = Path(__file__).resolve().parent.parent
SPEED, GROWTH = 2.5, 1.05
RULES = ("d100", "combined", "d6")
GROUNDS = ("open", "generated")
FIGHTS = {1: 1000, 3: 200, 6: 60}  # for so many a side; `sim` plays 1000 unless told otherwise
TURNS = 10


def serve(rules: str, size: int, ground: str, seed: int) -> None:
    """Plays as many fights as each line of input asks for. It uses only what every commit's `game` has."""
    from random import Random

    from game.content.fields import GROUNDS as KINDS
    from game.content.fields import generate
    from game.content.rulebook import load_rules
    from game.content.scenes import OPEN_FIELD
    from game.content.skirmish import heroes
    from game.lab.bench import Bench, Trial  # type: ignore[attr-defined]
    from game.lab.contenders import face_off

    book, luck = load_rules(rules), Random(f"{seed} {rules} {size} {ground}")
    trials = []
    for _ in range(2):  # two matchups, as `compare` plays
        rows = OPEN_FIELD if ground == "open" else generate(luck.choice(sorted(KINDS)), seed)
        blue, red = (luck.sample(heroes(book), size) for _ in range(2))
        trials.append(Trial(face_off(book, rows, blue, red), "veteran"))
    played = 0
    with Bench(seed) as bench:
        for line in sys.stdin:
            fights, began = int(line) // len(trials), process_time()
            rounds = sum(
                n * count for one in bench.run(trials, fights, after=played) for n, count in one.tally.rounds.items()
            )
            played += fights
            print(process_time() - began, rounds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, flush=True)


class Player:
    """A fresh process, so its caches start cold, that plays one cell's fights with the code in `tree`."""

    def __init__(self, stack: ExitStack, tree: Path, *cell: object) -> None:
        code = f"import runpy; runpy.run_path({__file__!r})['serve'](*{cell!r})"
        pipe = subprocess.PIPE
        self.process = subprocess.Popen([sys.executable, "-c", code], cwd=tree, stdin=pipe, stdout=pipe, text=True)
        stack.enter_context(self.process)
        self.seconds = self.rounds = self.megabytes = 0.0

    def play(self, fights: int) -> None:
        assert self.process.stdin and self.process.stdout
        print(fights, file=self.process.stdin, flush=True)
        seconds, rounds, peak = map(float, self.process.stdout.readline().split())
        self.seconds, self.rounds = self.seconds + seconds, self.rounds + rounds
        self.megabytes = peak / 1024 ** (2 if sys.platform == "darwin" else 1)


def speed(commit: str, seed: int, cells: list[tuple[str, int, str]]) -> Iterator[bool]:
    """By turns, so that a busy spell slows both alike."""
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True)
    if archive.returncode:
        raise click.ClickException(archive.stderr.decode().strip())
    with TemporaryDirectory() as folder, tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
        for rules, size, ground in cells:
            with ExitStack() as stack:
                old, new = (Player(stack, tree, rules, size, ground, seed) for tree in (Path(folder), ROOT))
                for _, player in product(range(TURNS), (old, new)):
                    player.play(FIGHTS[size] // TURNS)
            costs = (
                f"{p.seconds / FIGHTS[size] * 1000:6.1f} ms, {p.rounds / FIGHTS[size]:4.1f} rounds" for p in (old, new)
            )
            click.echo(
                f"{rules:<9}{size} a side, {ground:<10}{' -> '.join(costs)}: {old.seconds / new.seconds:.2f} times"
            )
            yield old.seconds >= SPEED * new.seconds


def memory(seed: int, rules: str) -> bool:
    """The first half of the fights fills the caches, and the second must add next to nothing."""
    with ExitStack() as stack:
        player, peaks = Player(stack, ROOT, rules, 3, "generated", seed), []
        for _ in range(2):
            player.play(1000)
            peaks.append(player.megabytes)
    click.echo(f"{rules:<9}peak memory: {peaks[0]:.1f} MB after 1,000 fights, {peaks[1]:.1f} MB after 2,000")
    return peaks[1] <= GROWTH * peaks[0]


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(["speed", "memory"]))
@click.option("--against", default="0541bb9", help="The commit to compare with.")
@click.option("--rules", multiple=True, default=RULES, type=click.Choice(RULES))
@click.option("--size", "sizes", multiple=True, default=list(FIGHTS), type=click.Choice(list(FIGHTS)))
@click.option("--seed", default=1, help="Draws the heroes and the ground, and rolls the dice.")
def main(parts: tuple[str, ...], against: str, rules: tuple[str, ...], sizes: tuple[int, ...], seed: int) -> None:
    """Prints the processor time of a whole fight, then and now."""
    met: list[bool] = []
    if not parts or "speed" in parts:
        met += speed(against, seed, list(product(rules, sizes, GROUNDS)))
    if not parts or "memory" in parts:
        met += [memory(seed, name) for name in rules]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
