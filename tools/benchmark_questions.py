"""Times the lab's searches at their default precision, and exits 1 if one misses its target.

python -m tools.benchmark_questions [price] [foe] [tune] [diff] [best] [solve] [solve_armour]

Each is the real command with two workers, so the wall clock needs two idle cores. The processor time is POSIX only.
"""

import os
import subprocess
import sys
from time import perf_counter

QUESTIONS = {
    "price": (60, ["price", "zweihander"]),
    "foe": (60, ["price", "reiver"]),
    "tune": (60, ["tune", "karl + greta + walter vs goblin", "goblin.count=1..20", "--wins", "75%", "--rules", "d100"]),
    "diff": (60, ["diff", "combined", "--set", "weapon.sword.damage=1d120"]),
    "best": (180, ["best"]),
    "solve": (3, ["solve", "examples/blows.toml", "--set", "A.body=0", "--set", "B.body=0"]),
    "solve_armour": (60, ["solve", "examples/blows.toml"]),
}


def _processor_time() -> float:
    return os.times().children_user + os.times().children_system


def main(names: list[str]) -> int:
    if not set(names) <= QUESTIONS.keys():
        sys.exit(__doc__)
    missed = 0
    for name in names or QUESTIONS:
        target, words = QUESTIONS[name]
        began, used = perf_counter(), _processor_time()
        subprocess.run([sys.executable, "-m", "game", *words, "--seed", "7", "--jobs", "2"], check=True)
        seconds = perf_counter() - began
        print(
            f"\n{name}: {seconds:.1f} s, {_processor_time() - used:.1f} s of processor time; target {target} s\n",
            flush=True,
        )
        missed += seconds > target
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
