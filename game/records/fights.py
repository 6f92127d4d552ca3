"""A match as JSON. It holds the rules and specs that it uses, so that no later change of content can touch it."""

from typing import TYPE_CHECKING, Union

from msgspec import Struct, structs

from game.components.base import Component
from game.components.combatant import Combatant
from game.components.gear import Item
from game.core.battle import Snapshot
from game.core.view import Entities
from game.model.events import Event, Faces
from game.model.orders import Orders
from game.model.scene import Scene
from game.records.match import Match, Round
from game.rulesets import resume

if TYPE_CHECKING:
    AnyComponent = Component
    AnyEvent = Event
else:
    # A new component or event joins the format by being defined; its class name is its tag.
    AnyComponent = Union[tuple(Component.__subclasses__())]  # noqa: UP007
    AnyEvent = Union[tuple(Event.__subclasses__())]  # noqa: UP007

Position = tuple[tuple[AnyComponent, ...], ...]  # each entity's components, less its spec if that is the same as now


class StoredRound(Struct, omit_defaults=True, forbid_unknown_fields=True):
    start: Position = ()
    before_rulings: Position = ()
    rulings: list[AnyEvent] = []
    dice: dict[int, Faces] = {}
    commits: list[tuple[int, Orders]] = []
    events: list[AnyEvent] = []
    check: str = ""
    remarks: list[AnyEvent] = []


class StoredFight(Struct, omit_defaults=True, forbid_unknown_fields=True):
    scene: Scene
    seed: int
    specs: list[Combatant | Item]  # of the entities after the first, in order
    now: Position
    rounds: list[StoredRound]
    coming: StoredRound
    leaders: dict[str, str] = {}


def pack(match: Match) -> StoredFight:
    def bare(entities: Entities) -> Position:
        return tuple(row[1:] if index and row[0] == now[index][0] else row for index, row in enumerate(entities))

    def stored(r: Round) -> StoredRound:
        positions = bare(r.start), bare(r.before_rulings)
        return StoredRound(*positions, r.rulings, r.dice, r.commits, r.events, r.check, r.remarks)

    now = match.battle.snapshot().entities
    specs = [spec for row in now if isinstance(spec := row[0], Combatant | Item)]
    scene = structs.replace(match.scene, rounds=(), expect={})
    return StoredFight(
        scene, match.seed, specs, bare(now), [*map(stored, match.rounds)], stored(match.coming), match.leaders
    )


def unpack(fight: StoredFight) -> Match:
    def whole(position: Position) -> Entities:
        return tuple(
            row if index == 0 or (row and type(row[0]) in (Combatant, Item)) else (fight.specs[index - 1], *row)
            for index, row in enumerate(position)
        )

    def round_(r: StoredRound) -> Round:
        positions = whole(r.start), whole(r.before_rulings)
        return Round(*positions, r.rulings, r.dice, r.commits, r.events, r.check, r.remarks)

    battle = resume(Snapshot(fight.scene.rules, whole(fight.now)))
    match = Match(fight.scene, fight.seed, battle, [*map(round_, fight.rounds)], fight.leaders)
    match.coming = round_(fight.coming)
    return match
