"""Every contender against every other, from both ends of the field."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations

from game.content.fields import generate
from game.content.purchase import objections
from game.content.rulebook import Rulebook
from game.content.scenes import OPEN_FIELD
from game.lab.batches import Trial
from game.lab.bench import Bench
from game.lab.contenders import YARDSTICK, Contender, contenders, face_off
from game.lab.estimates import Estimate, share
from game.lab.report import HeatMap, Report, ReportTable, Scatter, interval_fields, with_interval
from game.lab.setup import Setup
from game.lab.sim import run_note
from game.lab.tally import Tally
from game.model.errors import BadInput
from game.model.fighter import Fighter
from game.text.language import Language
from game.text.names import find, names_of

FIGHTS = 100


@dataclass(frozen=True)
class Record:
    wins: int = 0
    losses: int = 0
    draws: int = 0
    stalemates: int = 0

    @classmethod
    def of(cls, tally: Tally, side: str) -> "Record":
        return cls(tally.wins[side], tally.wins.total() - tally.wins[side], tally.draws, tally.stalemates)

    def __add__(self, other: "Record") -> "Record":
        return Record(*(mine + theirs for mine, theirs in zip(vars(self).values(), vars(other).values(), strict=True)))

    @property
    def fights(self) -> int:
        return self.wins + self.losses + self.draws + self.stalemates

    @property
    def points(self) -> float:
        """A fight that nobody won counts a half, so that equals score 50%."""
        return self.wins + (self.draws + self.stalemates) / 2

    @property
    def score(self) -> Estimate:
        return share(self.points, self.fights)


Results = dict[tuple[int, int], Record]


def round_robin(
    bench: Bench, book: Rulebook, rows: tuple[str, ...], field: Sequence[Contender], fights: int, ai: str, size: int = 1
) -> Results:
    pairs = list(permutations(range(len(field)), 2))
    trials = [Trial(face_off(book, rows, [field[a].fighter] * size, [field[b].fighter] * size), ai) for a, b in pairs]
    played = dict(zip(pairs, bench.run(trials, (fights + 1) // 2, same_dice=False), strict=True))
    return {(a, b): Record.of(played[a, b].tally, "blue") + Record.of(played[b, a].tally, "red") for a, b in pairs}


def against_the_field(results: Results, one: int) -> Record:
    return sum((record for (a, _), record in results.items() if a == one), Record())


def heat_map(say: Language, title: str, field: Sequence[Contender], results: Results) -> HeatMap:
    order = sorted(range(len(field)), key=lambda one: -against_the_field(results, one).score.value)
    names = [say.name(field[one].entry) for one in order]
    return HeatMap(title, names, names, [[results[a, b].score if a != b else None for b in order] for a in order])


def matrix(
    say: Language, bench: Bench, setup: Setup, kind: str, names: Sequence[str] = (), fights: int | None = None,
    bearer: str = YARDSTICK, size: int = 1, ground: str | None = None,
) -> Report:  # fmt: skip
    book = setup.book()
    field = contenders(book, kind, book.one(Fighter, bearer), everything=bool(names))
    if names:
        among = {index: names_of(one.entry) for index, one in enumerate(field)}
        field = [field[index] for index in dict.fromkeys(find(name, among, "word") for name in names)]
    if len(field) < 2:
        raise BadInput("lab-too-few")
    rows = generate(ground, bench.seed) if ground else OPEN_FIELD
    results = round_robin(bench, book, rows, field, fights or FIGHTS, setup.ai, size)
    title = say("lab-title", scene=say(f"lab-kind-{kind}"), rules=book.rules.name)
    report = _report(say, title, field, results, bench)
    for one in field:
        if not one.for_sale:
            reasons = " ".join(map(say.error, objections(book, one.fighter)))
            report.parts.append(f"* {say.name(one.entry)}: {say('lab-not-for-sale')} {reasons}")
    options = {"fighter": bearer * (kind not in ("builds", "foes")), "size": size * (size > 1), "field": ground}
    return setup.stamp(say, report, book.rules, options)


def _report(say: Language, title: str, field: Sequence[Contender], results: Results, bench: Bench) -> Report:
    totals = sorted(
        ((against_the_field(results, i), one) for i, one in enumerate(field)), key=lambda t: -t[0].score.value
    )
    rows = [["", say("lab-score"), say("lab-price")]]
    named = [(say.name(one.entry) + " *" * (not one.for_sale), one.price, total.score) for total, one in totals]
    rows += [[name, with_interval(say, score), str(price)] for name, price, score in named]
    priced = any(one.price for one in field)
    cells = [
        {"row": field[a].entry.name, "column": field[b].entry.name, "fights": record.fights, **vars(record)}
        | interval_fields("score", record.score)
        for (a, b), record in results.items()
    ]
    report = Report(
        title,
        records=[
            cell | {"row_price": field[a].price, "row_can_be_bought": field[a].for_sale, "seed": bench.seed}
            for cell, (a, _) in zip(cells, results, strict=True)
        ],
    )
    report.parts = [
        run_note(say, results[0, 1].fights, bench.seed, bench.stopped, "lab-pair-run"),
        say("lab-score-note"),
        ReportTable(say("lab-field"), rows if priced else [row[:2] for row in rows]),
        *[Scatter(say("lab-score-for-price"), say("lab-price"), named)] * priced,
        heat_map(say, say("lab-row-against-column"), field, results),
    ]
    ranking = [
        {"name": one.entry.name, "price": one.price, "can_be_bought": one.for_sale} | interval_fields("score", t.score)
        for t, one in totals
    ]
    report.json = [{"seed": bench.seed, "stopped": bench.stopped, "ranking": ranking, "cells": cells}]
    return report
