from random import Random

import pytest

from game.campaign import campaign, town
from game.campaign.kit import ways_to_carry
from game.campaign.run import Goods
from game.model.fighter import Fighter
from game.model.magic import Spell
from game.systems.hands import destroy
from tests.campaign.roads import BLADE, COAT, RULES, do, end_fight, in_fight, in_town, offered, ready, rout, setting_out
from tests.fights import refused


def test_a_town_heals_and_cures_but_mends_only_for_gold():
    journey = setting_out(gear=[COAT], body=50)
    hero = journey.run.hero
    hero.hp, hero.injured = 3, True
    in_town(journey, gold=1)
    assert (hero.hp, hero.injured, hero.worn) == (100, False, {"body": 50})
    with refused("road-too-dear"):
        do(journey, "mend")
    journey.run.gold = 100
    price = do(journey, "mend").price
    assert (hero.worn, journey.run.gold, offered(journey, "mend")) == ({}, 100 - price, [])
    assert 0 < price < COAT["price"]


def test_destroyed_armour_is_not_mended_but_another_is_on_sale():
    journey = in_fight(setting_out(gear=[COAT], body=50))
    end_fight(journey, lambda table, us: (destroy(table, us["Ulf"], us["Ulf"].kit.body), rout(table, us)))
    journey.run.found = []
    in_town(journey)
    assert (journey.run.hero.spec.gear, offered(journey, "mend")) == ((), [])
    assert sum(getattr(choice.subject, "slot", "") == "body" for choice in offered(journey, "buy")) >= 2


@pytest.mark.parametrize(
    ("qualities", "steps"),
    [
        (["common", "rare", "epic"], [(100, "rare", 1), (200, "epic", 3)]),
        (["common", "rare"], [(100, "rare", 1)]),
        (["common", "epic"], [(300, "epic", 2)]),
        (["common"], []),
    ],
)
def test_upgrades_cost_what_the_book_says_and_stop_at_the_cap(qualities, steps):
    journey, taken = in_town(setting_out(weapons=[BLADE | {"qualities": qualities}])), []
    while offered(journey, "upgrade"):
        gold = journey.run.gold
        do(journey, "upgrade")
        (blade,) = journey.run.hero.spec.weapons
        taken.append((gold - journey.run.gold, blade.quality, len(blade.upgrades)))
    assert taken == steps


@pytest.mark.parametrize(("keys", "shards"), [({"quality": "rare", "upgrades": ["melee"]}, 1), ({}, 0)])
def test_only_an_upgraded_weapon_that_broke_is_reforged(keys, shards):
    journey = in_fight(setting_out(weapons=[BLADE | keys]), prize="")
    blade = journey.run.hero.spec.weapons[0]
    end_fight(journey, lambda table, us: (destroy(table, us["Ulf"], us["Ulf"].kit.weapon), rout(table, us)))
    assert blade not in journey.run.hero.spec.weapons
    assert len(offered(in_town(journey), "reforge")) == shards
    if shards:
        paid = do(journey, "reforge").price
        assert (blade in journey.run.hero.spec.weapons, offered(journey, "reforge")) == (True, [])
        assert -do(journey, "sell", subject=blade).price <= paid


@pytest.mark.parametrize(("schools", "mastery"), [(1, 4), (2, 3), (3, 2), (4, 1)])
def test_teaching_stops_at_the_mastery_cap(schools, mastery):
    book = ready("d6").book
    firsts = list({s.school.name: s for s in book.all(Spell) if s.level == 1}.values())[:schools]
    knack = {"name": "knack", "bonus": {"schools": schools - 1}}
    journey = setting_out("d6", sorcery=3, traits=[knack], schools={s.school.name: 1 for s in firsts})
    while offered(in_town(journey), "learn"):
        before = journey.run.hero.spec.schools
        spell = do(journey, "learn").subject
        assert spell.level <= before[spell.school.name] + 1
    hero = journey.run.hero
    assert hero.spec.schools == {spell.school.name: mastery for spell in firsts}
    assert len(hero.known) > len(hero.spec.spells) == 3


def test_nobody_is_taught_without_sorcery():
    assert offered(in_town(setting_out("d6")), "learn") == []


def test_two_companions_at_most_each_with_a_name_of_their_own():
    journey = in_town(setting_out("d100", name="Pikeman"))
    journey.run.town.hirelings = ["pikeman"] * 3
    while offered(journey, "hire"):
        do(journey, "hire")
    assert [member.spec.name for member in journey.run.party] == ["Pikeman", "Pikeman 2", "Pikeman 3"]


@pytest.mark.parametrize("rules", RULES)
def test_no_round_of_buying_and_selling_makes_gold(rules):
    journey, luck = in_town(setting_out(rules)), Random(1)
    for _ in range(60):
        if deals := [c for c in campaign.choices(journey) if c.kind in ("buy", "trade", "sell", "upgrade")]:
            campaign.choose(journey, luck.choice([c for c in deals if c.price <= journey.run.gold] or deals))
        assert journey.run.gold < 10_000


def test_a_cudgel_cut_by_the_road_fetches_nothing():
    journey = setting_out("d100")
    journey.run.hero.change(weapons=(journey.ware(journey.ways.makeshift),))
    in_town(journey).run.town.stock = [Goods.of(journey.ware("sword"))]
    assert offered(journey, "sell") == []
    assert do(journey, "trade").price == journey.ware("sword").price


def test_a_dog_is_offered_relics_but_no_arms_or_armour():
    journey = setting_out("d100")
    town.join(journey, journey.book.one(Fighter, "mastiff"))
    takers = {
        id_: {who for who, _ in ways_to_carry(journey, journey.ware(id_))} for id_ in ("axe", "mail", "thorn_collar")
    }
    assert takers == {"axe": {0}, "mail": {0}, "thorn_collar": {0, 1}}
