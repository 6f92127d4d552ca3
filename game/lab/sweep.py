"""One number or switch over a range."""

import re
from collections.abc import Sequence

from game.content.schema import fields_of
from game.content.switches import choices_of
from game.lab.bench import Series, Stopped
from game.lab.report import Curves, Report, ReportTable, with_interval, with_margin
from game.lab.sim import counts_json, counts_record, outcomes, run_note, title_of, variant_notes
from game.model.errors import BadInput
from game.model.house import House
from game.text.language import Language

MOST_VALUES = 100
_USUAL_STEPS = 10


def values_of(key: str, written: str) -> list[str]:
    """`0..40:10`, `1d60..1d120:20`, `pool,each`, or nothing for every choice of a switch."""
    if found := re.fullmatch(r"(\d*[dдк]|)(-?\d{1,9})\.\.\1(-?\d{1,9})(?::(\d{1,9}))?", written.replace(" ", "")):
        first, last = int(found[2]), int(found[3])
        way = 1 if first <= last else -1
        numbers = range(first, last + way, way * (int(found[4] or 0) or max(1, abs(last - first) // _USUAL_STEPS)))
        values = [f"{found[1]}{number}" for number in numbers[: MOST_VALUES + 1]]
    elif written:
        values = [value.strip() for value in re.split(r",(?![^\[]*\])", written) if value.strip()]
    else:
        switch = key.removeprefix("house.")
        values = choices_of(switch) if switch in fields_of(House) else []
    if not 2 <= len(values) <= MOST_VALUES:
        raise BadInput("lab-bad-range", most=MOST_VALUES).at(key)
    return values


def sweep_report(
    say: Language, key: str, values: Sequence[str], series: Sequence[Series], seed: int, stopped: Stopped
) -> Report:
    first = series[0]
    shares = [outcomes(say, first.trial.scene, one.tally) for one in series]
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
    report = Report(f"{title_of(say, first.trial.scene)} · {key}")
    report.parts = [
        run_note(say, first.tally.fights, seed, stopped),
        *variant_notes(say, series),
        Curves(say("lab-outcomes"), key, values, {name: [own[name] for own in shares] for name in shares[0]}),
        ReportTable("", [[key.rpartition(".")[2], *shares[0], say("lab-rounds")], *rows]),
        *([say("lab-never", outcomes=", ".join(never).lower())] if never else []),
    ]
    for value, one in zip(values, series, strict=True):
        setting = {"key": key, "value": int(value) if re.fullmatch(r"-?[0-9]+", value) else value}
        report.json.append(setting | counts_json(one.trial.scene, one.tally, seed, stopped))
        report.records.append(setting | counts_record(one.trial.scene, one.tally, seed))
    return report
