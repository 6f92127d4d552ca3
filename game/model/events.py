"""What happened, with every number of every roll. All events are public: secrets never become one."""

from typing import Literal

from msgspec import Struct

from game.model.orders import Order, Orders
from game.model.values import Cell, Dice, Entry, Value

Faces = tuple[int, ...]
AND_SO_ON = -1  # after entered faces: the seed rolls any more that are needed, and none need be
RESTING = "*rest"  # the means of a healing in a camp or a settlement
Outcome = Literal["ongoing", "win", "draw", "stalemate"]


class Pool(Value, frozen=True):
    """A roll of six-sided dice."""

    faces: Faces = ()
    extra: int = 0  # the points above the dice cap
    bonus: int = 0
    total: int = 0
    crit: bool = False
    botch: bool = False

    @property
    def failed(self) -> bool:
        return self.botch or not self.faces


class Event(Struct, frozen=True, gc=False, tag_field="event", tag=True):
    pass


class RoundBegan(Event, frozen=True):
    round: int


class TurnBegan(Event, frozen=True):
    who: int


class TurnLost(Event, frozen=True):
    who: int
    why: Literal["stun", "winding", "interrupted", "windup", "cut_short"]


class InitiativeRolled(Event, frozen=True):
    who: int
    roll: Pool


class Revealed(Event, frozen=True):
    who: int
    orders: Orders


class Told(Event, frozen=True):
    """The first order of one who has a tell, shown before the others give theirs."""

    who: int
    order: Order


class Stolen(Event, frozen=True):
    who: int
    target: int
    item: str  # empty for a bandage


class Guarded(Event, frozen=True):
    who: int
    faces: Faces
    bonus: int
    shield: int
    load: int
    total: int


class Struck(Event, frozen=True):
    """A blow on the d100 scale: faces + flat + bonus + charge − cover − guard − halved − body − helmet = damage.

    A sum below 0 does none.
    """

    who: int
    target: int
    weapon: str  # empty for a fist
    manner: str  # attack, free, first or through
    sides: int
    faces: Faces
    flat: int
    bonus: int
    charge: int
    cover: int
    guard: int
    halved: int
    body: int
    helmet: int
    damage: int
    hp: int
    crit: bool
    more: tuple[int, ...] = ()  # the sides of its further dice
    percent: int = 100  # of all that comes before the cover, rounded down
    soaked: int = 0  # comes off last


class Fumbled(Event, frozen=True):
    who: int
    target: int
    weapon: str
    sides: int
    more: tuple[int, ...] = ()
    fate: Literal["broken", "dropped", "kept"] = "broken"  # of the weapon
    faces: Faces = ()  # unless they were all ones


class Attacked(Event, frozen=True):
    """An attack with dice pools."""

    who: int
    target: int
    weapon: str
    manner: str
    roll: Pool
    defence: str
    against: Pool | None
    hit: bool
    strength: int
    times: int
    hp: int
    second: int = 0  # what the other weapon of a twin grip adds
    percent: int = 100
    soaked: int = 0

    @property
    def damage(self) -> int:
        return (self.strength + self.second) * self.times * self.percent // 100 - self.soaked if self.hit else 0


class GearBroke(Event, frozen=True):
    who: int
    item: str
    slot: str


class Moved(Event, frozen=True):
    who: int
    path: tuple[Cell, ...]
    faces: Faces = ()
    steps: int = 0
    manner: Literal["move", "approach", "flee", "back", "push", "blink", "pull"] = "move"


class Fled(Event, frozen=True):
    who: int


class Lapsed(Event, frozen=True):
    who: int
    order: Order
    why: str


class Stowed(Event, frozen=True):
    who: int
    item: str


class Drew(Event, frozen=True):
    who: int
    item: str


class Reloaded(Event, frozen=True):
    who: int
    item: str
    left: int


class Healed(Event, frozen=True):
    who: int
    target: int
    means: str  # "bandage", or the spell or supply
    faces: Faces
    bonus: int
    gained: int
    hp: int


class Hurt(Event, frozen=True):
    """Health lost to anything but a weapon or a fist."""

    who: int
    by: int
    cause: str
    means: str
    damage: int
    hp: int


class GroundChanged(Event, frozen=True):
    who: int
    cells: tuple[Cell, ...]
    tile: str


class GroundStirred(Event, frozen=True):
    who: int
    terrain: str
    element: str
    cells: tuple[Cell, ...]


class Tested(Event, frozen=True):
    who: int
    characteristic: str
    difficulty: int
    roll: Pool
    passed: bool
    door: bool = False


class StanceTaken(Event, frozen=True):
    who: int
    defence: str


class Afflicted(Event, frozen=True):
    who: int
    effect: str


class Stacked(Event, frozen=True):
    """The doses of an effect that they had, and still have, are now so many."""

    who: int
    effect: str
    doses: int


class Recovered(Event, frozen=True):
    who: int
    effect: str


class Focused(Event, frozen=True):
    who: int
    roll: Pool
    psi: int


class SpellCast(Event, frozen=True):
    who: int
    spell: str
    target: int
    cells: tuple[Cell, ...]
    cost: int
    roll: Pool | None
    psi: int
    kept: bool
    ones: int = 0  # the psi that dice showing 1 took, on top of the cost


class Resisted(Event, frozen=True):
    who: int
    roll: Pool
    against: int
    held: bool


class DangerStruck(Event, frozen=True):
    who: int
    school: str


class ChannelEnded(Event, frozen=True):
    who: int
    spell: str


class PsiChanged(Event, frozen=True):
    who: int
    change: int
    psi: int


class PsiFellShort(Event, frozen=True):
    """Less was left than an order declared, and all of that was spent."""

    who: int
    declared: int
    psi: int


class Used(Event, frozen=True):
    who: int
    item: str
    target: int
    cells: tuple[Cell, ...]


class Triggered(Event, frozen=True):
    who: int
    source: str  # the entry whose `when` has it
    index: int
    target: int = 0  # the other party
    face: int = 0  # of the die for its chance
    fired: bool = True
    quiet: bool = False  # nothing that the log tells of came of it


class Intercepted(Event, frozen=True):
    who: int
    target: int  # whom the attack was meant for


class Redirected(Event, frozen=True):
    """The one whom an order named is out of reach, so it goes to the nearest enemy who isn't."""

    who: int
    target: int
    wanted: int


class RolledTwice(Event, frozen=True):
    """The roll that counts is in the event that follows."""

    who: int
    better: bool
    kept: Faces
    dropped: Faces
    sides: tuple[int, ...]  # for each dropped face


class Saved(Event, frozen=True):
    """A saving roll, passed or not."""

    who: int
    means: str
    difficulty: int
    roll: Pool
    passed: bool


class Unhealed(Event, frozen=True):
    who: int


class DiceRolled(Event, frozen=True):
    """For the damage or healing of a spell, a supply, an ability or a trigger."""

    who: int
    means: str
    dice: Dice
    faces: Faces
    total: int


class WoundUp(Event, frozen=True):
    who: int
    item: str
    cells: tuple[Cell, ...]
    turns: int


class WindUpEnded(Event, frozen=True):
    who: int
    item: str
    cells: tuple[Cell, ...]  # none if it was broken off


class Summoned(Event, frozen=True):
    who: int
    target: int


class Revived(Event, frozen=True):
    who: int
    target: int
    hp: int


class Disarmed(Event, frozen=True):
    who: int
    item: str


class Shifted(Event, frozen=True):
    """Guard or armour that something other than a blow has changed."""

    who: int
    what: Literal["guard", "body", "helmet"]
    change: int
    left: int


class FateRolled(Event, frozen=True):
    who: int
    face: int
    needs: int
    saved: bool


class Overruled(Event, frozen=True):
    """A referee's ruling. What comes of it follows in events of its own."""

    who: int
    what: str
    value: str
    was: str
    about: Entry | None = None  # the thing concerned, which nobody may have by the time that this is told
    by: int = 0  # whose it was


class FateKept(Event, frozen=True):
    """The answer to an order of fate, which does nothing until its giver would die."""

    who: int
    has_roll: bool


class Died(Event, frozen=True):
    who: int
    by: int
    cause: str
    means: str


class Ended(Event, frozen=True):
    outcome: Outcome
    winner: str | None
