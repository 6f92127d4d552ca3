"""The public Python API: what is named here keeps working in later releases, and nothing else is promised."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from secrets import randbelow
from typing import Any, ParamSpec, TypeVar

from game.ai import LAB_AI
from game.ai.seats import tactic_named
from game.ai.tactic import Tactic
from game.content.fields import GROUNDS
from game.content.reader import within
from game.content.rulebook import DEFAULT_RULES, Rulebook, load_rules, rules_from
from game.content.schema import choice, only_keys, whole
from game.content.variants import load_variant
from game.core.sheet import Sheet
from game.core.view import View
from game.lab import compare as comparing
from game.lab import diff_report
from game.lab import matrix as matrices
from game.lab import show as showing
from game.lab import sweep as sweeping
from game.lab.answer import Answer
from game.lab.batches import Trial
from game.lab.bench import MOST_FIGHTS, MOST_JOBS, Bench
from game.lab.best import BestBuilds
from game.lab.contenders import KINDS, YARDSTICK
from game.lab.diff import extended_by
from game.lab.estimates import Estimate, share
from game.lab.odds import odds_report
from game.lab.price import Pricing
from game.lab.report import Report
from game.lab.search import searched
from game.lab.setup import Setup
from game.lab.sim import counts_json
from game.lab.solve import FEWEST_STATES, MOST_STATES
from game.lab.solve_report import solve_report
from game.lab.tune import Tuning
from game.model.errors import BadInput
from game.model.orders import Decision, Orders
from game.model.scene import Scene
from game.odds.figures import Circumstances
from game.text.language import Language
from game.text.notation import read_orders

__all__ = [
    "Answer", "BadInput", "Decision", "Estimate", "Results", "Scene", "Sheet", "Tactic", "View",
    "best", "compare", "diff", "explain", "load_scene", "matrix", "odds", "orders", "price", "show", "simulate",
    "solve", "sweep", "tune",
]  # fmt: skip

P = ParamSpec("P")
T = TypeVar("T")
AnyRules = str | Path | Mapping[str, Any] | None  # a rule set, a rules file, or what such a file would hold
Changes = Mapping[str, object] | None
_ENGLISH = Language()


@dataclass(frozen=True, repr=False)
class Results:
    fights: int
    seed: int
    wins: dict[str, int]
    draws: int
    stalemates: int
    mean_rounds: float
    rounds: dict[int, int]  # how many fights lasted so long
    json: dict[str, Any]  # all that `sim --json` prints

    def win_rate(self, side: str) -> Estimate:
        return share(self.wins[side], self.fights)

    @property
    def rows(self) -> list[dict[str, Any]]:
        """One for each fighter."""
        fighters = self.json["fighters"].items()
        return [{"name": name} | {key: n for key, n in one.items() if key != "used"} for name, one in fighters]

    def __repr__(self) -> str:
        wins = ", ".join(f"{side} {count / self.fights:.1%}" for side, count in self.wins.items())
        return f"<{self.fights} fights, seed {self.seed}: {wins}; {self.mean_rounds:.1f} rounds>"


def _readable(function: Callable[P, T]) -> Callable[P, T]:
    """Its errors print as their English message."""

    @wraps(function)
    def call(*args: P.args, **kwargs: P.kwargs) -> T:
        try:
            return function(*args, **kwargs)
        except BadInput as error:
            error.told = explain(error)
            raise

    return call


def _rules(rules: AnyRules) -> str | Rulebook | None:
    return rules_from(dict(rules), "own") if isinstance(rules, Mapping) else str(rules) if rules else None


def _written(changes: Changes) -> tuple[str, ...]:
    return tuple(f"{key}={value}" for key, value in (changes or {}).items())


def _setup(scene: object, rules: AnyRules, changes: Changes, ai: str = LAB_AI) -> Setup:
    if not isinstance(scene, str | Path):
        raise BadInput("lab-scene-by-name")
    return Setup(str(scene), _rules(rules), _written(changes), ai)


def _values(values: str | Iterable[object]) -> str:
    return values if isinstance(values, str) else ",".join(map(str, values))


def _count(fights: int | None) -> int | None:
    with within("fights"):
        return None if fights is None else whole(fights, 1, MOST_FIGHTS)


def _precision(precision: float | None) -> float | None:
    if precision is not None and not (isinstance(precision, float) and 0.0005 <= precision <= 0.25):
        raise BadInput("lab-bad-precision")
    return precision


def _ask(question: Callable[[Bench], Report], seed: int | None, jobs: int, setup: Setup | None = None) -> Answer:
    """Without a seed, the scene's own is used, as on the command line."""
    seed = setup.trial().scene.seed if setup and seed is None else seed
    with Bench(randbelow(1_000_000) if seed is None else seed, whole(jobs, 1, MOST_JOBS)) as bench:
        return Answer(question(bench))


@_readable
def load_scene(scene: str | Path, rules: AnyRules = None, changes: Changes = None) -> Scene:
    """A file, a shipped scene or "2 pikeman vs 3 goblin". `changes` are as for --set: {"house.defence": "each"}."""
    return load_variant(str(scene), _rules(rules), _written(changes))


@_readable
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


@_readable
def odds(
    scene: Scene | str | Path, attacker: str, target: str, *, defend: bool = False, charge: bool = False,
    spell: str | None = None, rules: AnyRules = None, changes: Changes = None,
) -> Answer:  # fmt: skip
    loaded = (
        scene if isinstance(scene, Scene) and not (rules or changes) else _setup(scene, rules, changes).trial().scene
    )
    return Answer(odds_report(_ENGLISH, loaded, attacker, target, Circumstances(int(defend), charge), spell))


@_readable
def compare(
    scene: str | Path, variant: str | Path | Mapping[str, object], fights: int | None = None, *,
    precision: float | None = None, rules: AnyRules = None, changes: Changes = None, ai: str = LAB_AI,
    seed: int | None = None, jobs: int = 1,
) -> Answer:  # fmt: skip
    """`variant` is a second scene, or further changes to the first."""
    a = _setup(scene, rules, changes, ai)
    b = a.changed(*_written(variant)) if isinstance(variant, Mapping) else _setup(variant, rules, changes, ai)
    limits = _count(fights), _precision(precision)
    return _ask(lambda bench: comparing.compare(_ENGLISH, bench, (a, b), *limits), seed, jobs, a)


@_readable
def sweep(
    scene: str | Path, values: Mapping[str, str | Iterable[object]], fights: int | None = None, *,
    precision: float | None = None, rules: AnyRules = None, changes: Changes = None, ai: str = LAB_AI,
    seed: int | None = None, jobs: int = 1,
) -> Answer:  # fmt: skip
    """`values` has one key or two: {"goblin.count": range(1, 5), "house.charge": "0..40:10"}."""
    if not 1 <= len(values) <= 2:
        raise BadInput("lab-one-or-two-keys")
    setup, limits = _setup(scene, rules, changes, ai), (_count(fights), _precision(precision))
    swept = {key: sweeping.values_of(key, _values(among)) for key, among in values.items()}
    return _ask(lambda bench: sweeping.sweep(_ENGLISH, bench, setup, swept, *limits), seed, jobs, setup)


@_readable
def matrix(
    kind: str, names: Sequence[str] = (), fights: int | None = None, *, fighter: str = YARDSTICK, size: int = 1,
    field: str | None = None, rules: AnyRules = None, changes: Changes = None, ai: str = LAB_AI,
    seed: int | None = None, jobs: int = 1,
) -> Answer:  # fmt: skip
    setup, ground = _setup("", rules, changes, ai), field and choice(field, GROUNDS)
    asked = choice(kind, KINDS), names, _count(fights), fighter, whole(size, 1, 6), ground
    return _ask(lambda bench: matrices.matrix(_ENGLISH, bench, setup, *asked), seed, jobs)


@_readable
def tune(
    scene: str | Path, key: str, values: str | Iterable[object], wins: float = 0.5, fights: int | None = None, *,
    precision: float | None = None, rules: AnyRules = None, changes: Changes = None, ai: str = LAB_AI,
    seed: int | None = None, jobs: int = 1,
) -> Answer:  # fmt: skip
    if not (isinstance(wins, float) and 0.01 <= wins <= 0.99):
        raise BadInput("tune-bad-wins")
    setup = _setup(scene, rules, changes, ai)
    asked = key, _values(values), wins, _count(fights), _precision(precision)
    return _ask(lambda bench: searched(_ENGLISH, bench, Tuning(setup, bench.seed, *asked)), seed, jobs, setup)


@_readable
def price(
    names: str | Sequence[str], fights: int | None = None, *, precision: float | None = None,
    fighter: str | None = None, rules: AnyRules = None, changes: Changes = None, ai: str = LAB_AI,
    seed: int | None = None, jobs: int = 1,
) -> Answer:  # fmt: skip
    setup = _setup("", rules, changes, ai)
    asked = [names] if isinstance(names, str) else list(names), _count(fights), _precision(precision), fighter
    return _ask(lambda bench: searched(_ENGLISH, bench, Pricing(setup, bench.seed, *asked)), seed, jobs)


@_readable
def best(
    budget: int | None = None, fights: int | None = None, *, rules: AnyRules = None, changes: Changes = None,
    ai: str = LAB_AI, seed: int | None = None, jobs: int = 1,
) -> Answer:  # fmt: skip
    setup, asked = _setup("", rules, changes, ai), (budget and whole(budget, 0, 1_000_000), _count(fights))
    return _ask(lambda bench: searched(_ENGLISH, bench, BestBuilds(setup, bench.seed, *asked)), seed, jobs)


@_readable
def diff(
    rules: str | Path | Mapping[str, Any], fights: int | None = None, *, changes: Changes = None, ai: str = LAB_AI,
    seed: int | None = None, jobs: int = 1,
) -> Answer:  # fmt: skip
    setup, most = _setup("", rules, changes, ai), _count(fights)
    old = load_rules(rules.get("extends", DEFAULT_RULES)) if isinstance(rules, Mapping) else extended_by(str(rules))
    return _ask(lambda bench: diff_report.diff(_ENGLISH, bench, setup, old, most), seed, jobs)


@_readable
def solve(
    scene: str | Path, fights: int | None = None, *, states: int | None = None, rules: AnyRules = None,
    changes: Changes = None, seed: int | None = None,
) -> Answer:  # fmt: skip
    with within("states"):
        asked = None if states is None else whole(states, FEWEST_STATES, MOST_STATES)
    setup, most = _setup(scene, rules, changes), _count(fights)
    return _ask(lambda bench: solve_report(_ENGLISH, bench, setup, asked, most), seed, 1, setup)


@_readable
def show(name: str, *, rules: AnyRules = None, changes: Changes = None) -> Answer:
    return Answer(showing.show(_ENGLISH, _setup("", rules, changes), name))


@_readable
def orders(text: str, view: View, decision: Decision) -> Orders:
    """Written orders, such as "attack Wolf, defend", for a Tactic to return."""
    return read_orders(text, view, view.decider(decision))


def explain(error: BadInput, language: str = "en") -> str:
    return Language(language).error(error)
