"""A run as a list of decisions: what may be chosen now, and choosing it."""

from functools import partial

from game.campaign import exploring, fights, kit, road, town, wayside
from game.campaign.journey import Choice, Journey
from game.campaign.loading import load_lore, with_bosses
from game.campaign.party import recruit
from game.campaign.run import Run
from game.content.rulebook import Rulebook
from game.core.dice import stream
from game.model.errors import BadInput
from game.model.fighter import Fighter
from game.model.values import Cell


def set_out(book: Rulebook, hero: Fighter, seed: int, difficulty: str = "normal") -> Journey:
    book = with_bosses(book)
    lore = load_lore(book)
    fate = book.has("fighter.fate")
    party = [recruit(hero, universal=book.rules.universal)]
    run = Run(seed, difficulty, stream(seed, "road"), party, lore.ways.purse, fate, [])
    journey = Journey(run, book, lore)
    road.enter_land(journey, lore.lands(0)[0], 0)
    return journey


def choices(journey: Journey) -> list[Choice]:
    """Those of the place that the party is in. There are none during a fight, or once the run is over."""
    run = journey.run
    leave = [Choice("leave", partial(road.leave, journey))]
    if run.found:
        return kit.found_choices(journey)
    match run.stage:
        case "road":
            return list(road.road_choices(journey))
        case "site":
            return [*exploring.site_choices(journey), *(leave if run.site and not run.site.foes else [])]
        case "event":
            return list(wayside.event_choices(journey))
        case "camp":
            return leave if run.rested else [Choice("rest", partial(wayside.rest, journey)), *leave]
        case "town":
            return [*town.town_choices(journey), *leave]
        case "dying":
            return wayside.dying_choices(journey)
    return []


def kit_choices(journey: Journey) -> list[Choice]:
    return [] if journey.run.stage in ("fight", "dying", "over") else kit.kit_choices(journey)


def walk(journey: Journey, goal: Cell) -> Choice:
    return Choice("walk", partial(exploring.walk_to, journey, goal))


def close_fight(journey: Journey) -> Choice:
    """For when the fight's last order has been played."""

    def act() -> None:
        fights.after_fight(journey)
        if journey.run.stage == "site":
            exploring.look_about(journey)

    return Choice("close_fight", act)


def choose(journey: Journey, choice: Choice) -> None:
    run = journey.run
    if choice.price > run.gold:
        raise BadInput("road-too-dear", short=choice.price - run.gold)
    if choice.is_hopeless:
        raise BadInput("road-hopeless")
    run.gold -= choice.price
    run.news = []
    choice.act()
    road.cross_border(journey)
