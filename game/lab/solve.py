"""Solving a duel: roughly first if it is large, so that Ctrl-C has something to keep, and then checking it by play."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from math import prod

from game.lab.batches import CHECKPOINT, Trial, play_batch
from game.lab.bench import Bench
from game.lab.best_play import best_play
from game.lab.tally import Tally
from game.model.errors import BadInput
from game.model.scene import Scene
from game.odds.duel.bare import BareDuel, bare_duel
from game.odds.duel.losses import vitals_in
from game.odds.duel.solution import Solution

FIGHTS = 10_000
STATES, FEWEST_STATES, MOST_STATES = 400, 8, 2500  # that a grid keeps of one fighter
EXACT_POSITIONS = 50_000  # so many states of both together get no grid
_ROUGH_STATES = 80
_TOO_OFTEN = 0.01  # of fights that the limit on rounds ends
_PLAYING = 0.3  # roughly, of the work


@dataclass
class Solved:
    """All that is known so far."""

    duel: BareDuel
    solution: Solution | None = None
    exact: bool = False
    played: Tally = field(default_factory=Tally)  # by that solution against itself


def solve(bench: Bench, scene: Scene, states: int | None = None, fights: int | None = None) -> Solved:
    """`fights` are played only if the answer isn't exact, unless they are asked for."""
    solved = Solved(bare_duel(scene))
    with bench.keeping_results():
        for done in _steps(solved, bench.seed, states, fights):
            if bench.progress:
                bench.progress(round(100 * done), 100)
    return solved


def _steps(solved: Solved, seed: int, states: int | None, fights: int | None) -> Iterator[float]:
    scene = solved.duel.scene
    sizes = [vitals.states for vitals in vitals_in(scene)]
    states = states or (MOST_STATES if prod(sizes) <= EXACT_POSITIONS and max(sizes) <= MOST_STATES else STATES)
    if prod(min(size, states) for size in sizes) > EXACT_POSITIONS:
        rough = Solution(scene, _ROUGH_STATES)
        yield from (0 for _ in rough.work_out())
        solved.solution = rough
        yield from (0 for _ in _play(solved, rough, seed, CHECKPOINT))
    fine = Solution(scene, states)
    yield from (done * (1 - _PLAYING) for done in fine.work_out())
    first, second = fine.losses
    exact = fine.exact and not (first.may_outlast(second.actions) or second.may_outlast(first.actions))
    solved.solution, solved.exact, solved.played = fine, exact, Tally()
    if fights or not exact:
        yield from (1 - _PLAYING * (1 - done) for done in _play(solved, fine, seed, fights or FIGHTS))


def _play(solved: Solved, solution: Solution, seed: int, fights: int) -> Iterator[float]:
    """In this process: a solution is too large to hand to workers."""
    scene, numbers = solution.scene, range(1, fights + 1)
    trial, limit = Trial(scene, own_ai=dict.fromkeys(scene.sides, best_play(solution))), scene.rules.house.max_rounds
    for first in range(0, fights, CHECKPOINT):
        tally = play_batch(trial, seed, numbers[first : first + CHECKPOINT]).tally
        tally.add(solved.played)
        solved.played = tally  # whole or not at all, whenever Ctrl-C comes
        if min(tally.rounds[limit], tally.stalemates) > _TOO_OFTEN * max(tally.fights, CHECKPOINT):
            raise BadInput("solve-max-rounds").at(f"house.max_rounds = {limit}")
        yield tally.fights / fights
