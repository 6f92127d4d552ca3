"""A solved duel: its value, the first round, the map of best choices, and what was left out."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from game.content.reader import within
from game.content.variants import load_variant
from game.lab.bench import Bench
from game.lab.estimates import Estimate, share
from game.lab.report import ChoiceMap, Listing, Report, ReportTable, interval_fields, spread, with_interval
from game.lab.setup import Setup
from game.lab.sim import title_of
from game.lab.solve import Solved, solve
from game.odds.duel.bare import Omission
from game.odds.duel.grid import Ints, Vitals
from game.odds.duel.rounds import Choice
from game.odds.duel.solution import Solution
from game.questions.protection import armour_met
from game.text.chances import percent
from game.text.features import bonus_words
from game.text.language import Language

_MOST_ON_A_MAP, _MOST_IN_A_TABLE = 150, 50  # states of each fighter
_SURE = 0.99  # a choice that is played less often than this is part of a mix
_DOUBT = 1.7  # margins of a 95% interval that chance passes once in a thousand runs
Mix = Mapping[Choice, float]


def solve_report(say: Language, bench: Bench, setup: Setup, states: int | None, fights: int | None) -> Report:
    scene = load_variant(setup.scene, setup.rules, setup.changes)
    with within(setup.scene):
        solved = solve(bench, scene, states, fights)
    report = Report(title_of(say, scene), [say("lab-stopped-interrupted")] * bench.cut_short)
    line: dict[str, object] = {"score": None, "exact": solved.exact, "opening": None}
    if solution := solved.solution:
        line |= _figures(solved, solution)
        report.parts += [*_verdict(say, solved, solution, bench.seed), *_first_round(say, solution)]
        report.parts += _maps(say, solution)
        report.records = _records(solution)
    omitted = [_omitted(say, one) for one in solved.duel.left_out]
    report.parts.append(Listing(say("solve-left-out"), [say("solve-without-moves"), *omitted]))
    left_out = [
        {"fighter": one.fighter.name, "kind": one.kind, "id": one.entry and one.entry.name}
        for one in solved.duel.left_out
    ]
    report.json = [line | {"left_out": left_out, "seed": bench.seed, "stopped": bench.stopped}]
    return replace(setup, ai="").stamp(say, report, scene.rules)


def _played(solved: Solved) -> Estimate:
    tally = solved.played
    return share(tally.wins[solved.duel.scene.sides[0]] + (tally.draws + tally.stalemates) / 2, tally.fights)


def _confirmed(solved: Solved, solution: Solution) -> bool:
    played = _played(solved)
    return abs(solution.score(solution.start) - played.value) <= _DOUBT * played.margin


def _written(choice: Choice) -> str:
    return ", ".join(["attack"] * choice.attacks + ["defend"] * choice.defences)


def _chances(mix: Mix) -> dict[str, float]:
    return {_written(choice): round(chance, 6) for choice, chance in mix.items()}


def _figures(solved: Solved, solution: Solution) -> dict[str, object]:
    names, start = [fighter.name for fighter in solution.scene.fighters], solution.start
    played = interval_fields("score", _played(solved)) | {"fights": solved.played.fights}
    return {
        "score": round(solution.score(start), 8),
        "opening": {name: _chances(solution.mix(n, start)) for n, name in enumerate(names)},
        "positions": solution.positions,
        "step": max(grid.step for grid in solution.grids),
        "played": played | {"agrees": _confirmed(solved, solution)} if solved.played.fights else None,
    }


def _verdict(say: Language, solved: Solved, solution: Solution, seed: int) -> list[str]:
    score, (first, second) = solution.score(solution.start), solution.scene.fighters
    places, step = 3 if solved.exact else 1, max(grid.step for grid in solution.grids)
    scores = {"score": percent(say, score, places), "rest": percent(say, 1 - score, places)}
    method = "exact" if solved.exact else "long" if solution.exact else "coarse"
    lines = [say("solve-score", first=first, second=second, **scores)]
    lines.append(say(f"solve-{method}", n=solution.positions, step=step))
    if fights := solved.played.fights:
        key = "solve-confirmed" if _confirmed(solved, solution) else "solve-unconfirmed"
        lines.append(say(key, score=with_interval(say, _played(solved)), n=fights, seed=str(seed)))
    return lines


def _words(say: Language, choice: Choice) -> str:
    counts = (("solve-attacks", choice.attacks), ("solve-defences", choice.defences))
    return " + ".join(say(key, n=n) for key, n in counts if n)


def _mix_words(say: Language, mix: Mix) -> str:
    used = {_words(say, choice): chance for choice, chance in mix.items() if chance >= 0.0005}
    return ", ".join(f"{words} {percent(say, p, 1)}" if len(used) > 1 else words for words, p in used.items())


def _first_round(say: Language, solution: Solution) -> list[str | ReportTable]:
    first, second = fighters = solution.scene.fighters
    rows = [["", *(_words(say, choice) for choice in solution.choices(1))]]
    for choice, scores in zip(solution.choices(0), solution.opening.tolist(), strict=False):
        rows.append([_words(say, choice), *(percent(say, score, 1) for score in scores[: len(rows[0]) - 1])])
    opens = [
        say("solve-opens", name=fighter, mix=_mix_words(say, solution.mix(n, solution.start)))
        for n, fighter in enumerate(fighters)
    ]
    return [" ".join(opens), ReportTable(say("solve-first-round", first=first, second=second), rows)]


def _usual_wear(solution: Solution, fighter: int, most: int) -> Ints:
    """Of the kept states that plain blows take a fighter through, an even spread, from the last."""
    grid = solution.grids[fighter]
    path = [grid.whole]
    for vital in (*armour_met(solution.house, crit=False), "hp"):
        lower = grid.axes[Vitals._fields.index(vital)][-2::-1].tolist()
        path += [path[-1]._replace(**{vital: left}) for left in lower]
    return np.array([grid.nearest(path[-1 - n]) for n in spread(len(path), most)])


def _maps(say: Language, solution: Solution) -> list[str | ChoiceMap]:
    first, second = (_map(say, solution, fighter) for fighter in (0, 1))
    mirrored = (first.cells, first.lives, first.kinds) == (second.cells, second.lives, second.kinds)
    return [first, *([] if mirrored else [second]), say("solve-map-note")]


def _map(say: Language, solution: Solution, fighter: int) -> ChoiceMap:
    me, other = solution.scene.fighters[fighter], solution.scene.fighters[1 - fighter]
    grids = solution.grids[fighter], solution.grids[1 - fighter]
    own, theirs = (_usual_wear(solution, n, _MOST_ON_A_MAP) for n in (fighter, 1 - fighter))
    first, second = (theirs[None], own[:, None]) if fighter else (own[:, None], theirs[None])
    mixes = solution.mixes_with(fighter, solution.start.hands, first, second)
    letters = say("solve-attack-letter"), say("solve-defence-letter")
    kinds = [(letters[0] * a + letters[1] * d, _words(say, Choice(a, d))) for a, d in solution.choices(fighter)]
    return ChoiceMap(
        say("solve-map", name=me, other=other),
        (say("solve-life", name=me), say("solve-life", name=other)),
        (grids[0].states[own].sum(axis=1).tolist(), grids[1].states[theirs].sum(axis=1).tolist()),
        (grids[0].whole.hp, grids[1].whole.hp),
        [*kinds, ("~", say("solve-mix"))],
        np.where(mixes.max(axis=0) >= _SURE, mixes.argmax(axis=0), len(kinds)).tolist(),
        np.abs(fighter - solution.values[0, first, second]).tolist(),
    )


def _records(solution: Solution) -> list[dict[str, object]]:
    paths = np.meshgrid(*(_usual_wear(solution, n, _MOST_IN_A_TABLE) for n in (0, 1)), indexing="ij")
    first, second = states = [path.ravel() for path in paths]
    columns = {"score": solution.values[0, first, second].round(6).tolist()}
    for n, who in enumerate(("first", "second")):
        names = [*Vitals._fields, *(_written(choice).replace(", ", "_") for choice in solution.choices(n))]
        mixes = solution.mixes_with(n, solution.start.hands, first, second).round(6)
        figures = [*solution.grids[n].states[states[n]].T.tolist(), *mixes.tolist()]
        columns |= {f"{who}_{name}": column for name, column in zip(names, figures, strict=True)}
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


def _omitted(say: Language, one: Omission) -> str:
    bonus = ", ".join(bonus_words(say, one.bonus)) if one.bonus else ""
    return say(f"solve-without-{one.kind}", name=one.fighter, what=one.entry or "", bonus=bonus)
