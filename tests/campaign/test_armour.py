"""Ways to spend for safety."""

from itertools import pairwise

import pytest
from msgspec import structs

from game.campaign import campaign
from game.campaign.lore import Encounter
from game.campaign.rehearsal import likely_toll
from tests.campaign.roads import (
    BLADE,
    COAT,
    do,
    end_fight,
    go_to,
    in_fight,
    in_town,
    offered,
    ready,
    rout,
    setting_out,
    without_deeds,
)


def battered(left=40):
    journey = without_deeds(setting_out("d100", gear=[COAT], weapons=[BLADE]))
    journey.run.hero.worn["body"], journey.run.hero.hp = left, 10
    return journey


def test_a_kit_is_bought_in_town_and_mends_half_a_coat_on_the_road():
    journey = in_town(battered())
    do(journey, "buy_kit")
    do(journey, "leave")
    do(journey, "patch")
    assert (journey.run.hero.worn, journey.run.kits, offered(journey, "patch")) == ({"body": 140}, 0, [])


@pytest.mark.parametrize(("night", "healed", "left"), [("rest", True, 40), ("mend_all", False, 160)])
def test_a_night_at_camp_is_for_sleep_or_for_mending(night, healed, left):
    journey = go_to(battered(), "camp")
    do(journey, night)
    assert (journey.run.hero.hp > 10, journey.run.hero.worn["body"]) == (healed, left)
    do(journey, "hail")
    do(journey, "leave")
    assert [choice.kind for choice in campaign.choices(journey)] == ["leave", "hail"]


def test_a_spare_coat_is_changed_into_and_the_old_one_keeps_its_wear():
    journey = in_town(battered())
    run, bought = journey.run, do(journey, "buy_spare").subject
    assert offered(journey, "buy_spare") == []
    do(journey, "change_coats")
    assert (run.hero.spec.gear, run.hero.worn, run.spare.name, run.spare_left) == ((bought,), {}, "coat", 40)
    do(journey, "change_coats")
    assert (run.hero.worn, run.spare) == ({"body": 40}, bought)


def test_the_spare_is_put_on_after_a_fight_without_a_coat():
    journey = in_town(battered())
    bought = do(journey, "buy_spare").subject
    journey.run.hero.worn.clear()
    journey.run.hero.change(gear=())
    end_fight(in_fight(journey), rout)
    assert (journey.run.hero.spec.gear, journey.run.spare) == ((bought,), None)


def test_the_pedlar_charges_more_than_a_town():
    journey = go_to(battered(), "camp")
    do(journey, "hail")
    assert all(choice.price > choice.subject.price for choice in offered(journey, "buy_spare"))
    assert offered(journey, "buy_spare") and not offered(journey, "mend")


@pytest.mark.parametrize("rules", ["d100", "combined"])
def test_armour_is_for_sale_on_every_second_leg_whichever_way_is_taken(rules):
    ways = ready(rules).ways
    sells = [set(leg) <= {"town", "camp", "event", "boss"} for leg in ways.legs]
    assert ways.sutler and ways.pedlar_percent and all(a or b for a, b in pairwise(sells))


def test_where_armour_does_not_wear_nothing_is_sold_to_mend_it():
    journey = in_town(ready("d6"))
    assert not offered(journey, "buy_kit") + offered(journey, "buy_spare") + offered(go_to(journey, "camp"), "hail")


def test_the_likely_toll_rises_with_the_foes_and_rolls_none_of_the_runs_dice():
    journey = ready("d100")
    luck = structs.replace(journey.run.luck)
    few, many = (likely_toll(journey, Encounter(name=str(n), ground="meadow", foes=("deserter",) * n)) for n in (1, 4))
    assert (few.body < many.body, few.coats_lost < many.coats_lost, journey.run.luck) == (True, True, luck)
