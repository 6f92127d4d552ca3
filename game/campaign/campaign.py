"""A run as a list of decisions: what may be chosen now, and choosing it."""

from datetime import date
from functools import lru_cache, partial

from msgspec import structs

from game.campaign import armour, deeds, exploring, fights, kit, payment, road, town, walking, wayside
from game.campaign.journey import Choice, Journey
from game.campaign.loading import load_lore, with_bosses
from game.campaign.lore import Lore
from game.campaign.party import recruit
from game.campaign.run import Run
from game.content.rulebook import Rulebook
from game.content.skirmish import heroes
from game.core.dice import stream
from game.model.errors import BadInput
from game.model.fighter import Fighter
from game.model.values import Cell, plain_id


def seed_of_the_day(day: date) -> int:
    return int(f"{day:%Y%m%d}")


@lru_cache(maxsize=3)
def _for_the_road(book: Rulebook) -> tuple[Rulebook, Lore]:
    """Reading it all would be a tenth of an autoplayed run."""
    book = with_bosses(book)
    return book, load_lore(book)


def set_out(book: Rulebook, hero: Fighter, seed: int, difficulty: str = "normal", rank: int = 0) -> Journey:
    book, lore = _for_the_road(book)
    lore = structs.replace(lore, encounters={**lore.encounters}, events={**lore.events}, deeds={**lore.deeds})
    for one in lore.ranks[:rank]:
        lore = structs.replace(lore, ways=structs.replace(lore.ways, **one.ways))
    fate = book.has("fighter.fate")
    party = [recruit(hero, universal=book.rules.universal)]
    run = Run(seed, difficulty, stream(seed, "road"), party, lore.ways.purse, fate, [], rank=rank)
    journey = Journey(run, book, lore)
    road.enter_land(journey, lore.lands(0)[0], 0)
    ready_made = plain_id(hero.kind) in lore.ways.keepsake_for and hero in heroes(book)
    if ready_made and (keepsake := journey.ware(lore.ways.keepsake)):
        kit.equip(run.hero, keepsake)
        run.hero.hp = run.hero.max_hp
        journey.tell_of("keepsake", keepsake)
    return journey


def choices(journey: Journey) -> list[Choice]:
    """Those of the place that the party is in. There are none during a fight, or once the run is over."""
    run = journey.run
    leave = [Choice("leave", partial(road.leave, journey))]
    if run.asked:
        if run.picks:
            return deeds.improvement_choices(journey)
        if run.prizes:
            return payment.prize_choices(journey)
        usual, spare = kit.found_choices(journey), armour.found_choices(journey)
        return [*spare, *usual] if usual[0].kind == "pass" else [*usual, *spare]
    match run.stage:
        case "road":
            return [*road.road_choices(journey), *town.pedlar_choices(journey)]
        case "fork":
            return road.fork_choices(journey)
        case "site":
            return [*exploring.site_choices(journey), *(leave if run.site and not run.site.foes else [])]
        case "event":
            return list(wayside.event_choices(journey))
        case "camp":
            return [*wayside.camp_choices(journey), *leave, *town.pedlar_choices(journey)]
        case "town":
            return [*town.town_choices(journey), *leave]
        case "dying":
            return wayside.dying_choices(journey)
    return []


def kit_choices(journey: Journey) -> list[Choice]:
    if journey.run.stage in ("fight", "dying", "over"):
        return []
    return [*armour.kit_choices(journey), *kit.kit_choices(journey)]


def walk(journey: Journey, goal: Cell) -> Choice:
    return Choice("walk", partial(walking.walk_to, journey, goal))


def close_fight(journey: Journey) -> Choice:
    """For when the fight's last order has been played."""

    def act() -> None:
        fights.after_fight(journey)
        if journey.run.stage == "site":
            walking.look_about(journey)

    return Choice("close_fight", act)


def choose(journey: Journey, choice: Choice) -> None:
    run = journey.run
    if choice.price > run.gold:
        raise BadInput("road-too-dear", short=choice.price - run.gold)
    if choice.is_hopeless:
        raise BadInput("road-hopeless")
    run.gold -= choice.price
    run.news = []
    journey.worked_out.clear()
    choice.act()
    road.cross_border(journey)
    road.recall(journey)
