import gzip
from copy import deepcopy
from pathlib import Path
from random import Random
from shutil import copy

import msgspec
import pytest

from game.campaign import campaign, chronicle
from game.campaign.autoplay import next_choice
from game.campaign.morgue import morgue
from game.campaign.party import SIDE
from game.records.saves import Slot
from game.text.language import Language
from tests.campaign.roads import RULES, ready, setting_out

V1 = Path(__file__).parent / "formats" / "v1.json"


def reloaded(journey, slot):
    chronicle.keep(journey, slot)
    return chronicle.reopen(slot, slot.read())


def step(journey, memory):
    """One choice, or one decision of a fight."""
    match = journey.match
    if journey.run.stage != "fight" or match.battle.over:
        campaign.choose(journey, next_choice(journey, memory))
    elif match.battle.pending:
        match.lead({SIDE: "veteran"})
        match.let_ai_decide(match.battle.pending[0])
    else:
        match.next_round()


def play_on(journey):
    memory = set()
    while journey.run.stage != "over":
        campaign.choose(journey, next_choice(journey, memory))
    return journey


@pytest.mark.parametrize(("rules", "seed"), [("d100", 0), ("d6", 8), ("combined", 9)])
def test_quitting_at_every_step_changes_nothing(rules, seed):
    straight, twin, slot, stages = ready(rules, seed), ready(rules, seed), Slot.fresh("campaign"), set()
    for journey in (straight, twin):  # one stop of every kind, and enough health to see them all
        legs = journey.run.road[0]
        kinds = {stop.place: stop for leg in reversed(legs) for stop in leg}
        legs[:4] = [[msgspec.structs.replace(kinds[place], lane=1)] for place in ("event", "site", "camp", "town")]
        journey.run.gold = 400
        journey.run.hero.change(hp=journey.run.hero.spec.hp * 5)
        journey.run.hero.hp = journey.run.hero.max_hp
    memories = set(), set()
    while len(straight.run.lanes) < 5:
        step(straight, memories[0])
        step(twin, memories[1])
        twin = reloaded(twin, slot)
        stages.add(twin.run.stage)
        assert twin.run == straight.run
        assert twin.run.stage != "fight" or twin.match.events == straight.match.events
    assert stages >= {"road", "event", "site", "fight", "camp", "town"}


@pytest.mark.parametrize("rules", RULES)
def test_random_choices_never_crash_or_stick(rules):
    journey, luck = ready(rules, 9), Random(1)
    run = journey.run
    run.gold = 3000
    run.hero.change(hp=run.hero.spec.hp * 100)
    run.hero.hp = run.hero.max_hp // 2
    for _ in range(3000):
        if run.stage == "over":
            break
        if run.stage == "fight":
            journey.match.lead({SIDE: "veteran", "red": "berserk"})  # a recruit makes do with any kit, however bad
            journey.match.play_out()
            choice = campaign.close_fight(journey)
        else:
            assert any(choice.price <= run.gold for choice in campaign.choices(journey))
            among = [c for c in (*campaign.choices(journey), *campaign.kit_choices(journey)) if c.price <= run.gold]
            among = [choice for choice in among if not choice.is_hopeless]
            kind = luck.choice(sorted({choice.kind for choice in among}))
            choice = luck.choice([choice for choice in among if choice.kind == kind])
        campaign.choose(journey, choice)
        assert run.gold >= 0 and len(run.party) <= 3
        for member in run.party:
            journey.book.check(member.spec)
            assert member.hp <= member.max_hp
    assert run.stage == "over" and run.region > 0
    assert morgue(Language("ru"), journey)


@pytest.mark.parametrize(("code", "heading"), [("en", "The last rounds"), ("ru", "Последние раунды")])
def test_the_dead_get_a_morgue_file_and_a_place_in_the_hall(code, heading):
    journey, slot, say = setting_out("d100", seed=4321, hp=1), Slot.fresh("campaign"), Language(code)
    chronicle.keep(journey, slot)
    text = chronicle.lay_to_rest(say, play_on(journey), slot).read_text(encoding="utf-8")
    assert (journey.run.ending, slot.path.exists()) == ("death", False)
    killer = say.name(journey.match.scene.fighters[-1])
    assert "--rules d100 --seed 4321" in text and killer in text.partition(heading)[2]
    (kept,) = map(Slot, chronicle.hall().glob("*.json"))
    assert morgue(say, chronicle.reopen(kept, kept.read())) == morgue(say, journey)


@pytest.mark.parametrize("rules", RULES)
def test_a_run_from_before_there_were_lands_to_choose_is_played_to_its_end(rules, tmp_path):
    (path := tmp_path / "old.json").write_bytes(gzip.decompress(V1.with_name(f"v1-site-{rules}.json.gz").read_bytes()))
    slot = Slot(path)
    journey = chronicle.reopen(slot, slot.read())
    run, road = journey.run, deepcopy(journey.run.road)
    run.hero.change(hp=run.hero.spec.hp * 30)
    run.hero.hp = run.hero.max_hp
    run = play_on(reloaded(journey, slot)).run
    assert (run.ending, run.road, run.site.encounter, run.bosses_beaten) == ("victory", road, "paymaster", 3)
    assert run.deeds and not run.improvements


def test_a_save_of_version_1_opens_and_plays_on(tmp_path):
    slot = Slot(Path(copy(V1, tmp_path)))
    save = slot.read()
    journey = chronicle.reopen(slot, save)
    run = journey.run
    assert (save.version, run.stage, len(run.party), journey.match.battle.round) == (1, "fight", 2, 1)
    assert play_on(journey).run.ending
