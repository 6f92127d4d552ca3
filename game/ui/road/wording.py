"""The campaign's choices as lines of a menu."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from game.campaign.armour import coat_of
from game.campaign.deeds import offers
from game.campaign.journey import Choice, Journey
from game.campaign.lore import Encounter, Option, Outcome, Region
from game.campaign.losses import chests_left, is_for_good, load_after, stays_unprepared
from game.campaign.party import SIDE
from game.campaign.rehearsal import FIGHTS, known_toll, likely_toll
from game.campaign.run import Stop
from game.campaign.town import town_name
from game.content.skirmish import SIDES
from game.model.fighter import Fighter
from game.model.values import Entry
from game.text.chances import decimal, percent
from game.text.features import bonus_words, signed
from game.text.language import Language, capital
from game.text.prose import Line
from game.text.sheets import describe, numbers
from game.ui.screens.fighter_preview import fighter_preview
from game.ui.widgets.menu import MenuItem

_DANGER = ((0.1, "slight"), (0.25, "fair"), (0.45, "serious"))  # the share of the hero that it is likely to take
_COMMONEST = 5
_IMPERSONAL = (
    "option", "leave", "explore", "to_chest", "to_door", "pass", "hire", "rest", "improve", "claim", "land", "hail",
    "mend_all", "begin", "strike", "creep", "bide", "slip_away", "make_off", "to_standard", "to_rescue", "buy_kit",
    "keep_spare",
)  # fmt: skip


class PartyLanguage(Language):
    """On the road the sides have no colours: they are "you" and "the enemy"."""

    def __call__(self, key: str, /, **details: object) -> str:
        if key == "log-ended-win":
            key = "road-we-win" if details["side"] == SIDE else "road-they-win"
        return super().__call__(key, **details)

    def word(self, name: str) -> str:
        return self("road-us" if name == SIDE else "road-them") if name in SIDES else super().word(name)


def danger(journey: Journey, encounter: Encounter) -> str:
    hero, toll = journey.run.hero, likely_toll(journey, encounter)
    steel = hero.left_of(coat) if (coat := coat_of(hero)) else 0
    share = (toll.hp / max(1, hero.hp) + (toll.hp + toll.body) / max(1, hero.hp + steel)) / 2
    return next((word for most, word in _DANGER if share <= most), "deadly")


def stop_name(say: Language, journey: Journey, stop: Stop) -> str:
    if stop.place == "town":
        return say.name(town_name(journey, stop.subject))
    known = journey.lore.events if stop.place == "event" else journey.lore.encounters
    return say.name(known[stop.subject]) if stop.subject in known else say("road-place-camp")


def _terms(say: Language, journey: Journey, encounter: Encounter) -> str:
    kinds = Counter(say.name(journey.book.one(Fighter, kind)) for kind in encounter.foes)
    foes = ", ".join(name + f" ×{count}" * (count > 1) for name, count in kinds.items())
    return say("road-contract", foes=foes, waits=encounter.waits, goal=encounter.goal, pay=journey.pay_for(encounter))


def rumour(say: Language, journey: Journey, boss: Encounter) -> list[Line]:
    return [Line(say.pick(boss.omen), tone="harm"), Line(_terms(say, journey, boss))]


def _toll_line(say: Language, journey: Journey, encounter: Encounter) -> Line:
    if (toll := known_toll(journey, encounter)) is None:
        return Line(say("road-weighing"), tone="quiet")
    word = danger(journey, encounter)
    told = say("road-danger", danger=word, hp=toll.hp, body=toll.body)
    told += f" {say('road-coat-at-risk', n=toll.coats_lost, of=FIGHTS)}" if toll.coats_lost else ""
    return Line(told, tone="harm" if word in ("serious", "deadly") else "plain")


def contract(say: Language, journey: Journey, encounter: Encounter) -> list[Line]:
    story = say.pick(encounter.omen or encounter.about)
    return [
        Line(_terms(say, journey, encounter)),
        _toll_line(say, journey, encounter),
        Line(story, tone="harm" if encounter.omen else "quiet"),
    ]


def post_name(say: Language, journey: Journey) -> str:
    encounter = journey.encounter
    return say.name(encounter.fixture) if encounter.fixture else say(f"road-post-{encounter.goal}")


def task(say: Language, journey: Journey) -> list[Line]:
    """What the contract asks besides killing, and what there is to use."""
    site, encounter = journey.site, journey.encounter
    if site.post is None or not site.foes:
        return []
    where = "{},{}".format(*site.post)
    if fixture := encounter.fixture:
        return [Line(say("road-task-fixture", item=fixture, at=where), tone="magic")]
    who, key = site.captive or site.foes[0], "carry" if site.holding else encounter.goal
    return [Line(say(f"road-task-{key}", at=where, n=encounter.rounds, who=who, goal=encounter.goal), tone="magic")]


def _land_lines(say: Language, journey: Journey, land: Region) -> list[Line]:
    kinds = Counter(kind for one in journey.lore.encounters.values() if one.region == land.name for kind in one.foes)
    foes = ", ".join(say.name(journey.book.one(Fighter, kind)) for kind, _ in kinds.most_common(_COMMONEST))
    return [Line(say.pick(land.about)), Line(say("road-land-foes", foes=foes), tone="quiet")]


def stop_lines(say: Language, journey: Journey, stop: Stop) -> list[Line]:
    if stop.place in ("site", "hard", "boss"):
        return contract(say, journey, journey.lore.encounters[stop.subject])
    ways = journey.ways
    told = [say(f"road-about-{stop.place}", die=ways.camp_die, scale=ways.camp_percent)]
    told += [say("road-camp-mends", n=ways.camp_mend_percent)] * (stop.place == "camp" and ways.camp_mend_percent > 0)
    told += [say("road-pedlar-near")] * (stop.place != "town" and ways.pedlar_percent > 0)
    return [Line(" ".join(told))]


def _stakes(say: Language, journey: Journey, outcome: Outcome) -> str:
    """What kind of thing follows; the story itself is kept for afterwards."""
    stakes = [
        say(f"road-stake-{name}", n=signed(n)) for name in ("gold", "hp", "bandages") if (n := getattr(outcome, name))
    ]
    stakes += [say(f"road-stake-{'kits' if journey.ways.kit_price else 'bandages'}", n=signed(outcome.kits))] * bool(
        outcome.kits
    )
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
        gifts = " / ".join(map(say.name, offers(journey, deed)))
        stakes.append(f"{say.name(deed)} ({gifts or numbers(say, journey.book.rules, deed.trait)})")
    return ", ".join(stakes) or say("road-stake-none")


def _option_lines(say: Language, journey: Journey, option: Option) -> list[Line]:
    if not (option.test or option.fate):
        return [Line(capital(_stakes(say, journey, option.then)))]
    return [
        *([Line(say("road-about-fate"), tone="magic")] if option.fate else []),
        Line(say("road-if-passed", stakes=_stakes(say, journey, option.then)), tone="good"),
        Line(say("road-if-failed", stakes=_stakes(say, journey, option.otherwise)), tone="harm"),
    ]


def _plain_details(choice: Choice) -> dict[str, object]:
    return {name: value for name, value in choice.details.items() if name != "picks"}


def choice_lines(say: Language, journey: Journey, choice: Choice, in_general: bool = False) -> list[Line]:
    """`in_general` leaves out what belongs to one way of doing it."""
    if choice.stop:
        return stop_lines(say, journey, choice.stop)
    if isinstance(choice.subject, Region):
        return _land_lines(say, journey, choice.subject)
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
        lines.append(Line(say(key, **_plain_details(choice)), tone="quiet"))
    if choice.kind in ("force_door", "force_chest") and journey.site.foes and journey.ways.earshot:
        lines.append(Line(say(f"road-noise-{choice.kind}", n=journey.ways.earshot), tone="harm"))
    if choice.kind == "begin":
        here = journey.encounter
        for key, trait in (("fixture", here.fixture), ("on-party", here.on_party), ("on-foes", here.on_foes)):
            lines += describe(say, rules, trait, say(f"road-note-{key}"))[:1] if trait else []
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
        text = say(f"road-do-{choice.kind}", item=choice.subject or "", **_plain_details(choice))
    text += f" +{say('sheet-cost', n=choice.psi)}" if choice.psi else ""
    text += _load_note(say, journey, choice)
    personal = choice.kind not in _IMPERSONAL
    return f"{say.name(party[choice.who].spec)}: {text}" if personal and len(party) > 1 else capital(text)


def variant_label(say: Language, journey: Journey, choice: Choice) -> str:
    """What sets it apart from the other ways to do the same thing."""
    if isinstance(picks := choice.details.get("picks"), tuple) and picks:
        return " + ".join(map(say.word, picks))
    if choice.kind == "buy_spare":
        return capital(say("road-as-spare"))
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
