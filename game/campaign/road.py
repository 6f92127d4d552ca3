"""The road: laying it out from the seed, and going along it."""

from collections.abc import Iterator
from functools import partial
from random import Random

from game.campaign import exploring, town, wayside
from game.campaign.journey import Choice, Journey
from game.campaign.lore import Lore, Place, Region
from game.campaign.run import Stop
from game.core.dice import derive

LANES = 3


def lay_out(lore: Lore, seed: int) -> list[list[list[Stop]]]:
    luck, used = Random(derive(seed, "road")), set[str]()

    def draw(among: list[str]) -> str:
        """Nothing comes twice while anything fresh is left."""
        chosen = luck.choice([name for name in among if name not in used] or among)
        used.add(chosen)
        return chosen

    def subject(region: Region, place: Place, first: bool) -> str:
        if place in ("site", "hard"):
            here = [one for one in lore.encounters.values() if (one.region, one.place) == (region.name, place)]
            return draw([one.name for one in [one for one in here if one.first and first] or here])
        if place == "event":
            return draw(
                [name for name, event in lore.events.items() if region.name in (event.regions or [region.name])]
            )
        if place == "town":
            return draw([f"{region.name} {number}" for number in range(len(region.towns))])
        return region.boss if place == "boss" else ""

    def leg(region: Region, places: tuple[Place, ...], first: bool) -> list[Stop]:
        lanes = luck.sample(range(LANES), len(places)) if len(places) > 1 else [LANES // 2]
        stops = (
            Stop(p, lane, luck.choice(lore.ways.leg_minutes), subject(region, p, first))
            for p, lane in zip(places, lanes, strict=True)
        )
        return sorted(stops, key=lambda stop: stop.lane)

    return [
        [leg(region, places, number == 0) for number, places in enumerate(lore.ways.legs)] for region in lore.regions
    ]


def joined(lane: int, stop: Stop) -> bool:
    return abs(stop.lane - lane) <= 1


def leave(journey: Journey) -> None:
    run = journey.run
    run.stage, run.site, run.town = "road", None, None


def cross_border(journey: Journey) -> None:
    """Once a region's last leg is behind."""
    run = journey.run
    if run.stage == "road" and len(run.lanes) == len(run.road[run.region]):
        wayside.rest(journey)  # every region opens with a fight, which mustn't fall on a boss's wounds alone
        run.region, run.lanes = run.region + 1, []
        announce_region(journey)


def announce_region(journey: Journey) -> None:
    journey.recount(journey.region.label, "heading", lasting=True)
    journey.recount(journey.region.about)


def _travel(journey: Journey, stop: Stop) -> None:
    run = journey.run
    run.lanes.append(stop.lane)
    run.minutes += stop.minutes
    for member in run.party:
        member.psi, member.focused, member.boons = 0, False, ()
    match stop.place:
        case "town":
            town.arrive(journey)
        case "camp":
            run.stage, run.rested = "camp", False
        case "event":
            run.stage = "event"
        case _:
            exploring.enter(journey, journey.lore.encounters[stop.subject])


def road_choices(journey: Journey) -> Iterator[Choice]:
    run = journey.run
    for stop in run.road[run.region][len(run.lanes)]:
        if not run.lanes or joined(run.lanes[-1], stop):
            yield Choice("travel", partial(_travel, journey, stop), stop=stop)
