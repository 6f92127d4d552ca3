"""Shares batches of fights out among processes, and hands the results back in order."""

import gc
import os
import signal
import sys
import threading
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from math import ceil
from multiprocessing import get_context, parent_process
from time import perf_counter
from typing import Literal, Self

from game.core.dice import derive
from game.lab.batches import CHECKPOINT, SELDOM, Batch, Bout, Steps, Trial, collecting_seldom, play_bouts
from game.lab.parcels import packed, play_parcel
from game.lab.tally import Ending, Tally

MOST_FIGHTS = 10_000_000
MOST_JOBS = 1024
_MOST_JOBS_ON_WINDOWS = 61  # it can wait on no more
_WORTH_WORKERS = 1.5  # seconds of work; starting them takes about a third of that
Stopped = Literal["count", "precision", "limit", "interrupted", "crashed"]


@dataclass
class Series:
    """One trial's results, and how each fight compared with the same fight of the first trial."""

    trial: Trial
    tally: Tally = field(default_factory=Tally)
    endings: Counter[tuple[Ending, Ending]] = field(default_factory=Counter)
    longer_by: Counter[int] = field(default_factory=Counter)


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Workers inherit this from their first instruction on, so Ctrl-C is the parent's alone to answer."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def _ctrl_c_put_off() -> Iterator[None]:
    """A mask would not do: the progress bar's thread would take the signal, and this one would still raise."""
    if threading.current_thread() is not threading.main_thread() or not callable(signal.getsignal(signal.SIGINT)):
        yield
        return
    pressed = []
    before = signal.signal(signal.SIGINT, lambda *_: pressed.append(True))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
    if pressed:
        raise KeyboardInterrupt


def _start_worker() -> None:
    def follow_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    gc.set_threshold(SELDOM)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow_parent, daemon=True).start()


class Bench:
    """With `jobs` unset, it uses every core once the work proves long enough."""

    def __init__(self, seed: int, jobs: int | None = 1, progress: Callable[[int, int], object] | None = None) -> None:
        self.seed, self.progress = seed, progress
        self.stopped: Stopped = "count"
        self._jobs, self._eager = jobs or os.cpu_count() or 1, jobs is not None
        if sys.platform == "win32":
            self._jobs = min(self._jobs, _MOST_JOBS_ON_WINDOWS)
        self._pool: ProcessPoolExecutor | None = None
        self._worked = 0.0
        self.played = 0  # fights

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            with suppress(KeyboardInterrupt), _ctrl_c_put_off():  # a second Ctrl-C mustn't cost the results
                self._pool.shutdown(cancel_futures=True)

    @property
    def cut_short(self) -> bool:
        """By Ctrl-C, or by the death of a worker. Nothing more is played then."""
        return self.stopped in ("interrupted", "crashed")

    @contextmanager
    def keeping_results(self) -> Iterator[None]:
        try:
            with collecting_seldom():  # between batches too
                yield
        except KeyboardInterrupt:
            self.stopped = "interrupted"
        except BrokenProcessPool:
            self.stopped = "crashed"

    def _batches(self, jobs: Iterable[list[Bout]]) -> Iterator[Batch]:
        waiting: deque[Future[list[Batch]]] = deque()
        for job in jobs:
            if self._jobs == 1 or not (self._eager or self._worked > _WORTH_WORKERS / 3):
                began = perf_counter()
                yield from play_bouts(job)
                self._worked += perf_counter() - began
                continue
            # Spawned, not forked: the one way that Windows and macOS have too.
            self._pool = self._pool or ProcessPoolExecutor(self._jobs, get_context("spawn"), _start_worker)
            with _ctrl_c_put_off(), _deaf_to_ctrl_c():
                waiting.append(self._pool.submit(play_parcel, packed(job)))
            if len(waiting) > 3 * self._jobs:
                yield from waiting.popleft().result()
        while waiting:
            yield from waiting.popleft().result()

    def follow(self, steps: Steps, expected: int) -> None:
        """Plays what a search asks for, until it ends or is cut short. It keeps its own results."""
        if self.cut_short:
            return
        done, self.stopped = 0, "count"
        with self.keeping_results(), suppress(StopIteration):
            bouts = next(steps)
            while True:
                batches = []
                for batch in self._batches(_in_jobs(bouts)):
                    batches.append(batch)
                    done += batch.tally.fights
                    self.played += batch.tally.fights
                    if self.progress:
                        self.progress(done, max(done, expected))
                with _ctrl_c_put_off():
                    bouts = steps.send(batches)

    def run(
        self,
        trials: Sequence[Trial],
        fights: int,
        excess: Callable[[list[Series]], float] | None = None,
        same_dice: bool = True,
        after: int = 0,
    ) -> list[Series]:
        """Every trial plays the same fights, numbered on from `after`, and Ctrl-C leaves them all with as many.

        Results that will be pooled need `same_dice=False`, or their intervals would be too narrow.
        `excess` says how many times too wide the intervals still are. It is asked at fixed checkpoints,
        so where the run stops doesn't depend on the workers.
        """
        series = [Series(trial) for trial in trials]
        if self.cut_short or not trials:
            return series
        size = min(trial.batch_size for trial in trials)
        numbers = range(after + 1, after + fights + 1)
        seeds = [self.seed if same_dice else derive(self.seed, index) for index in range(len(trials))]
        spans = (numbers[n : n + size] for n in range(0, fights, size))
        jobs = ([Bout(trial, seed, span)] for span in spans for trial, seed in zip(trials, seeds, strict=True))
        row: list[Batch] = []
        expected = min(fights, CHECKPOINT) if excess else fights
        self.stopped = "limit" if excess else "count"
        with self.keeping_results():
            for batch in self._batches(jobs):
                row.append(batch)
                self.played += batch.tally.fights
                if self.progress:
                    done = series[0].tally.fights * len(trials) + len(row) * batch.tally.fights
                    self.progress(done, expected * len(trials))
                if len(row) == len(trials):
                    with _ctrl_c_put_off():
                        add_row(series, row)
                    row = []
                    if excess and (played := series[0].tally.fights) % CHECKPOINT == 0:
                        if (times := excess(series)) <= 1:
                            self.stopped = "precision"
                            break
                        expected = min(fights, ceil(played * times**2 / CHECKPOINT) * CHECKPOINT)
        return series


def _in_jobs(bouts: Iterable[Bout]) -> Iterator[list[Bout]]:
    """Each about a batch's worth of work."""
    job: list[Bout] = []
    load = 0.0
    for bout in bouts:
        job.append(bout)
        load += len(bout.numbers) / bout.trial.batch_size
        if load >= 1:
            yield job
            job, load = [], 0
    if job:
        yield job


def add_row(series: list[Series], row: list[Batch]) -> None:
    for one, batch in zip(series, row, strict=True):
        one.tally.add(batch.tally)
        if one is not series[0]:
            for (first, first_rounds), (own, own_rounds) in zip(row[0].trail, batch.trail, strict=True):
                one.endings[first, own] += 1
                one.longer_by[own_rounds - first_rounds] += 1
