"""Twenty house rules that a model wrote before it had read the manual. Each is played as it was first stated."""

import tomllib

import pytest

from game.content.rulebook import SECTIONS, load_rules
from game.model import events as e
from game.text.language import LANGUAGES, Language
from game.text.prose import Narrator
from game.text.sheets import fighter_sheet, numbers
from tests.fights import BOLT, BOW, SWORD, anna, karl, play, rolf, wolf
from tests.test_cookbook import RECIPES

STICK = {"name": "stick"}


def under(text, fighters, *rounds, rules="d100", **keys):
    raw = tomllib.loads(text) if isinstance(text, str) else text
    fight, book = play(rules, fighters, *rounds, **raw, **keys), load_rules(rules).amended(raw)
    for say in map(Language, reversed(LANGUAGES)):
        fight.log = [line.flat for line in Narrator(say).tell_all(fight.events, fight.view)]
        assert all(fighter_sheet(say, fight.view, sheet) for sheet in fight.view.fighters.values())
        fight.words = [numbers(say, book.rules, book.get(kind, id_)) for kind in SECTIONS for id_ in raw.get(kind, ())]
    return fight


def named(name, fighter):
    return fighter | {"name": name}


def test_rust_takes_thirty_more_off_body_armour_and_nothing_else():
    rust = """
    [weapon.spit]
    damage = "1d60"
    when = [{ on = "hit", target = "other", corrode = 30, slot = "body" }]
    """
    fight = under(rust, [karl(weapons=["spit"]), wolf(body=60, helmet=80)], *["Karl: attack [10]"] * 2)
    assert (fight.each_round("Wolf", "body"), fight["Wolf"].helmet, fight["Wolf"].hp) == ([20, 0], 80, 100)


@pytest.mark.parametrize(("weapons", "at", "hp"), [([SWORD], (2, 1), 90), ([], (2, 1), 80), ([BOW], (5, 1), 100)])
def test_spikes_hurt_whoever_hits_in_melee_and_the_unarmed_twice_as_much(weapons, at, hp):
    spikes = """
    [gear.spiked]
    slot = "body"
    durability = 200
    when = [
        { on = "struck", target = "other", if = ["using.melee"], unless = ["other.unarmed"], damage = 10 },
        { on = "struck", target = "other", if = ["using.melee", "other.unarmed"], damage = 20 },
    ]
    """
    assert under(spikes, [karl(gear=["spiked"]), wolf(at, weapons=weapons)], "Wolf: attack [20]")["Wolf"].hp == hp


SECOND_WIND = """
[effect.gasping]
turns = 2
bonus = { actions = -1 }
[trait.second_wind]
when = [{ on = "%s", target = "self", if = ["hp = 0", "%s"], revive = 1, inflict = ["gasping"], per_fight = 1 }]
"""


@pytest.mark.parametrize("deaths", ["round", "beat"])
@pytest.mark.parametrize("occasion", [("hurt", "damage > 0"), ("dying", "using.blow")])
def test_a_second_wind_leaves_one_hp_once_and_one_action_in_the_next_round(occasion, deaths):
    fighters = [karl(hp=30, traits=["second_wind"]), wolf(weapons=[SWORD])]
    rounds = "Wolf: attack [60]", "", "", "Wolf: attack [60]"
    fight = under(SECOND_WIND % occasion, fighters, *rounds, house={"deaths": deaths})
    assert fight.each_round("Karl") == [1, 1, 1, 0]
    assert fight.each_round("Karl", "actions")[:3] == [2, 1, 2]


def test_two_rounds_of_nothing_but_attacks_wind_a_fighter_until_they_defend():
    winded = """
    [effect.puffing]
    hidden = true
    [effect.winded]
    when = [
        { unless = ["defending"], bonus = { attack = -20 } },
        { on = "turn_end", if = ["defending"], cure = "winded" },
    ]
    [trait.stamina]
    universal = true
    when = [
        { on = "turn_end", if = ["attacks >= 2"], inflict = "puffing" },
        { on = "turn_end", if = ["attacks < 2"], cure = "puffing" },
        { on = "turn_end", if = ["attacks >= 2", "puffing"], inflict = "winded" },
    ]
    """
    both, one, guarded = "Karl: attack, attack [30 30]", "Karl: attack [30]", "Karl: defend, attack [30 30]"
    fight = under(winded, [karl(weapons=[SWORD]), wolf(hp=999)], both, one, both, both, one, guarded, one)
    assert [blow.damage for blow in fight.all(e.Struck)] == [30] * 7 + [10, 30, 30]
    assert sum("stamina" in line for line in fight.log) == 1
    assert not any("puffing" in line for line in fight.log)


def test_a_set_pike_meets_one_enemy_a_round_who_moves_next_to_it():
    pike = RECIPES["A pike that meets whoever comes"]
    pikeman = karl(weapons=[SWORD], traits=["set_pike"])
    fighters = [pikeman, anna((1, 3)), wolf((3, 1)), rolf((3, 2)), named("Ulf", wolf((5, 5)))]
    walks = "Karl: [40] / Anna: move 1 2 [50] / Wolf: move 2 1 [50] / Rolf: move 2 2 [50] / Ulf: move 4 4 [50]"
    fight = under(pike, fighters, walks, "")
    assert [fight[name].hp for name in ("Wolf", "Rolf", "Anna", "Ulf")] == [60, 100, 100, 100]
    assert "an enemy within 1, after a move, once a turn: to the other, a strike for 100%" in str(fight.words)


@pytest.mark.parametrize(
    ("between", "bonus"),
    [("", 50), ("Karl: take_aim", 50), ("Karl: move 1 2 [50]", 0), ("Wolf: attack [9]", 0), ("Wolf: hex", 0)],
)
def test_aim_stacks_twice_and_is_lost_by_a_shot_a_move_or_any_harm(between, bonus):
    aim = """
    [effect.aimed]
    stacks = 2
    bonus = { aim = 25 }
    when = [
        { on = "hit", target = "self", if = ["using.shot"], cure = "aimed" },
        { on = "miss", target = "self", if = ["using.shot"], cure = "aimed" },
        { on = "moved", cure = "aimed" },
        { on = "harmed", cure = "aimed" },
    ]
    [ability.take_aim]
    target = "self"
    inflict = "aimed"
    [ability.hex]
    range = 9
    damage = 1
    """
    fighters = [karl(weapons=[BOW], abilities=["take_aim"]), wolf((6, 1), weapons=[BOW], abilities=["hex"])]
    fight = under(aim, fighters, "Karl: take_aim, take_aim", between, "Karl: attack, attack [10 10]")
    assert [blow.bonus for blow in fight.all(e.Struck)][-2:] == [bonus, 0]
    assert "Karl now has: aimed ×2." in fight.log


@pytest.mark.parametrize(("helmet", "guards"), [(200, [20, 30, 70]), (50, [20, 30, 70]), (0, [70, 30, 70])])
def test_a_crit_on_a_helmet_makes_its_wearer_keep_the_lower_defence_for_two_rounds(helmet, guards):
    ringing = """
    [effect.concussed]
    turns = 3
    bonus = { defence_twice = -1 }
    [trait.ringing]
    universal = true
    when = [{ on = "crit", target = "other", if = ["armour > 0"], inflict = "concussed" }]
    """
    rolls = ["70 20", "30 90", "70"] if helmet else ["70", "30", "70"]
    fighters = [karl(weapons=[SWORD]), wolf(hp=500, body=50, helmet=helmet)]
    fight = under(ringing, fighters, "Karl: attack [100 5]", *(f"Wolf: defend [{roll}]" for roll in rolls))
    assert [guard.total for guard in fight.all(e.Guarded)] == guards
    assert ("Wolf rolls twice and keeps the worse.  [20, not 70]" in fight.log) == bool(helmet)


@pytest.mark.parametrize(("hp", "after"), [(25, (5, 200)), (26, (26, 180))])
def test_a_misericorde_ignores_the_armour_of_one_near_death(hp, after):
    blade = """
    [weapon.misericorde]
    damage = "1d40"
    when = [{ if = ["other.near_death"], bonus = { pierce = 100 } }]
    """
    victim = under(blade, [karl(weapons=["misericorde"]), wolf(hp=hp, max_hp=100, body=200)], "Karl: attack [20]")
    assert (victim["Wolf"].hp, victim["Wolf"].body) == after


def test_three_greater_foes_killed_give_fifteen_against_such_foes():
    deed = RECIPES["Counting toward a deed"]
    cells = {"Ab": (0, 0), "Cy": (1, 0), "Ed": (2, 0), "Gu": (0, 1), "Ik": (2, 1), "Om": (0, 2)}
    foes = [named(name, wolf(at, hp=5, max_hp=100 if name in "Cy Om" else 101)) for name, at in cells.items()]
    rounds = [f"Karl: attack {name} [20]" for name in cells]
    fight = under(deed, [karl(weapons=[SWORD], traits=["giant_killer"]), *foes], *rounds)
    assert [blow.bonus for blow in fight.all(e.Struck)] == [0, 0, 0, 0, 15, 0]


BODYGUARD = RECIPES["A bodyguard"]


@pytest.mark.parametrize(("hp", "weapon", "lost"), [(29, SWORD, [10, 7]), (40, SWORD, [0, 17]), (29, BOW, [0, 17])])
def test_a_bodyguard_takes_one_melee_attack_a_round_for_a_weak_neighbour(hp, weapon, lost):
    foe = wolf((2, 2) if weapon is SWORD else (6, 2), weapons=[weapon])
    fight = under(BODYGUARD, [karl(traits=["bodyguard"]), anna(hp=hp), foe], "Wolf: attack Anna, attack Anna [10 7]")
    assert [100 - fight["Karl"].hp, hp - fight["Anna"].hp] == lost
    assert "the ally's HP < 30" in fight.words[0]


def test_a_bodyguard_takes_the_same_attack_however_fighters_are_listed_and_defends_as_themselves():
    fighters = [karl(traits=["bodyguard"]), anna(hp=29), wolf(weapons=[SWORD]), rolf(weapons=[SWORD])]
    for listed in (fighters, fighters[::-1]):
        fight = under(BODYGUARD, listed, "Karl: defend [4] / Wolf: attack Anna [10] / Rolf: attack Anna [20]")
        assert (fight["Karl"].hp, fight["Anna"].hp) == (94, 9)
    pools = [wolf(melee=2, strength=2), karl(traits=["bodyguard"], armour=1), anna(hp=9)]
    fight = under(BODYGUARD, pools, "Wolf: attack Anna [3 3] / Karl: [2]", rules="d6")
    assert (fight["Karl"].hp, fight["Anna"].hp) == (98, 9)


@pytest.mark.parametrize(("dice", "hps"), [("10 17", (83, 100)), ("11", (100, 89))])
def test_a_cracked_arquebus_misfires_on_ten_or_less(dice, hps):
    gun = """
    [weapon.cracked]
    damage = "1d200"
    range = 8
    reload = 2
    bonus = { fumble = 9, lanyard = 1 }
    when = [{ on = "fumble", target = "self", damage = "1d30" }]
    """
    fight = under(gun, [karl(weapons=["cracked"]), wolf((7, 1))], f"Karl: attack [{dice}]")
    assert (fight["Karl"].hp, fight["Wolf"].hp, fight["Karl"].weapon.name) == (*hps, "cracked")


@pytest.mark.parametrize(("roll", "behind", "after"), [(79, 4, (2, 421)), (80, 4, (3, 405)), (80, 5, (4, 420))])
def test_an_ogres_club_throws_back_and_hurts_only_the_one_who_is_stopped(roll, behind, after):
    club = """
    [weapon.ogre_club]
    damage = "1d150"
    when = [{ on = "hit", target = "other", if = ["margin >= 80"], push = 2, slam = 15, spares_blocker = true }]
    """
    fight = under(club, [karl(weapons=["ogre_club"]), wolf(hp=500), rolf((behind, 1))], f"Karl: attack Wolf [{roll}]")
    assert (fight["Wolf"].at[0], fight["Wolf"].hp, fight["Rolf"].hp) == (*after, 100)


def test_a_swig_heartens_for_three_rounds_and_then_leaves_a_hangover():
    drink = RECIPES["A hangover"]
    fighters = [karl(hp=50, max_hp=100, weapons=[SWORD], supplies=["swig", "swig"]), wolf(hp=999)]
    fight = under(drink, fighters, "Karl: use swig, attack [30]", *["Karl: defend, attack [50 30]"] * 4)
    assert [blow.damage for blow in fight.all(e.Struck)] == [40, 40, 40, 20, 20]
    assert ([guard.total for guard in fight.all(e.Guarded)], fight["Karl"].hp) == ([35, 35, 50, 50], 70)


def test_each_dwarf_has_a_grudge_against_the_last_who_wounded_him():
    grudge = RECIPES["A grudge"]
    brawn = {"melee": 2, "strength": 1}
    fighters = [wolf(**brawn), rolf(**brawn), karl(traits=["grudge"], **brawn), anna(traits=["grudge"], **brawn)]
    answer = "Karl: attack Wolf, attack Rolf [seed] / Anna: attack Wolf, attack Rolf [seed]"
    rounds = "Wolf: attack Karl [3 3]", "Wolf: attack Anna [3 3]", "Rolf: attack Karl [3 3]"
    fight = under(grudge, fighters, *(f"{wound} / {answer}" for wound in rounds), rules="d6")
    dice = [len(one.roll.faces) for one in fight.all(e.Attacked) if fight.view.fighters[one.who].side == "blue"]
    assert dice == [3, 2, 2, 2] + [3, 2, 3, 2] + [2, 3, 3, 2]  # noqa: RUF005


@pytest.mark.parametrize(("quality", "upgrades", "lost"), [("common", 0, 0), ("rare", 1, 2), ("epic", 3, 5)])
def test_a_ghost_takes_nothing_from_common_weapons_half_from_rare_and_all_from_spells(quality, upgrades, lost):
    ghost = """
    [trait.ghostly]
    when = [
        { if = ["other.quality = common"], bonus = { resist = 100 } },
        { if = ["other.quality = rare"], bonus = { resist = 50 } },
    ]
    """
    blade = STICK | {"quality": quality, "upgrades": ["athletics", "toughness", "sorcery"][:upgrades]}
    fighters = [karl(melee=2, strength=5, sorcery=2, psi=9, weapons=[blade], spells=[BOLT]), wolf(traits=["ghostly"])]
    bolt = "Karl: cast bolt [2 2 2]" if upgrades == 3 else "Karl: cast bolt [2 2]"
    fight = under(ghost, fighters, "Karl: attack [3 3]", bolt, rules="d6")
    assert fight.each_round("Wolf") == [100 - lost, 97 - lost]


def test_chill_stacks_against_athletics_and_the_third_stuns():
    frost = """
    [effect.chill]
    stacks = 2
    bonus = { athletics_total = -1 }
    [weapon.ice_blade]
    when = [
        { on = "hit", target = "other", if = ["other.stacks.chill < 2"], inflict = "chill" },
        { on = "hit", target = "other", if = ["other.stacks.chill = 2"], cure = "chill", inflict = "stun" },
    ]
    """
    fighters = [karl(melee=2, strength=1, weapons=["ice_blade"]), wolf(athletics=1)]
    fight = under(frost, fighters, "Karl: attack, attack, attack [3 3 3 3 3 3] / Wolf: [5 5 5]", rules="d6")
    assert [one.against.total for one in fight.all(e.Attacked)] == [5, 4, 3]
    assert ([one.why for one in fight.all(e.TurnLost)], fight["Wolf"].effects) == (["stun"], ())


def test_lightning_goes_on_to_the_nearest_other_fighter_friend_or_foe():
    chain = """
    [spell.arc]
    cost = 4
    range = 8
    damage = 3
    [trait.arcing]
    universal = true
    when = [{ on = "use", if = "using.arc", target = "other", radius = 2, spares_target = true, most = 1, damage = 2 }]
    """
    fighters = [karl(sorcery=2, psi=9, spells=["arc"]), anna((6, 2)), wolf((5, 1)), rolf((7, 1))]
    fight = under(chain, fighters, "Karl: cast arc Wolf [3 3]", rules="d6")
    assert [fight[name].hp for name in ("Wolf", "Anna", "Rolf")] == [97, 98, 100]


@pytest.mark.parametrize(("x", "psi", "after"), [(4, 5, (1, 100)), (4, 2, (0, 99)), (5, 5, (3, 100))])
def test_a_brand_takes_psi_or_health_from_an_enemy_who_casts_nearby(x, psi, after):
    brand = """
    [gear.brand]
    when = [
      { on = "use", whose = "enemy", within = 3, target = "other", if = ["using.spell", "other.psi > 0"], psi = -2 },
      { on = "use", whose = "enemy", within = 3, target = "other", if = ["using.spell", "other.psi = 0"], damage = 1 },
    ]
    """
    fighters = [karl(gear=["brand"]), wolf((x, 1), sorcery=2, psi=psi, spells=[BOLT])]
    fight = under(brand, fighters, "Wolf: cast bolt [3 3]", rules="d6")
    assert (fight["Wolf"].psi, fight["Wolf"].hp) == after


def test_plague_ticks_every_second_turn_bars_healing_and_spreads_past_each_ones_own_roll():
    plague = RECIPES["A plague"]
    rat = wolf(melee=2, strength=1, weapons=["rat_teeth"], immune=["plague"])
    patient = karl(supplies=[{"name": "tonic", "target": "self", "heal": 5}])
    fighters = [rat, patient, anna((0, 0), toughness=2), named("Ulf", anna((0, 2), toughness=2))]
    rounds = "", "Wolf: attack Karl [3 3] / Anna: [3 4] / Ulf: [3 3]", "Karl: use tonic / Anna: [6 6]", "Anna: [6 6]"
    fight = under(plague, fighters, *rounds, rules="d6")
    assert fight.each_round("Karl") == [100, 99, 98, 98]
    assert [fight[name].effects for name in ("Anna", "Ulf")] == [(), ("plague",)]
    assert "Karl can't be healed." in fight.log


@pytest.mark.parametrize(("wolves", "terms"), [(0, (0, 2)), (1, (1, 2)), (2, (2, 3)), (4, (3, 3))])
def test_a_pack_hunter_gains_by_each_other_wolf_next_to_the_target(wolves, terms):
    pack = """
    [trait.wolfish]
    when = [
        { per = "other.adjacent.wolfish", stacks = 3, bonus = { attack = 1 } },
        { if = ["other.adjacent.wolfish >= 2"], bonus = { strength = 1 } },
    ]
    """
    others = [named(f"W{x}{y}", wolf((x, y), traits=["wolfish"])) for x, y in [(0, 0), (1, 0), (2, 0), (0, 1)][:wolves]]
    fighters = [wolf(melee=2, strength=2, traits=["wolfish"]), karl(), rolf(), *others]
    (attack,) = under(pack, fighters, "Wolf: attack [3 3]", rules="d6").all(e.Attacked)
    assert (attack.roll.bonus, attack.strength) == terms
