"""What the lab's commands share: their options, the progress bar, and the ways to hand a report over."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from secrets import randbelow
from typing import Any

import click

from game.ai import LAB_AI
from game.ai.seats import checked_ai
from game.cli.command import json_option, rules_option, say, seed_option
from game.cli.output import print_json, show, warn_of
from game.content.reader import within
from game.content.sides import side_warnings
from game.content.variants import load_variant
from game.lab.batches import Trial
from game.lab.bench import MOST_FIGHTS, Bench
from game.lab.report import Report, as_csv, as_text
from game.model.errors import BadInput
from game.records.home import write_whole

WIDTH = 80


@dataclass
class Lab:
    fights: int | None
    rules: str | None
    seed: int | None
    jobs: int | None
    ai: str
    as_json: bool
    csv: str | None
    html: str | None

    def __post_init__(self) -> None:
        self.warned_of: set[str] = set()  # a sweep loads one scene many times

    def trial(self, scene: str, changes: tuple[str, ...]) -> Trial:
        loaded = load_variant(scene, self.rules, changes)
        trial = Trial(loaded, checked_ai(self.ai, loaded.rules))
        if scene not in self.warned_of:
            self.warned_of.add(scene)
            warn_of(say(), scene, side_warnings(trial.scene))
        with within(scene):
            for fighter in trial.scene.fighters:
                trial.tactic(fighter)
        self.seed = trial.scene.seed if self.seed is None else self.seed
        return trial

    @contextmanager
    def bench(self) -> Iterator[Bench]:
        if self.as_json + [self.csv, self.html].count("-") > 1:
            raise BadInput("lab-one-output")
        for name in (self.csv, self.html):  # now, not after an hour of fights
            if name and name != "-" and (Path(name).is_dir() or not Path(name).parent.is_dir()):
                raise BadInput("lab-no-folder").at(name)
        seed = randbelow(1_000_000) if self.seed is None else self.seed
        with _progress_bar() as progress, Bench(seed, self.jobs, progress) as bench:
            yield bench

    def deliver(self, report: Report, bench: Bench) -> None:
        if self.as_json:
            for line in report.json:
                print_json(line)
        elif self.csv == "-":
            show(as_csv(report).rstrip("\n"))
        elif self.html != "-":
            show(as_text(report, WIDTH))
        if self.csv and self.csv != "-":
            write_whole(Path(self.csv), as_csv(report).encode("utf-8-sig"))  # Excel needs the mark to read Cyrillic
        if self.html:
            from game.lab.page import as_html

            page = as_html(say(), report).encode()
            if self.html == "-":
                click.echo(page)
            else:
                write_whole(Path(self.html), page)
        if bench.stopped == "interrupted":
            sys.exit(130)


@contextmanager
def _progress_bar() -> Iterator[Callable[[int, int], object] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = (say()("lab-fights"), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True, refresh_per_second=4) as bar:
        task = bar.add_task("", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def lab_options(command: Callable[..., None]) -> Callable[..., None]:
    """Gathers the common options into the command's first argument."""

    @click.option("-n", "--fights", type=click.IntRange(1, MOST_FIGHTS), metavar="N")
    @rules_option
    @seed_option
    @click.option("--jobs", type=click.IntRange(1, 61), metavar="N")  # Windows can wait on no more
    @click.option("--ai", metavar="NAME", default=LAB_AI)
    @json_option
    @click.option("--csv", is_flag=False, flag_value="-", metavar="[FILE]")
    @click.option("--html", metavar="FILE")
    @wraps(command)
    def gathered(**options: Any) -> None:
        command(Lab(**{name: options.pop(name) for name in Lab.__dataclass_fields__}), **options)

    return gathered


def _read_precision(_: click.Context, __: click.Parameter, text: str | None) -> float | None:
    if text is None:
        return None
    try:
        number = float(text.strip().removesuffix("%").replace(",", "."))
    except ValueError:
        number = 0
    margin = number / 100 if text.strip().endswith("%") else number
    if not 0.0005 <= margin <= 0.25:
        raise BadInput("lab-bad-precision").at(f"--precision {text}")
    return margin


precision_option = click.option("--precision", callback=_read_precision, metavar="1%")
