"""The campaign's choices as lines of a menu."""

from collections.abc import Callable
from functools import partial

from game.campaign.journey import Choice, Journey
from game.campaign.lore import Encounter, Option, Outcome
from game.campaign.losses import chests_left, is_for_good, load_after, stays_unprepared
from game.campaign.party import SIDE
from game.campaign.run import Stop
from game.campaign.sites import foes_of, vigour_of
from game.campaign.town import town_name
from game.content.prices import cost
from game.content.skirmish import SIDES
from game.model.fighter import Fighter
from game.model.values import Entry
from game.text.chances import decimal, percent
from game.text.features import bonus_words, signed
from game.text.language import Language, capital
from game.text.prose import Line
from game.text.sheets import describe
from game.ui.screens.fighter_preview import fighter_preview
from game.ui.widgets.menu import MenuItem

_DANGER = ((0.25, "slight"), (0.45, "fair"), (0.75, "serious"))  # the enemy's worth, beside the party's


class PartyLanguage(Language):
    """On the road the sides have no colours: they are "you" and "the enemy"."""

    def __call__(self, key: str, /, **details: object) -> str:
        if key == "log-ended-win":
            key = "road-we-win" if details["side"] == SIDE else "road-they-win"
        return super().__call__(key, **details)

    def word(self, name: str) -> str:
        return self("road-us" if name == SIDE else "road-them") if name in SIDES else super().word(name)


def danger(journey: Journey, encounter: Encounter) -> str:
    ours = sum(cost(journey.book, member.spec) * member.freshness for member in journey.run.party) or 1
    theirs = sum(journey.book.one(Fighter, kind).price for kind in encounter.foes) * vigour_of(journey, encounter)
    return next((word for most, word in _DANGER if theirs / ours <= most), "deadly")


def stop_name(say: Language, journey: Journey, stop: Stop) -> str:
    if stop.place == "town":
        return say.name(town_name(journey, stop.subject))
    known = journey.lore.events if stop.place == "event" else journey.lore.encounters
    return say.name(known[stop.subject]) if stop.subject in known else say("road-place-camp")


def contract(say: Language, journey: Journey, encounter: Encounter) -> list[Line]:
    pay = encounter.price * journey.ways.pay[journey.run.difficulty] // 100
    foes = ", ".join(say.name(foe) for foe in foes_of(journey, encounter))
    terms = say(
        "road-contract", ground=say.word(encounter.ground), foes=foes, pay=pay, danger=danger(journey, encounter)
    )
    omen = [Line(say.pick(encounter.omen), tone="harm")] if encounter.omen else []
    return [Line(terms), *(omen or [Line(say.pick(encounter.about), tone="quiet")])]


def stop_lines(say: Language, journey: Journey, stop: Stop) -> list[Line]:
    if stop.place in ("site", "hard", "boss"):
        return contract(say, journey, journey.lore.encounters[stop.subject])
    return [Line(say(f"road-about-{stop.place}", die=journey.ways.camp_die, scale=journey.ways.camp_percent))]


def _stakes(say: Language, journey: Journey, outcome: Outcome) -> str:
    """What kind of thing follows; the story itself is kept for afterwards."""
    stakes = [
        say(f"road-stake-{name}", n=signed(n)) for name in ("gold", "hp", "bandages") if (n := getattr(outcome, name))
    ]
    applies = {"injury": journey.book.has("fighter.effects"), "cure": journey.book.has("fighter.effects")}
    stakes += (
        [say("road-stake-armour", n=signed(outcome.armour))]
        if outcome.armour and journey.book.has("fighter.body")
        else []
    )
    stakes += [
        say(f"road-stake-{name}")
        for name in ("deadly", "injury", "cure", "item", "companion", "fight")
        if getattr(outcome, name) and applies.get(name, True)
    ]
    if deed := journey.lore.deeds.get(outcome.deed):
        stakes.append(f"{say.name(deed)} ({', '.join(bonus_words(say, deed.bonus))})")
    return ", ".join(stakes) or say("road-stake-none")


def _option_lines(say: Language, journey: Journey, option: Option) -> list[Line]:
    if not (option.test or option.fate):
        return [Line(capital(_stakes(say, journey, option.then)))]
    return [
        *([Line(say("road-about-fate"), tone="magic")] if option.fate else []),
        Line(say("road-if-passed", stakes=_stakes(say, journey, option.then)), tone="good"),
        Line(say("road-if-failed", stakes=_stakes(say, journey, option.otherwise)), tone="harm"),
    ]


def choice_lines(say: Language, journey: Journey, choice: Choice, in_general: bool = False) -> list[Line]:
    """`in_general` leaves out what belongs to one way of doing it."""
    if choice.stop:
        return stop_lines(say, journey, choice.stop)
    rules, who, lines = journey.book.rules, journey.run.party[choice.who].spec, []
    if "difficulty" in choice.details:
        what = say.word(str(choice.details["what"]))
        lines.append(Line(say("road-test", who=who, what=what, n=choice.details["difficulty"], psi=choice.psi)))
    if not in_general and (load := load_after(journey, choice)):
        lines.append(Line(say("road-about-load", n=load), tone="grave"))
    if stays_unprepared(journey, choice):
        lines.append(Line(say("road-about-unprepared", n=rules.house.prepared_spells), tone="harm"))
    if choice.kind == "leave" and (chests := chests_left(journey)):
        lines.append(Line(say("road-chests-left", n=chests), tone="harm"))
    if say.has(key := f"road-about-{choice.kind}"):
        lines.append(Line(say(key), tone="quiet"))
    lines += _option_lines(say, journey, choice.option) if choice.option else []
    if isinstance(choice.subject, Fighter):
        lines += fighter_preview(say, journey.book, choice.subject)
    elif choice.subject:
        lines += describe(say, rules, choice.subject)
    if in_general:
        return lines
    if isinstance(old := choice.details.get("old"), Entry):
        lines += [Line(say("road-instead-of"), tone="heading"), describe(say, rules, old)[0]]
    if isinstance(picks := choice.details.get("picks"), tuple):
        lines += [
            Line(f"{say.word(pick)}: {', '.join(bonus_words(say, rules.upgrades[pick]))}", tone="good")
            for pick in picks
        ]
    return lines


def _load_note(say: Language, journey: Journey, choice: Choice) -> str:
    load = load_after(journey, choice)
    return f" ({say('road-load', n=load)})" if load else ""


def label(say: Language, journey: Journey, choice: Choice) -> str:
    party, stop = journey.run.party, choice.stop
    if stop:
        name = stop_name(say, journey, stop)
        return capital(name if stop.place == "camp" else f"{say(f'road-place-{stop.place}')}: {name}")
    if choice.option:
        text = say.pick(choice.option.label)
    else:
        details = {name: value for name, value in choice.details.items() if name != "picks"}
        text = say(f"road-do-{choice.kind}", item=choice.subject or "", **details)
    text += f" +{say('sheet-cost', n=choice.psi)}" if choice.psi else ""
    text += _load_note(say, journey, choice)
    personal = choice.kind not in ("option", "leave", "explore", "to_chest", "to_door", "pass", "hire", "rest")
    return f"{say.name(party[choice.who].spec)}: {text}" if personal and len(party) > 1 else capital(text)


def variant_label(say: Language, journey: Journey, choice: Choice) -> str:
    """What sets it apart from the other ways to do the same thing."""
    if isinstance(picks := choice.details.get("picks"), tuple) and picks:
        return " + ".join(map(say.word, picks))
    party, old = journey.run.party, choice.details.get("old")
    way = (
        say("road-giving-up", old=old)
        if old
        else say("road-carries", n=choice.details["n"])
        if not choice.subject
        else ""
    )
    if len(party) == 1:
        return capital(way or say("road-as-well")) + _load_note(say, journey, choice)
    return ", ".join(filter(None, [say.name(party[choice.who].spec), way])) + _load_note(say, journey, choice)


def question(say: Language, journey: Journey, choice: Choice) -> str:
    """A counter's lines name only the ware, which is too little to say yes to."""
    if choice.kind in ("sell", "trade", "pass"):
        return say(f"road-ask-{choice.kind}", item=choice.subject, n=abs(choice.price), **choice.details)
    return label(say, journey, choice)


def item_for(say: Language, journey: Journey, choice: Choice, take: Callable[[Choice], object]) -> MenuItem:
    figures = [say("road-hours", n=decimal(say, choice.stop.minutes / 60, 1))] if choice.stop else []
    figures += [percent(say, choice.chance)] if choice.chance is not None else []
    figures += [signed(-choice.price)] if choice.price else []
    return MenuItem(
        label(say, journey, choice),
        partial(take, choice),
        partial(choice_lines, say, journey, choice),
        " ".join(figures),
        costly=is_for_good(journey, choice) or load_after(journey, choice) > 0,
    )
