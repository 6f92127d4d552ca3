"""One scene, many times."""

from collections.abc import Sequence
from typing import Any

from game.lab.batches import Trial
from game.lab.bench import Series, Stopped
from game.lab.estimates import Estimate, quantile, share
from game.lab.fates import fate_parts, fighters_json, fired_json, name_in
from game.lab.report import Histogram, Report, ReportTable, finite, interval_fields, with_interval, with_margin
from game.lab.tally import Tally
from game.model.scene import Scene
from game.text.chances import decimal, percent
from game.text.language import Language


def outcomes(say: Language, scene: Scene, tally: Tally) -> dict[str, Estimate]:
    sides = scene.sides
    names = [say.word(side) for side in sides]
    names = names if len(set(names)) == len(sides) else [f"“{side}”" for side in sides]  # "red" and "Red"
    wins = {say("lab-wins", side=name): tally.share(tally.wins[side]) for name, side in zip(names, sides, strict=True)}
    return wins | {say("lab-draws"): tally.share(tally.draws), say("lab-stalemates"): tally.share(tally.stalemates)}


def counts_json(scene: Scene, tally: Tally, seed: int, stopped: Stopped) -> dict[str, Any]:
    return {
        "fights": tally.fights,
        "seed": seed,
        "wins": {side: tally.wins[side] for side in scene.sides},
        "draws": tally.draws,
        "stalemates": tally.stalemates,
        "mean_rounds": tally.mean_rounds.value,
        "median_rounds": quantile(tally.rounds, 0.5),
        "intervals": {
            "wins": {side: tally.share(tally.wins[side])[1:] for side in scene.sides},
            "draws": tally.share(tally.draws)[1:],
            "stalemates": tally.share(tally.stalemates)[1:],
            "mean_rounds": finite(tally.mean_rounds[1:]),
        },
        "attacks": tally.attacks,
        "crits": tally.crits,
        "weapons_broken": tally.weapons_broken,
        "armour_broken": tally.armour_broken,
        "deaths": dict(sorted(tally.deaths.items())),
        "damage": dict(sorted((+tally.damage).items())),
        "fighters": fighters_json(scene, tally),
        "fired": fired_json(scene, tally),
        "stopped": stopped,
    }


def counts_record(scene: Scene, tally: Tally, seed: int) -> dict[str, object]:
    record: dict[str, object] = {"fights": tally.fights, "seed": seed}
    counts = {f"wins_{side}": tally.wins[side] for side in scene.sides}
    for name, count in (counts | {"draws": tally.draws, "stalemates": tally.stalemates}).items():
        record |= interval_fields(name, tally.share(count))
    return record | interval_fields("mean_rounds", tally.mean_rounds)


def title_of(say: Language, scene: Scene) -> str:
    return say("lab-title", scene=say.pick(scene.title, scene.name), rules=scene.rules.name)


def run_note(say: Language, fights: int, seed: int, stopped: Stopped, key: str = "lab-run") -> str:
    return f"{say(key, n=fights, seed=str(seed))} {say(f'lab-stopped-{stopped}')}"


def leaders_note(say: Language, trial: Trial) -> str:
    def leaders(side: str) -> str:
        kinds = (trial.tactic(fighter).__name__.lower() for fighter in trial.scene.fighters if fighter.side == side)
        return f"{say.word(side)}: {', '.join(map(say.ai, dict.fromkeys(kinds)))}"

    return say("lab-leaders", leaders="; ".join(map(leaders, trial.scene.sides)))


def variant_notes(say: Language, series: Sequence[Series]) -> list[str]:
    """Who leads, unless that is what varies; and a warning if nothing does."""
    leaders = {leaders_note(say, one.trial) for one in series}
    notes = [*leaders] * (len(leaders) == 1)
    if all(one.trial == series[0].trial for one in series):
        return [*notes, say("lab-identical")]
    return notes + [say("lab-never-in-play")] * never_in_play(series)


def never_in_play(series: Sequence[Series]) -> bool:
    """On the same dice, a change that any fight felt would move some count."""
    return series[0].tally.fights > 0 and all(one.tally == series[0].tally for one in series)


def sim_report(say: Language, trial: Trial, tally: Tally, seed: int, stopped: Stopped) -> Report:
    scene, fights = trial.scene, tally.fights or 1
    report = Report(title_of(say, scene), [run_note(say, tally.fights, seed, stopped), leaders_note(say, trial)])
    report.json, report.records = [counts_json(scene, tally, seed, stopped)], [counts_record(scene, tally, seed)]
    if not tally.fights:
        return report
    endings = [*(("win", side) for side in scene.sides), ("draw", None), ("stalemate", None)]
    rows = [
        [name, with_interval(say, estimate), str(tally.examples.get(ending, ""))]
        for (name, estimate), ending in zip(outcomes(say, scene, tally).items(), endings, strict=False)
    ]
    report.parts += [
        ReportTable("", [[say("lab-outcome"), say("lab-share"), say("lab-example")], *rows]),
        say(
            "lab-length", mean=with_margin(say, tally.mean_rounds), median=quantile(tally.rounds, 0.5),
            most=quantile(tally.rounds, 0.95), longest=tally.longest[0], fight=str(tally.longest[1]),
        ),
        say(
            "lab-breakage", weapons=decimal(say, tally.weapons_broken / fights, 2),
            armour=decimal(say, tally.armour_broken / fights, 2),
            crits=percent(say, share(tally.crits, tally.attacks).value, 1),
        ),
        Histogram(say("lab-lengths"), say("lab-rounds"), {"": tally.rounds}),
        *fate_parts(say, scene, tally),
        *_harm_tables(say, scene, tally),
    ]  # fmt: skip
    return report


def _harm_tables(say: Language, scene: Scene, tally: Tally) -> list[ReportTable]:
    deaths = [
        [say(f"lab-cause-{cause}"), percent(say, count / tally.deaths.total(), 1)]
        for cause, count in sorted(tally.deaths.items(), key=lambda pair: (-pair[1], pair[0]))
    ]
    damage = [
        [
            name_in(say, scene, source),
            decimal(say, lost / tally.fights, 1),
            percent(say, lost / tally.damage.total(), 1),
        ]
        for source, lost in sorted((+tally.damage).items(), key=lambda pair: (-pair[1], pair[0]))
    ]
    tables = [
        ReportTable(say("lab-deaths"), [[say("lab-cause"), say("lab-part")], *deaths]),
        ReportTable(say("lab-damage"), [[say("lab-source"), say("lab-a-fight"), say("lab-part")], *damage]),
    ]
    return [table for table in tables if len(table.rows) > 1]
