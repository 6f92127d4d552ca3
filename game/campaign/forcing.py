"""Chests and barred doors, and the noise that they make."""

from collections.abc import Iterator
from functools import partial

from game.campaign import deeds, kit, walking
from game.campaign.checks import scaled, ways_to_try
from game.campaign.journey import Choice, Journey
from game.campaign.run import Member, Ware
from game.core.field import distance
from game.model.gear import Weapon
from game.model.values import Cell


def _share_of(member: Member, percent: int) -> int:
    return max(1, member.max_hp * percent // 100)


def _hurt(journey: Journey, who: int, percent: int, key: str) -> None:
    member = journey.run.party[who]
    lost = min(member.hp - 1, _share_of(member, percent))
    member.hp -= lost
    journey.tell(key, "harm", who=member.spec, n=lost)


def _force_door(journey: Journey, door: Cell, who: int, passed: bool) -> None:
    if passed:
        walking.open_door(journey, door)
        deeds.credit(journey, {"door_forced": int(who == 0)})
    else:
        _hurt(journey, who, journey.ways.bruise_percent, "bruised")
    walking.make_noise(journey)


def _plain_find(journey: Journey) -> Ware | None:
    """None is gold, which also stands in for a weapon that the hero has outgrown."""
    ware = journey.any_ware() if journey.roll(2) == 1 else None
    own = journey.run.hero.spec.weapons
    outgrown = isinstance(ware, Weapon) and any(one.quality == "legendary" or one.price >= ware.price for one in own)
    return None if outgrown else ware


def _force_chest(journey: Journey, chest: Cell, who: int, passed: bool) -> None:
    ways, region = journey.ways, journey.region
    if not passed and ways.trap_percent:
        _hurt(journey, who, ways.trap_percent, "trapped")
        walking.make_noise(journey)
        return
    journey.site.chests.remove(chest)
    if not passed:
        journey.tell("chest-ruined", "harm")
        return
    treasure = ways.treasure_percent and journey.roll(100) <= ways.treasure_percent
    if ware := journey.any_treasure() if treasure else _plain_find(journey):
        journey.tell("chest-item", "good", item=ware)
        kit.find(journey, ware)
    else:
        gold = region.chest_gold // 2 + journey.roll(max(1, region.chest_gold))
        journey.run.gold += gold
        journey.tell("chest-gold", "good", n=gold)
    deeds.credit(journey, {"chest_forced": 1})


def _open_by_spell(journey: Journey, door: Cell, who: int, cost: int) -> None:
    journey.run.party[who].psi -= cost
    walking.open_door(journey, door)
    journey.tell("unbarred", "magic", who=journey.run.party[who].spec)
    walking.look_about(journey)


def _chest_tries(journey: Journey, chest: Cell) -> Iterator[Choice]:
    difficulty, trap = scaled(journey, journey.region.chest_difficulty), journey.ways.trap_percent
    for choice in ways_to_try(journey, "force_chest", "strength", difficulty, partial(_force_chest, journey, chest)):
        member = journey.run.party[choice.who]
        choice.details["trap"] = _share_of(member, trap) if trap else 0
        if trap and member.hp <= _share_of(member, trap):  # or the last HP would buy tries without end
            choice.chance = 0
        yield choice


def choices(journey: Journey) -> Iterator[Choice]:
    site, house = journey.site, journey.book.rules.house
    for chest in sorted(site.seen.intersection(site.chests), key=lambda at: (distance(at, site.at), at)):
        if distance(chest, site.at) <= 1:
            yield from _chest_tries(journey, chest)
        elif walking.can_reach(journey, chest):
            yield Choice("to_chest", partial(walking.walk_to, journey, chest), details={"n": distance(chest, site.at)})
    for door in (door for door in walking.barred(site) if door in site.seen):
        if distance(door, site.at) > 1:
            if walking.can_reach(journey, door):
                yield Choice("to_door", partial(walking.walk_to, journey, door))
            continue
        force = partial(_force_door, journey, door)
        yield from ways_to_try(journey, "force_door", "athletics", house.barred_door, force)
        for who, member in enumerate(journey.run.party):
            for spell in (spell for spell in member.spec.spells if spell.opens and spell.cost <= member.psi):
                yield Choice("unbar", partial(_open_by_spell, journey, door, who, spell.cost), who, spell, chance=1.0)
