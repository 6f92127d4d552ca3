"""What comes of a contract: its pay and prize, or going without."""

from functools import partial

from game.campaign import deeds, kit
from game.campaign.journey import Choice, Journey, in_every_language
from game.campaign.lore import Encounter
from game.campaign.run import Ending, Goods, Ware
from game.model.values import Words

_PRIZES = 3


def end_run(journey: Journey, ending: Ending, epitaph: Words) -> None:
    run = journey.run
    run.stage, run.ending, run.epitaph = "over", ending, epitaph
    run.found, run.picks, run.prizes = [], [], []


def _is_last(journey: Journey, encounter: Encounter) -> bool:
    return encounter.place == "boss" and journey.run.region + 1 == journey.lore.thirds


def collect(journey: Journey, encounter: Encounter, stayed: bool) -> None:
    """A contract is kept whoever finishes it, but a prize is only for a hero who stayed."""
    run, pay = journey.run, journey.pay_for(encounter)
    run.gold += pay
    run.bosses_beaten += encounter.place == "boss"
    run.remember(encounter.remember)
    journey.tell("won", "good", True, what=encounter, n=pay)
    deeds.credit(
        journey,
        {
            "goal_kept": encounter.goal != "kill",
            "peril_win": stayed and encounter.place == "hard",
            "boss_win": stayed and encounter.place == "boss",
        },
    )
    if stayed and (prize := journey.ware(encounter.prize)):
        journey.tell("prize", "magic", True, item=prize)
        kit.find(journey, prize)
    if _is_last(journey, encounter):
        end_run(journey, "victory", in_every_language(lambda say: say("road-epitaph-victory", who=run.hero.spec)))
    elif stayed:
        run.prizes = [*map(Goods.of, _prizes(journey, encounter))]


def _prizes(journey: Journey, encounter: Encounter) -> list[Ware]:
    """One for the hero's own calling, then those for anybody, and only then another calling's."""
    chief, *others = deeds.callings(journey.run.hero)
    usable = [
        (prize, ware)
        for prize in journey.some(encounter.prizes, len(encounter.prizes))
        if (ware := journey.ware(prize.item)) and not journey.has(ware.name) and any(kit.ways_to_carry(journey, ware))
    ]
    usable.sort(key=lambda pair: (pair[0].suits != chief, pair[0].suits not in ("", *others)))
    return [ware for _, ware in usable[:_PRIZES]]


def prize_choices(journey: Journey) -> list[Choice]:
    def claim(ware: Ware) -> None:
        journey.run.prizes = []
        journey.tell("prize", "magic", True, item=ware)
        journey.run.found.insert(0, Goods.of(ware))

    return [Choice("claim", partial(claim, goods.ware), subject=goods.ware) for goods in journey.run.prizes]


def slink_off(journey: Journey, encounter: Encounter, why: str = "withdrew") -> None:
    run = journey.run
    if _is_last(journey, encounter):
        end_run(journey, "retreat", in_every_language(lambda say: say("road-epitaph-retreat", who=run.hero.spec)))
        return
    lost = run.gold * journey.ways.detour_percent // 100 if encounter.place == "boss" else 0
    run.gold -= lost
    journey.tell(why, "harm", True, what=encounter, n=lost)
    run.site, run.stage = None, "road"
