"""Two variants on the same dice."""

from collections.abc import Container

from game.lab.bench import MOST_FIGHTS, Bench, Series, Stopped
from game.lab.estimates import Estimate, mean, paired_difference
from game.lab.report import (
    Histogram,
    Report,
    ReportTable,
    interval_fields,
    signed_interval,
    signed_points,
    with_interval,
    with_margin,
)
from game.lab.setup import Setup
from game.lab.sim import counts_json, never_in_play, outcomes, run_note, title_of, variant_notes
from game.lab.tally import Ending
from game.model.errors import BadInput
from game.model.scene import Scene
from game.text.chances import decimal
from game.text.language import Language

FIGHTS = 2000
_SMALL = 0.02  # a difference that no player would notice


def check_comparable(first: Scene, second: Scene) -> None:
    if set(first.sides) != set(second.sides):
        raise BadInput("lab-other-sides", first=", ".join(first.sides), second=", ".join(second.sides))


def moved(second: Series, endings: Container[Ending]) -> tuple[int, int]:
    """How many fights came to end in one of these ways, and how many ceased to."""
    gained = sum(count for (was, now), count in second.endings.items() if now in endings and was not in endings)
    lost = sum(count for (was, now), count in second.endings.items() if was in endings and now not in endings)
    return gained, lost


def difference(second: Series, ending: Ending) -> Estimate:
    return paired_difference(*moved(second, [ending]), second.tally.fights)


def verdict_of(shift: Estimate) -> str:
    if shift.low > 0 or shift.high < 0:
        return "better" if shift.low > 0 else "worse"
    return "same" if max(shift.high, -shift.low) <= _SMALL else "unclear"


def compare(
    say: Language, bench: Bench, setups: tuple[Setup, Setup], fights: int | None, precision: float | None = None
) -> Report:
    first, second = (setup.trial() for setup in setups)
    check_comparable(first.scene, second.scene)
    main = ("win", first.scene.sides[0])
    excess = (lambda series: difference(series[1], main).margin / precision) if precision else None
    series = bench.run([first, second], fights or (MOST_FIGHTS if precision else FIGHTS), excess)
    a, b = (", ".join((setup.scene, *setup.changes)) for setup in setups)
    report = compare_report(say, (a, b), series, bench.seed, bench.stopped)
    for key, setup, trial in zip("ab", setups, (first, second), strict=True):
        report.json[0][key]["setup"] = setup.as_json(trial.scene.rules)
    report.records = [record | {"variant_a": a, "variant_b": b} for record in report.records]
    return setups[0].stamp(say, report, first.scene.rules)


def compare_report(say: Language, names: tuple[str, str], series: list[Series], seed: int, stopped: Stopped) -> Report:
    first, second = series
    scene = first.trial.scene
    side = scene.sides[0]  # the verdict rests on one figure chosen beforehand, so that 95% means 95%
    endings: dict[str, Ending] = {f"wins_{side}": ("win", side) for side in scene.sides}
    endings |= {"draws": ("draw", None), "stalemates": ("stalemate", None)}
    shifts, longer = {key: difference(second, ending) for key, ending in endings.items()}, mean(second.longer_by)
    before, after = (outcomes(say, scene, one.tally) for one in series)
    rows = [
        [name, with_interval(say, before[name]), with_interval(say, after[name]), signed_interval(say, shift)]
        for name, shift in zip(before, shifts.values(), strict=False)
    ]
    lengths = (with_margin(say, estimate) for estimate in (first.tally.mean_rounds, second.tally.mean_rounds, longer))
    main = shifts[f"wins_{side}"]
    report = Report(title_of(say, scene))
    report.parts = [
        f"A: {names[0]}", f"B: {names[1]}",
        run_note(say, first.tally.fights, seed, stopped), *variant_notes(say, series),
        ReportTable("", [[say("lab-outcome"), "A", "B", say("lab-difference")], *rows, [say("lab-rounds"), *lengths]]),
        say(
            f"lab-verdict-{'idle' if never_in_play(series) else verdict_of(main)}",
            side=say.word(side), points=decimal(say, 100 * abs(main.value), 1),
            low=signed_points(say, main.low), high=signed_points(say, main.high),
        ),
        Histogram(say("lab-lengths"), say("lab-rounds"), {"A": first.tally.rounds, "B": second.tally.rounds}),
    ]  # fmt: skip
    report.json = [
        {
            "a": counts_json(scene, first.tally, seed, stopped),
            "b": counts_json(second.trial.scene, second.tally, seed, stopped),
            "difference": {
                "wins": {side: shifts[f"wins_{side}"]._asdict() for side in scene.sides},
                **{key: shifts[key]._asdict() for key in ("draws", "stalemates")},
                "mean_rounds": longer._asdict(),
            },
            "side": side,
            "verdict": verdict_of(main),
            "came_into_play": not never_in_play(series),
        }
    ]
    figures = [
        *zip(shifts, before.values(), after.values(), shifts.values(), strict=True),
        ("mean_rounds", first.tally.mean_rounds, second.tally.mean_rounds, longer),
    ]
    report.records = [
        {"outcome": key, "fights": first.tally.fights, "seed": seed}
        | interval_fields("a", a) | interval_fields("b", b) | interval_fields("difference", shift)
        for key, a, b, shift in figures
    ]  # fmt: skip
    return report
