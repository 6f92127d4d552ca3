"""A lab result, in a shape that the terminal, the page and the spreadsheet can each show."""

import csv
import io
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from math import isfinite
from typing import Any

from game.lab.estimates import UNKNOWN, Estimate
from game.text.cells import cells, ljust, rjust, wrap
from game.text.chances import decimal, percent
from game.text.language import Language, printable

_MOST_SIGNS = 12  # along a side of a map in text


@dataclass
class ReportTable:
    title: str
    rows: Sequence[Sequence[str]]  # the first is the headings


@dataclass
class Listing:
    title: str
    lines: Sequence[str]
    wraps: bool = True  # false for what is to be copied into a file


@dataclass
class HeatMap:
    title: str
    names: Sequence[str]
    columns: Sequence[str]
    cells: Sequence[Sequence[Estimate | None]]


@dataclass
class Curves:
    title: str
    axis: str
    values: Sequence[str]
    lines: Mapping[str, Sequence[Estimate]]


@dataclass
class Trend:
    """Curves that were measured at some of the values only, and the level that they were to reach."""

    title: str
    axis: str
    values: Sequence[str]
    lines: Mapping[str, Mapping[int, Estimate]]  # by place among the values
    target: float


@dataclass
class Histogram:
    title: str
    axis: str
    counts: Mapping[str, Mapping[int, int]]


@dataclass
class Scatter:
    """Scores against prices."""

    title: str
    axis: str
    points: Sequence[tuple[str, int, Estimate]]


@dataclass
class Ranges:
    """A row for each figure, with its interval."""

    title: str
    axis: str
    rows: Sequence[tuple[str, Estimate]]
    marks: Sequence[float | None] = ()  # what each is to be held against
    legend: tuple[str, str] = ("", "")  # of a figure and of a mark
    line: float | None = None  # what all are to be held against
    shares: bool = True


@dataclass
class ChoiceMap:
    """A fighter's best choice, by their own life and the other's. Each pair is in that order."""

    title: str
    axes: tuple[str, str]
    lives: tuple[Sequence[int], Sequence[int]]  # rising
    unarmoured: tuple[int, int]  # the life at which the armour is gone
    kinds: Sequence[tuple[str, str]]  # a short sign for each, and its meaning; the last is a mix
    cells: Sequence[Sequence[int]]  # places among the kinds
    scores: Sequence[Sequence[float]]

    @property
    def axis(self) -> str:
        return self.axes[1]


Chart = Curves | Trend | Histogram | Scatter | Ranges | ChoiceMap
Part = str | Listing | ReportTable | HeatMap | Chart


@dataclass
class Report:
    title: str
    parts: list[Part] = field(default_factory=list)
    json: list[dict[str, Any]] = field(default_factory=list)
    records: list[dict[str, object]] = field(default_factory=list)  # the spreadsheet's rows


def with_interval(say: Language, estimate: Estimate) -> str:
    if estimate == UNKNOWN:
        return "—"
    # However long the run, rounding mustn't turn "never seen" into "impossible".
    low, high = (decimal(say, 100 * bound, 1) for bound in (min(estimate.low, 0.999), max(estimate.high, 0.001)))
    return f"{percent(say, estimate.value, 1)} ({low}–{high})"


def with_margin(say: Language, estimate: Estimate, places: int = 2) -> str:
    margin = f" ± {decimal(say, estimate.margin, places)}" if isfinite(estimate.margin) else ""
    return decimal(say, estimate.value, places) + margin


def with_bounds(say: Language, estimate: Estimate, places: int = 0) -> str:
    value, low, high = (decimal(say, round(n, places) + 0.0, places) for n in estimate)
    return f"{value} ({low}…{high})" if isfinite(estimate.margin) else f"{value} (?)"


def signed_points(say: Language, share: float) -> str:
    return "+" * (share > 0) + decimal(say, 100 * share, 1)


def signed_interval(say: Language, shift: Estimate) -> str:
    return f"{signed_points(say, shift.value)} ({signed_points(say, shift.low)}…{signed_points(say, shift.high)})"


def as_text(report: Report, width: int = 1000) -> str:
    """Charts are left to the page; their figures are in the tables."""
    rows = wrap(report.title, width)
    for part in report.parts:
        if isinstance(part, str):
            rows += wrap(part, width)
        elif isinstance(part, Listing):
            lines = (row for line in part.lines for row in (wrap(line, width, "", "  ") if part.wraps else [line]))
            rows += ["", *wrap(part.title, width), *lines, ""]
        elif isinstance(part, ReportTable) and len(part.rows[0]) == 1:
            items = (line for row in part.rows for line in wrap(row[0], width, "  ", "    "))
            rows += ["", part.title, *items, ""]
        elif isinstance(part, ReportTable):
            rows += ["", *wrap(part.title, width), *_columns(part.rows, width, ljust, 2)]
        elif isinstance(part, HeatMap):
            rows += ["", *wrap(part.title, width), *_columns(_grid(part), width, rjust, 1)]
        elif isinstance(part, ChoiceMap):
            key = "; ".join(f"{sign} {meaning}" for sign, meaning in part.kinds)
            rows += ["", *wrap(part.title, width), *wrap(key, width), *_columns(_signs(part), width, rjust, 2)]
    return printable("\n".join(rows).replace("\n\n\n", "\n\n").rstrip())


def _columns(rows: Sequence[Sequence[str]], width: int, pad: Callable[[str, int], str], gap: int) -> list[str]:
    """Columns that don't fit go below, with the first one repeated."""
    first, *others = zip(*rows, strict=True)
    margin = ["  " + ljust(cell, max(map(cells, first))) for cell in first]
    lines, block = list[str](), margin
    for column in others:
        size = gap + max(map(cells, column))
        if block is not margin and cells(block[0]) + size > width:
            lines, block = [*lines, *block, ""], margin
        block = [line + " " * gap + pad(cell, size - gap) for line, cell in zip(block, column, strict=True)]
    return [line.rstrip() for line in (*lines, *block, "")]


def _grid(heat: HeatMap) -> list[list[str]]:
    square = heat.names == heat.columns
    head = [str(n) for n in range(1, len(heat.columns) + 1)] if square else heat.columns
    names = [f"{n:>2} {name}" if square else name for n, name in enumerate(heat.names, 1)]
    body = [
        ["·" if cell is None or cell == UNKNOWN else f"{100 * cell.value:.0f}" for cell in row] for row in heat.cells
    ]
    return [[name, *(text.rjust(3) for text in row)] for name, row in zip(["", *names], [head, *body], strict=True)]


def spread(count: int, most: int) -> list[int]:
    """Up to `most` evenly spread places among so many, with the first and the last."""
    return sorted({round(n * (count - 1) / (most - 1)) for n in range(most)})


def _signs(chart: ChoiceMap) -> list[list[str]]:
    own, theirs = (spread(len(lives), _MOST_SIGNS) for lives in chart.lives)
    body = [[str(chart.lives[0][y]), *(chart.kinds[chart.cells[y][x]][0] for x in theirs)] for y in own[::-1]]
    return [*body, ["", *(str(chart.lives[1][x]) for x in theirs)]]


def as_csv(report: Report, decimal_comma: bool = False) -> str:
    def inert(value: object) -> object:
        """A spreadsheet would run a name such as =1+1."""
        if isinstance(value, float) and decimal_comma:
            return str(value).replace(".", ",")
        return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(tuple("=+-@")) else value

    columns = list(dict.fromkeys(key for record in report.records for key in record))
    sheet = io.StringIO()
    rows: list[Sequence[object]] = [columns, *([record.get(key, "") for key in columns] for record in report.records)]
    writer = csv.writer(sheet, delimiter=";" if decimal_comma else ",", lineterminator="\n")
    writer.writerows([map(inert, row) for row in rows])
    return sheet.getvalue()


def interval_fields(name: str, estimate: Estimate) -> dict[str, object]:
    return {name + end: finite(round(n, 6)) for end, n in zip(("", "_low", "_high"), estimate, strict=True)}


def finite(value: Any) -> Any:
    """With None for every bound that is unknown: JSON has no infinity."""
    if isinstance(value, dict):
        return {key: finite(part) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return (list if isinstance(value, list) else tuple)(map(finite, value))
    return None if isinstance(value, float) and not isfinite(value) else value
