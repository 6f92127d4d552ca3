"""Plays whole runs through the choices that a player has: an AI in fights, and plain thrift between them."""

from dataclasses import dataclass
from random import Random

from game.ai import LAB_AI
from game.campaign import campaign, road, shopper
from game.campaign.armour import after_mending, coat_of, damaged
from game.campaign.journey import Choice, Journey
from game.campaign.lore import Outcome
from game.campaign.party import SIDE
from game.campaign.run import Ending, Member, Stop
from game.content.rulebook import Rulebook
from game.content.skirmish import heroes
from game.core.dice import derive
from game.model.fighter import Fighter
from game.model.gear import Worn

_MOST_CHOICES = 5000  # a run takes a few hundred; more means a dead end
_MOST_CARE = 60  # at one stop; an author's remedy may cost nothing and do nothing
_HABITS = {
    "call_on_fate": 1, "unbar": 2, "explore": 0.1, "leave": 0, "pass": 0.01, "begin": 1, "strike": 1, "creep": 2,
    "make_off": 3, "bide": -1, "slip_away": -1,
}  # fmt: skip
_ONCE_A_STOP = {"to_door", "creep", "hail", "make_off", "to_standard", "to_rescue"}
_WHIM = 0.04  # of might: between improvements that are about as good, taste decides


@dataclass(frozen=True)
class Result:
    seed: int
    hero: str
    ending: Ending
    fights: int
    region: int
    deeds: tuple[str, ...]
    place: str  # the encounter or event that it ended at
    bosses_beaten: int
    improvements: tuple[str, ...]
    contracts: tuple[str, ...]  # taken, bosses apart


def _condition(member: Member) -> float:
    armour = [piece for piece in member.spec.gear if piece.slot in ("body", "helmet")]
    left, full = sum(map(member.left_of, armour)), sum(piece.durability for piece in armour)
    return (member.hp + left) / (member.max_hp + full)


def _liking(journey: Journey, stop: Stop, leg: int) -> float:
    """With the best that it leads to, since the whole region is on the map."""
    run = journey.run
    shape = _condition(run.hero)
    likes = {
        "town": 1.6 - shape + run.gold / 200,
        "camp": 2 * (1 - run.hero.hp / run.hero.max_hp),
        "event": 0.5,
        "hard": shape + 0.25 * len(run.party) - 1.15,
    }
    onward = [
        later for legs in run.road[run.region][leg + 1 : leg + 2] for later in legs if road.joined(stop.lane, later)
    ]
    return likes.get(stop.place, 0.5) + 0.8 * max((_liking(journey, later, leg + 1) for later in onward), default=0)


def _worth(journey: Journey, member: Member, outcome: Outcome) -> float:
    """In gold."""
    health = member.hp / member.max_hp
    fatal = outcome.deadly and health + outcome.hp / 100 <= 0
    goods = (
        outcome.gold + 15 * (outcome.bandages + outcome.kits) + 60 * bool(outcome.item) + 150 * bool(outcome.companion)
    )
    deed = journey.lore.deeds.get(outcome.deed)
    flesh = 2 * min(outcome.hp, 100 - 100 * health) - 40 * outcome.injury + outcome.armour * bool(member.worn)
    return goods + flesh + (0 if deed is None else -20 if deed.scar else 90) - 80 * bool(outcome.fight) - 2000 * fatal


def _night_heals(journey: Journey) -> float:
    return journey.ways.camp_die / 2 * journey.ways.camp_percent / 100


def _is_worth_doing_to_armour(journey: Journey, choice: Choice) -> bool:
    hero = journey.run.hero
    if choice.kind == "change_coats":
        return journey.run.spare_left > (hero.left_of(coat) if (coat := coat_of(hero)) else 0)
    piece = choice.subject
    mendable = choice.kind == "patch" and choice.who == 0 and isinstance(piece, Worn) and piece.slot == "body"
    return mendable and isinstance(piece, Worn) and hero.left_of(piece) * 3 < piece.durability * 2


def _appeal(journey: Journey, choice: Choice) -> float:
    """Anything above 0 is better than leaving."""
    run, member, chance = journey.run, journey.run.party[choice.who], 1 if choice.chance is None else choice.chance
    if choice.stop:
        return _liking(journey, choice.stop, len(run.lanes))
    if option := choice.option:
        hoped = chance * _worth(journey, member, option.then) + (1 - chance) * _worth(journey, member, option.otherwise)
        return hoped - choice.price - 150 * option.fate
    hero, site = run.hero, run.site
    match choice.kind:
        case "improve" | "claim" | "land":
            assert choice.subject is not None
            whim = _WHIM * Random(derive(run.seed, "whim", choice.subject.name)).random()
            return whim + (0 if choice.kind == "land" else shopper.worth_of_gift(journey, choice))
        case "rest":
            return 1 + sum(min(one.max_hp - one.hp, _night_heals(journey)) for one in run.party)
        case "mend_all":
            percent = journey.ways.camp_mend_percent
            return sum(after_mending(one, p, percent) - one.left_of(p) for one in run.party for p in damaged(one))
        case "hail":
            coat = coat_of(hero)
            return 100 if run.gold > 60 and (coat is None or hero.left_of(coat) * 2 < coat.durability) else -1
        case "to_standard" | "to_rescue" | "steal_standard" | "steal_rescue":
            return 2.5 + chance / 10 if site and site.waits == "asleep" and chance > 0.5 else -1
        case "to_chest":
            return -1 if site and site.foes else 0.5
        case "force_door" | "force_chest" if site and site.foes:
            return -1
        case "force_door":
            return chance if chance > 0.3 and member.hp * 4 > member.max_hp * 3 else -1
        case "force_chest":
            return 1 + chance if chance > 0.3 and member.hp * 2 > member.max_hp else -1
        case "to_door":
            return 0.05 if run.site and not run.site.foes and run.hero.hp * 4 > run.hero.max_hp * 3 else -1
    return _HABITS[choice.kind] if choice.kind in _HABITS else shopper.appeal(journey, choice)


def _care(journey: Journey) -> Choice | None:
    run = journey.run
    before_a_fight = run.stage == "site" and run.site is not None and bool(run.site.foes)
    for choice in campaign.kit_choices(journey) if before_a_fight or run.stage == "event" else ():
        patient = run.party[int(str(choice.details.get("patient", 0)))]
        heals = choice.kind == "bandage" or (choice.kind == "use" and getattr(choice.subject, "heal", False))
        if choice.kind == "focus" or (heals and before_a_fight and patient.hp * 3 < patient.max_hp * 2):
            return choice
        if before_a_fight and (
            shopper.is_better_arranged(journey, choice) or _is_worth_doing_to_armour(journey, choice)
        ):
            return choice
    return None


def next_choice(journey: Journey, given_up: set[str], ai: str = LAB_AI) -> Choice:
    """`given_up` is the autoplayer's memory of one stop: what it won't walk up to again, and the care taken."""
    if journey.run.stage == "fight":
        assert journey.match is not None
        journey.match.lead({SIDE: ai})
        journey.match.play_out()
        return campaign.close_fight(journey)
    choices = campaign.choices(journey)
    tries = [choice for choice in choices if choice.kind == "force_chest"]
    if tries and not journey.site.foes and all(_appeal(journey, choice) < 0 for choice in tries):
        given_up.add("to_chest")  # the others here are as stout
    open_to_us = [c for c in choices if c.price <= journey.run.gold and c.kind not in given_up and not c.is_hopeless]
    if len(given_up) < _MOST_CARE and (care := _care(journey)):
        given_up.add(f"care {len(given_up)}")
        return care
    choice = max(open_to_us, key=lambda choice: _appeal(journey, choice))
    if choice.kind == "travel":
        given_up.clear()
    given_up.update({choice.kind} & _ONCE_A_STOP)
    return choice


def play_run(
    book: Rulebook,
    seed: int,
    difficulty: str = "normal",
    hero: Fighter | None = None,
    ai: str = LAB_AI,
    rank: int = 0,
) -> Result:
    """With no hero named, the seed's turn among the ready-made ones."""
    hero = hero or heroes(book)[seed % len(heroes(book))]
    journey, given_up = campaign.set_out(book, hero, seed, difficulty, rank), set[str]()
    contracts: list[str] = []
    for _ in range(_MOST_CHOICES):
        run = journey.run
        if run.stage == "over":
            place = run.site.encounter if run.site else run.stop.subject
            return Result(
                seed, hero.name, run.ending, run.fights, run.region, tuple(run.deeds), place, run.bosses_beaten,
                tuple(run.improvements), tuple(contracts),
            )  # fmt: skip
        choice = next_choice(journey, given_up, ai)
        contracts += [choice.stop.subject] if choice.stop and choice.stop.place in ("site", "hard") else []
        campaign.choose(journey, choice)
    raise RuntimeError(f"run {seed} is stuck at a {journey.run.stage}")
