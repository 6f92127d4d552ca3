"""What a contract is likely to cost, from a few quick fights on open ground with dice of their own."""

from collections.abc import Iterator
from dataclasses import dataclass

from msgspec import structs

from game.ai.seats import fight_out, seat
from game.campaign.fights import hero_in, scene_of
from game.campaign.journey import Journey
from game.campaign.lore import Encounter
from game.campaign.run import Site
from game.campaign.sites import foes_of
from game.core.dice import derive
from game.model.naming import with_free_name
from game.model.scene import FLOOR, WALL
from game.rulesets import begin

FIGHTS = 12
_LEADER = "recruit"  # the veteran would keep the menu waiting
_CAREFUL = 0.6  # of the recruit's losses, that the veteran pays: `tools.benchmark_campaign tolls`
_MOST_ROUNDS = 15
_YARD = (WALL * 11, *[WALL + FLOOR * 9 + WALL] * 7, WALL * 11)


@dataclass(frozen=True)
class Toll:
    """The hero's, over `FIGHTS` fights."""

    hp: int  # lost, on average
    body: int  # armour lost, on average
    coats_lost: int


def known_toll(journey: Journey, encounter: Encounter) -> Toll | None:
    return journey.worked_out.get(("toll", encounter.name))


def rehearse_once(journey: Journey, encounter: Encounter) -> None:
    """One more of the fights, which is as much as fits between two keys."""
    fights = journey.worked_out.setdefault(("rehearsal", encounter.name), _rehearse(journey, encounter))
    journey.worked_out["toll", encounter.name] = next(fights)


def likely_toll(journey: Journey, encounter: Encounter) -> Toll:
    while (toll := known_toll(journey, encounter)) is None:
        rehearse_once(journey, encounter)
    return toll


def _rehearse(journey: Journey, encounter: Encounter) -> Iterator[Toll | None]:
    plain, names, foes = structs.replace(encounter, goal="kill"), [one.spec.name for one in journey.run.party], []
    spots = [(x, y) for x in (6, 7, 8, 9) for y in (4, 3, 5, 2, 6)]
    for foe, at in zip(foes_of(journey, plain), spots, strict=False):
        foes.append(structs.replace(with_free_name(foe, names), at=at, ai="" if foe.ai == "veteran" else foe.ai))
        names.append(foes[-1].name)
    scene = scene_of(journey, plain, Site(plain.name, _YARD, (2, 4), foes, []), encounter.waits != "alert")
    house = structs.replace(scene.rules.house, max_rounds=min(_MOST_ROUNDS, scene.rules.house.max_rounds))
    fighters = tuple(structs.replace(one, fate=False) for one in scene.fighters)
    scene = structs.replace(scene, rules=structs.replace(scene.rules, house=house), fighters=fighters)
    hp = body = coats_lost = 0
    for number in range(FIGHTS):
        seed = derive(journey.run.seed, "rehearsal", encounter.name, number) % 2**48
        with begin(scene, seed) as battle:
            start = battle.view()
            fight_out(battle, seat(start, seed, _LEADER))
            before, after = (view.fighters[hero_in(journey, view)] for view in (start, battle.view()))
        hp, body = hp + max(0, before.hp - after.hp), body + max(0, before.body - after.body)
        coats_lost += before.body > 0 and not after.body
        yield None
    yield Toll(round(_CAREFUL * hp / FIGHTS), round(_CAREFUL * body / FIGHTS), coats_lost)
