"""One number or switch over a range, or two of them over a grid."""

import re
from collections.abc import Mapping, Sequence
from itertools import product

from game.content.schema import fields_of
from game.content.switches import choices_of
from game.lab.bench import MOST_FIGHTS, Bench, Series
from game.lab.compare import check_comparable
from game.lab.report import Curves, HeatMap, Part, Report, ReportTable, with_interval, with_margin
from game.lab.setup import Setup, shared_rules
from game.lab.sim import counts_json, counts_record, outcomes, run_note, title_of, variant_notes
from game.model.errors import BadInput
from game.model.house import House
from game.text.chances import decimal
from game.text.language import Language

FIGHTS = 1000
MOST_VALUES = 100
_USUAL_STEPS = 10
_MOST_CURVES = 6
RANGE = re.compile(r"(\d*[dдк]|)(-?\d{1,9})\.\.\1(-?\d{1,9})(?::(\d{1,9}))?")


def values_of(key: str, written: str, steps: int = _USUAL_STEPS, most: int = MOST_VALUES) -> list[str]:
    """`0..40:10`, `1d60..1d120:20`, `pool,each`, or nothing for every choice of a switch."""
    if found := RANGE.fullmatch(written.replace(" ", "")):
        first, last = int(found[2]), int(found[3])
        way = 1 if first <= last else -1
        numbers = range(first, last + way, way * (int(found[4] or 0) or max(1, abs(last - first) // steps)))
        values = [f"{found[1]}{number}" for number in numbers[: most + 1]]
    elif written:
        values = [value.strip() for value in re.split(r",(?![^\[]*\])", written) if value.strip()]
    else:
        switch = key.removeprefix("house.")
        values = choices_of(switch) if switch in fields_of(House) else []
    if not 2 <= len(values) <= most:
        raise BadInput("lab-bad-range", most=most).at(key)
    return values


def typed(value: str) -> int | str:
    return int(value) if re.fullmatch(r"-?[0-9]+", value) else value


def sweep(
    say: Language, bench: Bench, setup: Setup, swept: Mapping[str, Sequence[str]], fights: int | None,
    precision: float | None = None,
) -> Report:  # fmt: skip
    points = [dict(zip(swept, values, strict=True)) for values in product(*swept.values())]
    setups = [setup.changed(*(f"{key}={value}" for key, value in point.items())) for point in points]
    trials = [one.trial() for one in setups]
    scene = trials[0].scene
    for trial in trials:
        check_comparable(scene, trial.scene)
    excess = (lambda series: max(one.tally.margin for one in series) / precision) if precision else None
    series = bench.run(trials, fights or (MOST_FIGHTS if precision else FIGHTS), excess)
    report = Report(" · ".join([title_of(say, scene), *swept]))
    report.parts = [run_note(say, series[0].tally.fights, bench.seed, bench.stopped), *variant_notes(say, series)]
    report.parts += (_along_one if len(swept) == 1 else _across_two)(say, swept, series)
    for point, own, one in zip(points, setups, series, strict=True):
        setting: dict[str, object] = {}
        for end, (key, value) in zip(("", "2"), point.items(), strict=False):
            setting |= {f"key{end}": key, f"value{end}": typed(value)}
        counts = counts_json(one.trial.scene, one.tally, bench.seed, bench.stopped)
        report.json.append(setting | counts | {"setup": own.as_json(one.trial.scene.rules)})
        report.records.append(setting | counts_record(one.trial.scene, one.tally, bench.seed))
    return setup.stamp(say, report, shared_rules([trial.scene.rules for trial in trials]))


def _along_one(say: Language, swept: Mapping[str, Sequence[str]], series: Sequence[Series]) -> list[Part]:
    ((key, values),) = swept.items()
    shares = [outcomes(say, series[0].trial.scene, one.tally) for one in series]
    never = [name for name in list(shares[0])[-2:] if not any(own[name].value for own in shares)]
    shares = [{name: share for name, share in own.items() if name not in never} for own in shares]
    rows = [
        [
            value,
            *(with_interval(say, estimate) for estimate in own.values()),
            with_margin(say, one.tally.mean_rounds, 1),
        ]
        for value, own, one in zip(values, shares, series, strict=True)
    ]
    return [
        Curves(say("lab-outcomes"), key, values, {name: [own[name] for own in shares] for name in shares[0]}),
        ReportTable("", [[key.rpartition(".")[2], *shares[0], say("lab-rounds")], *rows]),
        *([say("lab-never", outcomes=", ".join(never).lower())] if never else []),
    ]


def _across_two(say: Language, swept: Mapping[str, Sequence[str]], series: Sequence[Series]) -> list[Part]:
    (down, rows), (across, columns) = swept.items()
    side = series[0].trial.scene.sides[0]
    wins = [one.tally.share(one.tally.wins[side]) for one in series]
    grid = [wins[start : start + len(columns)] for start in range(0, len(wins), len(columns))]
    names = [f"{down} = {value}" for value in rows]
    title = say("lab-wins", side=say.word(side))
    margin = decimal(say, 100 * max(one.margin for one in wins), 1)
    parts: list[Part] = [HeatMap(say("lab-grid", wins=title, across=across, margin=margin), names, columns, grid)]
    return parts + [Curves(title, across, columns, dict(zip(names, grid, strict=True)))] * (len(rows) <= _MOST_CURVES)
