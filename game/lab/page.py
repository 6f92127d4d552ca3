"""A report as one HTML page that needs nothing else."""

import io
import warnings
from itertools import groupby
from math import isfinite
from typing import Any

import matplotlib as mpl
import numpy as np
from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, NullFormatter, PercentFormatter, ScalarFormatter
from matplotlib.transforms import Bbox

from game.assets import ASSETS
from game.lab.estimates import UNKNOWN, Estimate, quantile
from game.lab.report import Chart, ChoiceMap, Curves, Histogram, Ranges, Report, Scatter, Trend, with_interval
from game.text.language import Language

_INKS = ("#0072b2", "#d55e00", "#666666", "#009e73", "#cc79a7", "#e69f00")
_MARKERS = "osD^vP"
_LABEL_PLACES = [(right, up) for up in (0, 8, -8, 16, -16) for right in (5, -5)]  # the first free one is taken
# Text stays text, and a name with dollar signs in it isn't taken for a formula.
_STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",
    "text.parse_math": False,
    "svg.hashsalt": "landsknecht",
    "font.size": 11,
}


def _curves(axes: Axes, chart: Curves) -> None:
    places = range(len(chart.values))
    for index, line in enumerate(chart.lines.values()):
        ink = _INKS[index % len(_INKS)]
        axes.fill_between(places, [e.low for e in line], [e.high for e in line], color=ink, alpha=0.18, linewidth=0)
        axes.plot(places, [e.value for e in line], color=ink, marker=_MARKERS[index % len(_MARKERS)])
    every = len(places) // 16 + 1
    axes.set_xticks(places[::every], chart.values[::every])
    axes.set_ylim(-0.02, 1.02)
    axes.legend(axes.lines, list(chart.lines), frameon=False, loc="upper left", bbox_to_anchor=(1, 1))


def _trend(axes: Axes, chart: Trend) -> None:
    for index, line in enumerate(chart.lines.values()):
        ink, scores = _INKS[index % len(_INKS)], line.values()
        axes.vlines(list(line), [e.low for e in scores], [e.high for e in scores], color=ink, alpha=0.3, linewidth=3)
        axes.plot(list(line), [e.value for e in scores], color=ink, marker=_MARKERS[index % len(_MARKERS)])
    axes.legend(axes.lines, list(chart.lines), frameon=False, loc="upper left", bbox_to_anchor=(1, 1))
    axes.axhline(chart.target, color="black", linewidth=1, linestyle="--")
    tried = [place for line in chart.lines.values() for place in line]
    places = range(min(tried), max(tried) + 1, (max(tried) - min(tried)) // 12 + 1)
    axes.set_xticks(places, [chart.values[place] for place in places])
    axes.set_ylim(-0.02, 1.02)


def _histogram(axes: Axes, chart: Histogram) -> None:
    last, width = max(quantile(counts, 0.995) for counts in chart.counts.values()), 0.8 / len(chart.counts)
    for index, counts in enumerate(chart.counts.values()):
        total, lengths = sum(counts.values()) or 1, range(1, last + 1)
        lefts = [length - 0.4 + width * index for length in lengths]
        axes.bar(lefts, [counts.get(n, 0) / total for n in lengths], width, align="edge", color=_INKS[index % 6])
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    if len(chart.counts) > 1:
        axes.legend(axes.containers, list(chart.counts), frameon=False)


def _scatter(axes: Axes, chart: Scatter) -> None:
    _, prices, scores = zip(*chart.points, strict=True)
    values = [score.value for score in scores]
    axes.vlines(prices, [s.low for s in scores], [s.high for s in scores], color=_INKS[0], alpha=0.35)
    axes.plot(prices, values, "o", color=_INKS[0])
    if len(set(prices)) > 2:
        axes.plot(*np.polynomial.Polynomial.fit(prices, values, 1).linspace(2), "--", color=_INKS[2], linewidth=1)
    axes.margins(x=0.12)
    axes.autoscale_view()  # now, so that labels can be measured
    taken: list[Bbox] = []
    for name, price, score in chart.points:
        label = axes.annotate(name, (price, score.value), (0, 0), textcoords="offset points", fontsize=8, va="center")
        for right, up in _LABEL_PLACES:
            label.set(position=(right, up), horizontalalignment="left" if right > 0 else "right")
            if not label.get_window_extent().count_overlaps(taken):
                break
        taken.append(label.get_window_extent())


def _ranges(axes: Axes, chart: Ranges) -> None:
    for place, (_, one) in enumerate(chart.rows):
        if isfinite(one.margin):
            axes.hlines(place, one.low, one.high, color=_INKS[0], linewidth=5, alpha=0.35)
    places = range(len(chart.rows))
    shown = axes.plot([one.value for _, one in chart.rows], places, "o", color=_INKS[0])
    if any(mark is not None for mark in chart.marks):
        shown += axes.plot(np.array(chart.marks, float), places, "D", color=_INKS[1], fillstyle="none")
        axes.legend(shown, chart.legend, frameon=False, loc="upper left", bbox_to_anchor=(1, 1))
    if chart.line is not None:
        axes.axvline(chart.line, color=_INKS[2], linewidth=1, linestyle="--")
    axes.set_yticks(places, [name for name, _ in chart.rows])
    axes.set_ylim(len(places) - 0.5, -0.5)
    if chart.shares:
        axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))


def _choice_map(axes: Axes, chart: ChoiceMap) -> None:
    ys, xs = (np.array([0, *np.convolve(lives, [0.5, 0.5], "valid"), lives[-1]]) for lives in chart.lives)
    boxes: dict[int, list[list[tuple[float, float]]]] = {}
    for y, row in enumerate(chart.cells):
        for kind, run in groupby(range(len(row)), row.__getitem__):  # a box for each cell would make a heavy page
            places = list(run)
            left, right, low, high = xs[places[0]], xs[places[-1] + 1], ys[y], ys[y + 1]
            boxes.setdefault(kind, []).append([(left, low), (right, low), (right, high), (left, high)])
    pure = len(chart.kinds) - 1
    fills = [
        *mpl.colormaps["RdYlBu"](np.interp(range(pure), (0, (pure - 1) / 2, pure - 1), (0.27, 0.7, 0.95))),
        "#fff3b0",
    ]
    for kind, shapes in sorted(boxes.items()):
        label = chart.kinds[kind][1]
        axes.add_collection(PolyCollection(shapes, color=fills[kind], linewidths=0.4, label=label))
    if min(map(len, chart.lives)) > 1:
        scores = np.array(chart.scores)
        if levels := [level for level in (0.1, 0.25, 0.5, 0.75, 0.9) if scores.min() < level < scores.max()]:
            lines = axes.contour(chart.lives[1], chart.lives[0], scores, levels, colors="#222", linewidths=0.7)
            axes.clabel(lines, fmt="{:.0%}".format, fontsize=9)
    for rule, life, edges in zip((axes.axhline, axes.axvline), chart.unarmoured, (ys, xs), strict=True):
        if life < edges[-1]:
            rule(life, color="#222", linewidth=1, linestyle=":")
    axes.set(xlim=(0, xs[-1]), ylim=(0, ys[-1]), ylabel=chart.axes[0])
    axes.legend(frameon=False, loc="upper left", bbox_to_anchor=(1, 1))


def _svg(chart: Chart) -> Markup:
    with mpl.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # the browser draws the text, with its own fonts
        figure = Figure(figsize=(8, 3.4))
        axes = figure.subplots()
        axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
        match chart:
            case Curves():
                _curves(axes, chart)
            case Trend():
                _trend(axes, chart)
            case Histogram():
                _histogram(axes, chart)
            case Scatter():
                figure.set_size_inches(10, 6)
                _scatter(axes, chart)
            case Ranges():
                figure.set_figheight(0.4 + 0.35 * len(chart.rows))
                axes.yaxis.set_major_formatter(NullFormatter())
                _ranges(axes, chart)
            case ChoiceMap():
                figure.set_size_inches(6, 6)
                axes.yaxis.set_major_formatter(ScalarFormatter())
                _choice_map(axes, chart)
        axes.set_xlabel(chart.axis)
        axes.spines[["top", "right"]].set_visible(False)
        axes.grid(axis="y", alpha=0 if isinstance(chart, ChoiceMap) else 0.25)
        drawing = io.StringIO()
        figure.savefig(
            drawing, format="svg", bbox_inches="tight", metadata=dict.fromkeys(("Date", "Creator", "Format", "Type"))
        )
    return Markup(drawing.getvalue()[drawing.getvalue().index("<svg") :])


def _shade(estimate: Estimate) -> str:
    return str(mpl.colors.to_hex(mpl.colormaps["RdBu"](0.2 + 0.6 * estimate.value)))


def as_html(say: Language, report: Report) -> str:
    environment = Environment(loader=FileSystemLoader(ASSETS / "lab"), autoescape=True, trim_blocks=True)
    return environment.get_template("report.html").render(
        report=report,
        language=say.code,
        kind=lambda part: type(part).__name__,
        svg=_svg,
        shade=_shade,
        unknown=UNKNOWN,
        interval=lambda estimate: with_interval(say, estimate),
    )
