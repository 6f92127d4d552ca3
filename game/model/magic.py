"""Spells, schools, supplies, abilities and triggers: data over one set of parts."""

from functools import lru_cache
from typing import Annotated, Any, Literal

from msgspec import Meta, field

from game.model.values import NO_BONUS, Bonus, Count, Dice, Entry, Quantity, Shift, Small, Words

Setting = bool | int | str | Dice | tuple[str, ...]  # what a part can be set to
Tile = Literal["", "floor", "water", "cover", "wall", "fire", "flames", "brush", "keg", "pillar"]
Characteristic = Literal["melee", "shooting", "strength", "toughness", "athletics", "armour", "sorcery"]
Conditions = tuple[str, ...]
Mastery = Annotated[int, Meta(ge=1, le=4)]


class Working(Entry, frozen=True, kw_only=True):
    """What a spell, a supply, a school's danger, an ability or a trigger does. Every part that is set takes effect."""

    target: Literal["enemy", "ally", "self", "cell"] = "enemy"
    range: Small = 1
    radius: Annotated[int, Meta(ge=0, le=10)] = 0
    spares_allies: bool = False
    damage: Quantity = 0
    drain: Small = 0  # the percentage of the damage that heals its maker
    heal: Quantity = 0
    psi: Shift = 0
    inflict: tuple[str, ...] = ()
    cure: tuple[str, ...] = ()
    bonus: Bonus = NO_BONUS
    turns: Small = 0  # how long the bonus lasts; 0 is to the end of the fight
    push: Small = 0
    blink: bool = False
    ground: Tile = ""
    opens: bool = False
    stacks: Count = 1  # how many times over its bonus can be had
    spares_target: bool = False
    most: Small = 0  # are touched, the nearest to its centre first; 0 is no limit
    only: Literal["", "allies", "enemies"] = ""
    line: bool = False  # it covers the cells from its maker through the target, as far as its range
    save: Small = 0  # each one touched is spared by passing a test of this difficulty
    save_with: Characteristic = "toughness"
    slot: Literal["", "body", "helmet"] = ""  # the only armour that it corrodes
    spares_blocker: bool = False  # its slam hurts only the one who is pushed
    says: Words = {}  # its own sentence for the log
    # The loader fills these in, from the keys of the parts that have no field above.
    parts: dict[str, Setting] = {}
    harms: bool = False

    def setting(self, key: str) -> Any:
        return self.parts.get(key) or getattr(self, key, None)

    @property
    def hostile(self) -> bool:
        if self.target == "cell":
            return bool(
                self.damage or self.inflict or self.push or self.psi < 0 or self.bonus != NO_BONUS or self.harms
            )
        return self.target == "enemy"

    @property
    def harmful(self) -> bool:
        """Unlike `hostile`, true of a burst round its own maker too."""
        return self.hostile or bool(self.damage or self.inflict or self.push or self.harms)


class School(Entry, frozen=True, kw_only=True):
    danger: Working | None = None  # befalls the caster on a critical failure


class Spell(Working, frozen=True, kw_only=True):
    cost: Small = 0
    school: School | None = None
    level: Mastery = 1
    upkeep: Small = 0  # above 0, the spell is channelled


class Supply(Working, frozen=True, kw_only=True):
    """A potion or a grenade."""


class Ability(Working, frozen=True, kw_only=True):
    actions: Annotated[int, Meta(ge=1, le=10)] = 1
    cooldown: Small | None = None
    uses: Small = 0  # in a fight; 0 is no limit
    windup: Annotated[int, Meta(ge=0, le=10)] = 0
    first: bool = False  # with sealed orders, it comes before the beat's blows
    if_: Conditions = field(default=(), name="if")  # judged as it is carried out
    unless: Conditions = ()
    weapon_range: bool = False  # set by the loader: it reaches as far as the weapon in hand


Occasion = Literal[
    "", "fight_start", "turn_start", "turn_end", "hit", "wound", "crit", "fumble", "parry", "hurt", "kill",
    "ally_falls", "death", "miss", "struck", "moved", "use", "dying", "enter", "pushed", "touched",
    "attacked", "harmed",
]  # fmt: skip
UNDERFOOT = ("enter", "turn_start", "turn_end")  # what the ground does to one who isn't pushed there
OF_A_WEAPON = ("hit", "wound", "crit", "fumble", "miss")
OF_A_TARGET = ("attacked", "parry", "struck", "hurt")
WITH_OTHER = (*OF_A_WEAPON, *OF_A_TARGET, "kill")  # these must name a target
ECHOES = ("harmed", "touched")  # what a trigger does may raise these, but each is answered once a step


class Trigger(Working, frozen=True, kw_only=True):
    """One entry of a `when`. With no `on`, it is a bonus that counts while its conditions hold."""

    name: str = ""
    on: Occasion = ""
    target: Literal["self", "other", "ally", "enemy"] = "self"  # type: ignore[assignment]
    if_: Conditions = field(default=(), name="if")
    unless: Conditions = ()
    chance: Annotated[int, Meta(ge=1, le=100)] = 100
    per_turn: Small = 0
    per_fight: Small = 0
    per: str = ""  # a bonus counts once for each of this number
    every: Count = 1  # or for each so many; with `on`, it fires only one time in so many
    whose: Literal["own", "ally", "enemy"] = "own"  # the occasion must be; another fighter is then the other party
    within: Small = 0  # cells from that fighter; 0 is anywhere
    of: Literal["", "damage", "armour", "guard", "roll", "margin"] = ""  # its amounts are percentages of this

    @property
    def asks_of_other(self) -> bool:
        return about_both((*self.if_, *self.unless, self.per))


@lru_cache(maxsize=1024)
def about_both(conditions: Conditions) -> bool:
    """Whether any of them needs an other party."""
    words = [word for condition in conditions for word in condition.split()]
    return any(w.startswith(("other.", "inflicted.")) or w in ("adjacent", "in_reach", "distance") for w in words)


class Feature(Entry, frozen=True, kw_only=True):
    """Whatever can give its bearer triggers and abilities: a weapon, gear, a trait, an effect, or the fighter."""

    when: tuple[Trigger, ...] = ()
    abilities: tuple[Ability, ...] = ()
    immune: tuple[str, ...] = ()


class Effect(Feature, frozen=True, kw_only=True):
    turns: Small = 0  # 0 lasts the fight
    bonus: Bonus = NO_BONUS
    tied: bool = False  # it lasts only while whoever inflicted it stands adjacent
    stacks: Annotated[int, Meta(ge=1, le=100)] = 1  # doses, each with its own bonus and its own turns
    then: tuple[str, ...] = ()  # inflicted when it runs out
    mark: bool = False  # whoever inflicts it has it on one fighter at a time, whatever others' marks they bear
    hidden: bool = False  # from the log and from lists of effects
    says: Words = {}


class Reaction(Working, frozen=True, kw_only=True):
    """What a cell does when an element reaches it. Its parts are let loose from that cell."""

    name: str = ""
    target: Literal["cell"] = "cell"
    to: str  # an element, or "time" for the end of each round
    becomes: Tile = ""


class Terrain(Feature, frozen=True, kw_only=True):
    """What a kind of tile does. Its triggers are lent to whoever stands on it."""

    reacts: tuple[Reaction, ...] = ()

    @property
    def hurts(self) -> bool:
        """One who walks on it, or stands there."""
        return any(trigger.harmful and trigger.on in UNDERFOOT for trigger in self.when)
