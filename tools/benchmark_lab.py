"""Times the lab, and exits 1 if it misses a target. Needs the `benchmark` extra; the memory figure is POSIX only.

python -m tools.benchmark_lab [speed] [workers] [memory] [crowds]

Only `workers` goes by the wall clock, and so needs two idle cores.
"""

import subprocess
import sys
from collections.abc import Callable
from statistics import median
from time import perf_counter, process_time

import d20

from game.ai import LAB_AI
from game.content.variants import load_variant
from game.lab.batches import Trial
from game.lab.bench import Bench
from game.lab.tally import Tally
from tools.reference_duels import DUELS

SPEED, WORKERS, GROWTH = 1.0, 1.7, 1.05
_TURNS, _FIGHTS_A_TURN = 15, 1000


def script(fights: int) -> int:
    """The first duel as somebody would write it without the lab. Returns the rounds played."""
    rounds = 0
    for _ in range(fights):
        blue = red = 400
        while blue > 0 and red > 0:
            red -= d20.roll("1d100e100").total + d20.roll("1d100e100").total
            blue -= d20.roll("1d100e100").total + d20.roll("1d100e100").total
            rounds += 1
    return rounds


def play(trial: Trial, fights: int, jobs: int = 1) -> Tally:
    with Bench(1, jobs) as bench:
        return bench.run([trial], fights)[0].tally


def rounds_of(tally: Tally) -> int:
    return sum(length * count for length, count in tally.rounds.items())


def _rate(work: Callable[[], int]) -> float:
    began = process_time()
    return work() / (process_time() - began)


def speed() -> bool:
    """By turns, so that a busy spell slows both alike."""
    trial = Trial(DUELS[0].scene())
    turns = [
        (_rate(lambda: rounds_of(play(trial, _FIGHTS_A_TURN))), _rate(lambda: script(_FIGHTS_A_TURN)))
        for _ in range(_TURNS + 1)
    ][1:]  # the first warms both up
    ratios = sorted(lab / bare for lab, bare in turns)
    lab, bare = (median(rates) for rates in zip(*turns, strict=True))
    print(f"one core: lab {lab:.0f} rounds a second, d20 script {bare:.0f}")
    print(f"  {median(ratios):.2f} times ({ratios[0]:.2f} to {ratios[-1]:.2f} over {_TURNS} turns); target {SPEED}")
    return median(ratios) >= SPEED


def _seconds(trial: Trial, fights: int, jobs: int) -> float:
    began = perf_counter()
    play(trial, fights, jobs)
    return perf_counter() - began


def workers(fights: int = 40_000, turns: int = 3) -> bool:
    """By turns too, since a shared machine's pace drifts."""
    trial = Trial(DUELS[0].scene())
    pairs = [(_seconds(trial, fights, 1), _seconds(trial, fights, 2)) for _ in range(turns)]
    ratios = sorted(one / two for one, two in pairs)
    one, two = (median(seconds) for seconds in zip(*pairs, strict=True))
    print(f"{fights} fights: one worker {one:.1f} s, two {two:.1f} s with their start")
    print(f"  {median(ratios):.2f} times ({ratios[0]:.2f} to {ratios[-1]:.2f} over {turns} turns); target {WORKERS}")
    return median(ratios) >= WORKERS


def memory() -> bool:
    """Each in a process of its own, since a peak never falls."""
    peaks = []
    for fights in (10_000, 100_000):
        code = (
            "import resource; from tools.benchmark_lab import *;"
            f"play(Trial(DUELS[0].scene()), {fights}); print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)"
        )
        peak = int(subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout)
        peaks.append(peak / 1024 ** (2 if sys.platform == "darwin" else 1))
    print(f"peak memory: {peaks[0]:.1f} MB for 10,000 fights, {peaks[1]:.1f} MB for 100,000")
    return peaks[1] <= GROWTH * peaks[0]


def crowds() -> bool:
    for ai in ("berserk", LAB_AI):
        costs = []
        for size, fights in ((6, 40), (60, 2)):
            trial = Trial(load_variant(f"{size} deserter vs {size} deserter", "d100"), ai)
            began = process_time()
            rounds = rounds_of(play(trial, fights))
            spent = 1000 * (process_time() - began)
            costs.append(spent / rounds)
            print(f"{size} a side, {ai}: {spent / fights:.0f} ms a fight, {costs[-1]:.1f} ms a round")
        print(f"  ten times the fighters cost {costs[1] / costs[0]:.0f} times as much a round")
    return True


def main(names: list[str]) -> int:
    parts: dict[str, Callable[[], bool]] = {"speed": speed, "workers": workers, "memory": memory, "crowds": crowds}
    if not set(names) <= parts.keys():
        sys.exit(__doc__)
    return int(False in [parts[name]() for name in names or parts])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
