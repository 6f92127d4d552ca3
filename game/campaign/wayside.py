"""Camps, and the things that happen on the road."""

from collections.abc import Iterator
from functools import partial

from game.campaign import armour, deeds, exploring, kit, payment, town
from game.campaign.checks import scaled, ways_to_try
from game.campaign.journey import Choice, Journey, in_every_language
from game.campaign.lore import Option, Outcome
from game.campaign.run import Member
from game.core.dice import explode
from game.model.fighter import Fighter
from game.text.features import signed
from game.text.sums import rolled

_MOST_BANDAGES = 100  # that a fighter's spec can hold, and so a save


def rest(journey: Journey) -> None:
    journey.run.rested = True
    journey.run.minutes += 8 * 60
    hurt = [member for member in journey.run.party if member.hp < member.max_hp]
    if not hurt:
        journey.tell("slept-unhurt", "quiet")
    for member in hurt:
        faces = explode(journey.run.luck, journey.ways.camp_die)
        gained = min(member.max_hp - member.hp, -(-sum(faces) * journey.ways.camp_percent // 100))
        member.hp += gained
        journey.tell("slept", "good", who=member.spec, roll=rolled(faces), n=gained)


def camp_choices(journey: Journey) -> Iterator[Choice]:
    if not journey.run.rested:
        yield Choice("rest", partial(rest, journey))
        if journey.ways.camp_mend_percent and any(member.worn for member in journey.run.party):
            details: dict[str, object] = {"n": journey.ways.camp_mend_percent}
            yield Choice("mend_all", partial(armour.mend_all_night, journey), details=details)


def fate_chance(journey: Journey) -> float:
    house = journey.book.rules.house
    return max(0, house.fate_die - house.fate_needs + 1) / house.fate_die


def _roll_fate(journey: Journey) -> bool:
    house, journey.run.fate = journey.book.rules.house, False
    face = journey.roll(house.fate_die)
    saved = face >= house.fate_needs
    journey.tell(
        "fate-saved" if saved else "fate-failed", "good" if saved else "grave", True, roll=face, needs=house.fate_needs
    )
    deeds.credit(journey, {"fate": int(saved)})
    return saved


def _perish(journey: Journey) -> None:
    event = journey.lore.events[journey.run.stop.subject]
    payment.end_run(journey, "death", in_every_language(lambda say: say("road-epitaph-event", what=event)))


def dying_choices(journey: Journey) -> list[Choice]:
    def roll() -> None:
        if _roll_fate(journey):
            journey.run.hero.hp, journey.run.stage = 1, "road"
        else:
            _perish(journey)

    return [Choice("call_on_fate", roll, chance=fate_chance(journey)), Choice("die", partial(_perish, journey))]


def _is_open(journey: Journey, option: Option) -> bool:
    """Nothing is offered that the party can't try, or whose reward it couldn't take."""
    run = journey.run
    return not (
        (option.fate and not run.fate)
        or (option.mage and not any(member.known for member in run.party))
        or (option.then.companion and not town.can_join(journey))
        or option.then.deed in run.deeds
        or (option.needs and option.needs not in run.memories)
        or option.without in run.memories
    )


def event_choices(journey: Journey) -> Iterator[Choice]:
    for option in filter(partial(_is_open, journey), journey.lore.events[journey.run.stop.subject].options):
        settle = partial(_settle, journey, option)
        if option.test:
            choices = list(ways_to_try(journey, "option", option.test, scaled(journey, option.difficulty), settle))
        elif option.fate:
            choices = [Choice("option", partial(_by_fate, journey, option), chance=fate_chance(journey))]
        else:
            choices = [Choice("option", partial(settle, 0, True))]
        for choice in choices:
            choice.option, choice.price = option, option.price
            yield choice


def _by_fate(journey: Journey, option: Option) -> None:
    _settle(journey, option, 0, _roll_fate(journey))


def _settle(journey: Journey, option: Option, who: int, passed: bool) -> None:
    run, outcome = journey.run, option.then if passed else option.otherwise
    member, run.stage = run.party[who], "road"
    if outcome.text:
        journey.recount(outcome.text)
    _goods(journey, member, outcome)
    for one in run.party if outcome.armour > 0 else [member]:
        for piece in (piece for piece in one.spec.gear if piece.durability and piece.slot != "relic"):
            armour.shift(journey, one, piece, outcome.armour)
    for one in run.party if outcome.hp > 0 else [member]:
        _flesh(journey, one, outcome)
    deeds.earn(journey, outcome.deed)
    run.happened.append(run.stop.subject)
    run.remember(outcome.remember)
    run.minutes += outcome.hours * 60
    if outcome.companion in journey.book.entries["fighter"] and town.can_join(journey):
        town.join(journey, journey.book.one(Fighter, outcome.companion))
    if member.hp <= 0 and member is not run.hero:
        run.party.remove(member)
        journey.tell("companion-lost", "grave", True, who=member.spec)
    if run.hero.hp <= 0 and run.fate:
        run.stage, run.found = "dying", []
    elif run.hero.hp <= 0:
        _perish(journey)
    elif outcome.fight in journey.lore.encounters:
        exploring.enter(journey, journey.lore.encounters[outcome.fight])


def _goods(journey: Journey, member: Member, outcome: Outcome) -> None:
    run = journey.run
    if gold := max(outcome.gold, -run.gold):
        run.gold += gold
        journey.tell("gold", "good" if gold > 0 else "harm", n=signed(gold))
    kits = outcome.kits if journey.ways.kit_price else 0
    if kits:
        run.kits += kits
        journey.tell("kits", "good", n=signed(kits))
    given = outcome.bandages + outcome.kits - kits
    if bandages := min(max(given, -member.spec.bandages), _MOST_BANDAGES - member.spec.bandages):
        member.change(bandages=member.spec.bandages + bandages)
        journey.tell("bandages", "good" if bandages > 0 else "harm", n=signed(bandages))
    # A thing that these rules lack is made good from the region's wares.
    otherwise = journey.any_treasure if outcome.item == "treasure" else journey.any_ware
    if outcome.item and (ware := journey.ware(outcome.item) or otherwise()):
        kit.find(journey, ware)


def _flesh(journey: Journey, member: Member, outcome: Outcome) -> None:
    hp = max(int(not outcome.deadly), min(member.max_hp, member.hp + round(member.max_hp * outcome.hp / 100)))
    if hp != member.hp:
        journey.tell("hp", "good" if hp > member.hp else "harm", who=member.spec, n=signed(hp - member.hp))
    member.hp = hp
    if outcome.injury and journey.book.has("fighter.effects") and not member.injured:
        member.injured = True
        journey.tell("injured", "harm", who=member.spec)
    member.injured &= not outcome.cure
