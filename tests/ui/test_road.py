"""The campaign's screens."""

import re

import pytest
from msgspec import structs

from game.campaign import chronicle, deeds, kit, walking
from game.campaign.lore import Encounter
from game.model.gear import Weapon
from game.records.saves import saved_files
from game.ui.road.fighting import RoadFight
from tests.campaign.roads import to_last_third
from tests.screens import Player


def labels(player):
    return [item.label for item in player.screen.items]


def in_town(gold=5000, **party):
    player = Player().set_out(**party)
    player.road.journey.run.gold = gold
    return player.travel("town")


def against(player, **changes):
    """Into a fight with the site's first foe alone, changed so."""
    site = player.road.journey.run.site
    site.foes, site.waits = [structs.replace(site.foes[0], **changes)], "alert"
    return player.find_the_enemy()


def toughen(player):
    hero = player.road.journey.run.hero
    hero.change(hp=50_000)
    hero.hp = hero.max_hp
    return player


def saved(player):
    return chronicle.reopen(player.road.state.slot, player.road.state.slot.read()).run


def test_a_mage_is_told_to_focus_and_brings_the_psi_to_the_fight():
    player = Player().set_out(mage=True).travel("site")
    assert "c: focus now" in player.text
    hero = player.press("c").road.journey.run.hero
    assert hero.focused
    assert "focus now" not in player.text
    hero.psi = 5
    assert player.find_the_enemy().fight.match.scene.fighters[0].psi == 5


def test_a_hero_without_body_armour_is_warned():
    player = Player().set_out()
    assert "no body armour" not in player.text
    player.road.journey.run.hero.change(gear=())
    assert "no body armour" in player.draw().text
    player = Player().set_out("d6")
    player.road.journey.run.hero.change(gear=())
    assert "no body armour" not in player.draw().text


def test_the_market_lists_each_ware_once_and_then_asks_who_takes_it():
    player = in_town(companions=2).choose("The market")
    run = player.road.journey.run
    assert len(set(labels(player))) == len(labels(player)) <= len(run.town.stock) + 2
    ware, last = run.town.stock[0].ware, run.party[-1]
    player.press("enter").choose(player.app.say.name(last.spec), "Yes")
    assert ware in last.spec.gear
    assert run.gold < 5000
    assert player.screen.title() == "The market"


def test_what_is_too_dear_is_refused_in_words():
    player = in_town(gold=0, companions=1).choose("The market").press("end enter end enter")
    assert "more gold than you have" in player.text


def test_an_item_is_made_rare_and_then_epic_with_two_picks():
    player = in_town()
    hero = player.road.journey.run.hero
    hero.change(weapons=(structs.replace(hero.spec.weapons[0], quality="common"),), gear=())
    player.choose("Better quality", "→ rare", "→ epic")
    assert all(" + " in label for label in labels(player))
    assert player.press("enter").road.journey.run.hero.spec.weapons[0].quality == "epic"


def test_the_smith_the_tavern_and_selling_each_do_their_work():
    player = in_town()
    run = player.road.journey.run
    run.hero.worn["body"] = 1
    player.road.refresh()
    assert player.choose("Repairs", "Mend").press("escape").road.journey.run.hero.worn == {}
    assert len(player.choose("The tavern").press("enter escape").road.journey.run.party) == 2
    gold = run.gold
    player.choose("Sell").press("down enter").choose("Yes")
    assert run.gold > gold


def test_a_find_is_taken_or_left():
    player = Player().set_out().travel("camp")
    journey = player.road.journey
    ware = next(w for w in journey.book.all(Weapon) if w.price and w not in journey.run.hero.spec.weapons)
    kit.find(journey, ware)
    player.road.refresh()
    assert "There for the taking" in player.draw().text
    assert ware in player.choose("Take it").road.journey.run.hero.spec.weapons


def test_a_walk_is_saved_once_the_player_pauses():
    player = Player().set_out().travel("site")
    site = player.road.journey.run.site
    site.foes, start = [], site.at
    ground = walking.ground(player.road.journey)
    player.road.site.go(next(c for c in ground.around(start) if ground.tiles[c] == "." and c not in site.chests))
    assert saved(player.settle()).site.at == start != site.at
    assert saved(player.wait(player.app.patience)).site.at == site.at


def test_cells_out_of_sight_and_stops_out_of_reach_differ_by_more_than_colour():
    player = Player().set_out().travel("site")
    site = player.road.journey.run.site
    assert ", ," not in player.text
    site.seen = set(walking.ground(player.road.journey).tiles)
    assert ", ," in player.draw().text
    player = Player().set_out()
    assert "·" not in "".join(player.rows[3:8])
    player.road.journey.run.lanes = [player.road.journey.run.road[0][0][0].lane]
    player.road.refresh()
    assert "·" in "".join(player.draw().rows[3:8])


def test_a_fight_is_handed_over_and_taken_back_while_it_plays():
    player = against(toughen(Player(animation="slow").set_out()).travel("site"), hp=50_000, max_hp=0)
    player.press("escape").choose("Let the AI finish")
    assert player.fight.state.playback.busy
    player.press("escape").choose("Take command again").press("enter")
    assert player.fight.state.ordering


def test_the_sides_are_you_and_the_enemy():
    player = against(toughen(Player().set_out()).travel("site"), hp=1, max_hp=0)
    assert "· the enemy" in player.press("x enter").text
    player.press("escape escape escape").choose("Let the AI finish")
    assert "You win." in player.text


def test_the_chase_of_a_coward_can_be_left_to_the_ai():
    player = toughen(Player().set_out())
    lane = ("#" * 29, ">@...1" + "." * 22 + ">", "#" * 29)
    player.road.journey.lore.encounters["errand"] = Encounter(name="errand", ground="mine", foes=("wolf",), arena=lane)
    player.travel("site", "errand")
    coward = player.road.journey.book.get("temperament", "coward")
    against(player, temperament=coward, hp=1, max_hp=1000).press("d d enter")
    assert "The enemy is running" in player.text
    assert player.press("enter").fight.match.battle.winner == "blue"


def test_death_ends_the_run_and_puts_it_in_the_hall():
    player = Player().set_out("d100")
    hero = player.road.journey.run.hero
    hero.change(gear=())
    hero.hp = 1
    against(player.travel("site"), hp=50_000, max_hp=0).fight_on().press("enter")
    assert "fell after 1 fight" in player.text
    assert "The enemy holds the field." in [line.text for line in player.choose("The last rounds").screen.lines]
    assert saved_files("fight") == []
    assert "The journal" in str(Player().title().press("d").choose("Hall", "fell after").screen.lines)


def test_a_boss_is_announced_with_the_rule_that_it_bends():
    player = Player().set_out().travel("boss")
    assert "They are waiting" in player.text
    player.press("a")
    assert player.app.say.pick(player.fight.match.scene.about)[:40] in player.text
    assert player.press("enter").screen.state.ordering


def test_beating_the_last_boss_wins_the_run():
    player = toughen(Player().set_out())
    to_last_third(player.road.journey)
    against(player.travel("boss"), hp=1, max_hp=0, temperament=None).press("escape").choose("Let the AI finish")
    assert "came to the Road's end" in player.press("enter").text


def test_sleepers_are_drawn_with_the_cells_that_they_watch_and_are_struck_first():
    player = Player().set_out()
    errand = Encounter(
        name="errand", ground="meadow", foes=("wolf",), waits="asleep", arena=("#" * 9, ">@&..1..#", "#" * 9)
    )
    player.road.journey.lore.encounters["errand"] = errand
    assert "> @ & . : " in player.travel("site", "errand").text and "haven't seen" in player.text
    player.press("o")
    assert labels(player)[0] == "Strike first, from 4 cells"
    assert re.search("@ +& ", player.press("enter").text)
    assert player.fight.match.scene.fighters[1].effects == ("stun",)


def test_exploring_after_the_fight_stops_at_a_chest():
    player = Player().set_out().travel("site")
    site = player.road.journey.run.site
    site.foes, site.sighted, site.chests = [], False, [chest := (site.at[0] + 1, site.at[1])]
    site.seen.add(chest)
    assert player.press("o").screen.title() == "Force it?"


def test_a_deed_shows_its_progress_and_then_offers_two_improvements():
    player = Player().set_out()
    journey = player.road.journey
    deed = next(deed for deed in journey.lore.deeds.values() if deed.offers and deed.count > 1)
    journey.run.feats[deed.feat] = deed.count - 1
    assert f"{deed.count - 1}/{deed.count}" in player.choose("Deeds under way").text
    player.press("escape")
    deeds.credit(journey, {deed.feat: 1})
    player.road.refresh()
    player.road.index = 0
    assert "choose what it has taught you" in player.draw().text
    assert len(player.press("enter").road.journey.run.improvements) == 1


def test_a_victory_opens_a_rank_and_fills_the_bestiary_and_the_records():
    player = toughen(Player().set_out())
    to_last_third(player.road.journey)
    against(player.travel("boss"), hp=1, max_hp=0, temperament=None).press("escape").choose("Let the AI finish")
    assert "Rank 1 is open" in player.press("enter").text
    player = Player().title().press("d")
    assert "1 slain" in player.choose("Bestiary").text
    assert "victories: 1" in player.press("escape").choose("Records").text
    assert player.press("escape").choose("Rank", "Set out").road.journey.run.rank == 1


def test_continue_comes_back_into_the_fight():
    before = Player().set_out().travel("site").find_the_enemy()
    after = Player().title().choose("Continue")
    assert isinstance(after.screen, RoadFight)
    assert after.screen.match.battle.view().fighters == before.screen.match.battle.view().fighters


@pytest.mark.parametrize(("rules", "shown"), [("d100", False), ("combined", True)])
def test_a_run_shows_only_what_its_rules_have(rules, shown):
    player, told = in_town(rules=rules), []

    def read_menu():
        told.extend([player.text, *(line.flat for item in player.screen.items for line in item.lines), *labels(player)])

    for index in range(len(labels(player))):
        if "Go on" not in labels(player)[index]:
            player.screen.index = index
            player.press("enter")
            read_menu()
            player.press("escape")
    for event in player.road.journey.lore.events:
        player.travel("event", event)
        told.extend(line.flat for item in player.screen.items for line in item.lines)
    told.append(player.travel("site").text)
    told += [line.flat for line in player.find_the_enemy().press("?").screen.lines]
    assert bool(re.findall(r"\b(?:psi|fate|rare|epic|sorcery|spell)\b", "\n".join(told), re.I)) == shown


def test_a_contracts_likely_cost_is_worked_out_between_keys():
    player = Player().set_out()
    player.think()
    assert "Likely cost" in player.text
    player.road.journey.worked_out.clear()
    assert "Weighing" in player.draw().text and player.road.patience == 0
