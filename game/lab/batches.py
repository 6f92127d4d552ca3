"""Playing numbered fights of one scene. A fight's dice depend on the seed and its number, and nothing else."""

import gc
from collections import Counter
from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from msgspec import structs

from game.ai import LAB_AI
from game.ai.seats import TacticKind, fight_out, tactic_of
from game.core.table import FEATURES
from game.lab.tally import Ending, Tally, trigger_id
from game.model.fighter import Fighter
from game.model.scene import Scene
from game.records.match import Match
from game.rulesets import begin

_FIGHTS_A_SEED = 10**9
SELDOM = 100_000  # new objects between two searches for garbage
CHECKPOINT = 200  # fights between looks at the precision; every batch size divides it


def fight_seed(seed: int, number: int) -> int:
    return seed * _FIGHTS_A_SEED + number


@dataclass(frozen=True)
class Trial:
    scene: Scene
    default_ai: str = LAB_AI
    own_ai: Mapping[str, TacticKind] = field(default_factory=dict)  # by side or by name

    def tactic(self, fighter: Fighter) -> TacticKind:
        kind = self.own_ai.get(fighter.name) or self.own_ai.get(fighter.side)
        kind = kind or tactic_of(fighter, self.scene.rules, self.default_ai)
        assert kind is not None
        return kind

    @cached_property
    def batch_size(self) -> int:
        """About a tenth of a second's work."""
        effort = sum(self.tactic(fighter).effort for fighter in self.scene.fighters)
        return next(size for size in (CHECKPOINT, 100, 50, 20, 10, 5, 2, 1) if size * effort <= 600 or size == 1)

    def match(self, seed: int, number: int) -> Match:
        """One of the fights, to be watched."""
        fighters = tuple(structs.replace(fighter, ai=fighter.ai or self.default_ai) for fighter in self.scene.fighters)
        return Match.begin(structs.replace(self.scene, fighters=fighters), fight_seed(seed, number))


@dataclass(frozen=True)
class Batch:
    tally: Tally
    trail: list[tuple[Ending, int]]  # how each fight ended, and in which round


@contextmanager
def collecting_seldom() -> Iterator[None]:
    """Fights leave next to no cycles, and looking through the AI's caches for them takes a twentieth of the time."""
    usual = gc.get_threshold()
    gc.set_threshold(SELDOM)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def play_batch(trial: Trial, seed: int, numbers: range) -> Batch:
    batch = Batch(Tally(), [])
    with collecting_seldom(), begin(trial.scene, 0) as battle:
        start, sheets = battle.snapshot(), battle.view().fighters
        kinds = [(id_, trial.tactic(sheet.spec)) for id_, sheet in sheets.items()]
        held, counts = Counter[tuple[str, str, int]](), battle.ask(lambda table: FEATURES in table.uses)
        for number in numbers:
            dice = fight_seed(seed, number)
            battle.rewind(start, dice)
            if counts:  # a rewind may have made a new table
                battle.ask(lambda table: setattr(table, "held", held))
            events = fight_out(battle, {id_: kind(dice) for id_, kind in kinds})
            ending = batch.tally.count(number, battle.round, events, sheets, lambda: battle.view().fighters)
            batch.trail.append((ending, battle.round))
    for (name, source, index), times in held.items():
        batch.tally.used[name, "bonus", trigger_id(source, index)] += times
    return batch


class Bout(NamedTuple):
    """A few fights that a search asks for."""

    trial: Trial
    seed: int
    numbers: range
    side: str = ""  # whose score it wants

    def points(self, batch: Batch) -> list[float]:
        """For each fight: 1 for a win, and a half if nobody won."""
        return [0.5 if winner is None else float(winner == self.side) for (_, winner), _ in batch.trail]


# A search yields the bouts that it wants next and is sent their results, so workers and the menu can both play it.
Steps = Generator[list[Bout], list[Batch], None]


def play_bouts(bouts: Sequence[Bout]) -> list[Batch]:
    return [play_batch(bout.trial, bout.seed, bout.numbers) for bout in bouts]
