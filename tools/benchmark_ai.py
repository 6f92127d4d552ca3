"""Holds the veteran against an earlier commit's, and exits 1 if it misses a target. Needs git, and POSIX.

python -m tools.benchmark_ai [speed] [strength] [memory] [engine]

Both commits play the earlier one's heroes under its rules, so that the work is the same. With --shipped, `speed` also
times today's code on the same heroes as today's catalogue has them, with their abilities; that has no target.
"""

import json
import subprocess
import sys
import tarfile
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from io import BytesIO
from itertools import product
from math import sqrt
from pathlib import Path
from statistics import mean, stdev
from tempfile import TemporaryDirectory
from typing import Self

import click

ROOT = Path(__file__).resolve().parent.parent
SPEED, GROWTH, ENGINE = 2.5, 1.05, 0.9
RULES = ("d100", "combined", "d6")
GROUNDS = ("open", "generated")
FIGHTS = {1: 1000, 3: 200, 6: 60}  # for so many a side; `sim` plays 1000 unless told otherwise
TURNS = 10
POINTS = {"win": 1.0, "draw": 0.5, "stalemate": 0.5, "loss": 0.0}


class Player:
    """A fresh process, so its caches start cold, that runs a function of `benchmark_player` with the code in `tree`."""

    def __init__(self, tree: Path, function: str, *arguments: object) -> None:
        code = f"import runpy; runpy.run_path({str(ROOT / 'tools/benchmark_player.py')!r})[{function!r}](*{arguments})"
        pipe = subprocess.PIPE
        self.process = subprocess.Popen([sys.executable, "-c", code], cwd=tree, stdin=pipe, stdout=pipe, text=True)
        self.seconds = self.rounds = self.megabytes = 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.communicate()

    def tell(self, line: object) -> None:
        print(line, file=self.process.stdin, flush=True)

    def hear(self) -> str:
        assert self.process.stdout
        if not (line := self.process.stdout.readline()):
            raise click.ClickException("a player's process has failed; its error is above")
        return str(line).rstrip()

    def play(self, fights: int) -> None:
        self.tell(fights)
        seconds, rounds, peak = json.loads(self.hear())
        self.seconds, self.rounds = self.seconds + seconds, self.rounds + rounds
        self.megabytes = peak / 1024 ** (2 if sys.platform == "darwin" else 1)


@contextmanager
def unpacked(commit: str) -> Iterator[Path]:
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True)
    if archive.returncode:
        raise click.ClickException(archive.stderr.decode().strip())
    with TemporaryDirectory() as folder, tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
        yield Path(folder)


def drawn(tree: Path, function: str, *arguments: object) -> str:
    """Scenes from the earlier commit's catalogue, since today's code can play those and it can't play today's."""
    with Player(tree, function, *arguments) as player:
        return player.hear()


def speed(earlier: Path, seed: int, rules: str, size: int, ground: str, ai: str, shipped: bool) -> float:
    """How many times as fast. They play by turns, so that a busy spell slows all alike."""
    scenes, fights = drawn(earlier, "draw_matchups", rules, size, ground, seed), FIGHTS[size]
    casts = [(earlier, scenes), (ROOT, scenes)]
    if shipped:
        with Player(ROOT, "recast", rules) as player:
            player.tell(scenes)
            casts.append((ROOT, player.hear()))
    with ExitStack() as stack:
        players = [stack.enter_context(Player(tree, "time_fights", seed, ai)) for tree, _ in casts]
        for player, (_, cast) in zip(players, casts, strict=True):
            player.tell(cast)
        for _, player in product(range(TURNS), players):
            player.play(fights // TURNS)
    costs = [f"{one.seconds / fights * 1000:6.1f} ms, {one.rounds / fights:4.1f} rounds" for one in players]
    times = [players[0].seconds / one.seconds for one in players]
    line = f"{rules:<9}{size} a side, {ground:<10}{ai:<8}{costs[0]} -> {costs[1]}: {times[1]:.2f} times"
    click.echo(line + (f"; as shipped {costs[2]}: {times[2]:.2f} times" if shipped else ""))
    return times[1]


def strength(earlier: Path, seed: int, rules: str, size: int, count: int) -> bool:
    """Each commit runs its own engine, and they pass orders. It fails if the whole interval is below a half."""
    scenes, pairs = drawn(earlier, "draw_mirrors", rules, size, count, seed), list[list[str]]()
    with Player(earlier, "spar", seed, True) as old, Player(ROOT, "spar", seed, False) as new:
        for player in (old, new):
            player.tell(scenes)
        while len(pairs) < count:
            theirs, ours = old.hear(), new.hear()
            if ours.startswith('["pair"'):
                pairs.append(json.loads(ours)[1])
            else:
                old.tell(ours)
                new.tell(theirs)
    # The two fights of a pair share their luck, so the pair is the sample.
    scores = [mean(POINTS[ending] for ending in pair) for pair in pairs if "parted" not in pair]
    if len(scores) < max(2, count / 2):
        raise click.ClickException("the two commits' engines play too many of these fights differently")
    share, margin = mean(scores), 1.96 * stdev(scores) / sqrt(len(scores))
    endings = Counter(ending for pair in pairs for ending in pair)
    click.echo(
        f"{rules:<9}{size} a side, today's veteran scores {share:.1%} ± {margin:.1%} in {2 * len(scores)} fights; "
        f"stalemates: {endings['stalemate']}, left out because the engines differ: {2 * (count - len(scores))}"
    )
    return share + margin >= 0.5


def memory(earlier: Path, seed: int, rules: str) -> bool:
    """The first half of the fights fills the caches, and the second must add next to nothing."""
    with Player(ROOT, "time_fights", seed) as player:
        player.tell(drawn(earlier, "draw_matchups", rules, 3, "generated", seed))
        peaks = []
        for _ in range(2):
            player.play(1000)
            peaks.append(player.megabytes)
    click.echo(f"{rules:<9}peak memory: {peaks[0]:.1f} MB after 1,000 fights, {peaks[1]:.1f} MB after 2,000")
    return peaks[1] <= GROWTH * peaks[0]


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(["speed", "strength", "memory", "engine"]))
@click.option("--against", default="0541bb9", help="The commit to compare with.")
@click.option("--rules", multiple=True, default=RULES, type=click.Choice(RULES))
@click.option("--size", "sizes", multiple=True, default=list(FIGHTS), type=click.Choice(list(FIGHTS)))
@click.option("--pairs", default=200, type=click.IntRange(2), help="Of fights, for each figure of strength.")
@click.option("--seed", default=1, help="Draws the heroes and the ground, and rolls the dice.")
@click.option("--shipped", is_flag=True, help="Also time today's catalogue.")
def main(
    parts: tuple[str, ...], against: str, rules: tuple[str, ...], sizes: tuple[int, ...], pairs: int, seed: int,
    shipped: bool,
) -> None:  # fmt: skip
    """Prints the processor time of a whole fight then and now, and how the two veterans do against each other."""
    met: list[bool] = []
    with unpacked(against) as earlier:
        if not parts or "speed" in parts:
            met += [speed(earlier, seed, *cell, "veteran", shipped) >= SPEED for cell in product(rules, sizes, GROUNDS)]
        if not parts or "engine" in parts:  # berserkers think next to nothing
            met += [speed(earlier, seed, *cell, "open", "berserk", False) >= ENGINE for cell in product(rules, sizes)]
        if not parts or "strength" in parts:
            met += [strength(earlier, seed, name, size, pairs) for name, size in product(rules, sizes)]
        if not parts or "memory" in parts:
            met += [memory(earlier, seed, name) for name in rules]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
