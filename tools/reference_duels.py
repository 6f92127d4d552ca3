"""Plays three d100 duels whose results are known from an independent simulation, and exits 1 if the lab disagrees.

python -m tools.reference_duels [FIGHTS] [SEED] [JOBS]
"""

import sys
from typing import NamedTuple

from game.content.rulebook import shipped_rules
from game.content.scenes import build_scene
from game.lab.batches import Trial
from game.lab.bench import Bench
from game.lab.estimates import Estimate, Z
from game.lab.tally import Tally
from game.model.scene import Scene

# Twelve 95% intervals would miss one figure in every other run; at this many standard errors, in one run of twenty.
TOLERANCE = 2.87


class Duel(NamedTuple):
    damage: str
    blue: str
    red: str
    known: dict[str, float]  # from 20 million fights

    def scene(self) -> Scene:
        kit = {"hp": 100, "body": 300, "weapons": [{"name": "sword", "damage": self.damage}]}
        fighters = [
            kit | {"name": "Blue", "side": "blue", "at": [1, 1], "ai": self.blue},
            kit | {"name": "Red", "side": "red", "at": [2, 1], "ai": self.red},
        ]
        return build_scene({"fighter": fighters}, "duel", shipped_rules("d100"))


DUELS = (
    Duel("1d100", "berserk", "berserk", {"blue": 0.3672, "red": 0.3672, "draws": 0.2656, "rounds": 3.920}),
    Duel("1d100", "cautious", "berserk", {"blue": 0.4075, "red": 0.4881, "draws": 0.1044, "rounds": 7.046}),
    Duel("1d60", "cautious", "berserk", {"blue": 0.7755, "red": 0.1949, "draws": 0.0296, "rounds": 13.852}),
)


def figures(tally: Tally) -> dict[str, Estimate]:
    wins = {side: tally.share(tally.wins[side]) for side in ("blue", "red")}
    return wins | {"draws": tally.share(tally.draws), "rounds": tally.mean_rounds}


def errors_off(found: Estimate, known: float) -> float:
    return (found.value - known) / (found.margin / Z)


def main(fights: int = 200_000, seed: int = 1, jobs: int | None = None) -> int:
    worst = 0.0
    with Bench(seed, jobs) as bench:
        played = bench.run([Trial(duel.scene()) for duel in DUELS], fights, same_dice=False)
    for duel, series in zip(DUELS, played, strict=True):
        print(f"{duel.damage}, {duel.blue} against {duel.red}: {series.tally.fights} fights, seed {seed}")
        for name, found in figures(series.tally).items():
            off = errors_off(found, duel.known[name])
            worst = max(worst, abs(off))
            print(f"  {name:7}{found.value:8.4f} ± {found.margin:.4f}  known {duel.known[name]:7.4f}  {off:+.1f} s.e.")
    return int(worst > TOLERANCE)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
