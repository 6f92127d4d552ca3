"""The keys of the campaign's data: lands, contracts, bosses, road events, deeds, improvements and ranks.

A run's save holds all of this, so a key's default must mean what happened before there was such a key.
Every entry has a `label`, an `about` and a `gender`, and may have `d100`, `d6` and `combined` tables. The files may
also hold any section of a catalogue, such as `fighter` or `ability`, for the Road alone.
"""

from typing import Annotated, Literal

from msgspec import Meta

from game.campaign.feats import Feat
from game.model.gear import Characteristic, Trait
from game.model.magic import Feature
from game.model.values import NO_BONUS, Amount, Bonus, Count, Entry, Percent, Shift, Small, Value, Words

Place = Literal["site", "hard", "event", "camp", "town", "boss"]
Ground = Literal["meadow", "ford", "forest", "village", "ruins", "crypt", "mine"]
Third = Annotated[int, Meta(ge=0, le=3)]
# A hero who knows spells is `magic`; else one who begins a fight with a missile weapon is `shot`; else `melee`.
# Whoever carries a shield is `shield` as well. Empty suits anybody.
Calling = Literal["", "melee", "shot", "magic", "shield"]
# `alert`: the fight begins as soon as they are seen. The others are seen first, and can be struck first, lured or
# slipped by: `posted` stand and watch, some of those on their `rounds` walk about, and the `asleep` see nothing.
Waiting = Literal["alert", "posted", "rounds", "asleep"]
# Beating every foe keeps any contract but a `runner` or a `rescue`. Besides that:
# `hold`: the party begins at a door, and wins by being there at the end of round `rounds`.
# `rescue`: the `captive` must live. Reach them and walk out unseen, or get them off the field, or win.
# `runner`: the first of `foes` bolts for a back way once the fight begins, and the pay goes with them.
# `standard`: take it from among the foes and leave with it, unseen or running.
Goal = Literal["kill", "hold", "rescue", "runner", "standard"]
DIFFICULTIES = ("easy", "normal", "hard")


class Ways(Value, frozen=True, kw_only=True):
    """The numbers of the road."""

    purse: Amount
    legs: tuple[tuple[Place, ...], ...]  # in every region, what each leg offers
    leg_minutes: tuple[Count, ...]  # the lengths that a leg can have
    sight_by_day: Count
    sight_by_night: Count
    camp_die: Count
    camp_percent: Count  # of the roll, as HP
    plain_test_percent: Count  # of a difficulty, where a test is one plain die
    stand_ins: dict[str, Characteristic]  # for characteristics that fighters don't have under these rules
    bruise_percent: Percent  # of HP, for a door that holds
    salvage_percent: Percent
    mend_percent: Amount  # of a piece's price, to mend it from nothing
    sell_percent: Percent
    reforge_percent: Amount
    hire_percent: Amount
    spell_percent: Amount
    most_companions: Small
    most_bandages: Small
    stock: Small
    makeshift: str  # the weapon that anybody can come by
    detour_percent: Percent  # of gold, lost in getting round a boss
    vigour: dict[str, Count]  # by difficulty, a percentage of foes' HP
    pay: dict[str, Count]  # by difficulty, a percentage of contracts
    keepsake: str = ""  # gear that evens out the ready-made heroes on the Road
    keepsake_for: tuple[str, ...] = ()  # those who set out with it
    market_percent: Count = 100  # of a ware's price
    sutler: bool = False  # one waits after each boss
    pedlar_percent: Amount = 0  # of the market's prices, at camps and events; 0: there is no pedlar
    kit_price: Amount = 0  # 0: there are no mending kits, and no spare coat
    kit_percent: Percent = 0  # of one piece, that a kit mends
    most_kits: Small = 0
    camp_mend_percent: Percent = 0  # of every piece, for a night without sleep
    trap_percent: Percent = 0  # of HP, for a chest that holds; 0: its contents are ruined instead
    treasure_percent: Percent = 0  # of chests
    notice_by_day: Count = 3  # how far foes who are awake see the party
    notice_by_night: Count = 2
    earshot: Small = 0  # how far forcing is heard
    sneak_asleep: Count = 7  # the difficulty of taking a standard or a captive unheard
    sneak_awake: Count = 10
    hardening: tuple[Trait, ...] = ()  # what every foe has in the second third of the Road, and in the last
    hardened_on: tuple[str, ...] = ()  # the difficulties that have it
    boss_vigour: tuple[Count, ...] = (100, 100, 100)  # by third, a percentage of the HP of a boss and their men
    surprise: str = ""  # the effect on foes who are struck first


class Region(Entry, frozen=True, kw_only=True):
    """A land. Where two have the same `third`, the player chooses between them by their `about`."""

    third: Third = 0  # of the Road, from 1; 0 goes by its place in the file
    boss: str = ""  # an encounter, only for a third that has no bosses of its own
    vigour: Count = 100  # a percentage of its foes' HP, and not of the bosses of its third
    towns: tuple[Words, ...]
    wares: tuple[str, ...]  # catalogue ids of any kind, with a price: sold in towns, and found in chests
    treasures: tuple[str, ...] = ()  # what only its chests and events give, priced or not: mostly relics
    hirelings: tuple[str, ...]
    chest_gold: Amount
    chest_difficulty: Annotated[int, Meta(ge=1, le=36)]


class Prize(Value, frozen=True, kw_only=True):
    item: str  # a weapon, gear or a supply; one that these rules lack is left out
    suits: Calling = ""


class Encounter(Entry, frozen=True, kw_only=True):
    """A contract, an event's ambush or a boss. Its `price` is what it pays. A run meets three contracts in a land."""

    region: str = ""  # a contract's land
    third: Third = 0  # a boss's; one of those with the same third is drawn for a run, whichever land is chosen
    place: Literal["site", "hard", "boss", "ambush"] = "site"
    ground: Ground
    foes: tuple[str, ...]  # a boss or a runner first; if these rules lack one of them, the encounter is left out
    vigour: Count = 100  # a percentage of its foes' HP, on top of the land's
    first: bool = False  # gentle enough to open its land, before any town
    waits: Waiting = "alert"  # leave bosses, ambushes and a `hold` alert, and few others
    goal: Goal = "kill"
    rounds: Small = 0  # for a `hold`
    captive: str = ""  # for a `rescue`: a fighter
    remember: str = ""  # a memory that keeping the contract leaves
    # Drawn ground, in place of the generated: equal rows of a scene's tiles, at most 29 by 15, with an exit `>`.
    # `@` is where the party comes in, `1` to `9` are `foes` in order, `&` is a chest, and `*` is the post: the
    # `fixture`, the door to hold, the captive, the runner's way out or the standard. Each stands on floor.
    arena: tuple[str, ...] = ()
    omen: Words = {}  # a boss's rumour: the threat, and never the orders that beat it
    # A boss's rule is any of the next three. Each trait is an id, or a table with a `name`, a `label` and an `about`.
    bends: dict[str, str] = {}  # house rules of this one fight, as KEY = "VALUE"; they bind both sides
    on_party: Trait | None = None  # the party has it for this fight, and the boss's own men don't
    on_foes: Trait | None = None  # every foe has it
    # Something at the post to use, such as a cannon or a bell: a trait that is lent to the hero. Its abilities
    # should have `if = "at_post"`, which holds on the post or next to it, and `uses` or a `cooldown`.
    fixture: Trait | None = None
    prize: str = ""  # given outright, if there are no `prizes`
    prizes: tuple[Prize, ...] = ()  # three are offered, one of which suits the hero, and one is taken


class Outcome(Value, frozen=True, kw_only=True):
    """Healing and mending are for the whole party; harm falls on whoever tried."""

    text: Words = {}
    gold: Shift = 0
    hp: Annotated[int, Meta(ge=-100, le=100)] = 0  # a percentage of the whole
    deadly: bool = False  # or else the loss leaves 1 HP
    injury: bool = False
    cure: bool = False
    armour: Annotated[int, Meta(ge=-100, le=100)] = 0  # a percentage of each piece, mended or lost
    bandages: Shift = 0
    kits: Small = 0  # mending kits; bandages where armour doesn't wear
    item: str = ""  # an id, "ware" for one of the land's wares, or "treasure" for one of its treasures
    deed: str = ""
    companion: str = ""
    fight: str = ""  # an encounter
    hours: Small = 0
    remember: str = ""  # a memory: any word, which the run keeps for `needs` and `without`


class Option(Value, frozen=True, kw_only=True):
    label: Words
    price: Amount = 0
    test: Characteristic | None = None
    difficulty: Annotated[int, Meta(ge=1, le=36)] = 1
    fate: bool = False  # settled by the one fate roll
    mage: bool = False  # only for a party that has one
    needs: str = ""  # only for a run with this memory
    without: str = ""  # only for a run without it
    then: Outcome
    otherwise: Outcome = Outcome()


class RoadEvent(Entry, frozen=True, kw_only=True):
    regions: tuple[str, ...] = ()  # lands; none means anywhere
    needs: str = ""  # a memory: it is never drawn, but takes the place of the next event on the way in one of its lands
    options: tuple[Option, ...]

    def happens_in(self, land: Region) -> bool:
        return not self.regions or land.name in self.regions


class Gift(Feature, frozen=True, kw_only=True):
    """What stays with the hero for the run: `when`, `abilities`, `immune` and a `bonus`, as on a trait.

    A referee can award these too, so the effects and abilities that they name by id belong in the catalogue.
    """

    bonus: Bonus = NO_BONUS

    @property
    def trait(self) -> Trait:
        keys = ("name", "label", "about", "gender", "bonus", "when", "abilities", "immune")
        return Trait(**{key: getattr(self, key) for key in keys})


class Improvement(Gift, frozen=True, kw_only=True):
    """`[improvement.ID]`. Its rules are put into words from the data, so its `about` is only flavour."""

    suits: Calling = ""  # it is offered to nobody else
    build: str = ""  # any word; a deed's second offer carries on the build that the hero has most of


class Deed(Gift, frozen=True, kw_only=True):
    """One with `offers` gives a choice of two of them; its own `bonus` is then only for a referee to award."""

    feat: Feat | None = None  # None: only an event gives it
    count: Count = 1  # over the whole run; a won run earns about ten deeds, the first by its second fight
    scar: bool = False
    offers: tuple[str, ...] = ()  # improvements, of which each rule set must have two or more; deeds may share one


class Rank(Entry, frozen=True, kw_only=True):
    """One more rule against the hero. A rank has the rules of all before it."""

    ways: dict[str, Amount] = {}  # numbers of the road that it changes
    on_foes: Trait | None = None
    on_bosses: Trait | None = None


class Lore(Value, frozen=True):
    ways: Ways
    regions: tuple[Region, ...]
    encounters: dict[str, Encounter]
    events: dict[str, RoadEvent]
    deeds: dict[str, Deed]
    improvements: dict[str, Improvement] = {}
    ranks: tuple[Rank, ...] = ()

    def lands(self, third: int) -> list[Region]:
        """`third` counts from 0, as a run does."""
        return [land for place, land in enumerate(self.regions, 1) if (land.third or place) == third + 1]

    def bosses(self, third: int) -> list[str]:
        own = [name for name, one in self.encounters.items() if one.place == "boss" and one.third == third + 1]
        return own or [land.boss for land in self.lands(third)]

    @property
    def thirds(self) -> int:
        return max(land.third or place for place, land in enumerate(self.regions, 1))
