"""An author's triggers, abilities, summons and house rules on the Road."""

from copy import deepcopy

import pytest
from msgspec import structs

from game.campaign import campaign, chronicle, loading
from game.campaign.autoplay import next_choice, play_run
from game.campaign.deeds import earn
from game.campaign.party import SIDE
from game.campaign.sites import foes_of
from game.content import rulebook, scenes, shadowing
from game.content.reader import parse_toml
from game.content.rulebook import load_rules
from game.content.variants import load_variant
from game.model import events as e
from game.model.fighter import Fighter
from game.records.saves import Slot
from game.systems.hands import drop
from game.systems.health import wound
from tests.campaign.roads import BLADE, RULES, do, end_fight, go_to, in_fight, in_town, rout, setting_out

FEATURES = """
effect.burning = { turns = 2, when = [{ on = "turn_end", damage = "2d4" }] }
effect.blessed.bonus.speed = 1
ability.stamp = { damage = "1d4+1", cooldown = 1 }
trait.hardy = { universal = true, bonus.hp = 7 }
supply.salve = { target = "self", heal = "2d3", price = 5 }
gear.charm = { price = 5, abilities = ["stamp"], when = [{ on = "fight_start", summon = ["goblin"] }] }
[weapon.brand]
price = 5
d100 = { damage = "2d50" }
d6 = {}
when = [{ on = "hit", target = "other", inflict = ["burning"] }]
"""


def amended(rules, text):
    return load_rules(rules).amended(parse_toml(text))


def reloaded(journey):
    chronicle.keep(journey, slot := Slot.fresh("campaign"))
    return chronicle.reopen(slot, slot.read())


@pytest.mark.parametrize("rules", RULES)
def test_an_authors_things_are_sold_saved_and_work(rules):
    keys = {"melee": 9, "strength": 2} if rules == "d6" else {}
    kit = {"weapons": ["brand"], "gear": ["charm"], "supplies": ["salve"], "effects": ["blessed"]}
    journey = reloaded(setting_out(amended(rules, FEATURES), hp=5000, **kit, **keys))
    assert {"brand", "charm", "salve"} <= set(journey.region.wares)
    assert journey.run.hero.max_hp == 5007
    journey.run.hero.hp = 4000
    do(journey, "use")
    assert (4002 <= journey.run.hero.hp <= 4006, journey.run.hero.spec.supplies) == (True, ())
    journey = in_fight(journey, foe_hp=30 if rules == "d6" else 300)
    journey.match.next_round()
    journey = reloaded(journey)
    hero = next(sheet for sheet in journey.match.battle.view().fighters.values() if sheet.name == "Ulf")
    assert (hero.abilities[-1].name, hero.effects) == ("stamp", ("blessed",))
    campaign.choose(journey, next_choice(journey, set()))
    events = journey.match.events
    assert any(type(event) is e.Summoned for event in events)
    assert any(type(event) is e.Afflicted and event.effect == "burning" for event in events)
    assert [member.spec.name for member in reloaded(journey).run.party] == ["Ulf"]


def test_the_summoned_are_no_companions_and_leave_no_loot():
    book = amended("d100", 'trait.caller = { universal = true, when = [{ on = "fight_start", summon = ["reiver"] }] }')
    journey = setting_out(book, weapons=[BLADE])
    journey.lore = structs.replace(journey.lore, ways=structs.replace(journey.ways, salvage_percent=100))
    in_fight(journey, prizes=()).match.next_round()

    def slay_the_summoned(table, figures):
        summoned = [figure for figure in figures.values() if figure.spec.summoner]
        assert {figure.side for figure in summoned} == {SIDE, "red"}
        for figure in summoned:
            wound(table, figure, figure.hp, figures["Ulf"].id, "blow", "blade")
        rout(table, {name: figure for name, figure in figures.items() if figure not in summoned})

    end_fight(journey, slay_the_summoned)
    run = journey.run
    assert (run.stage, run.found, len(run.party), run.feats["win"]) == ("site", [], 1, 1)
    assert "companion_lost" not in run.feats


def test_a_dropped_weapon_is_back_in_hand_after_the_fight():
    journey = in_fight(setting_out("d100", weapons=[BLADE, "dagger"]))

    def disarm(table, figures):
        drop(table, figures["Ulf"], figures["Ulf"].kit.weapon)
        rout(table, figures)

    end_fight(journey, disarm)
    assert [weapon.name for weapon in journey.run.hero.spec.weapons] == ["blade", "dagger"]


def test_a_deed_gives_triggers_and_abilities(monkeypatch):
    files = deepcopy(loading._files())
    files["ability"] = files.get("ability", {}) | {"roar": {"push": 1}}
    files["deed"]["loud"] = {"abilities": ["roar"], "when": [{"on": "fight_start", "summon": ["goblin"]}]}
    monkeypatch.setattr(loading, "_files", lambda: files)
    journey = setting_out(amended("d100", "ability.roar.heal = 1"))  # the author's own is another
    earn(journey, "loud")
    match = in_fight(reloaded(journey)).match
    match.next_round()
    hero, goblin = (sheet for sheet in match.battle.view().fighters.values() if sheet.side == SIDE)
    assert ([(one.push, one.heal) for one in hero.abilities], goblin.spec.kind) == ([(1, 0)], "goblin")


def test_taking_a_later_id_leaves_the_road_and_the_shipped_scenes_as_they_were(monkeypatch, tmp_path):
    plain, duel = setting_out("d100"), scenes.load_scene("duel")
    hireling, ware, boss = plain.region.hirelings[0], plain.region.wares[0], plain.lore.encounters["rittmeister"]
    foe = next(iter(plain.lore.encounters.values())).foes[0]
    fighters = {hireling, foe, "rittmeister", *(fighter.kind for fighter in duel.fighters)}
    taken = {"fighter": fighters, "weapon": {ware, "cudgel"}, "gear": {"mail", boss.prizes[-1].item}}
    first = {section: set(ids) - taken.get(section, set()) for section, ids in shadowing._first_ids().items()}
    monkeypatch.setattr(shadowing, "_first_ids", lambda: first)
    keys = {"fighter": "hp = 1", "weapon": "damage = 1\nprice = 1", "gear": "price = 1"}
    text = "".join(f"[{section}.{id_}]\n{keys[section]}\n" for section, ids in taken.items() for id_ in sorted(ids))
    (path := tmp_path / "mine.toml").write_text(f'extends = "d100"\n{text}')
    journey = reloaded(setting_out(rulebook.load_rules(str(path))))

    def numbers(fighters):
        return [(one.name, one.hp, one.weapons, one.gear) for one in fighters]

    for name, encounter in plain.lore.encounters.items():
        own = journey.lore.encounters[name]
        assert numbers(foes_of(journey, own)) == numbers(foes_of(plain, encounter))
        assert journey.ware(own.prize) == plain.ware(encounter.prize)
    sold = [journey.ware(id_) for id_ in journey.region.wares]
    assert all(plain.ware(id_) in sold for id_ in plain.region.wares)
    assert journey.book.get("weapon", ware) in sold
    assert journey.ware(journey.ways.makeshift) == plain.ware("cudgel")
    for one in (plain, journey):
        in_town(one).run.town.hirelings = [one.region.hirelings[0]]
        do(one, "hire")
    assert numbers([journey.run.party[1].spec]) == numbers([plain.run.party[1].spec])
    assert numbers(load_variant("duel", str(path)).fighters) == numbers(duel.fighters)
    assert journey.book.one(Fighter, foe).weapons == ()


def test_a_hero_with_no_hope_of_forcing_anything_plays_to_an_end():
    book = amended("combined", 'fighter.ulf = { role = "hero", hp = 100, weapons = ["sword"] }\nhouse.max_rounds = 1')
    journey, memory = setting_out(book, weapons=["sword"]), set()
    end_fight(in_fight(journey), rout)
    journey.run.found, hopeless = [], False
    while journey.run.stage == "site":
        hopeless |= any(choice.is_hopeless for choice in campaign.choices(journey))
        campaign.choose(journey, next_choice(journey, memory))
    assert hopeless


@pytest.mark.parametrize("bonus", ["actions = -3", "ward = -500", "focus = -500"])
def test_the_shopper_can_appraise_a_curse(bonus):
    book = amended("combined", f"trait.curse = {{ universal = true, bonus = {{ {bonus} }} }}\nhouse.max_rounds = 1")
    assert play_run(book, 0, hero=book.one(Fighter, "agnes")).ending


def test_totals_beyond_what_one_entry_may_write_survive_a_save():
    traits = [{"name": name, "bonus": {"guard": 10_000, "hp": 10_000, "slippery": 100}} for name in "ab"]
    journey = reloaded(in_fight(setting_out("d100", hp=1_000_000, traits=traits)))
    assert max(sheet.totals.guard for sheet in journey.match.battle.view().fighters.values()) == 20_000


def test_a_remedy_that_never_helps_is_given_up():
    journey, memory = setting_out(supplies=[{"name": "air", "target": "self", "heal": "1d2-9"}] * 200), set()
    journey.run.hero.hp = 1
    go_to(journey, "site", next(iter(journey.lore.encounters)))
    while journey.run.stage == "site":
        campaign.choose(journey, next_choice(journey, memory))
    assert 100 < len(journey.run.hero.spec.supplies) < 200
