"""A rule set's health: the faults that spoil a game, each looked for by playing it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import structs

from game.content.fields import generate
from game.content.rulebook import Rulebook
from game.content.scenes import OPEN_FIELD
from game.content.skirmish import heroes
from game.content.switches import choices_of
from game.lab.batches import Trial
from game.lab.bench import Bench
from game.lab.compare import difference, moved
from game.lab.contenders import YARDSTICK, Contender, contenders, face_off
from game.lab.dominance import prove
from game.lab.estimates import Estimate, mean, paired_difference, share
from game.lab.matrix import Results, heat_map, round_robin
from game.lab.report import HeatMap, Report, ReportTable, interval_fields, signed_interval, with_interval, with_margin
from game.lab.sim import run_note
from game.lab.tally import STUN_LOCK, Tally
from game.model.errors import BadInput
from game.model.fighter import Fighter
from game.model.scene import Scene
from game.text.language import Language

# Past these, with the whole interval, a finding is called a fault.
_FAIR = (0.45, 0.55)
MOST = {"stalemates": 0.01, "stun_locks": 0.05, "one_blow_deaths": 0.1}
_DOMINANT = 0.6
_MATCHUPS = 6
_SHOWN = 12
_NOT_IN_A_FIGHT = {
    "rare_price", "epic_price", "epic_direct_price", "max_weapons", "slots", "prepared_spells", "top_mastery",
    "max_difficulty", "max_rounds", "quiet_rounds", "barred_door",
}  # fmt: skip


def vital_signs(tally: Tally) -> dict[str, Estimate]:
    return {
        "stalemates": tally.share(tally.stalemates),
        "stun_locks": tally.share(tally.stun_locks),
        "one_blow_deaths": share(tally.one_blow_deaths, tally.deaths.total()),
    }


def dominant_tactics(field: Sequence[Contender], results: Results) -> list[str]:
    """That skill wins is no fault; that a tactic with no judgement beats skill is."""
    return [
        one.entry.name
        for a, one in enumerate(field)
        if one.entry.name in ("random", "berserk", "cautious")
        and all(record.score.low > _DOMINANT for (row, _), record in results.items() if row == a)
    ]


class Checkup:
    def __init__(self, say: Language, bench: Bench, book: Rulebook, fights: int, ai: str) -> None:
        self.say, self.bench, self.book, self.fights, self.ai = say, bench, book, fights, ai
        self.report = Report(say("lab-health-title", rules=book.rules.name))
        self.found: dict[str, Any] = {"rules": book.rules.name, "seed": bench.seed}
        self.faults: list[str] = []

    def run(self) -> Report:
        for examine in (self._vital_signs, self._tactics, self._items, self._house_rules):
            if not self.bench.cut_short:
                examine()
        say, bench = self.say, self.bench
        summary = ReportTable(
            say("lab-findings"), [[say("lab-faults", n=len(self.faults))], *([f] for f in self.faults)]
        )
        self.report.parts[:0] = [run_note(say, self.fights, bench.seed, bench.stopped, "lab-each-run"), summary]
        self.report.json = [self.found | {"fights": self.fights, "stopped": bench.stopped}]
        return self.report

    def _tally(self, scenes: list[Scene]) -> Tally:
        total = Tally()
        for series in self.bench.run([Trial(scene, self.ai) for scene in scenes], self.fights, same_dice=False):
            total.add(series.tally)
        return total

    def _matchups(self, book: Rulebook) -> list[Scene]:
        """Each hero against the next, on varied ground."""
        cast, grounds = heroes(book), ("meadow", "ford", "ruins")
        return [face_off(book, generate(grounds[n % 3], n), [hero], [cast[n - 1]]) for n, hero in enumerate(cast)]

    def _vital_signs(self) -> None:
        say, book = self.say, self.book
        twins = self._tally([face_off(book, generate("meadow", n), [h], [h]) for n, h in enumerate(heroes(book))])
        mixed = self._tally(self._matchups(book))
        signs = {"side": share(twins.wins["blue"], twins.wins.total())}
        if twins.first_mover_fights:
            signs["first_mover"] = share(twins.first_mover_wins, twins.first_mover_fights)
        signs |= vital_signs(mixed)
        rows = [["", say("lab-share")]]
        for name, sign in signs.items():
            rows.append([say(f"lab-sign-{name}", n=STUN_LOCK), with_interval(say, sign)])
            fault = sign.low > MOST[name] if name in MOST else sign.low > _FAIR[1] or sign.high < _FAIR[0]
            self.faults += [": ".join(rows[-1])] if fault else []
            self._record(name, "", sign)
            self.found[name] = sign._asdict() | {"fault": fault}
        self.report.parts.append(ReportTable(say("lab-signs"), rows))

    def _record(self, finding: str, subject: str, estimate: Estimate) -> None:
        record: dict[str, object] = {"finding": finding, "subject": subject, "seed": self.bench.seed}
        self.report.records.append(record | interval_fields("share", estimate))

    def _tactics(self) -> None:
        field = contenders(self.book, "tactics", self.book.one(Fighter, YARDSTICK))
        results = round_robin(self.bench, self.book, OPEN_FIELD, field, 4 * self.fights, self.ai)
        self.found["dominant_tactics"] = dominant_tactics(field, results)
        self.faults += [self.say("lab-dominant", name=name) for name in self.found["dominant_tactics"]]
        for (a, b), record in results.items():
            self._record("tactic", f"{field[a].entry.name} vs {field[b].entry.name}", record.score)
        self.report.parts.append(heat_map(self.say, self.say("lab-tactics"), field, results))

    def _items(self) -> None:
        say, self.found["beaten_items"] = self.say, []
        for proving in prove(self.bench, self.book, self.fights, self.ai):
            for item, better in proving.beaten():
                self.found["beaten_items"].append({"item": item.entry.name, "by": better.entry.name})
                self.faults.append(
                    say("lab-beaten", item=item.entry, price=item.price, better=better.entry, less=better.price)
                )
            order = sorted(zip(proving.items, proving.records, strict=True), key=lambda pair: pair[0].price)
            for item, row in order:
                for ground, record in zip(proving.grounds, row, strict=True):
                    self._record("item", f"{item.entry.name} on {ground}", record.score)
            self.report.parts.append(
                HeatMap(
                    say(f"lab-proving-{proving.kind}"),
                    [f"{say.name(item.entry)} ({item.price})" for item, _ in order],
                    [say(f"lab-ground-{ground}") for ground in proving.grounds],
                    [[record.score for record in row] for _, row in order],
                )
            )
        self.report.parts.append(say("lab-grounds"))

    def _changes(self) -> Iterator[tuple[str, object]]:
        """Every other choice of a switch, and every number half as large again."""
        for switch in self.book.switches:
            now = getattr(self.book.rules.house, switch)
            if isinstance(now, bool):
                yield switch, not now
            elif isinstance(now, str):
                yield from ((switch, choice) for choice in choices_of(switch) if choice != now)
            elif now and switch not in _NOT_IN_A_FIGHT:
                yield switch, now + max(1, now // 2)

    def _house_rules(self) -> None:
        say, variants = self.say, {}
        for switch, value in self._changes():
            try:
                variants[f"{switch} = {str(value).lower()}"] = self.book.with_house({switch: value}).rules
            except BadInput:
                continue  # already at its limit
        gained, lost, longer, played = Counter[str](), Counter[str](), {name: Counter[int]() for name in variants}, 0
        scenes, pilot = self._matchups(self.book), max(1, self.fights // 5)
        for place, scene in enumerate(scenes[:: max(1, len(scenes) // _MATCHUPS)][:_MATCHUPS]):
            trials = [
                Trial(structs.replace(scene, rules=rules), self.ai) for rules in (scene.rules, *variants.values())
            ]
            # A rule that merely reshuffles the dice changes many fights and no odds. So a first few fights
            # pick the endings that it favours, and fresh ones measure how much likelier those have become.
            after = place * (pilot + self.fights)
            _, *pilots = self.bench.run(trials, pilot, after=after)
            first, *others = self.bench.run(trials, (self.fights + 1) // 2, after=after + pilot)
            played += first.tally.fights
            for name, tried, series in zip(variants, pilots, others, strict=True):
                up, down = moved(series, {now for _, now in tried.endings if difference(tried, now).value > 0})
                gained[name] += up
                lost[name] += down
                longer[name].update(series.longer_by)
        rows, self.found["house_rules"] = [["", say("lab-shift"), say("lab-longer")]], []
        for name in sorted(variants, key=lambda name: (lost[name] - gained[name], -abs(mean(longer[name]).value))):
            shift, rounds = paired_difference(gained[name], lost[name], played), mean(longer[name])
            rows.append([name, signed_interval(say, shift), with_margin(say, rounds, 1)])
            self._record("house_rule", name, shift)
            self.found["house_rules"].append({"change": name, "shift": shift._asdict(), "rounds": rounds._asdict()})
        self.report.parts.append(ReportTable(say("lab-house-rules"), rows[: _SHOWN + 1]))
