"""Walking about a site: what the party sees, and when it is seen."""

from collections.abc import Callable

from game.campaign import fights, watch
from game.campaign.journey import Journey
from game.campaign.run import Site
from game.campaign.sites import for_walking
from game.core.field import Field, distance, field_of
from game.core.paths import route
from game.model.errors import BadInput
from game.model.scene import BARRED_DOOR, DOOR, OPEN_DOOR
from game.model.values import Cell

_LONGEST_WALK = 200  # steps; dodging a sentry could go on for ever


def ground(journey: Journey) -> Field:
    return field_of(journey.site.rows, journey.book.rules.house.water_steps)


def in_sight(journey: Journey) -> set[Cell]:
    if journey.site.facing:
        return set(ground(journey).tiles)
    radius = journey.ways.sight_by_night if journey.run.night else journey.ways.sight_by_day
    return ground(journey).visible_from(journey.site.at, radius)


def barred(site: Site) -> list[Cell]:
    rows = ((y, row) for y, row in enumerate(site.rows) if BARRED_DOOR in row)
    return [(x, y) for y, row in rows for x, tile in enumerate(row) if tile == BARRED_DOOR]


def open_door(journey: Journey, door: Cell) -> None:
    journey.site.rows = ground(journey).with_tile([door], OPEN_DOOR).rows


def look_about(journey: Journey) -> bool:
    """True if there is something new to stop for."""
    site, sight = journey.site, in_sight(journey)
    new, site.seen = sight - site.seen, site.seen | sight
    if site.facing:
        return True
    foes_seen = any(foe.at in sight for foe in site.foes)
    # The first sight of them is always the party's, even round a corner.
    if foes_seen if site.waits == "alert" else site.sighted and site.at in watch.watched(journey):
        raise_alarm(journey)
        return True
    sighted = [kind for kind, cells in (("chest", site.chests), ("door", barred(site))) if new.intersection(cells)]
    if foes_seen and not site.sighted:
        site.sighted = True
        site.seen |= watch.watched(journey) | {cell for beat in site.beats for cell in beat}
        site.seen |= {at for at in (site.post, *(foe.at for foe in site.foes)) if at}
        sighted.append(site.waits)
    for kind in sighted:
        journey.tell(f"sighted-{kind}", "heading")
    return bool(sighted)


def raise_alarm(journey: Journey, key: str = "noticed") -> None:
    if journey.site.waits != "alert" or key != "noticed":
        journey.tell(key, "harm")
    fights.begin_fight(journey)


def make_noise(journey: Journey) -> None:
    site = journey.site
    if watch.in_earshot(journey) and site.waits != "asleep":
        raise_alarm(journey, "heard")
        return
    if watch.in_earshot(journey):
        site.waits = "posted"
        journey.tell("woken", "harm")
    look_about(journey)


def step(journey: Journey, cell: Cell) -> bool:
    """False if something stops the walk. The party's own cell is a moment's wait."""
    site = journey.site
    if site.facing or any(foe.at == cell for foe in site.foes):
        fights.begin_fight(journey, surprise=site.sighted)
        return False
    if site.rows[cell[1]][cell[0]] == DOOR:
        open_door(journey, cell)
        if look_about(journey):
            return False
    site.at = cell
    watch.pace(site)
    return not look_about(journey)


def to_avoid(journey: Journey) -> set[Cell]:
    """What the foes that the party knows of are watching, or will be after one more step."""
    site = journey.site
    if not site.sighted:
        return set()
    return watch.watched(journey) | watch.watched(journey, 1)


def _way_to(journey: Journey, goal: Cell, avoided: set[Cell]) -> list[Cell]:
    """Up to a barred door or a captive, but not into them."""
    site = journey.site
    walking, bound = for_walking(site.rows), {site.captive.at} if site.captive and not site.holding else set()
    way = route(walking, site.at, goal, avoided | {cell for cell in bound if cell})
    return [cell for cell in way if cell in walking.steps and cell not in bound]


def can_reach(journey: Journey, goal: Cell) -> bool:
    """To it or next to it, unseen."""
    avoided = to_avoid(journey)
    way = _way_to(journey, goal, avoided)
    return bool(way) and distance(way[-1], goal) <= 1 and avoided.isdisjoint(way[:-1] or way)


def go_toward(journey: Journey, goal: Cell, until: Callable[[], bool] = lambda: False) -> bool:
    """Round whatever is watched. False if something stopped the walk."""
    for _ in range(_LONGEST_WALK):
        avoided = to_avoid(journey)
        way = _way_to(journey, goal, avoided)
        if not way or until():
            return True
        if way[0] in avoided:
            break
        if not step(journey, way[0]):
            return False
    journey.tell("no-farther", "quiet")
    return False


def walk_to(journey: Journey, goal: Cell) -> None:
    """A single step is taken even where it will be seen; a longer walk stops short."""
    site = journey.site
    if goal not in site.seen or not (goal in for_walking(site.rows).steps or goal in barred(site)):
        raise BadInput("road-no-way")
    if distance(goal, site.at) == 1 and _way_to(journey, goal, set()):
        step(journey, goal)
    else:
        go_toward(journey, goal)
