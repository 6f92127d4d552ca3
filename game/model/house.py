"""Every switch and number of the rules. Their values live in assets/rules; a rule set uses only those it lists."""

from typing import Annotated, Literal

from msgspec import Meta

from game.model.errors import BadInput
from game.model.fighter import Fighter, Routine
from game.model.gear import Characteristic, Trait
from game.model.magic import Effect, Terrain
from game.model.values import MAX_SIDES, Amount, Bonus, Cell, Count, Percent, Small, Value, Words

Sides = Annotated[int, Meta(ge=2, le=MAX_SIDES)]


class House(Value, frozen=True, kw_only=True, cache_hash=True):
    actions: Annotated[int, Meta(ge=1, le=10)] = 1
    most_actions: Small = 0  # 0 is no limit
    most_summons: Small = 0
    quiet_rounds: Count = 1
    max_rounds: Annotated[int, Meta(ge=1, le=10_000)] = 1
    water_steps: Annotated[int, Meta(ge=1, le=10)] = 1
    move_cells: Small = 0
    cover: Amount = 0
    barred_door: Count = 1
    free_attacks: bool = False

    die: Sides = 2
    deaths: Literal["round", "beat"] = "round"
    defence: Literal["pool", "each", "first"] = "pool"
    wear: Literal["body_first", "helmet_first"] = "body_first"
    fumbles: bool = False
    fumbled: Literal["broken", "dropped"] = "broken"
    fists: Literal["half_lost", "half_to_hp"] = "half_lost"
    fist_die: Sides = 2
    free_weapons: Small = 0
    load_penalty: Amount = 0
    max_weapons: Small = 0
    move_divisor: Count = 1
    charge: Amount = 0
    heal_die: Annotated[int, Meta(ge=0, le=10_000)] = 0

    max_dice: Annotated[int, Meta(ge=1, le=20)] = 1
    crits: Literal["scaled", "all_sixes"] = "scaled"
    crit_per_die: Small = 0
    crits_always_hit: bool = False
    crit_multiplier: Small = 0
    max_difficulty: Count = 1
    disengage_actions: Small = 0
    archer_in_melee: Small = 0
    slots: Small = 0
    twin_attacks: Literal["one", "every"] = "every"
    armour_piercing: Percent = 0
    shield_breaker: Amount = 0
    keen_share: Percent = 0
    bleeding: Amount = 0
    poison: Amount = 0
    poison_period: Count = 1
    injury: Small = 0

    casts: Literal["one", "three_distinct"] = "one"
    prepared_spells: Small = 0
    backlash: Literal["ones", "overdraw"] = "ones"
    backlash_damage: Amount = 0
    resist_penalty: Small = 0
    psi_attack: Amount = 0
    top_mastery: Small = 0

    fate_die: Sides = 2
    fate_needs: Count = 1
    rare_price: Amount = 0
    epic_price: Amount = 0
    epic_direct_price: Amount = 0

    def __post_init__(self) -> None:
        if self.heal_die == 1:
            raise BadInput("error-die-size", most=MAX_SIDES).at("heal_die")


class Post(Value, frozen=True):
    """A cell that matters in one fight. With `rounds`, its side wins by holding it once so many have ended."""

    at: Cell
    side: str = ""
    rounds: Small = 0


class Rules(Value, frozen=True, kw_only=True):
    """All that a battle needs to know of the rules in force."""

    name: str
    base: str  # the rule set whose systems run
    house: House
    edition: int = 1  # of the rulings that are no switch: a stored fight goes on under those that it began with
    post: Post | None = None
    upgrades: dict[str, Bonus] = {}  # what quality's +1 to each characteristic gives
    # What entries name by id. A battle has no catalogue to look them up in.
    effects: dict[str, Effect] = {}
    summons: dict[str, Fighter] = {}
    tactics: dict[str, Routine] = {}
    terrain: dict[str, Terrain] = {}  # by the name of its tile
    universal: tuple[Trait, ...] = ()
    labels: dict[str, Words] = {}  # of the other entries that conditions name

    def hides(self, effect: str) -> bool:
        return effect in self.effects and self.effects[effect].hidden

    def __hash__(self) -> int:
        return hash(self.house)


class Armoury(Value, frozen=True, kw_only=True):
    """What it takes to build a fighter."""

    budget: Amount = 0
    hp: Count = 1
    bandage: Amount = 0
    point: Amount = 0  # the nth point of a characteristic costs n times this
    most_points: Small = 0
    extra_die: Amount = 0  # on top, for each die of a pool past the usual number, whatever gives it
    characteristics: tuple[Characteristic, ...] = ()
