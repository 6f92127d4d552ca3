"""Foes who are seen first, and contracts that ask for more than killing."""

import pytest
from msgspec import structs

from game.campaign import campaign, forcing, walking
from game.campaign.fights import begin_fight
from game.model import events as e
from game.model.gear import Weapon
from game.model.orders import Defend
from game.systems.health import wound
from tests.campaign.roads import BLADE, RULES, at_site, do, end_fight, offered, rout, setting_out, without_deeds

HALL = (
    "####################",
    "#..................#",
    "#..................#",
    ">@........1...*....#",
    "#..................#",
    "#..................#",
    "####################",
)
BARE_HALL = tuple(row.replace("*", ".") for row in HALL)


def in_hall(rules="d100", hp=5000, **keys):
    journey = without_deeds(setting_out(rules, hp=hp, weapons=[BLADE if rules != "d6" else "sword"]))
    return at_site(journey, arena=HALL if "goal" in keys else BARE_HALL, **keys)


def sighting(**keys):
    journey = in_hall(**keys)
    while not journey.site.sighted:
        do(journey, "explore")
    return journey


def walk(journey, cell):
    campaign.choose(journey, campaign.walk(journey, cell))


def stand_fast(journey, rounds):
    match = journey.match
    while match.play_out() or (not match.over and match.battle.round <= rounds):
        sealed = match.battle.view().has_order(Defend)
        match.commit_all({d.fighter: (Defend(),) * d.actions * sealed for d in match.human_decisions()})


@pytest.mark.parametrize(("waits", "nearest"), [("asleep", 2), ("posted", 4)])
def test_creeping_stops_outside_their_watch_and_one_more_step_is_noticed(waits, nearest):
    journey = sighting(waits=waits)
    do(journey, "creep")
    (x, y), (foe_x, foe_y) = journey.site.at, journey.site.foes[0].at
    assert journey.run.stage == "site" and nearest - 1 <= foe_x - x <= nearest
    walk(journey, (x + 1, y + (foe_y > y) - (foe_y < y)))
    assert journey.run.stage == "fight" and journey.match.scene.fighters[-1].effects == ()


def test_a_long_walk_never_blunders_into_their_sight():
    journey = sighting(waits="posted")
    walk(journey, (9, 3))
    assert journey.run.stage == "site" and journey.site.at[0] < 8


@pytest.mark.parametrize("rules", RULES)
def test_foes_who_are_struck_first_lose_their_first_turn_and_no_more(rules):
    journey = sighting(rules=rules, waits="asleep")
    do(journey, "creep")
    do(journey, "strike")
    stand_fast(journey, 3)
    foe = next(sheet.id for sheet in journey.match.battle.view().fighters.values() if sheet.side == "red")
    deeds = e.Moved | e.Struck | e.Attacked | e.Guarded
    acted = [any(isinstance(one, deeds) and one.who == foe for one in r.events) for r in journey.match.rounds[:2]]
    assert acted == [False, True]


def test_a_sentry_walks_as_the_party_waits():
    journey = sighting(waits="rounds")
    before = journey.site.foes[0].at
    do(journey, "bide")
    assert journey.site.foes[0].at != before


@pytest.mark.parametrize(
    ("waits", "at", "stage", "after"),
    [("asleep", (4, 3), "site", "posted"), ("posted", (4, 3), "fight", "posted"), ("asleep", (1, 3), "site", "asleep")],
)
def test_forcing_a_door_is_heard_within_earshot(waits, at, stage, after):
    journey = in_hall(waits=waits)
    site = journey.site
    site.at, site.rows = at, walking.ground(journey).with_tile([door := (at[0], 2)], "=").rows
    site.seen.add(door)
    do(journey, "force_door")
    assert (journey.run.stage, site.waits) == (stage, after)


def test_a_chest_that_holds_hurts_and_can_be_tried_again_but_not_on_the_last_hp():
    journey = in_hall(hp=100, waits="asleep")
    site, hero = journey.site, journey.run.hero
    site.chests, site.foes = [site.at], []
    forcing._force_chest(journey, site.at, 0, False)
    assert (hero.hp, site.chests) == (100 - journey.ways.trap_percent, [site.at])
    assert not offered(journey, "force_chest")[0].is_hopeless
    hero.hp = journey.ways.trap_percent
    assert offered(journey, "force_chest")[0].is_hopeless


@pytest.mark.parametrize("goal", ["standard", "rescue"])
def test_what_is_stolen_unheard_is_paid_for_with_no_fight(goal):
    journey = sighting(waits="asleep", goal=goal, captive="peasant", remember="light_fingers")
    run, gold = journey.run, journey.run.gold
    do(journey, f"to_{goal}")
    while offered(journey, f"steal_{goal}"):
        do(journey, f"steal_{goal}")
        if run.stage == "fight":
            run.stage, run.fights, journey.site.holding = "site", 0, False
    do(journey, "make_off")
    assert (run.stage, run.fights, run.gold - gold, run.memories) == ("road", 0, 100, ["light_fingers"])


def test_slipping_away_empty_handed_is_not_paid():
    journey = sighting(waits="asleep", goal="standard")
    gold = journey.run.gold
    do(journey, "slip_away")
    assert (journey.run.stage, journey.run.gold) == ("road", gold)


@pytest.mark.parametrize(("at", "pay"), [((15, 3), 100), ((5, 3), 0)])
def test_running_off_is_paid_only_with_the_standard(at, pay):
    journey = in_hall(waits="asleep", goal="standard")
    gold, journey.site.at = journey.run.gold, at
    begin_fight(journey)
    end_fight(journey, lambda table, us: table.remove(us["Ulf"], fled=True))
    assert (journey.run.stage, journey.run.gold - gold) == ("road", pay)


@pytest.mark.parametrize("dies", [False, True])
def test_a_rescue_is_paid_only_for_a_living_captive(dies):
    def settle(table, us):
        wound(table, us["Peasant"], 10_000 * dies, us["Ulf"].id, "fist", "")
        rout(table, us)

    journey = in_hall(waits="posted", goal="rescue", captive="peasant")
    gold = journey.run.gold
    begin_fight(journey)
    end_fight(journey, settle)
    assert (journey.run.gold > gold, len(journey.run.party)) == (not dies, 1)


@pytest.mark.parametrize("rules", RULES)
def test_a_runner_who_is_let_go_leaves_by_the_back_way_with_the_pay(rules):
    journey = in_hall(rules, waits="posted", goal="runner")
    gold = journey.run.gold
    begin_fight(journey)
    stand_fast(journey, 8)
    runner = next(sheet for sheet in journey.match.battle.view().fighters.values() if sheet.side == "red")
    assert (runner.fled, runner.at) == (True, (14, 3))
    campaign.choose(journey, campaign.close_fight(journey))
    assert (journey.run.stage, journey.run.gold) == ("site", gold)


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize(("at", "held"), [((15, 3), True), ((17, 3), False)])
def test_a_door_is_held_by_standing_at_it_when_the_time_is_up(rules, at, held):
    journey = in_hall(rules, goal="hold", rounds=2, foes=("peasant",))
    journey.site.at = at
    do(journey, "begin")
    stand_fast(journey, 3)
    battle = journey.match.battle
    assert (battle.winner, battle.round) == (("blue", 2) if held else (None, 4))


def test_a_chest_holds_no_weapon_that_the_hero_has_outgrown():
    journey = in_hall(hp=100, waits="asleep")
    hero = journey.run.hero

    def weapons_found(**own):
        hero.spec = structs.replace(hero.spec, weapons=(Weapon(name="own", **own),))
        return {ware.name for _ in range(200) if isinstance(ware := forcing._plain_find(journey), Weapon)}

    assert weapons_found(price=0)
    assert not weapons_found(price=1000) | weapons_found(quality="legendary")
