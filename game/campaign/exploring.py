"""Walking a site until an enemy is seen, and looking for what is worth forcing."""

from collections.abc import Iterator
from functools import partial

from game.campaign import fights, kit
from game.campaign.checks import scaled, ways_to_try
from game.campaign.journey import Choice, Journey
from game.campaign.lore import Encounter
from game.campaign.run import Site
from game.campaign.sites import for_walking, make_site
from game.core.field import Field, distance, field_of
from game.core.paths import FAR, route, slope_to
from game.model.errors import BadInput
from game.model.scene import BARRED_DOOR, DOOR, OPEN_DOOR
from game.model.values import Cell


def _site(journey: Journey) -> Site:
    assert journey.run.site is not None
    return journey.run.site


def ground(journey: Journey) -> Field:
    return field_of(_site(journey).rows, journey.book.rules.house.water_steps)


def in_sight(journey: Journey) -> set[Cell]:
    radius = journey.ways.sight_by_night if journey.run.night else journey.ways.sight_by_day
    return ground(journey).visible_from(_site(journey).at, radius)


def enter(journey: Journey, encounter: Encounter) -> None:
    journey.run.site, journey.run.stage = make_site(journey, encounter), "site"
    journey.recount(encounter.about)
    kit.see_to_spares(journey)
    look_about(journey)


def look_about(journey: Journey) -> bool:
    """True if there is something new to stop for."""
    site, sight = _site(journey), in_sight(journey)
    new, site.seen = sight - site.seen, site.seen | sight
    if any(foe.at in sight for foe in site.foes):
        fights.begin_fight(journey)
        return True
    sighted = [kind for kind, cells in (("chest", site.chests), ("door", _barred(site))) if new.intersection(cells)]
    for kind in sighted:
        journey.tell(f"sighted-{kind}", "heading")
    return bool(sighted)


def _barred(site: Site) -> list[Cell]:
    rows = ((y, row) for y, row in enumerate(site.rows) if BARRED_DOOR in row)
    return [(x, y) for y, row in rows for x, tile in enumerate(row) if tile == BARRED_DOOR]


def _open(journey: Journey, door: Cell) -> None:
    _site(journey).rows = ground(journey).with_tile([door], OPEN_DOOR).rows


def _follow(journey: Journey, path: list[Cell]) -> bool:
    """False if something stopped the walk."""
    site = _site(journey)
    for x, y in path:
        if site.rows[y][x] == DOOR:
            _open(journey, (x, y))
            if look_about(journey):
                return False
        site.at = (x, y)
        if look_about(journey):
            return False
    return True


def _way_to(site: Site, goal: Cell) -> list[Cell]:
    """Up to a barred door, but not into it."""
    walking = for_walking(site.rows)
    return [cell for cell in route(walking, site.at, goal, ()) if cell in walking.steps]


def walk_to(journey: Journey, goal: Cell) -> None:
    site = _site(journey)
    if goal not in site.seen or not (goal in for_walking(site.rows).steps or goal in _barred(site)):
        raise BadInput("road-no-way")
    _follow(journey, _way_to(site, goal))


def _frontier(site: Site) -> Cell | None:
    walking = for_walking(site.rows)
    slope = slope_to(walking, site.at)
    unseen = [(slope[y][x], (x, y)) for x, y in walking.steps.keys() - site.seen if slope[y][x] < FAR]
    return min(unseen)[1] if unseen else None


def _explore(journey: Journey) -> None:
    site = _site(journey)
    while (goal := _frontier(site)) is not None:
        for cell in _way_to(site, goal):
            if not _follow(journey, [cell]):
                return
            if goal in site.seen:
                break
    if foe := next((foe for foe in site.foes if foe.at), None):
        _follow(journey, _way_to(site, foe.at or site.at))
    else:
        journey.tell("explored", "quiet")


def _force_door(journey: Journey, door: Cell, who: int, passed: bool) -> None:
    run = journey.run
    if passed:
        _open(journey, door)
        fights.credit(journey, {"door_forced": int(who == 0)})
        look_about(journey)
    else:
        member = run.party[who]
        bruise = min(member.hp - 1, max(1, member.max_hp * journey.ways.bruise_percent // 100))
        member.hp -= bruise
        journey.tell("bruised", "harm", who=member.spec, n=bruise)


def _force_chest(journey: Journey, chest: Cell, _: int, passed: bool) -> None:
    _site(journey).chests.remove(chest)
    region = journey.region
    if not passed:
        journey.tell("chest-ruined", "harm")
    elif journey.roll(2) == 1 and (ware := journey.any_ware()):
        journey.tell("chest-item", "good", item=ware)
        kit.find(journey, ware)
    else:
        gold = region.chest_gold // 2 + journey.roll(max(1, region.chest_gold))
        journey.run.gold += gold
        journey.tell("chest-gold", "good", n=gold)


def _open_by_spell(journey: Journey, door: Cell, who: int, cost: int) -> None:
    journey.run.party[who].psi -= cost
    _open(journey, door)
    journey.tell("unbarred", "magic", who=journey.run.party[who].spec)
    look_about(journey)


def site_choices(journey: Journey) -> Iterator[Choice]:
    site, house = _site(journey), journey.book.rules.house
    for chest in (chest for chest in site.chests if chest in site.seen):
        if distance(chest, site.at) <= 1:
            difficulty = scaled(journey, journey.region.chest_difficulty)
            yield from ways_to_try(
                journey, "force_chest", "strength", difficulty, partial(_force_chest, journey, chest)
            )
        elif _way_to(site, chest):
            yield Choice("to_chest", partial(walk_to, journey, chest))
    for door in (door for door in _barred(site) if door in site.seen):
        if distance(door, site.at) > 1:
            yield from [Choice("to_door", partial(walk_to, journey, door))] if _way_to(site, door) else []
            continue
        yield from ways_to_try(
            journey, "force_door", "athletics", house.barred_door, partial(_force_door, journey, door)
        )
        for who, member in enumerate(journey.run.party):
            for spell in (spell for spell in member.spec.spells if spell.opens and spell.cost <= member.psi):
                yield Choice("unbar", partial(_open_by_spell, journey, door, who, spell.cost), who, spell, chance=1.0)
    if site.foes or _frontier(site):
        yield Choice("explore", partial(_explore, journey))
