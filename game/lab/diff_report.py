"""Runs a diff, and tells who gained, who lost, and which faults are new."""

from typing import Any

from game.content.rulebook import Rulebook
from game.content.switches import written
from game.lab.bench import Bench
from game.lab.diff import Diff
from game.lab.new_faults import Fault
from game.lab.report import Listing, Ranges, Report, ReportTable, interval_fields, signed_interval
from game.lab.setup import Setup
from game.lab.sim import run_note
from game.text.chances import percent
from game.text.language import Language, capital


def _told(say: Language, change: dict[str, Any]) -> str:
    if change.get("new"):
        return say("diff-new", key=change["key"])
    before, after = ("—" if change[when] is None else written(change[when]) for when in ("before", "after"))
    return f"{change['key']}: {before} → {after}"


def diff(say: Language, bench: Bench, setup: Setup, old: Rulebook, fights: int | None = None) -> Report:
    found = Diff(setup, bench.seed, old, fights)
    bench.follow(found.steps(), 2 * found.most * len(found.subjects))
    changes, faults = found.changes(), list[Fault]()
    with bench.keeping_results():
        faults.extend(found.faults(say, bench))
    played = sorted((one for one in found.subjects if one.fights), key=lambda one: -found.shift(one).value)
    report = Report(say("diff-title", new=found.new.rules.name, old=old.rules.name))
    rows, shifts = [["", say("diff-before"), say("diff-after"), say("diff-shift"), ""]], []
    for one in played:
        name, shift, verdict = capital(say.name(one.entry)), found.shift(one), found.verdict(one)
        name = name if one.section == "fighter" else say("diff-bearer", name=name)
        scores = (percent(say, one.score(after).value) for after in (False, True))
        rows.append([name, *scores, signed_interval(say, shift), say(f"diff-{verdict}")])
        shifts.append((name, shift))
        record: dict[str, object] = {"id": one.entry.name, "section": one.section, "verdict": verdict}
        record |= {"before": one.score(False).value, "after": one.score(True).value} | interval_fields("shift", shift)
        report.records.append(record | {"fights": one.fights, "seed": bench.seed})
    report.parts = [
        run_note(say, bench.played, bench.seed, bench.stopped),
        Listing(say("diff-changes"), [_told(say, change) for change in changes]) if changes else say("diff-nothing"),
    ]
    if played:
        report.parts += [
            ReportTable(say("diff-scores"), rows),
            Ranges("", say("diff-shift"), shifts, line=0),
            say("diff-method", n=len(found.subjects)),
            *[say("lab-never-in-play")] * (found.tallies[0] == found.tallies[1]),
        ]
    elif changes and not found.subjects:
        report.parts.append(say("diff-no-fights"))
    listed = [[say("diff-faults-so-far" if bench.cut_short else "diff-faults", n=len(faults))]]
    report.parts += [ReportTable("", listed + [[fault.text] for fault in faults])] * bool(changes)
    by_verdict = {way: [one["id"] for one in report.records if one["verdict"] == way] for way in ("gained", "lost")}
    report.json = [
        {"extends": old.rules.name, "changes": changes, **by_verdict, "subjects": report.records}
        | {"faults": [fault._asdict() for fault in faults], "seed": bench.seed, "stopped": bench.stopped}
    ]
    return setup.stamp(say, report, found.new.rules)
