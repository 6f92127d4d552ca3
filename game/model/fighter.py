"""A fighter as a scene or a catalogue describes them."""

from typing import Annotated, Literal

from msgspec import Meta, field

from game.model.gear import Trait, Weapon, Worn
from game.model.magic import Conditions, Feature, Mastery, Spell, Supply, Working
from game.model.values import Amount, Cell, Entry, Percent, Small, Value

Defence = Literal["best", "armour", "athletics", "toughness"]
BUILT_IN_AIS = ("random", "berserk", "cautious", "recruit", "veteran", "master")
Weight = Annotated[int, Meta(ge=0, le=500)]


class Temperament(Entry, frozen=True, kw_only=True):
    """How an AI leans when it leads this fighter. Weights are percentages of the usual."""

    caution: Weight = 100
    flee_below: Percent = 0
    charges: bool = False
    surrounds: bool = False
    protects: bool = False


class Step(Value, frozen=True, kw_only=True):
    orders: str
    if_: Conditions = field(default=(), name="if")
    unless: Conditions = ()
    chance: Annotated[int, Meta(ge=1, le=100)] = 100


class Routine(Entry, frozen=True, kw_only=True):
    """A tactic as a rules file gives it."""

    steps: tuple[Step, ...]
    otherwise: str = "veteran"


class Fighter(Feature, frozen=True, kw_only=True):
    hp: Annotated[int, Meta(ge=1, le=1_000_000)]
    max_hp: Amount = 0
    side: str = ""
    at: Cell | None = None
    kind: str = ""
    ai: str = ""
    player: str = ""  # whose they are; a side's fighters without one are all one player's
    glyph: str = ""
    role: Literal["foe", "hero", "boss", "yardstick"] = "foe"
    temperament: Temperament | None = None
    body: Amount | None = None
    helmet: Amount | None = None
    shield: Amount | None = None
    bandages: Small = 0
    gold: Amount = 0  # at a referee's table
    melee: Small = 0
    shooting: Small = 0
    strength: Small = 0
    toughness: Small = 0
    athletics: Small = 0
    armour: Small = 0
    sorcery: Small = 0
    ward: Small = 0
    psi: Amount = 0
    defence: Defence = "best"
    fate: bool = False
    people: Trait | None = None
    traits: tuple[Trait, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    paired: bool = False  # begins with the first two weapons in hand, as a pair
    gear: tuple[Worn, ...] = ()
    supplies: tuple[Supply, ...] = ()
    schools: dict[str, Mastery] = {}
    spells: tuple[Spell, ...] = ()
    effects: tuple[str, ...] = ()
    habits: tuple[Step, ...] = ()  # played before the judgement of the AI that leads them
    summoner: int = 0  # set by the battle


def features_of(fighter: Fighter) -> list[Feature]:
    """In use or not."""
    return [fighter, *filter(None, [fighter.people]), *fighter.traits, *fighter.weapons, *fighter.gear]


def workings_of(fighter: Fighter) -> list[Working]:
    dangers = [spell.school.danger for spell in fighter.spells if spell.school and spell.school.danger]
    features = features_of(fighter)
    own: list[Working] = [*(t for one in features for t in one.when), *(a for one in features for a in one.abilities)]
    return [*fighter.spells, *fighter.supplies, *dangers, *own]
