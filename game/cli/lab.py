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
from game.cli.command import json_option, rules_option, say, seed_option
from game.cli.output import print_json, show, warn, warn_of
from game.cli.report_files import keep
from game.content.sides import side_warnings
from game.lab.bench import MOST_FIGHTS, MOST_JOBS, Bench
from game.lab.report import Report, as_csv, as_text
from game.lab.search import Search, searched
from game.lab.setup import Setup
from game.model.errors import BadInput

WIDTH = 80


@dataclass
class Lab:
    fights: int | None = None
    rules: str | None = None
    seed: int | None = None
    jobs: int | None = None
    ai: str = LAB_AI
    as_json: bool = False
    csv: str | None = None
    decimal_comma: bool = False
    html: str | None = None

    def setup(self, scene: str, changes: tuple[str, ...]) -> Setup:
        return Setup(scene, self.rules, changes, self.ai)

    def look_over(self, *setups: Setup) -> None:
        """Warns of what is odd in their scenes, and without --seed takes a scene's own."""
        for name, scene in {setup.scene: setup.trial().scene for setup in setups}.items():
            warn_of(say(), name, side_warnings(scene))
            self.seed = scene.seed if self.seed is None else self.seed

    def answer(self, question: Callable[[Bench], Report], counted: str = "lab-fights") -> None:
        with self.bench(counted) as bench:
            report = question(bench)
        self.deliver(report, bench)

    def search(self, begin: Callable[[int], Search]) -> None:
        self.answer(lambda bench: searched(say(), bench, begin(bench.seed)))

    @contextmanager
    def bench(self, counted: str = "lab-fights") -> Iterator[Bench]:
        """`counted` is the message that labels the progress bar."""
        if self.as_json + [self.csv, self.html].count("-") > 1:
            raise BadInput("lab-one-output")
        for name in (self.csv, self.html):  # now, not after an hour of fights
            if name and name != "-" and (Path(name).is_dir() or not Path(name).parent.is_dir()):
                raise BadInput("lab-no-folder").at(name)
        seed = randbelow(1_000_000) if self.seed is None else self.seed
        with _progress_bar(counted) as progress, Bench(seed, self.jobs, progress) as bench:
            yield bench

    def deliver(self, report: Report, bench: Bench) -> None:
        table, kept = as_csv(report, self.decimal_comma), True
        if self.csv and self.csv != "-":  # files first: a closed pipe mustn't cost them
            kept = keep(self.csv, table.encode("utf-8-sig"))  # Excel needs the mark to read Cyrillic
        if self.html:
            from game.lab.page import as_html

            page = as_html(say(), report).encode()
            if self.html == "-":
                click.echo(page)
            else:
                kept &= keep(self.html, page)
        if self.as_json:
            for line in report.json:
                print_json(line)
        elif self.csv == "-":
            show(table.rstrip("\n"))
        elif self.html != "-":
            show(as_text(report, WIDTH))
        if bench.stopped == "crashed":
            warn(say()("lab-worker-died"))
        if bench.cut_short or not kept:
            sys.exit({"interrupted": 130, "crashed": 1}.get(bench.stopped, 2))


@contextmanager
def _progress_bar(counted: str) -> Iterator[Callable[[int, int], object] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = (say()(counted), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True, refresh_per_second=4) as bar:
        task = bar.add_task("", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def lab_options(command: Callable[..., None]) -> Callable[..., None]:
    return click.option("--ai", metavar="NAME", default=LAB_AI)(leaderless_options(command))


def leaderless_options(command: Callable[..., None]) -> Callable[..., None]:
    """Gathers the common options into the command's first argument."""

    @click.option("-n", "--fights", type=click.IntRange(1, MOST_FIGHTS), metavar="N")
    @rules_option
    @seed_option
    @click.option("--jobs", type=click.IntRange(1, MOST_JOBS), metavar="N")
    @json_option
    @click.option("--csv", is_flag=False, flag_value="-", metavar="[FILE]")
    @click.option("--decimal-comma", is_flag=True)
    @click.option("--html", metavar="FILE")
    @wraps(command)
    def gathered(**options: Any) -> None:
        command(Lab(**{name: options.pop(name) for name in Lab.__dataclass_fields__ if name in options}), **options)

    return gathered


def read_share(text: str) -> float:
    """From 75% or 0.75; 0 if it is neither."""
    try:
        number = float(text.strip().removesuffix("%").replace(",", "."))
    except ValueError:
        return 0
    return number / 100 if text.strip().endswith("%") else number


def _read_precision(_: click.Context, __: click.Parameter, text: str | None) -> float | None:
    if text is None:
        return None
    if not 0.0005 <= (margin := read_share(text)) <= 0.25:
        raise BadInput("lab-bad-precision").at(f"--precision {text}")
    return margin


precision_option = click.option("--precision", callback=_read_precision, metavar="1%")
