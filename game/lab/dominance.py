"""Finds items that one no dearer beats everywhere."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from msgspec import structs

from game.content.rulebook import Rulebook
from game.content.scenes import OPEN_FIELD
from game.lab.batches import Trial
from game.lab.bench import Bench
from game.lab.contenders import YARDSTICK, Contender, contenders, equipped, face_off
from game.lab.matrix import Record
from game.model.fighter import Fighter
from game.model.gear import Weapon, Worn
from game.model.magic import Spell
from game.model.scene import FLOOR, WATER, Scene

_CLOSE_QUARTERS = (FLOOR * 4,) * 3
_FORD = (FLOOR * 5 + WATER * 5 + FLOOR * 5,) * 9
_SORCERY = 3


class Proving(NamedTuple):
    """Items of one kind, and how a soldier did with each on each ground."""

    kind: str
    items: Sequence[Contender]
    grounds: Sequence[str]
    records: list[list[Record]]

    def beaten(self) -> list[tuple[Contender, Contender]]:
        """Ahead on no ground, and behind in all by more than chance explains."""
        totals = [sum(row, Record()).score for row in self.records]
        found = []
        for one, item in enumerate(self.items):
            betters = [
                other
                for other, rival in enumerate(self.items)
                if rival.price <= item.price
                and totals[other].low > totals[one].high
                and all(
                    a.score.value >= b.score.value for a, b in zip(self.records[other], self.records[one], strict=True)
                )
            ]
            if betters:
                found.append((item, self.items[max(betters, key=lambda other: totals[other].value)]))
        return found


def _grounds(book: Rulebook, base: Fighter, tested: Fighter) -> dict[str, Scene]:
    """Between them, a use for every knack: armour to pierce, a shield to break, ground to shoot over, a friend."""
    sold = [piece for piece in book.all(Worn) if piece.price]
    bows = [weapon for weapon in book.all(Weapon) if weapon.range and weapon.price]

    def dearest(slot: str) -> Worn:
        return max((piece for piece in sold if piece.slot == slot), key=lambda piece: piece.price)

    bare = structs.replace(base, gear=(), armour=0, hp=base.hp * (3 if book.has("fighter.body") else 1))
    shields = sorted((piece for piece in sold if piece.slot == "shield"), key=lambda piece: piece.price)
    rivals = {
        "close": (_CLOSE_QUARTERS, [base]),
        "open": (OPEN_FIELD, [base]),
        "ford": (_FORD, [base]),
        "bare": (_CLOSE_QUARTERS, [bare]),
        "plate": (_CLOSE_QUARTERS, [equipped(base, dearest("body"))]),
        "shield": (_CLOSE_QUARTERS, [equipped(base, shields[len(shields) // 2])]),
        "archer": (OPEN_FIELD, [equipped(base, sorted(bows, key=lambda bow: bow.price)[len(bows) // 2])]),
        "team": (OPEN_FIELD, [base] * 2),
    }
    if bolts := [spell for spell in book.all(Spell) if spell.damage and spell.level == 1]:
        rivals["mage"] = (OPEN_FIELD, [structs.replace(bare, hp=base.hp, sorcery=_SORCERY, spells=(bolts[0],))])
    grounds = {name: face_off(book, rows, [tested] * len(red), red) for name, (rows, red) in rivals.items()}
    if not book.has("fighter.body"):  # under d6 only the best defence counts, so what suits a dodger is tried on one
        nimble = structs.replace(tested, athletics=base.athletics + 2)
        grounds["nimble"] = face_off(book, _CLOSE_QUARTERS, [nimble], [structs.replace(base, melee=base.melee + 1)])
    return grounds


def kinds_of_items(book: Rulebook) -> dict[str, list[Contender]]:
    base = book.one(Fighter, YARDSTICK)
    armour = contenders(book, "armour", base)
    # The spare is a real weapon, or every bow would be judged by the dagger that follows it.
    kinds = {"weapons": contenders(book, "weapons", structs.replace(base, weapons=base.weapons[:1] * 2))}
    kinds |= {
        slot: [c for c in armour if getattr(c.entry, "slot", "") == slot] for slot in ("body", "helmet", "shield")
    }
    return kinds


def prove(
    bench: Bench, book: Rulebook, fights: int, ai: str, only: Collection[str] | None = None, after: int = 0
) -> list[Proving]:
    base = book.one(Fighter, YARDSTICK)
    kinds = {
        kind: [item for item in items if only is None or item.entry.name in only]
        for kind, items in kinds_of_items(book).items()
    }
    grounds = list(_grounds(book, base, base))
    trials = [
        Trial(s, ai) for items in kinds.values() for item in items for s in _grounds(book, base, item.fighter).values()
    ]
    records = (Record.of(series.tally, "blue") for series in bench.run(trials, fights, same_dice=False, after=after))
    return [
        Proving(kind, items, grounds, [[next(records) for _ in grounds] for _ in items])
        for kind, items in kinds.items()
    ]
