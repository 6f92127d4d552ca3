from itertools import pairwise
from typing import get_args

import pytest
from msgspec import structs

from game.campaign import campaign
from game.campaign.fights import begin_fight
from game.campaign.lore import Encounter, Goal
from game.campaign.party import recruit
from game.campaign.road import joined
from game.campaign.sites import ENTRANCE, for_walking, make_site
from game.content.fields import GROUNDS
from game.core.paths import FAR, reachable, slope_to
from game.model.fighter import Fighter
from game.model.scene import BARRED_DOOR, EXIT, OPEN_DOOR
from game.ui.road.wording import danger
from tests.campaign.roads import RULES, at_site, do, go_to, offered, ready, setting_out, to_last_third
from tests.fights import refused


@pytest.mark.parametrize("ground", GROUNDS)
def test_a_site_is_connected_and_no_foe_is_behind_a_barred_door(ground):
    journey = ready("d100")
    for journey.run.seed, goal in enumerate(get_args(Goal) * 2):
        encounter = Encounter(
            name="errand", ground=ground, foes=("wolf",) * 6, goal=goal, captive="peasant", waits="rounds"
        )
        site = make_site(journey, encounter)
        forced = for_walking(tuple(row.replace(BARRED_DOOR, OPEN_DOOR) for row in site.rows))
        assert reachable(forced, ENTRANCE, 1000, ()).keys() == forced.steps.keys() >= set(site.chests)
        slope = slope_to(for_walking(site.rows), ENTRANCE)
        assert len({foe.at for foe in site.foes}) == len(encounter.foes)
        assert all(journey.ways.sight_by_day < slope[y][x] < FAR for x, y in (foe.at for foe in site.foes))
        assert (site.post is None) == (goal == "kill") and site.post not in [foe.at for foe in site.foes]
        assert site.post is None or slope[site.post[1]][site.post[0]] < FAR
        assert sum(len(set(beat)) for beat in site.beats) == len({cell for beat in site.beats for cell in beat})
        assert site.rows[ENTRANCE[1]][ENTRANCE[0]] == EXIT


def test_exploring_stops_at_the_enemy_and_the_fight_is_on_the_same_map():
    journey = at_site(ready("d100"))
    site = journey.run.site
    with refused("road-no-way"):
        campaign.choose(journey, campaign.walk(journey, site.foes[0].at))
    while offered(journey, "explore"):
        do(journey, "explore")
    assert (journey.run.stage, journey.match.scene.map) == ("fight", site.rows)
    assert journey.match.scene.fighters[0].at == site.at != ENTRANCE
    assert any(foe.at in site.seen for foe in site.foes)
    assert campaign.kit_choices(journey) == []


def test_a_chest_is_not_ruined_by_one_who_could_never_open_it():
    journey = setting_out("d6", strength=1)
    do(journey, "travel")
    site = journey.run.site
    site.chests = [site.at]
    with refused("road-hopeless"):
        do(journey, "force_chest")
    assert site.chests == [site.at]


def test_a_companion_starts_behind_the_hero():
    journey = ready("d100")
    journey.run.party.append(recruit(journey.book.one(Fighter, "poacher")))
    do(journey, "travel")
    site = journey.run.site
    site.rows, site.at = ("." * 9,) * 9, (4, 4)
    for foe, behind in (((0, 0), (5, 5)), ((8, 8), (3, 3))):
        site.foes = [structs.replace(site.foes[0], at=foe)]
        begin_fight(journey)
        assert journey.match.scene.fighters[1].at == behind


def test_no_foe_takes_the_name_of_the_hero():
    journey = setting_out("d100", name="Wolf")
    encounter = Encounter(name="errand", ground="meadow", foes=("wolf",))
    assert [foe.name for foe in make_site(journey, encounter).foes] == ["Wolf 2"]


@pytest.mark.parametrize("rules", RULES)
def test_every_stop_leads_on_and_the_first_is_gentle(rules):
    for seed in range(10):
        journey = ready(rules, seed)
        for legs in journey.run.road:
            for leg, following in pairwise(legs):
                assert all(any(joined(stop.lane, onward) for onward in following) for stop in leg)
        assert all(journey.lore.encounters[stop.subject].first for stop in journey.run.road[0][0])


def test_the_danger_shown_rises_with_wounds():
    journey = ready("d6")
    run, order = journey.run, ["slight", "fair", "serious", "deadly"]

    def total():
        journey.worked_out.clear()
        gangs = (Encounter(name=f"gang{n}", ground="meadow", foes=("deserter",) * n) for n in (1, 2, 3))
        return sum(order.index(danger(journey, one)) for one in gangs)

    fresh = total()
    run.hero.hp //= 4
    assert fresh < total()


def test_a_harder_road_has_sturdier_foes():
    def foes_hp(difficulty):
        journey = ready("d100")
        journey.run.difficulty = difficulty
        return go_to(journey, "boss", journey.boss.name).run.site.foes[0].hp

    assert foes_hp("easy") < foes_hp("normal") < foes_hp("hard")


@pytest.mark.parametrize(("difficulty", "hardened"), [("easy", False), ("normal", True)])
def test_the_foes_of_the_last_land_are_hardened_except_on_the_easy_road(difficulty, hardened):
    journey = to_last_third(ready("d100"))
    journey.run.difficulty = difficulty
    assert (journey.ways.hardening[1] in at_site(journey).site.foes[0].traits) == hardened
