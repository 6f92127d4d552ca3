from msgspec import structs

from game.campaign.deeds import credit, offers
from game.campaign.feats import feats_of
from game.records.match import Match
from game.referee.scene_rounds import play_scene
from tests.campaign.roads import setting_out
from tests.fights import BOLT, BOW, SWORD, anna, karl, rolf, scene, wolf


def feats(rules, fighters, *rounds):
    match = Match.begin(scene(rules, fighters, *rounds), 0)
    with match.battle:
        play_scene(match)
        end = match.battle.view()
        hero = next(sheet.id for sheet in end.fighters.values() if sheet.name == "Karl")
        return feats_of(match.events, match.view_after(0), end, hero)


def test_outliving_a_crit_on_a_bare_head():
    def struck(dice, **worn):
        return feats("d100", [karl(hp=200, **worn), wolf(weapons=[SWORD])], f"Wolf: attack Karl [{dice}]")

    assert struck("100 20")["crit_on_bare_head"] == 1
    assert struck("99")["crit_on_bare_head"] == 0
    assert struck("100 20", helmet=30) == {"helmet_lost": 1}


def test_a_crit_on_a_bare_head_under_d6():
    fighters = [wolf(melee=2, strength=2), karl(athletics=1)]
    assert feats("d6", fighters, "Wolf: attack Karl [6 5] / Karl: [2]")["crit_on_bare_head"] == 1
    assert feats("d6", fighters, "Wolf: attack Karl [2 2] / Karl: [5]") == {"dodge": 1}


def test_winning_with_fists_after_a_fumble():
    round_ = "Karl: attack Wolf, attack Wolf [1 30]"
    assert feats("d100", [karl(weapons=[SWORD]), wolf(hp=20)], round_)["fists_after_fumble"] == 1
    unfinished = feats("d100", [karl(weapons=[SWORD]), wolf(hp=20), rolf()], round_)
    assert (unfinished["fist_kill"], unfinished["fumble"], unfinished["fists_after_fumble"]) == (1, 1, 0)
    assert feats("d100", [karl(), wolf(hp=20)], "Karl: attack Wolf [30]")["fists_after_fumble"] == 0


def test_walking_out_of_three_free_attacks():
    pack = [karl((3, 1)), wolf((4, 1)), rolf((4, 2)), wolf((4, 0), name="Grim")]
    round_ = "Karl: flee [1] / Wolf: [5] / Rolf: [5]"
    assert feats("d100", pack, round_ + " / Grim: [5]")["three_free_attacks"] == 1
    two = feats("d100", pack[:3], round_)
    assert (two["three_free_attacks"], two["free_attack_escaped"]) == (0, 2)


def test_kinds_of_kill_and_of_win():
    shot = feats("d100", [karl(weapons=[BOW]), wolf((5, 1), hp=50)], "Karl: attack Wolf [60]")
    assert shot == dict.fromkeys(
        ("kill", "shot_kill", "one_blow_kill", "win", "lone_win", "flawless_win", "quick_win"), 1
    )
    fighters = [karl(weapons=[SWORD]), wolf((3, 1), hp=50, weapons=[SWORD])]
    rushed = feats("d100", fighters, "Karl: approach Wolf, attack Wolf [1 40] / Wolf: wait, attack Karl [85]")
    assert (rushed["charge_kill"], rushed["narrow_win"], rushed["flawless_win"]) == (1, 1, 0)


def test_a_parry_and_lost_armour():
    fighters = [karl(body=30), wolf(weapons=[SWORD])]
    assert feats("d100", fighters, "Karl: defend [50] / Wolf: attack Karl, attack Karl [40 60]") == {
        "parry": 1,
        "body_lost": 1,
    }


def test_a_blow_that_finishes_what_a_spell_began_is_not_a_kill_in_one():
    fighters = [karl(melee=1, strength=5, sorcery=1, psi=5, spells=[BOLT]), wolf(hp=5)]
    done = feats("d6", fighters, "Karl: cast bolt Wolf, attack Wolf [4 4]")
    assert (done["kill"], done["cast"], done["one_blow_kill"]) == (1, 1, 0)


def test_burning_a_friend_is_no_kill():
    burst = BOLT | {"radius": 1}
    fighters = [karl((1, 1), sorcery=1, psi=5, spells=[burst]), wolf((5, 1), hp=3), anna((5, 2), hp=3)]
    done = feats("d6", fighters, "Karl: cast bolt Wolf [4]")
    assert (done["spell_kill"], done["companion_lost"]) == (1, 1)


def test_a_deed_comes_once_at_its_count_and_its_health_comes_with_it():
    journey = setting_out("d100")
    deed = journey.lore.deeds["second_wind"] = structs.replace(journey.lore.deeds["second_wind"], offers=())
    credit(journey, {deed.feat: deed.count - 1})
    assert journey.run.deeds == []
    credit(journey, {deed.feat: 1})
    credit(journey, {deed.feat: deed.count})
    assert journey.run.deeds == [deed.name]
    assert journey.run.hero.hp == journey.run.hero.max_hp == 100 + deed.bonus.hp


def test_a_deeds_second_offer_carries_on_the_heros_chief_build():
    journey = setting_out("d100")
    journey.run.improvements = ["riposte", "breather", "lamp_oil"]
    first, second = offers(journey, journey.lore.deeds["butchers_bill"])
    assert (first.build, second.build) == ("reaper", "wall")
    assert second.name not in journey.run.improvements
