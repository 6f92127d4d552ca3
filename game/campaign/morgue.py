"""The story of a run, for when it is over."""

from game.campaign.journey import Journey
from game.campaign.party import fielded
from game.campaign.run import Member, News
from game.model.scene import FLOOR, Scene
from game.rulesets import begin
from game.text.language import Language
from game.text.prose import Line, Narrator
from game.text.sheets import fighter_sheet

_LAST_ROUNDS = 2


def news_lines(say: Language, news: list[News]) -> list[Line]:
    return [Line(say.pick(one.text), one.sums.get(say.code, ""), one.tone) for one in news]


def member_sheet(say: Language, journey: Journey, member: Member) -> list[Line]:
    spec = fielded(member, (0, 0), journey.run.fate and member is journey.run.hero)
    with begin(Scene(rules=journey.book.rules, map=(FLOOR,), fighters=(spec,)), 0) as battle:
        battle.apply(lambda table: setattr(table.standing[0].health, "hp", member.hp))
        view = battle.view()
    return [Line(say.name(spec), tone="heading"), *fighter_sheet(say, view, view.standing()[0])]


def headline(say: Language, journey: Journey) -> str:
    run = journey.run
    return say(f"road-headline-{run.ending or 'going'}", who=run.hero.spec, region=journey.region, n=run.fights)


def same_road(journey: Journey) -> str:
    """The command that sets anybody else on it."""
    run, rules = journey.run, journey.book.rules
    named = rules.name if rules.name == rules.base else f"{rules.name}.toml"
    options = f"--rules {named} --seed {run.seed}" + (f" --difficulty {run.difficulty}" * (run.difficulty != "normal"))
    return f"landsknecht campaign {options}" + f" --rank {run.rank}" * bool(run.rank)


def epitaph(say: Language, journey: Journey) -> list[Line]:
    run = journey.run
    told = say.pick(run.epitaph)
    return [
        Line(headline(say, journey), tone="heading"),
        Line(told[:1].upper() + told[1:].rstrip(".") + ".", tone="good" if run.ending == "victory" else "grave"),
        Line(say("road-summary", day=run.minutes // (24 * 60) + 1, gold=run.gold, deeds=len(run.deeds))),
        Line(say("road-share", command=same_road(journey)), tone="quiet"),
    ]


def last_rounds(say: Language, journey: Journey) -> list[Line]:
    match = journey.match
    if match is None or journey.run.site is None:
        return news_lines(say, journey.run.news)
    view, name = match.battle.view(), journey.run.hero.spec.name
    # The companions may have fought on; the story is the hero's.
    end = next(
        (n for n in range(1, len(match.rounds)) if all(s.name != name for s in match.view_after(n).standing())),
        len(match.rounds),
    )
    events = [event for round_ in match.rounds[max(0, end - _LAST_ROUNDS) : end] for event in round_.events]
    return Narrator(say, match.seed, reveal=True).tell_all(events, view)


def morgue(say: Language, journey: Journey) -> list[Line]:
    def part(key: str) -> list[Line]:
        return [Line(""), Line(f"== {say(key)} ==", tone="heading")]

    return [
        *epitaph(say, journey),
        *part("road-last-rounds"), *last_rounds(say, journey),
        *part("road-party"), *(line for member in journey.run.party for line in member_sheet(say, journey, member)),
        *part("road-journal"), *news_lines(say, journey.run.journal),
    ]  # fmt: skip
