"""The road: laying it out from the seed, and going along it."""

from collections.abc import Iterator
from functools import partial
from random import Random

from msgspec import structs

from game.campaign import exploring, town, wayside
from game.campaign.journey import Choice, Journey
from game.campaign.lore import Lore, Place, Region
from game.campaign.run import Stop
from game.core.dice import derive

LANES = 3


def lay_out(lore: Lore, seed: int, land: Region, third: int, behind: list[list[list[Stop]]]) -> list[list[Stop]]:
    """A land's legs. The boss is drawn for the third, so the choice of land doesn't change it."""
    luck = Random(derive(seed, "road", land.name))
    used = {stop.subject for legs in behind for leg in legs for stop in leg}

    def draw(among: list[str]) -> str:
        """Nothing comes twice while anything fresh is left."""
        chosen = luck.choice([name for name in among if name not in used] or among)
        used.add(chosen)
        return chosen

    def subject(place: Place, first: bool) -> str:
        if place in ("site", "hard"):
            here = [one for one in lore.encounters.values() if (one.region, one.place) == (land.name, place)]
            return draw([one.name for one in [one for one in here if one.first and first] or here])
        if place == "event":
            return draw([name for name, event in lore.events.items() if event.happens_in(land) and not event.needs])
        if place == "town":
            return draw([f"{land.name} {number}" for number in range(len(land.towns))])
        return Random(derive(seed, "boss", third)).choice(lore.bosses(third)) if place == "boss" else ""

    def leg(places: tuple[Place, ...], first: bool) -> list[Stop]:
        lanes = luck.sample(range(LANES), len(places)) if len(places) > 1 else [LANES // 2]
        stops = (
            Stop(place, lane, luck.choice(lore.ways.leg_minutes), subject(place, first))
            for place, lane in zip(places, lanes, strict=True)
        )
        return sorted(stops, key=lambda stop: stop.lane)

    return [leg(places, number == 0) for number, places in enumerate(lore.ways.legs)]


def joined(lane: int, stop: Stop) -> bool:
    return abs(stop.lane - lane) <= 1


def leave(journey: Journey) -> None:
    run = journey.run
    in_camp = run.town is not None and run.town.trader == "pedlar" and run.stop.place == "camp"
    run.stage, run.site, run.town = "camp" if in_camp else "road", None, None


def cross_border(journey: Journey) -> None:
    """Once a region's last leg is behind."""
    run = journey.run
    if run.stage != "road" or run.asked or len(run.lanes) < len(run.road[run.region]):
        return
    if not run.provisioned:
        run.provisioned = True
        wayside.rest(journey)  # every region opens with a fight, which mustn't fall on a boss's wounds alone
        if journey.ways.sutler:
            town.meet_sutler(journey)
            return
    lands = journey.lore.lands(run.region + 1)
    if len(lands) > 1:
        run.stage = "fork"
    else:
        enter_land(journey, lands[0], run.region + 1)


def fork_choices(journey: Journey) -> list[Choice]:
    third = journey.run.region + 1
    return [Choice("land", partial(enter_land, journey, one, third), subject=one) for one in journey.lore.lands(third)]


def recall(journey: Journey) -> None:
    """An event that a memory has made due takes the place of one on the next leg."""
    run, events = journey.run, journey.lore.events
    if run.stage != "road" or len(run.lanes) == len(run.road[run.region]):
        return
    leg = run.road[run.region][len(run.lanes)]
    ahead = [stop for stop in leg if stop.place == "event" and (not run.lanes or joined(run.lanes[-1], stop))]
    due = [
        name
        for name, event in events.items()
        if event.needs in run.memories and name not in run.happened and event.happens_in(journey.region)
    ]
    if due and ahead and not any(events[stop.subject].needs for stop in ahead):
        leg[leg.index(ahead[0])] = structs.replace(ahead[0], subject=due[0])


def enter_land(journey: Journey, land: Region, third: int) -> None:
    run = journey.run
    run.stage, run.region, run.lanes, run.provisioned = "road", third, [], False
    run.lands.append(land.name)
    if len(run.road) <= third:  # an older save has all its road laid out
        run.road.append(lay_out(journey.lore, run.seed, land, third, run.road))
    journey.recount(land.label, "heading", lasting=True)
    journey.recount(land.about)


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
