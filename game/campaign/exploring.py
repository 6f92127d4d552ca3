"""What can be done at a site: finding the enemy, and then striking first, stealing from them or slipping away."""

from collections.abc import Iterator
from functools import partial

from game.campaign import deeds, fights, forcing, kit, payment, walking
from game.campaign.checks import scaled, ways_to_try
from game.campaign.journey import Choice, Journey
from game.campaign.lore import Encounter
from game.campaign.run import Site
from game.campaign.sites import for_walking, make_site
from game.core.field import distance
from game.core.paths import FAR, reachable, slope_to
from game.model.values import Cell


def enter(journey: Journey, encounter: Encounter) -> None:
    journey.run.site, journey.run.stage = make_site(journey, encounter), "site"
    journey.recount(encounter.about)
    kit.see_to_spares(journey)
    walking.look_about(journey)


def _frontier(site: Site) -> Cell | None:
    field = for_walking(site.rows)
    slope = slope_to(field, site.at)
    unseen = [(slope[y][x], (x, y)) for x, y in field.steps.keys() - site.seen if slope[y][x] < FAR]
    return min(unseen)[1] if unseen else None


def _explore(journey: Journey) -> None:
    site = journey.site
    while (goal := _frontier(site)) is not None:
        if not walking.go_toward(journey, goal, lambda: goal in site.seen) or goal not in site.seen:
            return
    if not site.foes:
        journey.tell("explored", "quiet")
    elif walking.go_toward(journey, site.foes[0].at or site.at):
        fights.begin_fight(journey)  # there is nowhere left for them to be


def _closer(journey: Journey) -> Cell | None:
    """The unwatched cell that is the shortest rush from a foe, unless the party is as near already."""
    site, field = journey.site, for_walking(journey.site.rows)
    slopes = [slope_to(field, foe.at) for foe in site.foes if foe.at]
    near = reachable(field, site.at, 30, walking.to_avoid(journey) | {site.post or site.at})
    best = min(near, key=lambda cell: (min(slope[cell[1]][cell[0]] for slope in slopes), near[cell], cell))
    return None if best == site.at else best


def _steal(journey: Journey, _: int, passed: bool) -> None:
    journey.site.holding = True
    journey.tell(f"holding-{journey.encounter.goal}", "good")
    if not passed:
        walking.raise_alarm(journey, "heard")


def _slip_away(journey: Journey, way_in: Cell) -> None:
    run, encounter = journey.run, journey.encounter
    if not walking.go_toward(journey, way_in):
        return
    if journey.site.holding:
        deeds.credit(journey, {"slipped_by": 1})
        payment.collect(journey, encounter, stayed=False)
        run.site, run.stage = None, "road"
    else:
        payment.slink_off(journey, encounter)


def _unseen_choices(journey: Journey) -> Iterator[Choice]:
    site, goal, ways = journey.site, journey.encounter.goal, journey.ways
    way_out = (
        site.way_in if site.way_in and (site.at == site.way_in or walking.can_reach(journey, site.way_in)) else None
    )
    if way_out and site.holding:
        yield Choice("make_off", partial(_slip_away, journey, way_out))
    nearest = min(distance(site.at, foe.at) for foe in site.foes if foe.at)
    yield Choice("strike", partial(fights.begin_fight, journey, surprise=True), details={"n": nearest})
    if cell := _closer(journey):
        yield Choice("creep", partial(walking.go_toward, journey, cell))
    if site.post and goal in ("standard", "rescue") and not site.holding:
        if distance(site.at, site.post) <= 1:
            difficulty = scaled(journey, ways.sneak_asleep if site.waits == "asleep" else ways.sneak_awake)
            yield from ways_to_try(journey, f"steal_{goal}", "athletics", difficulty, partial(_steal, journey))
        elif walking.can_reach(journey, post := site.post):
            yield Choice(f"to_{goal}", partial(walking.go_toward, journey, post, lambda: distance(site.at, post) <= 1))
    if site.waits == "rounds":
        yield Choice("bide", partial(walking.step, journey, site.at))
    if way_out and not site.holding:
        yield Choice("slip_away", partial(_slip_away, journey, way_out))


def site_choices(journey: Journey) -> Iterator[Choice]:
    site = journey.site
    if site.facing:
        yield Choice("begin", partial(fights.begin_fight, journey))
        return
    if site.sighted:
        yield from _unseen_choices(journey)
    yield from forcing.choices(journey)
    if not site.sighted and (site.foes or _frontier(site)):
        yield Choice("explore", partial(_explore, journey))
