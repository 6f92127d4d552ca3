"""The value at which the first side wins as often as is wanted, under each level of AI."""

import re
from collections import defaultdict
from dataclasses import replace
from functools import cache, partial

from game.core.dice import derive
from game.lab.batches import Batch, Bout, Steps, Trial
from game.lab.bench import Stopped
from game.lab.compare import check_comparable
from game.lab.crossing import Crossing
from game.lab.estimates import Z
from game.lab.report import Report, ReportTable, Trend, interval_fields, with_interval
from game.lab.setup import Setup, shared_rules
from game.lab.sim import leaders_note, run_note, title_of
from game.lab.sweep import RANGE, typed, values_of
from game.lab.tally import Tally
from game.text.chances import decimal, percent
from game.text.language import Language

FIGHTS, PRECISION = 1000, 0.04
LEVELS = ("berserk", "recruit", "veteran")  # the master is too slow to come unasked
_MOST_VALUES = 10_000
_AT_THE_ANSWER = 200


class Tuning:
    def __init__(
        self, setup: Setup, seed: int, key: str, written: str, wins: float, fights: int | None = None,
        precision: float | None = None,
    ) -> None:  # fmt: skip
        self.setup, self.seed, self.key, self.wins = setup, seed, key, wins
        self.fights, self.precision = fights or FIGHTS, precision or PRECISION
        self.values = values_of(key, written, steps=10**10, most=_MOST_VALUES)
        if all(re.fullmatch(r"-?[0-9]+", value) for value in self.values):
            self.values.sort(key=int)
            ordered = True
        else:
            ordered = bool(RANGE.fullmatch(written.replace(" ", "")))
        self._trial = cache(lambda rung: setup.changed(f"{key}={self.values[rung]}").trial())
        self.scene = self._trial(0).scene
        self._checked = [
            self._trial(n).scene for n in ((0, len(self.values) - 1) if ordered else range(len(self.values)))
        ]
        for scene in self._checked:
            check_comparable(self.scene, scene)
        led = any(not fighter.ai for fighter in self.scene.fighters)
        levels = dict.fromkeys((setup.ai, *LEVELS[::-1] * led))
        self.searches = {ai: Crossing(range(len(self.values)), wins, ordered) for ai in levels}
        self._tallies: dict[tuple[str, int], Tally] = defaultdict(Tally)
        self.expected = self.fights * len(levels)

    def trial(self, ai: str, rung: int) -> Trial:
        return replace(self._trial(rung), default_ai=ai)

    def steps(self) -> Steps:
        for ai, search in self.searches.items():
            ways = partial(self._bouts, ai), partial(self._wins, ai), partial(self._enough, search)
            yield from search.steps(*ways, self.fights, _AT_THE_ANSWER)

    def _bouts(self, ai: str, rung: int, numbers: range) -> list[Bout]:
        trial, seed = self.trial(ai, rung), derive(self.seed, "tune", rung)
        size = min(trial.batch_size, 20)
        return [Bout(trial, seed, numbers[n : n + size]) for n in range(0, len(numbers), size)]

    def _wins(self, ai: str, rung: int, _: Bout, batch: Batch) -> float:
        self._tallies[ai, rung].add(batch.tally)
        return batch.tally.wins[self.scene.sides[0]]

    def _enough(self, search: Crossing) -> bool:
        settled = search.slope() and search.nearest(-Z) == search.nearest(Z) and search.margin() < 2 * self.precision
        return bool(settled) or search.margin() <= self.precision

    def report(self, say: Language, stopped: Stopped) -> Report:
        side, target = say.word(self.scene.sides[0]), percent(say, self.wins)
        report = Report(f"{title_of(say, self.scene)} · {self.key}")
        rows = [[say("tune-ai"), say("tune-value"), say("lab-wins", side=side), say("tune-within"), say("tune-fled")]]
        notes, curves = [], {}
        for ai, search in self.searches.items():
            if not search.fights:
                continue
            rung, (low, high) = search.nearest(), sorted((search.nearest(-Z), search.nearest(Z)))
            tally, value = self._tallies[ai, rung], self.values[rung]
            fled = tally.fled.total() / (tally.fights or 1)
            bounds = [self.values[low], self.values[high]] if search.slope() else []
            within = "…".join(dict.fromkeys(bounds)) or "—"
            rows.append([ai, value, with_interval(say, search.score(rung)), within, decimal(say, fled, 1)])
            notes += [say("tune-out-of-reach", ai=ai, wins=target)] * search.out_of_reach
            curves[ai] = {n: search.score(n) for n in sorted(search.fights)}
            report.records.append(
                {"ai": ai, "key": self.key, "value": typed(value), "target": self.wins}
                | dict(zip(("low", "high"), [*map(typed, bounds), None, None], strict=False))
                | interval_fields("wins", search.score(rung))
                | {
                    "in_reach": not search.out_of_reach,
                    "fled": fled,
                    "fights": search.fights.total(),
                    "seed": self.seed,
                }
            )
        played = sum(search.fights.total() for search in self.searches.values())
        report.parts = [run_note(say, played, self.seed, stopped), leaders_note(say, self._trial(0))]
        if report.records:
            answer = say("tune-answer", key=self.key, value=rows[1][1], side=side, wins=rows[1][2], target=target)
            report.parts += [answer, ReportTable("", rows), *notes]
            report.parts += [say("tune-ai-matters")] * (len({row[1] for row in rows[1:]}) > 1)
            report.parts.append(Trend(say("lab-wins", side=side), self.key, self.values, curves, self.wins))
        tried = [
            {"ai": ai, "value": typed(self.values[n]), "fights": self.searches[ai].fights[n]}
            | interval_fields("wins", score)
            for ai, curve in curves.items()
            for n, score in curve.items()
        ]
        first = report.records[0] if report.records else {"value": None}
        levels = {record["ai"]: record for record in report.records}
        report.json = [first | {"levels": levels, "tried": tried, "seed": self.seed, "stopped": stopped}]
        return self.setup.stamp(say, report, shared_rules([scene.rules for scene in self._checked]))
