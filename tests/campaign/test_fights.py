import esper
import pytest
from msgspec import structs

from game.campaign import campaign, kit
from game.campaign.fights import hero_in
from game.campaign.lore import Prize
from game.campaign.party import recruit
from game.campaign.road import cross_border
from game.components.effects import FateRoll
from game.components.gear import Durability
from game.model.gear import Trait
from game.model.orders import Flee
from game.model.values import Bonus
from game.systems.health import wound
from tests.campaign.roads import (
    BLADE,
    COAT,
    at_site,
    do,
    end_fight,
    in_fight,
    offered,
    rout,
    setting_out,
    to_last_third,
)
from tests.fights import BOLT

TARGE = {"name": "targe", "slot": "shield", "durability": 90, "bonus": {"shield": 20}}


def sheet(journey):
    view = journey.match.battle.view()
    return view.fighters[hero_in(journey, view)]


def run_away(table, us):
    table.remove(us["Ulf"], fled=True)


@pytest.mark.parametrize("keys", [{"gear": [COAT, TARGE]}, {"gear": [TARGE], "body": 200, "max_hp": 100}])
def test_wounds_and_wear_go_on_to_the_next_fight(keys):
    def batter(table, us):
        us["Ulf"].health.hp = 60
        for piece in (us["Ulf"].kit.body, us["Ulf"].kit.shield):
            esper.component_for_entity(piece, Durability).left -= 30
        run_away(table, us)

    journey = setting_out("d100", **keys)
    journey.lore.deeds.clear()
    for _ in range(2):
        end_fight(in_fight(journey), batter)
    hero = sheet(in_fight(journey))
    assert (hero.hp, hero.max_hp, hero.body, hero.worn("shield").left) == (60, 100, 140, 30)
    assert {piece.slot: piece.durability for piece in journey.run.hero.spec.gear} == {"body": 200, "shield": 90}


def test_psi_goes_into_a_fight_and_ends_with_it():
    journey = setting_out(sorcery=5, spells=[BOLT])
    do(at_site(journey), "focus")
    psi = journey.run.hero.psi
    while offered(journey, "explore"):
        do(journey, "explore")
    assert sheet(journey).psi == psi > 0
    end_fight(journey, rout)
    assert journey.run.hero.psi == 0


def test_fate_spent_in_one_fight_is_gone_in_the_next():
    journey = in_fight(setting_out())
    end_fight(journey, run_away)
    assert sheet(in_fight(journey)).fate
    end_fight(journey, lambda table, us: (esper.remove_component(us["Ulf"].id, FateRoll), run_away(table, us)))
    assert not sheet(in_fight(journey)).fate


def test_fleeing_off_the_map_costs_the_pay_and_the_road_goes_on():
    journey = in_fight(setting_out("d100", hp=5000), ground="meadow", place="site")
    gold, match = journey.run.gold, journey.match
    while not match.battle.over:
        match.play_out()
        match.commit_all({decision.fighter: (Flee(), Flee()) for decision in match.human_decisions()})
    assert sheet(journey).fled
    campaign.choose(journey, campaign.close_fight(journey))
    assert (journey.run.gold, journey.run.found, journey.run.feats["fled"]) == (gold, [], 1)
    assert offered(journey, "travel")


def test_getting_round_a_boss_costs_gold_and_there_is_no_way_round_the_last():
    journey = in_fight(setting_out("d100"))
    gold = journey.run.gold
    end_fight(journey, run_away)
    assert journey.run.gold < gold
    to_last_third(journey)
    end_fight(in_fight(journey), run_away)
    assert journey.run.ending == "retreat"


@pytest.mark.parametrize(("found", "first"), [("gambeson", "keep_spare"), ("plate", "swap")])
def test_the_first_choice_for_a_find_keeps_the_better_thing(found, first):
    journey = setting_out("d100", gear=["brigandine"])
    kit.find(journey, journey.ware(found))
    assert campaign.choices(journey)[0].kind == first


def test_the_party_camps_between_a_boss_and_the_next_region():
    journey = setting_out("d100")
    run = journey.run
    run.lanes, run.hero.hp = [1] * len(run.road[0]), 1
    cross_border(journey)
    assert (run.town.trader, run.region) == ("sutler", 0)
    assert run.hero.hp > 1 and offered(journey, "buy_kit") and not offered(journey, "hire")
    assert any(choice.subject.slot == "body" for choice in offered(journey, "buy"))


def test_the_player_chooses_between_lands_and_the_boss_is_the_same():
    bosses = set()
    for taken in (0, 1):
        journey = setting_out("d100")
        run, first = journey.run, journey.lore.lands(1)[0]
        twin = structs.replace(journey.lore.lands(2)[0], third=2)
        journey.lore = structs.replace(journey.lore, regions=(journey.region, first, twin))
        run.lanes = [1] * len(run.road[0])
        cross_border(journey)
        do(journey, "leave")
        land = (first, twin)[taken]
        do(journey, "land", subject=land)
        assert (journey.region, journey.lore.encounters[run.road[1][0][0].subject].region) == (land, land.name)
        bosses.add(journey.boss.name)
    assert len(bosses) == 1


PRIZES = (Prize(item="plate"), Prize(item="mail"), Prize(item="sallet"), Prize(item="maul", suits="melee"))


@pytest.mark.parametrize(("weapon", "suited"), [("sword", "maul"), ("bow", "arquebus")])
def test_a_prize_is_one_of_three_and_the_first_suits_the_hero(weapon, suited):
    journey = in_fight(setting_out("d100", weapons=[weapon]), prizes=(*PRIZES, Prize(item="arquebus", suits="shot")))
    end_fight(journey, rout)
    first, *others = (choice.subject.name for choice in campaign.choices(journey))
    assert (first, len(others), set(others) <= {"plate", "mail", "sallet"}) == (suited, 2, True)
    do(journey, "claim")
    assert ([goods.ware.name for goods in journey.run.found[:1]], journey.run.prizes) == ([suited], [])


def test_a_bosses_rule_spares_his_own_men_and_ends_with_the_fight():
    curse = Trait(name="curse", bonus=Bonus(guard=-7))
    journey = in_fight(setting_out("d100"), on_party=curse)
    assert [curse in one.traits for one in journey.match.scene.fighters] == [True, False]
    end_fight(journey, rout)
    assert curse not in journey.run.hero.spec.traits


def test_beating_the_last_boss_wins():
    journey = setting_out("d100")
    to_last_third(journey)
    end_fight(in_fight(journey), rout)
    assert (journey.run.ending, campaign.choices(journey)) == ("victory", [])


@pytest.mark.parametrize("fled", [False, True])
def test_companions_can_earn_the_pay_but_not_the_prize(fled):
    journey = setting_out("d100")
    journey.run.party.append(recruit(journey.run.hero.spec, journey.run.party))
    gold = journey.run.gold
    end_fight(in_fight(journey, prize="mail"), lambda table, us: (fled and run_away(table, us), rout(table, us)))
    assert (journey.run.gold > gold, bool(journey.run.found)) == (True, not fled)


def test_the_run_ends_with_the_hero_even_if_the_companions_win():
    journey = setting_out("d100")
    journey.run.party.append(recruit(journey.run.hero.spec, journey.run.party))

    def fall(table, us):
        wound(table, us["Ulf"], 1000, us["Ulf 2"].id, "fist", "")
        rout(table, us)

    end_fight(in_fight(journey), fall)
    assert journey.run.ending == "death"


def test_a_bend_lasts_for_one_fight():
    journey = in_fight(setting_out("d100"), bends={"charge": "77"})
    assert journey.match.battle.view().house.charge == 77
    end_fight(journey, run_away)
    assert in_fight(journey, name="other", bends={}).match.battle.view().house == journey.book.rules.house


@pytest.mark.parametrize(
    ("rules", "weapons", "carried"),
    [("d100", [], 1), ("d100", [BLADE], 2), ("d100", [BLADE | {"sturdy": True}], 1), ("d6", [{"name": "blade"}], 1)],
)
def test_nobody_is_one_fumble_from_bare_fists(rules, weapons, carried):
    weapons = sheet(in_fight(setting_out(rules, weapons=weapons))).weapons
    assert len(weapons) == carried
    assert rules == "d6" or weapons[-1].sturdy


def test_the_last_spare_can_be_dropped_only_where_it_is_a_load():
    journey = setting_out("d100", weapons=[BLADE, BLADE])
    assert offered(at_site(journey), "drop") == []
    do(at_site(journey, bends={"free_weapons": "1"}), "drop")
    assert (len(journey.run.hero.spec.weapons), offered(journey, "drop")) == (1, [])
