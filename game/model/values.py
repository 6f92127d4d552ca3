"""The small values that every spec is made of."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import groupby
from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

from game.model.errors import BadInput

MAX_SIDES = 10_000
Cell = tuple[int, int]
Words = dict[str, str]  # one text in each language
Source = Literal["printed", "ruling", "added"]
Gender = Literal["m", "f", "n", "pl"]

Amount = Annotated[int, Meta(ge=0, le=1_000_000)]
Small = Annotated[int, Meta(ge=0, le=100)]
Shift = Annotated[int, Meta(ge=-10_000, le=10_000)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Count = Annotated[int, Meta(ge=1, le=1000)]
# A file may write only so much, but a fighter's totals add many of these up, and a save must hold them.
Addend = Annotated[int, Meta(ge=-(10**15), le=10**15, extra={"written": Shift})]
Knack = Annotated[int, Meta(ge=0, le=10**15, extra={"written": Small})]

CHARACTERISTICS = ("melee", "shooting", "strength", "toughness", "athletics", "armour", "sorcery")
DEFENCES = ("best", "armour", "athletics", "toughness")


class Value(Struct, frozen=True, omit_defaults=True):
    pass


class Dice(Value, frozen=True):
    """Some dice and a number. With no sides it is the number alone."""

    sides: int = 0  # of the first die
    flat: int = 0
    more: tuple[int, ...] = ()  # the sides of each further die

    def __post_init__(self) -> None:
        if not all(2 <= sides <= MAX_SIDES for sides in self.each):
            raise BadInput("error-die-size", most=MAX_SIDES)

    @property
    def each(self) -> tuple[int, ...]:
        return (self.sides, *self.more) if self.sides else ()

    def __str__(self) -> str:
        dice = "+".join(f"{len([*alike])}d{sides}" for sides, alike in groupby(self.each))
        return f"{dice}{self.flat:+}" if dice and self.flat else dice or str(self.flat)


Quantity = Amount | Dice  # damage or healing whose dice don't explode


def mean_of(quantity: Quantity) -> float:
    if isinstance(quantity, int):
        return quantity
    return max(0.0, (quantity.sides + sum(quantity.more) + len(quantity.each)) / 2 + quantity.flat)


def variance_of(quantity: Quantity) -> float:
    return 0.0 if isinstance(quantity, int) else sum((sides * sides - 1) / 12 for sides in quantity.each)


class Bonus(Value, frozen=True, cache_hash=True):
    """What a trait, an item in use or a charm adds. A fighter's own totals have the same shape."""

    melee: Addend = 0
    shooting: Addend = 0
    strength: Addend = 0
    toughness: Addend = 0
    athletics: Addend = 0
    armour: Addend = 0
    sorcery: Addend = 0
    hide: Addend = 0  # Armour dice that aren't worn armour
    shield: Addend = 0
    ward: Addend = 0
    hp: Addend = 0
    actions: Addend = 0
    speed: Addend = 0
    damage: Addend = 0  # on melee blows of the d100 scale
    aim: Addend = 0  # on shots of the d100 scale
    guard: Addend = 0
    charge: Addend = 0
    fists: Addend = 0
    healing: Addend = 0
    focus: Addend = 0
    schools: Addend = 0
    crit: Addend = 0  # the percentage that a critical blow of the d100 scale gains
    soak: Addend = 0  # comes off the HP that each blow or shot would take
    fumble: Addend = 0  # faces above 1 that fumble too
    attack: Addend = 0  # on the total of any attack
    defence: Addend = 0  # on the total of any defence
    athletics_total: Addend = 0  # on the total of a pool of that characteristic, where the plain key adds dice
    toughness_total: Addend = 0
    armour_total: Addend = 0
    attack_twice: Addend = 0  # the roll is made twice: above 0 the better counts, and below 0 the worse
    defence_twice: Addend = 0
    pierce: Addend = 0  # the percentage of an attack that passes armour by
    resist: Addend = 0  # the percentage that comes off the HP that each blow or shot would take
    # The rest are knacks: a fighter has one or hasn't.
    ironborn: Knack = 0
    twin_grip: Knack = 0
    slippery: Knack = 0
    sure_grip: Knack = 0
    bloodless: Knack = 0
    poison_proof: Knack = 0
    steady: Knack = 0
    quick: Knack = 0
    rooted: Knack = 0
    routed: Knack = 0
    lanyard: Knack = 0
    tell: Knack = 0
    unhealable: Knack = 0

    def __add__(self, other: "Bonus") -> "Bonus":
        if other is NO_BONUS:
            return self
        if self is NO_BONUS:
            return other
        return _added(self, other)

    def __sub__(self, other: "Bonus") -> "Bonus":
        return self if other is NO_BONUS else _subtracted(self, other)

    def __mul__(self, times: int) -> "Bonus":
        return Bonus(*(value * times for value in structs.astuple(self)))

    def on_total(self, characteristic: str) -> int:
        return getattr(self, f"{characteristic}_total", 0)

    def parts(self) -> dict[str, int]:
        return {name: value for name, value in structs.asdict(self).items() if value}


@lru_cache(maxsize=1024)
def _added(one: Bonus, other: Bonus) -> Bonus:
    """The same few sums come up whenever somebody's hands or effects change."""
    return Bonus(*map(int.__add__, structs.astuple(one), structs.astuple(other)))


@lru_cache(maxsize=256)
def _subtracted(one: Bonus, other: Bonus) -> Bonus:
    return Bonus(*map(int.__sub__, structs.astuple(one), structs.astuple(other)))


NO_BONUS = Bonus()


class Entry(Value, frozen=True, kw_only=True):
    """Anything that a catalogue can list. `name` is its id, and what JSON calls it."""

    name: str
    label: Words = {}
    about: Words = {}
    gender: Gender = "m"
    source: Source = "added"
    price: Amount = 0

    def __hash__(self) -> int:
        return hash(self.name)  # its words are dicts, which have no hash; equality still goes by every field


SET_ASIDE = "shipped:"  # before the id of a shipped entry that a user's own has taken; no written id has a colon


def plain_id(name: str) -> str:
    return name.removeprefix(SET_ASIDE)


Numbers = Mapping[str, int]  # what a trigger may ask about the thing that raised it
NO_NUMBERS: Numbers = {}
