"""A report as one HTML page that needs nothing else."""

import io
import warnings
from typing import Any

import matplotlib as mpl
from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from game.assets import ASSETS
from game.lab.estimates import UNKNOWN, Estimate, quantile
from game.lab.report import Curves, Histogram, Report, with_interval
from game.text.language import Language

_INKS = ("#0072b2", "#d55e00", "#666666", "#009e73", "#cc79a7", "#e69f00")
_MARKERS = "osD^vP"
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


def _histogram(axes: Axes, chart: Histogram) -> None:
    last, width = max(quantile(counts, 0.995) for counts in chart.counts.values()), 0.8 / len(chart.counts)
    for index, counts in enumerate(chart.counts.values()):
        total, lengths = sum(counts.values()) or 1, range(1, last + 1)
        lefts = [length - 0.4 + width * index for length in lengths]
        axes.bar(lefts, [counts.get(n, 0) / total for n in lengths], width, align="edge", color=_INKS[index % 6])
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    if len(chart.counts) > 1:
        axes.legend(axes.containers, list(chart.counts), frameon=False)


def _svg(chart: Curves | Histogram) -> Markup:
    with mpl.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # the browser draws the text, with its own fonts
        figure = Figure(figsize=(8, 3.4))
        axes = figure.subplots()
        if isinstance(chart, Curves):
            _curves(axes, chart)
        else:
            _histogram(axes, chart)
        axes.set_xlabel(chart.axis)
        axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
        axes.spines[["top", "right"]].set_visible(False)
        axes.grid(axis="y", alpha=0.25)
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
