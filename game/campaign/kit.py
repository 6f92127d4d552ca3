"""What the party can do with its gear and its magic whenever no enemy is in sight."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from msgspec import structs

from game.campaign.journey import Choice, Journey
from game.campaign.party import off_field, totals
from game.campaign.run import Goods, Member, Ware
from game.core.figure import Figure
from game.core.table import Rule, Table
from game.model.errors import BadInput
from game.model.fighter import Fighter
from game.model.gear import Trait, Weapon, Worn
from game.model.magic import Spell, Working
from game.model.orders import Cast, Focus, Heal, Order, Use
from game.model.values import CHARACTERISTICS
from game.systems.casting import Casting, Using
from game.systems.healing import Bandaging
from game.systems.psi import Focusing


def with_ware(spec: Fighter, ware: Ware, instead_of: Weapon | None = None) -> Fighter:
    if isinstance(ware, Weapon):
        weapons = list(spec.weapons)
        if instead_of:
            weapons[weapons.index(instead_of)] = ware
        return structs.replace(spec, weapons=tuple(weapons) if instead_of else (*weapons, ware))
    if isinstance(ware, Worn):
        kept = tuple(piece for piece in spec.gear if piece.slot != ware.slot or ware.slot == "relic")
        return structs.replace(spec, gear=(*kept, ware))
    return structs.replace(spec, supplies=(*spec.supplies, ware))


def allowed(journey: Journey, spec: Fighter) -> bool:
    with suppress(BadInput):
        journey.book.check(spec)
        return True
    return False


def replaced_by(member: Member, ware: Ware) -> Worn | None:
    slot = ware.slot if isinstance(ware, Worn) and ware.slot != "relic" else ""
    return next((piece for piece in member.spec.gear if piece.slot == slot), None)


def equip(member: Member, ware: Ware, instead_of: Weapon | None = None) -> None:
    member.spec = with_ware(member.spec, ware, instead_of)
    member.worn.pop(getattr(ware, "slot", ""), None)
    member.change()


def ways_to_carry(journey: Journey, ware: Ware) -> Iterator[tuple[int, Weapon | Worn | None]]:
    """Who could take it, and what they would give up for it."""
    needs_hands = isinstance(ware, Weapon) or (isinstance(ware, Worn) and ware.slot != "relic")
    for who, member in enumerate(journey.run.party):
        if needs_hands and who and any(weapon.style == "bite" for weapon in member.spec.weapons):
            continue  # a dog
        if allowed(journey, with_ware(member.spec, ware)):
            yield who, replaced_by(member, ware)
        if isinstance(ware, Weapon):
            distinct = [w for index, w in enumerate(member.spec.weapons) if w not in member.spec.weapons[:index]]
            yield from (
                (who, old) for old in distinct if old != ware and allowed(journey, with_ware(member.spec, ware, old))
            )


def find(journey: Journey, ware: Ware) -> None:
    journey.run.found.append(Goods.of(ware))


def found_choices(journey: Journey) -> list[Choice]:
    run = journey.run
    ware = run.found[0].ware

    def take(who: int, old: Weapon | Worn | None) -> None:
        equip(run.party[who], run.found.pop(0).ware, old if isinstance(old, Weapon) else None)
        journey.tell("taken", "good", who=run.party[who].spec, item=ware)

    ways = list(ways_to_carry(journey, ware))
    takes = [
        Choice("swap" if old else "take", partial(take, who, old), who, ware, details={"old": old} if old else {})
        for who, old in ways
    ]
    leave = Choice("pass", lambda: run.found.pop(0), subject=ware)
    # The likelier answer comes first.
    lost = ways[0][1] if ways else None
    poorer = ware.price and lost and (lost.price > ware.price or not lost.price or lost.upgrades)
    return [leave, *takes] if poorer else [*takes, leave]


def see_to_spares(journey: Journey) -> None:
    """Nobody walks into a fight one fumble away from half an hour of punching."""
    weapon, house = journey.ware(journey.ways.makeshift), journey.book.rules.house
    for member in journey.run.party:
        weapons = member.spec.weapons
        at_risk = house.fumbles and len(weapons) == 1 and not weapons[0].sturdy and house.free_weapons > 1
        if weapon and (at_risk or not weapons) and allowed(journey, with_ware(member.spec, weapon)):
            equip(member, weapon)
            journey.tell("makeshift", "quiet", who=member.spec, item=weapon)


def _carry_out(journey: Journey, rule: Rule, who: int, order: type[Order], name: str = "", target: int = 0) -> None:
    def work(table: Table, us: list[Figure]) -> None:
        aimed = us[target].id
        given = Focus() if order is Focus else Heal(aimed) if order is Heal else order(name, aimed)  # type: ignore[call-arg,arg-type]
        table.acts = {order: [(us[who], given, ())]}
        rule.process(table)

    off_field(journey, work)


def _helps_tests(working: Working) -> bool:
    return any(getattr(working.bonus, name) > 0 for name in CHARACTERISTICS)


def _needs(member: Member, working: Working) -> bool:
    return bool(
        (working.heal and member.hp < member.max_hp)
        or ("injury" in working.cure and member.injured)
        or (working.psi > 0 and member.known)
        or (_helps_tests(working) and all(boon.name != working.name for boon in member.boons))
    )


def _work(journey: Journey, who: int, working: Working, target: int) -> None:
    rule, order = (Casting(), Cast) if isinstance(working, Spell) else (Using(), Use)
    _carry_out(journey, rule, who, order, working.name, target)
    if _helps_tests(working):
        journey.run.party[target].boons += (Trait(name=working.name, label=working.label, bonus=working.bonus),)


def _focus(journey: Journey, who: int) -> None:
    journey.run.party[who].focused = True
    _carry_out(journey, Focusing(), who, Focus)


def _care(journey: Journey, who: int, member: Member) -> Iterator[Choice]:
    party, spec = journey.run.party, member.spec
    if member.known and not member.focused and totals(journey, member).sorcery > 0:
        yield Choice("focus", partial(_focus, journey, who), who)
    at_hand: list[Working] = [
        *{s.name: s for s in spec.supplies}.values(),
        *(s for s in spec.spells if s.cost <= member.psi),
    ]
    dressings_heal = journey.book.rules.house.heal_die or totals(journey, member).healing > 0
    for target, patient in enumerate(party):
        details: dict[str, object] = {"target": patient.spec, "patient": target}
        if spec.bandages and dressings_heal and patient.hp < patient.max_hp:
            yield Choice(
                "bandage", partial(_carry_out, journey, Bandaging(), who, Heal, "", target), who, details=details
            )
        for working in at_hand:
            within_reach = working.target == "ally" or (working.target == "self" and target == who)
            if within_reach and _needs(patient, working):
                yield Choice("use", partial(_work, journey, who, working, target), who, working, details=details)


def _arms(journey: Journey, who: int, member: Member) -> Iterator[Choice]:
    weapons, prepared = member.spec.weapons, member.spec.spells
    house = journey.house_here
    weightless = max(1, house.free_weapons) if house.load_penalty else 2
    for index, weapon in enumerate(weapons):
        others = weapons[:index] + weapons[index + 1 :]
        if index:
            yield Choice("wield", partial(member.change, weapons=(weapon, *others)), who, weapon)
        if len(weapons) > weightless:
            yield Choice("drop", partial(member.change, weapons=others), who, weapon)
    for spell in (spell for spell in member.known if spell not in prepared):
        for old in prepared:
            spells = tuple(spell if one is old else one for one in prepared)
            yield Choice("prepare", partial(member.change, spells=spells), who, spell, details={"old": old})


def kit_choices(journey: Journey) -> list[Choice]:
    party = list(enumerate(journey.run.party))
    return [choice for part in (_care, _arms) for who, member in party for choice in part(journey, who, member)]
