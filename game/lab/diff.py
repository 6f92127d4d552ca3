"""What a rules file changes: only what it touches is played, under the old rules and the new, on the same dice."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import ceil
from pathlib import Path
from typing import Any

from msgspec import structs, to_builtins

from game.ai.seats import checked_ai
from game.content import schema
from game.content.reader import read_toml
from game.content.rulebook import DEFAULT_RULES, Rulebook, load_rules
from game.content.skirmish import foes
from game.lab.arena import FIGHTS_A_BOUT, Arena
from game.lab.batches import Bout, Steps
from game.lab.bearers import WARES, fittings
from game.lab.bench import Bench
from game.lab.estimates import Estimate, paired_difference, share
from game.lab.new_faults import Fault, new_dominant_tactics, newly_beaten, unaffordable_heroes, worse_signs
from game.lab.setup import Setup
from game.lab.tally import Tally
from game.lab.touched import entries_of, repriced, substance, touched
from game.model.errors import BadInput
from game.model.fighter import Fighter
from game.model.values import Entry
from game.rulesets import RULE_SETS
from game.text.chances import percent
from game.text.language import Language

FIGHTS, _LEAST_FIGHTS, _IN_ALL = 800, 200, 4000  # under each of the two rule sets
_LOOKS = (0.25, 0.5, 1)  # of a subject's fights
_SMALL = 0.03  # a shift that no player would notice
_FAIR = (0.35, 0.65)
_PEERS = 4


def extended_by(name: str) -> Rulebook:
    """The rules that a file extends. A shipped rule set stands for itself, to be changed by --set."""
    book = load_rules(name)
    if name.strip().casefold() in RULE_SETS:
        return book
    return load_rules(schema.text(read_toml(Path(name)).get("extends", DEFAULT_RULES)), Path(name).parent)


@dataclass
class Subject:
    """A fighter, or the bearers of an item: each as they were and as they are."""

    section: str
    entry: Entry
    bearers: Sequence[tuple[Fighter, Fighter]]
    rivals: Sequence[tuple[Fighter, Fighter]]
    bouts: int = 0
    gained: float = 0
    lost: float = 0
    points: list[float] = field(default_factory=lambda: [0, 0])

    @property
    def fights(self) -> int:
        return self.bouts * FIGHTS_A_BOUT

    def score(self, after: bool) -> Estimate:
        return share(self.points[after], self.fights)


class Diff:
    def __init__(self, setup: Setup, seed: int, old: Rulebook, fights: int | None = None) -> None:
        self.setup, self.seed, self.old, self.new = setup, seed, old, setup.book()
        if old.rules.base != self.new.rules.base:
            raise BadInput("diff-other-game", old=old.rules.base, new=self.new.rules.base)
        self.arenas = Arena(old, checked_ai(setup.ai, old.rules), seed), Arena(self.new, setup.ai, seed)
        self.before, self.after = entries_of(old), entries_of(self.new)
        self.touched, self.repriced = touched(old, self.new), repriced(old, self.new)
        was, now = (book.rules for book in (old, self.new))
        self.sweeping = (was.house, was.upgrades, substance(was.universal)) != (
            now.house,
            now.upgrades,
            substance(now.universal),
        )
        self.subjects = self._subjects()
        self.most = fights or max(_LEAST_FIGHTS, min(FIGHTS, _IN_ALL // max(1, len(self.subjects))))
        self.tallies = Tally(), Tally()

    def _both(self, fighters: Sequence[Fighter]) -> list[tuple[Fighter, Fighter]]:
        ids = [one.name for one in fighters if ("fighter", one.name) in self.before.keys() & self.after.keys()]
        return [(self.old.one(Fighter, id_), self.new.one(Fighter, id_)) for id_ in ids]

    def _subjects(self) -> list[Subject]:
        cast, pack, subjects = self._both(self.arenas[1].heroes), self._both(foes(self.new)), []
        for section, id_ in (key for key in self.touched if key[0] in WARES):
            entry, was = self.after[section, id_], self.before.get((section, id_))
            if was and getattr(entry, "universal", False):
                continue
            fitted = fittings(self.old, section, was or entry, [hero for hero, _ in cast])
            now = {hero.name: new for hero, new in cast}
            pairs = [
                (old.having if was else old.without, new.having)
                for name, hero in now.items()
                for old, new in zip(
                    [one for one in fitted if one.having.name == name],
                    fittings(self.new, section, entry, [hero]),
                    strict=False,
                )
            ]
            subjects.append(Subject(section, entry, pairs, cast))
        for old, new in (*cast, *pack):
            if self.sweeping or ("fighter", new.name) in self.touched:
                peers = sorted(pack, key=lambda pair: abs(pair[0].price - old.price))[: _PEERS + 1]
                rivals = [pair for pair in (cast if (old, new) in cast else peers) if pair[0] != old]
                subjects.append(Subject("fighter", new, [(old, new)], rivals))
        return [subject for subject in subjects if subject.bearers and subject.rivals]

    def shift(self, subject: Subject) -> Estimate:
        return paired_difference(subject.gained, subject.lost, subject.fights, len(self.subjects) * len(_LOOKS))

    def verdict(self, subject: Subject) -> str:
        shift = self.shift(subject)
        if shift.low > 0 or shift.high < 0:
            return "gained" if shift.low > 0 else "lost"
        return "same" if max(shift.high, -shift.low) <= _SMALL else "unclear"

    def steps(self) -> Steps:
        for look in _LOOKS:
            for place, subject in enumerate(self.subjects):
                if self.verdict(subject) == "unclear":
                    yield from self._play(subject, place, ceil(look * self.most / FIGHTS_A_BOUT))

    def _play(self, subject: Subject, place: int, until: int) -> Steps:
        bouts: list[Bout] = []
        for n in range(subject.bouts, until):
            number = n * len(self.subjects) + place
            ours, theirs = subject.bearers[n % len(subject.bearers)], self.arenas[0].luck(number).choice(subject.rivals)
            bouts += [arena.bout([a], [b], number) for arena, a, b in zip(self.arenas, ours, theirs, strict=True)]
        batches = yield bouts
        points = [bout.points(batch) for bout, batch in zip(bouts, batches, strict=True)]
        for before, after in zip(points[::2], points[1::2], strict=True):
            subject.gained += sum(max(0, b - a) for a, b in zip(before, after, strict=True))
            subject.lost += sum(max(0, a - b) for a, b in zip(before, after, strict=True))
            subject.points = [subject.points[0] + sum(before), subject.points[1] + sum(after)]
        for index, batch in enumerate(batches):
            self.tallies[index % 2].add(batch.tally)
        subject.bouts = until

    def faults(self, say: Language, bench: Bench) -> Iterator[Fault]:
        old, new, ai, fights = self.old, self.new, self.arenas[0].ai, max(1, self.most // 16)
        yield from unaffordable_heroes(say, old, new)
        yield from worse_signs(say, *self.tallies)
        for one in self.subjects:
            was, now = one.score(False), one.score(True)
            hero = getattr(one.entry, "role", "") == "hero" and self.verdict(one) in ("gained", "lost")
            if hero and (was.low <= _FAIR[1] < now.low or now.high < _FAIR[0] <= was.high):
                text = say("diff-lopsided", name=one.entry, score=percent(say, now.value))
                yield Fault("lopsided_hero", one.entry.name, text)
        items = {id_ for section, id_ in (*self.touched, *self.repriced) if section in ("weapon", "gear")}
        yield from newly_beaten(say, bench, old, new, items, fights, ai)
        if self.sweeping:
            yield from new_dominant_tactics(say, bench, old, new, 8 * fights, ai)

    def changes(self) -> list[dict[str, Any]]:
        """Key by key, as a rules file would write them."""
        tables: list[tuple[str, dict[str, Any], dict[str, Any]]] = [
            ("house", structs.asdict(self.old.rules.house), structs.asdict(self.new.rules.house)),
            ("armoury", structs.asdict(self.old.armoury), structs.asdict(self.new.armoury)),
            ("upgrades", to_builtins(self.old.rules.upgrades), to_builtins(self.new.rules.upgrades)),
        ]
        found = []
        for key in dict.fromkeys((*self.touched, *self.repriced)):
            if key in self.before:
                tables.append((".".join(key), substance(self.old.raw(*key), ()), substance(self.new.raw(*key), ())))
            else:
                found.append({"key": ".".join(key), "new": True})
        return found + [
            {"key": f"{name}.{key}", "before": was.get(key), "after": now.get(key)}
            for name, was, now in tables
            for key in was | now
            if was.get(key) != now.get(key)
        ]
