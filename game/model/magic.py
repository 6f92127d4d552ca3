"""Spells, schools and one-use supplies: data over one small set of effects."""

from typing import Annotated, Literal

from msgspec import Meta

from game.model.values import NO_BONUS, Amount, Bonus, Entry, Shift, Small

Ailment = Literal["bleeding", "poison", "stun", "injury"]
Mastery = Annotated[int, Meta(ge=1, le=4)]


class Working(Entry, frozen=True, kw_only=True):
    """What a spell, a supply or a school's danger does. Every part that is set takes effect."""

    target: Literal["enemy", "ally", "self", "cell"] = "enemy"
    range: Small = 1
    radius: Annotated[int, Meta(ge=0, le=10)] = 0
    spares_allies: bool = False
    damage: Amount = 0
    drain: Small = 0  # the percentage of the damage that heals its maker
    heal: Amount = 0
    psi: Shift = 0
    inflict: tuple[Ailment, ...] = ()
    cure: tuple[Ailment, ...] = ()
    bonus: Bonus = NO_BONUS
    turns: Small = 0  # how long the bonus lasts; 0 is to the end of the fight
    push: Small = 0
    blink: bool = False
    ground: Literal["", "floor", "water", "cover", "wall"] = ""
    opens: bool = False

    @property
    def hostile(self) -> bool:
        if self.target == "cell":
            return bool(self.damage or self.inflict or self.push or self.psi < 0 or self.bonus != NO_BONUS)
        return self.target == "enemy"

    @property
    def harmful(self) -> bool:
        """Unlike `hostile`, true of a burst round its own maker too."""
        return self.hostile or bool(self.damage or self.inflict or self.push)


class School(Entry, frozen=True, kw_only=True):
    danger: Working | None = None  # befalls the caster on a critical failure


class Spell(Working, frozen=True, kw_only=True):
    cost: Small = 0
    school: School | None = None
    level: Mastery = 1
    upkeep: Small = 0  # above 0, the spell is channelled


class Supply(Working, frozen=True, kw_only=True):
    """A potion or a grenade."""
