"""The party on a field, in a fight or out of one: the same systems roll for it either way."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec import structs

from game.campaign.journey import Journey
from game.campaign.run import MOST_HP, Member
from game.components.effects import AILMENTS
from game.core.field import distance
from game.core.figure import Figure
from game.core.sheet import Sheet
from game.core.table import Table
from game.model.fighter import Fighter
from game.model.gear import Trait, Worn
from game.model.naming import by_label, with_free_name
from game.model.scene import FLOOR, Scene
from game.model.values import NO_BONUS, Bonus, Cell, plain_id
from game.questions.hands import fits
from game.questions.totals import totals_of
from game.rulesets import begin
from game.systems.muster import full_health, worn_pieces

T = TypeVar("T")
SIDE = "blue"
_HUDDLE = ((0, 0), (1, 0), (0, 1), (1, 1), (2, 0), (2, 1))


def _spelt_out(spec: Fighter, universal: Sequence[Trait]) -> Fighter:
    """A bare `body` would come back whole in every fight, and a written `max_hp` would ignore deeds and gear."""
    gear = tuple(structs.replace(piece, durability=max(left, piece.durability)) for piece, left in worn_pieces(spec))
    plain = structs.replace(spec, gear=gear, body=None, helmet=None, shield=None, max_hp=0)
    hp = plain.hp + full_health(spec, universal) - full_health(plain)
    return structs.replace(plain, hp=min(MOST_HP, max(1, hp)))


def recruit(spec: Fighter, party: Sequence[Member] = (), universal: Sequence[Trait] = ()) -> Member:
    named = by_label(spec) if spec.name == plain_id(spec.kind) else spec
    named = with_free_name(_spelt_out(named, universal), [member.spec.name for member in party])
    member = Member(structs.replace(named, temperament=None, ai="", fate=False, psi=0), 1, known=spec.spells)
    member.hp = member.max_hp
    member.worn = {piece.slot: left for piece, left in worn_pieces(spec) if left < piece.durability}
    return member


def fielded(member: Member, at: Cell, fate: bool = False, boons: bool = False) -> Fighter:
    """As they are today."""
    spec = member.spec
    gear = tuple(
        structs.replace(piece, durability=member.left_of(piece)) if piece.slot == "shield" else piece
        for piece in spec.gear
    )
    worn = {slot: left for slot, left in member.worn.items() if slot != "shield"}
    # An author's own effect is part of who they are, and comes back in every fight; an ailment is left behind.
    effects = (*(name for name in spec.effects if name not in AILMENTS), *["injury"] * member.injured)
    return structs.replace(
        spec, side=SIDE, at=at, hp=max(1, member.hp), max_hp=member.max_hp, gear=gear, psi=member.psi, fate=fate,
        effects=effects, traits=spec.traits + member.boons * boons, **worn,
    )  # fmt: skip


def totals(journey: Journey, member: Member) -> Bonus:
    """For a test, with whatever boons they have."""
    spec, weapon = member.spec, next(iter(member.spec.weapons), None)
    worn = [piece for piece in spec.gear if piece.slot != "shield" or fits(piece, weapon, False)]
    boons = sum((boon.bonus for boon in member.boons), NO_BONUS)
    return totals_of(journey.book.rules, spec, weapon, worn, member.injured, boons)


def take_stock(member: Member, sheet: Sheet) -> None:
    """What a fight, or a roll by the roadside, has left of them."""
    spec, weapons, lost = member.spec, sheet.weapons, list(member.spec.weapons)
    weapons += [weapon for weapon, at in sheet.dropped if distance(at, sheet.at) > 1]  # picked up afterwards
    if sheet.dropped:
        weapons.sort(key=spec.weapons.index)
    for weapon in weapons:
        lost.remove(weapon)
    member.shards += tuple(weapon for weapon in lost if weapon.quality != "common")
    pieces = {item.spec.name: item for item in sheet.items if isinstance(item.spec, Worn)}
    gear = tuple(piece for piece in spec.gear if piece.name in pieces)
    member.worn = {p.slot: pieces[p.name].left for p in gear if pieces[p.name].left < p.durability}
    supplies = tuple(next(s for s in spec.supplies if s.name == name) for name in sheet.supplies)
    member.hp, member.psi, member.injured = sheet.hp, sheet.psi, "injury" in sheet.effects
    member.change(weapons=tuple(weapons), gear=gear, supplies=supplies, bandages=sheet.bandages)


def off_field(journey: Journey, work: Callable[[Table, list[Figure]], T]) -> T:
    """Runs a rule on the party, standing together on a scrap of ground, and keeps what comes of it."""
    party, results = journey.run.party, list[T]()
    fighters = tuple(fielded(member, at, boons=True) for member, at in zip(party, _HUDDLE, strict=False))
    scene = Scene(rules=journey.book.rules_for(fighters), map=(FLOOR * 3,) * 2, fighters=fighters)

    def on_table(table: Table) -> None:
        by_name = {figure.spec.name: figure for figure in table.standing}
        results.append(work(table, [by_name[fighter.name] for fighter in fighters]))

    with begin(scene, journey.roll(2**31)) as battle:
        events = battle.apply(on_table)
        view = battle.view()
    journey.narrate(events, view)
    sheets = {sheet.name: sheet for sheet in view.fighters.values()}
    for member in party:
        take_stock(member, sheets[member.spec.name])
        member.hp = max(1, member.hp)  # away from a fight there is time to stop short of death
    return results[0]
