"""A lab result, in a shape that the terminal, the page and the spreadsheet can each show."""

import csv
import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from game.lab.estimates import Estimate
from game.referee.bulletin import aligned
from game.text.chances import decimal, percent
from game.text.language import Language, printable


@dataclass
class Table:
    title: str
    rows: Sequence[Sequence[str]]  # the first is the headings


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
class Histogram:
    title: str
    axis: str
    counts: Mapping[str, Mapping[int, int]]


Part = str | Table | HeatMap | Curves | Histogram


@dataclass
class Report:
    title: str
    parts: list[Part] = field(default_factory=list)
    json: list[dict[str, Any]] = field(default_factory=list)
    records: list[dict[str, object]] = field(default_factory=list)  # the spreadsheet's rows


def with_interval(say: Language, estimate: Estimate) -> str:
    low, high = (decimal(say, 100 * bound, 1) for bound in estimate[1:])
    return f"{percent(say, estimate.value, 1)} ({low}–{high})"


def with_margin(say: Language, estimate: Estimate, places: int = 2) -> str:
    return f"{decimal(say, estimate.value, places)} ± {decimal(say, estimate.margin, places)}"


def signed_points(say: Language, share: float) -> str:
    return "+" * (share > 0) + decimal(say, 100 * share, 1)


def as_text(report: Report) -> str:
    """Curves and histograms are left to the page; their figures are in the tables."""
    rows = [report.title]
    for part in report.parts:
        if isinstance(part, str):
            rows.append(part)
        elif isinstance(part, Table):
            rows += ["", *filter(None, [part.title]), *(f"  {row}" for row in aligned(part.rows)), ""]
        elif isinstance(part, HeatMap):
            rows += ["", part.title, *_grid(part), ""]
    return printable("\n".join(rows).replace("\n\n\n", "\n\n").rstrip())


def _grid(heat: HeatMap) -> list[str]:
    square = heat.names == heat.columns
    head = [str(n) for n in range(1, len(heat.columns) + 1)] if square else list(heat.columns)
    widths = [max(3, len(title)) for title in head]
    names = [f"{n:>2} {name}" if square else name for n, name in enumerate(heat.names, 1)]
    body = [["·" if cell is None else f"{100 * cell.value:.0f}" for cell in row] for row in heat.cells]
    left = max(map(len, names), default=0)
    return [
        f"  {name:<{left}} " + " ".join(text.rjust(width) for text, width in zip(row, widths, strict=True))
        for name, row in zip(["", *names], [head, *body], strict=True)
    ]


def as_csv(report: Report) -> str:
    def inert(value: object) -> object:
        """A spreadsheet would run a name such as =1+1."""
        return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(tuple("=+-@")) else value

    columns = list(dict.fromkeys(key for record in report.records for key in record))
    sheet = io.StringIO()
    rows: list[Sequence[object]] = [columns, *([record.get(key, "") for key in columns] for record in report.records)]
    csv.writer(sheet, lineterminator="\n").writerows([map(inert, row) for row in rows])
    return sheet.getvalue()


def interval_fields(name: str, estimate: Estimate) -> dict[str, object]:
    return {name + end: round(n, 6) for end, n in zip(("", "_low", "_high"), estimate, strict=True)}
