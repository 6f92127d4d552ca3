"""Improvements, memories, ranks and records."""

from datetime import date
from itertools import pairwise
from typing import get_args

import pytest
from msgspec import structs

from game.campaign import campaign, chronicle, deeds, payment, shopper
from game.campaign.feats import Feat
from game.campaign.lore import Deed, Improvement, Option, Outcome, RoadEvent
from game.campaign.records import read_records
from game.campaign.run import Stop
from game.campaign.sites import foes_of
from game.model.fighter import Fighter
from game.model.magic import Trigger
from game.records.saves import Slot
from game.text.language import LANGUAGES, Language
from tests.campaign.roads import BLADE, RULES, do, end_fight, go_to, in_fight, ready, rout, setting_out

SPITE = Improvement(name="spite", when=(Trigger(on="hit", target="other", damage=20),))
FOLLY = Improvement(name="folly", when=(Trigger(on="hit", target="self", damage=20),))
AIM = Improvement(name="aim", suits="shot")
SPARE = Improvement(name="spare")


def with_deeds(**offers):
    journey = setting_out("d100", weapons=[BLADE])
    listed = {name: Deed(name=name, feat="kill", count=3, offers=own) for name, own in offers.items()}
    known = {one.name: one for one in (SPITE, FOLLY, AIM, SPARE)}
    journey.lore = structs.replace(journey.lore, deeds=listed, improvements=known)
    return journey


def offered_now(journey):
    return {choice.subject.name for choice in campaign.choices(journey)}


def test_progress_is_shown_and_then_one_of_two_improvements_is_taken():
    journey = with_deeds(first=("spite", "folly", "aim"))
    deeds.credit(journey, {"kill": 2})
    assert [(deed.name, count) for deed, count in deeds.under_way(journey)] == [("first", 2)]
    deeds.credit(journey, {"kill": 1})
    assert (offered_now(journey), deeds.under_way(journey)) == ({"spite", "folly"}, [])
    do(journey, "improve", subject=SPITE.trait)
    assert (journey.run.hero.spec.traits, campaign.choices(journey)[0].kind) == ((SPITE.trait,), "travel")


def test_an_improvement_is_never_offered_twice():
    journey = with_deeds(first=("spite", "folly"), second=("spite", "folly"))
    deeds.credit(journey, {"kill": 3})
    do(journey, "improve", subject=SPITE.trait)
    assert offered_now(journey) == {"folly", "spare"}


def test_the_autoplayer_counts_what_a_trigger_does():
    journey = with_deeds(first=("spite", "folly"))
    deeds.credit(journey, {"kill": 3})
    worth = {choice.subject.name: shopper.worth_of_gift(journey, choice) for choice in campaign.choices(journey)}
    assert worth["folly"] < 0 < worth["spite"]


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_feat_has_words(code):
    assert [feat for feat in get_args(Feat) if not Language(code).has(f"road-feat-{feat}")] == []


def test_a_remembered_choice_brings_its_sequel_once():
    journey = setting_out("d100")
    kind = Option(label={}, then=Outcome(remember="kindness"))
    journey.lore.events.clear()
    journey.lore.events.update(
        beggar=RoadEvent(name="beggar", options=(kind,)), king=RoadEvent(name="king", needs="kindness", options=(kind,))
    )
    journey.run.road[0][1:4] = [[Stop("event", 1, 60, "beggar")] for _ in range(3)]
    do(go_to(journey, "event", "beggar"), "option")
    for _ in range(2):
        do(journey, "travel")
        do(journey, "option")
    assert journey.run.happened == ["beggar", "king", "beggar"]


@pytest.mark.parametrize("rules", RULES)
def test_each_of_ten_ranks_changes_something_more(rules):
    first = ready(rules)
    runs = [campaign.set_out(first.book, first.run.hero.spec, 1, rank=rank) for rank in range(11)]
    terms = [(journey.ways, foes_of(journey, journey.boss)) for journey in runs]
    assert len(first.lore.ranks) == 10 and all(a != b for a, b in pairwise(terms))


def test_a_keepsake_is_for_the_ready_made_hero_and_not_for_one_who_was_rebuilt():
    book = ready("d6").book
    karl = book.one(Fighter, "karl")
    kept = [campaign.set_out(book, hero, 1).has("unsent_letter") for hero in (karl, structs.replace(karl, melee=6))]
    assert kept == [True, False]


def test_the_seed_of_the_day_is_the_date():
    assert campaign.seed_of_the_day(date(1525, 2, 24)) == 15250224


def test_the_hall_opens_ranks_and_keeps_records_and_a_damaged_file_spoils_nothing():
    assert read_records().open_rank == 0
    for rank, ending in ((2, "victory"), (5, "death")):
        journey = in_fight(setting_out("d100"))
        end_fight(journey, rout)
        journey.run.rank = rank
        payment.end_run(journey, ending, {"en": "So.", "ru": "Так."})
        chronicle.lay_to_rest(Language("en"), journey, Slot.fresh("campaign"))
    (chronicle.hall() / "torn.json").write_text("{")
    records = read_records()
    ulf = records.heroes["Ulf"]
    assert (records.open_rank, ulf.runs, ulf.victories, ulf.best_rank, list(records.slain)) == (3, 2, 1, 2, ["reiver"])
