"""All that changes during a run, as plain data that a save can hold."""

from typing import Literal

from msgspec import Struct, structs

from game.campaign.lore import Place, Waiting
from game.components.battle import Stream
from game.model.fighter import Fighter
from game.model.gear import Trait, Weapon, Worn
from game.model.magic import Spell, Supply
from game.model.values import Cell, Words
from game.systems.muster import full_health

MOST_HP = 1_000_000  # that a fighter's spec can hold, and so a save
Ware = Weapon | Worn | Supply
Stage = Literal["road", "site", "fight", "event", "camp", "town", "fork", "dying", "over"]
Ending = Literal["", "victory", "death", "retreat"]


class Member(Struct):
    spec: Fighter  # as they would be when rested and mended
    hp: int
    worn: dict[str, int] = {}  # by slot, what is left of a damaged piece
    injured: bool = False
    known: tuple[Spell, ...] = ()
    shards: tuple[Weapon, ...] = ()  # upgraded weapons that broke
    # These last only as long as the stop.
    psi: int = 0
    focused: bool = False
    boons: tuple[Trait, ...] = ()

    @property
    def max_hp(self) -> int:
        return min(MOST_HP, full_health(self.spec))

    @property
    def items(self) -> list[Weapon | Worn]:
        return [*self.spec.weapons, *self.spec.gear]

    def left_of(self, piece: Worn) -> int:
        return self.worn.get(piece.slot, piece.durability)

    def change(self, **changes: object) -> None:
        self.spec = structs.replace(self.spec, **changes)
        self.hp = min(self.hp, self.max_hp)


class Goods(Struct):
    """One ware; a struct of its own, because JSON can't tell the kinds apart in one list."""

    weapon: Weapon | None = None
    worn: Worn | None = None
    supply: Supply | None = None

    @classmethod
    def of(cls, ware: Ware) -> "Goods":
        return cls(ware) if isinstance(ware, Weapon) else cls(worn=ware) if isinstance(ware, Worn) else cls(supply=ware)

    @property
    def ware(self) -> Ware:
        found = self.weapon or self.worn or self.supply
        assert found is not None
        return found


class Stop(Struct, frozen=True):
    place: Place
    lane: int
    minutes: int
    subject: str = ""  # an encounter, an event, or a region and the number of its town


class Site(Struct):
    encounter: str
    rows: tuple[str, ...]
    at: Cell
    foes: list[Fighter]
    chests: list[Cell]
    seen: set[Cell] = set()
    way_in: Cell | None = None
    post: Cell | None = None  # the door to hold, the captive, the runner's way out, the standard or the fixture
    captive: Fighter | None = None
    waits: Waiting = "alert"
    beats: list[list[Cell]] = []  # by foe, the cells that they pace in turn
    paces: int = 0
    sighted: bool = False  # the party has seen the foes, and not been seen
    facing: bool = False  # both sides are drawn up, and the first step begins the fight
    holding: bool = False  # the party has the standard or the captive


class Town(Struct):
    stock: list[Goods]
    hirelings: list[str]
    spells: list[str]
    trader: Literal["", "sutler", "pedlar"] = ""  # by the road, with no town about them


class News(Struct, frozen=True):
    text: Words
    sums: Words = {}
    tone: Literal["heading", "quiet", "plain", "harm", "grave", "good", "magic"] = "plain"


class Run(Struct):
    seed: int
    difficulty: str
    luck: Stream
    party: list[Member]  # the hero first
    gold: int
    fate: bool
    road: list[list[list[Stop]]]  # regions, their legs, and what each leg offers
    region: int = 0  # the third of the Road
    lands: list[str] = []  # as they were chosen
    lanes: list[int] = []  # the way taken through this region
    minutes: int = 6 * 60
    stage: Stage = "road"
    ending: Ending = ""
    epitaph: Words = {}
    site: Site | None = None
    town: Town | None = None
    rested: bool = False
    found: list[Goods] = []
    fights: int = 0
    feats: dict[str, int] = {}
    deeds: list[str] = []
    news: list[News] = []  # what came of the last choice
    journal: list[News] = []
    memories: list[str] = []
    happened: list[str] = []  # events
    rank: int = 0
    bosses_beaten: int = 0
    picks: list[str] = []  # deeds whose improvement is still to be chosen
    improvements: list[str] = []
    prizes: list[Goods] = []  # one of them is to be chosen
    kits: int = 0
    spare: Worn | None = None  # the hero's second coat
    spare_left: int = 0
    provisioned: bool = False  # the night after this land's boss is behind
    met: dict[str, int] = {}  # kinds of foe, with how many of each fell

    @property
    def asked(self) -> bool:
        """Something must be taken or left before anything else is done."""
        return bool(self.picks or self.prizes or self.found) and self.stage not in ("fight", "dying", "over")

    def remember(self, memory: str) -> None:
        self.memories += [memory] if memory and memory not in self.memories else []

    @property
    def hero(self) -> Member:
        return self.party[0]

    @property
    def stop(self) -> Stop:
        return next(stop for stop in self.road[self.region][len(self.lanes) - 1] if stop.lane == self.lanes[-1])

    @property
    def night(self) -> bool:
        return not 6 <= self.minutes // 60 % 24 < 21
