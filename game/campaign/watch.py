"""Foes who haven't noticed the party: what they see, where they pace, and what they hear."""

from msgspec import structs

from game.campaign.journey import Journey
from game.campaign.run import Site
from game.core.field import distance, field_of
from game.model.values import Cell


def _places(site: Site, paces: int) -> list[Cell]:
    if site.waits == "rounds":
        return [beat[paces % len(beat)] for beat in site.beats]
    return [foe.at for foe in site.foes if foe.at]


def reach(journey: Journey) -> int:
    ways = journey.ways
    return 1 if journey.site.waits == "asleep" else ways.notice_by_night if journey.run.night else ways.notice_by_day


def watched(journey: Journey, ahead: int = 0) -> set[Cell]:
    """The cells in which the party would be noticed, so many paces from now."""
    site = journey.site
    if site.waits == "alert":
        return set()
    field = field_of(site.rows, 1)
    return {cell for at in _places(site, site.paces + ahead) for cell in field.visible_from(at, reach(journey))}


def pace(site: Site) -> None:
    """Those on their rounds take a step for each of the party's, unless somebody is in the way."""
    if site.waits != "rounds" or not site.foes:
        return
    places = _places(site, site.paces + 1)
    if site.at not in places:
        site.paces += 1
        site.foes = [structs.replace(foe, at=at) for foe, at in zip(site.foes, places, strict=True)]


def in_earshot(journey: Journey) -> bool:
    site = journey.site
    return any(foe.at and distance(foe.at, site.at) <= journey.ways.earshot for foe in site.foes)
