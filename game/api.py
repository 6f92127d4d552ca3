"""The public Python API: what is named here keeps working in later releases, and nothing else is promised."""

from collections.abc import Mapping
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from pathlib import Path
from secrets import randbelow

from game.ai import LAB_AI
from game.ai.seats import tactic_named
from game.ai.tactic import Tactic
from game.content.schema import only_keys, whole
from game.content.variants import load_variant
from game.core.sheet import Sheet
from game.core.view import View
from game.lab.batches import Trial
from game.lab.bench import MOST_FIGHTS, MOST_JOBS, Bench
from game.lab.estimates import Estimate, share
from game.lab.sim import counts_json
from game.model.errors import BadInput
from game.model.orders import Decision, Orders
from game.model.scene import Scene
from game.text.language import Language
from game.text.notation import read_orders

__all__ = [
    "BadInput", "Decision", "Estimate", "Results", "Scene", "Sheet", "Tactic", "View",
    "explain", "load_scene", "orders", "simulate",
]  # fmt: skip


@dataclass(frozen=True)
class Results:
    fights: int
    seed: int
    wins: dict[str, int]
    draws: int
    stalemates: int
    mean_rounds: float
    rounds: dict[int, int]  # how many fights lasted so long
    json: dict[str, object]  # all that `sim --json` prints

    def win_rate(self, side: str) -> Estimate:
        return share(self.wins[side], self.fights)


def load_scene(
    scene: str | Path, rules: str | Path | None = None, changes: Mapping[str, object] | None = None
) -> Scene:
    """A file, a shipped scene or "2 pikeman vs 3 goblin". `changes` are as for --set: {"house.defence": "each"}."""
    written = [f"{key}={value}" for key, value in (changes or {}).items()]
    return load_variant(str(scene), str(rules) if rules else None, written)


def simulate(
    scene: Scene, fights: int = 1000, *, seed: int | None = None, jobs: int = 1,
    ai: Mapping[str, str | type[Tactic]] | None = None,
) -> Results:  # fmt: skip
    """`ai` gives a side or a named fighter an AI or a tactic, by its name, or a Tactic class of your own."""
    only_keys(dict(ai or {}), [*scene.sides, *(fighter.name for fighter in scene.fighters)])
    own = {who: tactic_named(kind, scene.rules) if isinstance(kind, str) else kind for who, kind in (ai or {}).items()}
    seed = next(n for n in (seed, scene.seed, randbelow(1_000_000)) if n is not None)
    with Bench(seed, whole(jobs, 1, MOST_JOBS)) as bench:
        tally = bench.run([Trial(scene, LAB_AI, own)], whole(fights, 1, MOST_FIGHTS))[0].tally
    if bench.stopped == "interrupted":
        raise KeyboardInterrupt
    if bench.stopped == "crashed":
        raise BrokenProcessPool(Language()("lab-worker-died"))
    counts = counts_json(scene, tally, seed, bench.stopped)
    rounds = dict(sorted(tally.rounds.items()))
    return Results(fights, seed, counts["wins"], tally.draws, tally.stalemates, counts["mean_rounds"], rounds, counts)


def orders(text: str, view: View, decision: Decision) -> Orders:
    """Written orders, such as "attack Wolf, defend", for a Tactic to return."""
    return read_orders(text, view, view.decider(decision))


def explain(error: BadInput, language: str = "en") -> str:
    return Language(language).error(error)
