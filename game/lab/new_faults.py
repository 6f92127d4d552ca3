"""Faults that one rulebook has and the one that it extends hasn't."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from game.content.purchase import objections
from game.content.rulebook import Rulebook
from game.content.scenes import OPEN_FIELD
from game.content.skirmish import heroes
from game.lab.bench import Bench
from game.lab.contenders import YARDSTICK, Contender, contenders
from game.lab.dominance import kinds_of_items, prove
from game.lab.health import MOST, dominant_tactics, vital_signs
from game.lab.matrix import Record, round_robin
from game.lab.report import with_interval
from game.lab.tally import STUN_LOCK, Tally
from game.model.fighter import Fighter
from game.text.language import Language

_SCREENING = 8  # times fewer fights
_RIVALS = 2  # of each item, that go on from the screening


class Fault(NamedTuple):
    kind: str
    subject: str
    text: str


def unaffordable_heroes(say: Language, old: Rulebook, new: Rulebook) -> Iterator[Fault]:
    before = {hero.name for hero in heroes(old) if objections(old, hero)}
    for hero in heroes(new):
        if hero.name not in before and (reasons := objections(new, hero)):
            text = " ".join([say("diff-not-for-sale", name=hero), *map(say.error, reasons)])
            yield Fault("cannot_be_bought", hero.name, text)


def worse_signs(say: Language, before: Tally, after: Tally) -> Iterator[Fault]:
    for (name, was), now in zip(vital_signs(before).items(), vital_signs(after).values(), strict=True):
        if was.low <= MOST[name] < now.low and was.high < now.low:
            figures = f"{with_interval(say, was)} → {with_interval(say, now)}"
            yield Fault(name, "", f"{say(f'lab-sign-{name}', n=STUN_LOCK)}: {figures}")


def new_dominant_tactics(
    say: Language, bench: Bench, old: Rulebook, new: Rulebook, fights: int, ai: str
) -> list[Fault]:
    def found_in(book: Rulebook) -> list[str]:
        field = contenders(book, "tactics", book.one(Fighter, YARDSTICK))
        return dominant_tactics(field, round_robin(bench, book, OPEN_FIELD, field, fights, ai))

    now = found_in(new)
    before = found_in(old) if now else []
    fresh = [name for name in now if name not in before and not bench.cut_short]
    return [Fault("dominant_tactic", name, say("lab-dominant", name=name)) for name in fresh]


def newly_beaten(
    say: Language, bench: Bench, old: Rulebook, new: Rulebook, changed: Collection[str], fights: int, ai: str
) -> list[Fault]:
    """A few fights pick each changed item's likeliest betters and victims, and fresh ones judge those."""

    def beaten(book: Rulebook, only: Collection[str]) -> list[tuple[Contender, Contender]]:
        return [pair for proving in prove(bench, book, fights, ai, only, after=fights) for pair in proving.beaten()]

    kinds = [{item.entry.name for item in items} for items in kinds_of_items(new).values()]
    peers = {name for names in kinds if names.intersection(changed) for name in names}
    suspects = set()
    for proving in prove(bench, new, -(-fights // _SCREENING), ai, peers):
        scored = [
            (sum(row, Record()).score.value, item) for item, row in zip(proving.items, proving.records, strict=True)
        ]
        scored.sort(key=lambda pair: pair[0])
        for place, (_, item) in enumerate(scored):
            if item.entry.name in changed:
                victims = [other for _, other in scored[:place] if other.price >= item.price][:_RIVALS]
                betters = [other for _, other in scored[:place:-1] if other.price <= item.price][:_RIVALS]
                suspects |= {one.entry.name for one in (item, *victims, *betters) if victims or betters}
    now = [(a, b) for a, b in beaten(new, suspects) if a.entry.name in changed or b.entry.name in changed]
    before = {item.entry.name for item, _ in beaten(old, {one.entry.name for pair in now for one in pair})}
    return [
        Fault("beaten", a.entry.name, say("lab-beaten", item=a.entry, price=a.price, better=b.entry, less=b.price))
        for a, b in now
        if a.entry.name not in before and not bench.cut_short
    ]
