"""What the odds of one attack or spell say, and what they suppose."""

from collections import defaultdict
from dataclasses import dataclass, field

from game.core.sheet import Sheet
from game.core.view import View
from game.model.orders import Defend, Focus
from game.questions.actions import beats_for


@dataclass
class Odds:
    hit: float = 0.0  # the target loses HP or armour; for a spell, it takes hold
    hurt: float = 0.0
    kill: float = 0.0
    crit: float = 0.0
    armour_breaks: float = 0.0
    weapon_breaks: float = 0.0
    exact: bool = True
    damage: dict[int, float] = field(default_factory=lambda: defaultdict(float))
    hp_loss: dict[int, float] = field(default_factory=lambda: defaultdict(float))
    armour_worn: float = 0.0  # the mean, of body and helmet together

    @property
    def mean_hp_loss(self) -> float:
        return sum(loss * chance for loss, chance in self.hp_loss.items())

    def add(self, chance: float, damage: int, hp: int, hit: bool) -> None:
        if chance > 0:
            self.damage[damage] += chance
            self.hp_loss[min(damage, hp)] += chance
            self.hit += chance * hit
            self.hurt += chance * (damage > 0)
            self.kill += chance * (damage >= hp)


@dataclass(frozen=True)
class Circumstances:
    defences: int = 0  # how many defence rolls the target has
    charge: bool = False
    psi: int = 0
    single: bool = False
    close: bool | None = None  # whether an enemy is beside the attacker; by default, as things stand


AS_THINGS_STAND = Circumstances()


def likely_defences(view: View, target: Sheet) -> tuple[int, ...]:
    """The one or two numbers of defences that are worth a forecast, given what the target has shown."""
    if not view.has_order(Defend) or target.occupied or (view.round and not target.actions):
        return (0,)
    shown = target.ordered(Defend)
    spare = target.actions > sum(beats_for(target, order) for order in target.told) or not target.told
    return (shown, shown + 1) if spare and not target.ordered(Focus) else (shown,)
