"""The strongest legal builds, confirmed on dice that the search never saw."""

from collections import defaultdict
from itertools import combinations, count
from math import ceil

from game.content.prices import cost
from game.content.reader import Raw
from game.lab.arena import Arena
from game.lab.batches import Steps
from game.lab.bench import Stopped
from game.lab.breeding import Breeding
from game.lab.builds import purchases, table_of
from game.lab.matrix import Record
from game.lab.report import HeatMap, Listing, Ranges, Report, ReportTable, interval_fields, with_interval
from game.lab.setup import Setup
from game.lab.sim import run_note
from game.model.fighter import Fighter
from game.model.gear import Gear
from game.text.language import Language

FIGHTS = 16_000
_CONFIRMING = 0.2  # of the fights
_MOST_FINDS = 6
_WAVES = 4
_FRESH = 10**9  # bouts' numbers from here on are no search's
_TOO_STRONG = 0.75


class BestBuilds:
    def __init__(self, setup: Setup, seed: int, budget: int | None = None, fights: int | None = None) -> None:
        self.setup, self.seed, self.book, self.expected = setup, seed, setup.book(), fights or FIGHTS
        self.budget = self.book.armoury.budget if budget is None else budget
        self.arena = Arena(self.book, setup.ai, seed)
        self.breeding = Breeding(self.arena, self.budget, int(self.expected * (1 - _CONFIRMING)))
        self._finds: list[Fighter] = []
        self._met: dict[tuple[Fighter, Fighter], Record] = defaultdict(Record)
        self._confirming = 0

    def _shortlist(self) -> list[Fighter]:
        """Each stage's first champion, then the seconds; if cut short, whoever leads."""
        crowned = self.breeding.champions
        stages = [stage for _, stage in crowned]
        order = sorted(
            range(len(crowned)), key=lambda n: (n - stages.index(stages[n]), -stages[n] if stages[n] else -99)
        )
        return self.breeding.unlike([*(crowned[n][0] for n in order), *self.breeding.leaders()], _MOST_FINDS)

    def steps(self) -> Steps:
        yield from self.breeding.steps()
        self._finds, numbers = self._shortlist(), count(_FRESH)
        with_heroes = [(build, hero) for build in self._finds for hero in self.arena.heroes]
        among = list(combinations(self._finds, 2))
        half = self.expected * _CONFIRMING / 2 / _WAVES
        asked = [(pair, ceil(half / len(pairs) / 2)) for pairs in (with_heroes, among) for pair in pairs] * 2
        for _ in range(_WAVES):
            bouts = [self.arena.bout([a], [b], next(numbers), fights, varied=False) for (a, b), fights in asked]
            for ((a, b), fights), bout, batch in zip(asked, bouts, (yield bouts), strict=True):
                record = Record.of(batch.tally, bout.side)
                self._met[a, b] += record
                self._met[b, a] += Record(record.losses, record.wins, record.draws, record.stalemates)
                self._confirming += fights

    def _against(self, build: Fighter, others: list[Fighter]) -> Record:
        return sum((self._met[build, other] for other in others if other != build), Record())

    def finds(self) -> list[Fighter]:
        finds = self._finds or self._shortlist()
        return sorted(finds, key=lambda build: -self._against(build, self.arena.heroes).score.value)

    def tables(self, name: str) -> list[Raw]:
        return [table_of(self.book, build, f"{name} {place}") for place, build in enumerate(self.finds(), 1)]

    def _kit(self, say: Language, build: Fighter) -> list[str]:
        words = []
        for key, what in purchases(self.book, build):
            if isinstance(what, Gear) and what.upgrades:
                words.append(f"{say.name(what)} ({say.word(what.quality)}: {', '.join(map(say.word, what.upgrades))})")
            elif not isinstance(what, int):
                words.append(say.name(what))
            elif what == getattr(build, key):
                words.append(say("sheet-bandages", n=what) if key == "bandages" else f"{say.word(key)} {what}")
        return words

    def _verdicts(self, say: Language, finds: list[Fighter], names: list[str], unbeaten: list[bool]) -> list[str]:
        heroes = self.arena.heroes
        if any(unbeaten):
            verdicts = [say("best-dominant", name=names[unbeaten.index(True)])]
        else:
            beaten = all(any(self._met[a, b].score.high < 0.5 for b in (*finds, *heroes)) for a in finds)
            verdicts = [say("best-each-beaten" if beaten else "best-none-shown")]
        if strong := sum(self._against(build, heroes).score.low > _TOO_STRONG for build in finds):
            verdicts.append(say("best-too-strong", n=strong))
        wares = [{say.name(w) for _, w in purchases(self.book, one) if not isinstance(w, int)} for one in finds]
        if len(finds) > 1 and (common := sorted(set.intersection(*wares))):
            verdicts.append(say("best-common", wares=", ".join(common)))
        return verdicts

    def report(self, say: Language, stopped: Stopped) -> Report:
        finds, heroes, tables = self.finds(), self.arena.heroes, self.tables(say("best-name"))
        names, confirmed = [table["name"] for table in tables], bool(self._confirming)
        scores = [self._against(build, heroes).score for build in finds]
        unbeaten = [all(self._met[a, b].score.low > 0.5 for b in (*finds, *heroes) if b != a) for a in finds]
        report = Report(say("lab-title", scene=say("best-title", budget=str(self.budget)), rules=self.book.rules.name))
        rows, kits = [["", say("lab-price"), say("best-heroes"), say("best-finds"), say("best-loses-to")]], []
        for build, table, score, dominant in zip(finds, tables, scores, unbeaten, strict=True):
            among, gold = self._against(build, finds).score, cost(self.book, build)
            rivals = (*zip(finds, names, strict=True), *((hero, say.name(hero)) for hero in heroes))
            banes = [name for rival, name in rivals if self._met[build, rival].score.high < 0.5]
            told = ", ".join(name.removeprefix(say("best-name")).strip() for name in banes) or "—"
            rows.append([table["name"], str(gold), with_interval(say, score), with_interval(say, among), told])
            kit = ", ".join(self._kit(say, build))
            kits.append(f"{table['name']}: {kit or '—'}")
            record: dict[str, object] = {"name": table["name"], "cost": gold}
            figures = interval_fields("score", score) | interval_fields("against_finds", among)
            record |= figures if confirmed else dict.fromkeys(figures)
            record |= {"beats_everything": dominant, "confirmed": confirmed, "seed": self.seed}
            report.records.append(record | {"kit": kit})
            report.json.append(record | {"loses_to": banes, "fighter": table, "stopped": stopped})
        report.parts = [
            run_note(say, self.breeding.fights + self._confirming, self.seed, stopped),
            say(
                "best-method" if confirmed else "best-unconfirmed", builds=len(self.breeding.tried), n=self._confirming
            ),
            Listing("", kits),
        ]
        if confirmed:
            grid = [[self._met[a, b].score if a != b else None for b in finds] for a in finds]
            report.parts += [
                ReportTable("", rows),
                *self._verdicts(say, finds, names, unbeaten),
                Ranges(say("best-heroes"), say("lab-score"), list(zip(names, scores, strict=True)), line=0.5),
                HeatMap(say("lab-row-against-column"), names, names, grid),
            ]
        return self.setup.stamp(say, report, self.book.rules, {"budget": self.budget})
