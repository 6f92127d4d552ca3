import pytest

from game.model import events as e
from tests.fights import BOLT, BOW, SWORD, anna, combined, d6, d100, karl, refused, rolf, trait, wolf


def when(*entries, name="knack"):
    return [{"name": name, "when": list(entries)}]


def on(occasion, **parts):
    return when({"on": occasion, "target": "other", "damage": 7} | parts)


@pytest.mark.parametrize(
    ("occasion", "roll", "fires"),
    [
        ("hit", "20", False), ("hit", "21", True), ("miss", "20", True), ("miss", "21", False), ("wound", "50", False),
        ("wound", "51", True), ("crit", "99", False), ("crit", "100 1", True), ("fumble", "1", True),
    ],
)  # fmt: skip
def test_what_a_blow_raises_for_its_maker(occasion, roll, fires):
    fighters = [karl(weapons=[SWORD], traits=on(occasion)), wolf(hp=500, body=30)]
    assert bool(d100(fighters, f"Karl: attack [{roll}] / Wolf: defend [20]").all(e.Triggered)) == fires


@pytest.mark.parametrize(
    ("occasion", "weapon", "roll", "fires"),
    [
        ("parry", SWORD, 20, True), ("parry", SWORD, 21, False), ("parry", BOW, 20, False), ("struck", SWORD, 21, True),
        ("hurt", SWORD, 50, False), ("hurt", BOW, 51, True),
    ],
)  # fmt: skip
def test_what_a_blow_raises_for_its_target(occasion, weapon, roll, fires):
    fighters = [karl(weapons=[weapon]), wolf((5 if weapon is BOW else 2, 1), body=30, traits=on(occasion))]
    assert d100(fighters, f"Karl: attack [{roll}] / Wolf: defend [20]")["Karl"].hp == 100 - 7 * fires


def test_under_combined_a_crit_is_what_would_fire_a_property():
    assert combined([karl(weapons=[SWORD], traits=on("crit")), wolf(hp=500)], "Karl: attack [91]")["Wolf"].hp == 402


def test_two_ripostes_do_not_answer_each_other():
    duellist = {"weapons": [SWORD], "traits": when({"on": "parry", "target": "other", "strike": 100})}
    fight = d100([karl(**duellist), wolf(**duellist)], "Karl: attack, defend [90 5] / Wolf: defend [90 5]")
    assert len(fight.all(e.Struck)) == 2


def test_a_chance_is_rolled_after_the_steps_dice_and_a_failure_uses_up_no_limit():
    fighters = [karl(weapons=[SWORD], traits=on("hit", chance=30, per_fight=1)), wolf()]
    fight = d100(fighters, "Karl: attack, attack [10 31 10 30]", "Karl: attack [10]")
    assert fight.each_round("Wolf") == [73, 63]


def test_a_weapons_triggers_do_not_answer_a_punch():
    torch = SWORD | {"when": on("hit")[0]["when"]}
    assert d100([karl(weapons=[torch]), wolf()], "Karl: punch, attack [10 10]")["Wolf"].hp == 73


def test_armour_that_breaks_still_answers_the_blow_that_broke_it():
    thorns = {"name": "thorns", "slot": "body", "durability": 5, "when": on("struck")[0]["when"]}
    assert d100([karl(weapons=[SWORD]), wolf(gear=[thorns])], "Karl: attack, attack [10 10]")["Karl"].hp == 93


def test_a_chain_of_deaths_ends_in_the_step_that_began_it():
    bomb = {"hp": 5, "traits": when({"on": "death", "radius": 1, "damage": 60})}
    fight = d100([karl(weapons=[SWORD]), wolf(**bomb), rolf((3, 1), **bomb)], "Karl: attack Wolf [9]")
    assert (fight["Karl"].hp, fight.outcome, fight.view.round) == (40, "win", 1)


def test_a_kill_by_an_effect_is_raised_for_whoever_inflicted_it():
    killer = when({"on": "kill", "target": "self", "heal": 9}, {"on": "hit", "target": "other", "inflict": ["rot"]})
    rot = {"rot": {"when": [{"on": "turn_end", "damage": 99}]}}
    fight = d100([karl(hp=1, max_hp=50, traits=killer), wolf()], "Karl: attack [5]", effect=rot)
    assert (fight["Karl"].hp, fight.all(e.Died)[0].by) == (10, fight["Karl"].id)


def test_one_at_no_hp_still_triggers_and_is_not_healed():
    last_gasp = when({"on": "hurt", "target": "other", "damage": 7}, {"on": "hurt", "target": "self", "heal": 50})
    fight = d100([karl(weapons=[SWORD]), wolf(hp=5, traits=last_gasp)], "Karl: attack [9]")
    assert (fight["Karl"].hp, fight["Wolf"].alive) == (93, False)


def test_a_bonus_that_asks_about_the_other_counts_against_them_alone():
    fighters = [
        karl(weapons=[SWORD], traits=when({"if": ["other.armoured"], "bonus": {"damage": 30}})),
        wolf(body=1),
        rolf(),
    ]
    fight = d100(fighters, "Karl: attack Wolf, attack Rolf [10 10]")
    assert (fight["Wolf"].hp, fight["Rolf"].hp) == (61, 90)


def test_the_blow_that_ends_a_charge_is_still_a_charge_and_the_next_is_not():
    fighters = [karl(weapons=[SWORD], traits=on("hit", **{"if": ["charging"]}) + trait(actions=1)), wolf((4, 1))]
    assert len(d100(fighters, "Karl: approach, attack, attack [50 10 10]").all(e.Triggered)) == 1


def test_a_turn_that_starts_with_a_death_under_d6_is_never_played():
    fight = d6([karl(hp=1, traits=when({"on": "turn_start", "damage": 1})), wolf()], "Karl: attack")
    assert (fight.outcome, fight.all(e.Attacked)) == ("win", [])


def test_a_fight_starts_once_and_its_triggers_can_grant_an_action():
    eager = when({"on": "fight_start", "bonus": {"actions": 1}, "turns": 1})
    assert d100([karl(traits=eager), wolf()], "", "").each_round("Karl", "actions") == [3, 2]


def test_an_immunity_keeps_an_effect_off():
    fighters = [karl(traits=on("hit", inflict=["poison", "bleeding"])), wolf(immune=["poison"])]
    assert d100(fighters, "Karl: attack [5]")["Wolf"].effects == ("bleeding",)


@pytest.mark.parametrize(("soak", "left"), [(8, 88), (30, 100), (-5, 75)])
def test_soak_comes_off_what_reaches_the_flesh(soak, left):
    assert d100([karl(weapons=[SWORD]), wolf(body=10, traits=trait(soak=soak))], "Karl: attack [30]")["Wolf"].hp == left


def test_the_quick_fell_an_enemy_before_the_first_beats_blow():
    fight = d100([karl(weapons=[SWORD], traits=trait(quick=1)), wolf(hp=5)], "Karl: attack [9] / Wolf: attack")
    assert fight["Karl"].hp == 100


def ability(**keys):
    return [{"name": "trick"} | keys]


@pytest.mark.parametrize(("cooldown", "between"), [(0, 0), (2, 2)])
def test_an_ability_cools_down_for_this_turn_and_so_many_more(cooldown, between):
    fighters, use = [karl(abilities=ability(damage=1, cooldown=cooldown)), wolf()], "Karl: use trick"
    assert d100(fighters, use, *[""] * between, use)["Wolf"].hp == 98
    with refused("order-cooling"):
        d100(fighters, *([use, *[""] * (between - 1), use] if between else ["Karl: use trick, use trick"]))


@pytest.mark.parametrize("play", [d100, d6])
def test_an_ability_of_two_actions_takes_two(play):
    fighters = [karl(abilities=ability(damage=1, actions=2)), wolf()]
    assert play(fighters, "Karl: use trick")["Wolf"].hp == 99
    with refused("order-too-many"):
        play(fighters, "Karl: use trick, wait, wait")


def test_a_weapons_ability_needs_it_in_hand():
    hook = {"name": "hook", "damage": "1d9", "reach": 2, "abilities": ability(strike=100, pull=1)}
    fighters = [karl(weapons=[SWORD, hook], traits=trait(actions=1)), wolf((3, 1))]
    assert d100(fighters, "Karl: stow, draw hook, use trick [5]")["Wolf"].at == (2, 1)
    with refused("order-not-theirs"):
        d100(fighters, "Karl: use trick")


def test_an_ability_whose_condition_fails_lapses():
    fighters = [karl(abilities=ability(damage=9, **{"if": ["other.defending"]})), wolf()]
    fight = d100(fighters, "Karl: use trick", "Karl: use trick / Wolf: wait, defend [5]")
    assert (fight.lapses, fight["Wolf"].hp) == (["unmet"], 91)


@pytest.mark.parametrize("spoiler", [{"inflict": ["stun"]}, {"push": 1}, {"interrupt": True}, {"damage": 100}])
def test_a_wind_up_is_broken_off(spoiler):
    ogre = wolf(abilities=[{"name": "smash", "windup": 1, "damage": 50}])
    fight = d100([karl(abilities=ability(**spoiler)), ogre, rolf((9, 7))], "Wolf: smash / Karl: wait, trick Wolf", "")
    assert fight["Karl"].hp == 100


def test_a_wind_up_lands_even_if_its_maker_is_dying():
    ogre = wolf(hp=5, abilities=[{"name": "smash", "windup": 1, "damage": 50}])
    assert d100([karl(), ogre], "Wolf: smash", "Karl: attack [9]")["Karl"].hp == 50


def test_under_d6_a_blow_is_an_attack_with_melee():
    fight = d6([karl(melee=2, strength=9, abilities=ability(blow=4)), wolf()], "Karl: trick, trick [3 3 6 6]")
    assert fight["Wolf"].hp == 100 - 4 - 8


def test_a_line_runs_through_its_target_as_far_as_a_wall():
    fighters = [karl(abilities=ability(line=True, range=6, damage=9)), wolf(), rolf((4, 1)), anna((6, 1))]
    fight = d100(fighters, "Karl: trick Wolf", map=".......\n.....#.")
    assert [fight[name].hp for name in ("Karl", "Wolf", "Rolf", "Anna")] == [100, 91, 91, 100]


def test_guard_and_armour_can_be_taken_without_a_blow():
    fighters = [karl(weapons=[SWORD], abilities=ability(guard=-50, corrode=15)), wolf(body=10, helmet=20)]
    fight = d100(fighters, "Karl: trick, attack [40] / Wolf: defend, defend [30 30]")
    assert (fight["Wolf"].body, fight["Wolf"].helmet, fight["Wolf"].hp) == (0, 0, 85)


def test_a_side_summons_no_more_than_the_house_allows():
    fighters = [karl(abilities=ability(summon=["goblin", "goblin"])), wolf((9, 7))]
    assert len(d100(fighters, "Karl: trick, trick", house={"most_summons": 3}).all(e.Summoned)) == 3


def test_a_spells_dice_are_rolled_once_for_all_and_do_not_explode():
    mage = karl((0, 0), sorcery=2, psi=9, spells=[BOLT | {"damage": "2d6+1", "radius": 1, "only": "enemies"}])
    fight = d6([mage, wolf(), rolf()], "Karl: cast bolt Wolf [3 3 6 2]")
    assert (fight["Wolf"].hp, fight["Rolf"].hp) == (91, 91)


@pytest.mark.parametrize(
    ("condition", "fires"),
    [
        ("roll>=60", True), ("roll > 60", False), ("damage = 10", True), ("armour == 30", True), ("margin ≥ 41", False),
        ("other.hp <= 90", True), ("hp < 100", False), ("distance = 1", True), ("round > 1", False),
    ],
)  # fmt: skip
def test_a_condition_can_compare_a_number(condition, fires):
    fighters = [karl(weapons=[SWORD], traits=on("hit", **{"if": [condition]})), wolf(body=30)]
    assert bool(d100(fighters, "Karl: attack [60] / Wolf: defend [20]").all(e.Triggered)) == fires


def test_an_amount_can_be_a_share_of_the_blow():
    pick = when({"on": "hit", "target": "other", "corrode": 100, "of": "armour"})
    assert d100([karl(weapons=[SWORD], traits=pick), wolf(body=100)], "Karl: attack [30]")["Wolf"].body == 40


def test_a_wider_fumble_can_spare_the_weapon_or_break_it_by_its_roll():
    damp = SWORD | {"bonus": {"fumble": 14, "lanyard": 1}}
    damp["when"] = [{"on": "fumble", "target": "self", "if": ["roll = 1"], "shatter": True}]
    fight = d100([karl(weapons=[damp]), wolf()], "Karl: attack, attack [15 16]", "Karl: attack [1]")
    assert (fight["Wolf"].hp, [bool(held) for held in fight.each_round("Karl", "weapon")]) == (84, [True, False])


def test_using_an_ability_can_cost_its_maker():
    strain = when({"on": "use", "if": ["using.trick"], "damage": 5})
    fighters = [karl(traits=strain, abilities=[*ability(damage=1), {"name": "feat", "damage": 1}]), wolf()]
    assert d100(fighters, "Karl: trick, feat")["Karl"].hp == 95


def test_doses_stack_and_can_be_counted():
    tipsy = when({"if": ["stacks.trick >= 2"], "bonus": {"guard": -7}})
    fighters = [karl(traits=tipsy, abilities=ability(target="self", bonus={"damage": 5}, stacks=2)), wolf()]
    fight = d100(fighters, "Karl: trick", "Karl: trick, trick")
    assert [(totals.damage, totals.guard) for totals in fight.each_round("Karl", "totals")] == [(5, 0), (10, -7)]


@pytest.mark.parametrize(("hp", "strength"), [(98, 0), (94, 2), (10, 3)])
def test_a_bonus_can_grow_by_steps_to_a_limit(hp, strength):
    oath = when({"bonus": {"strength": 1}, "per": "hp_lost", "every": 3, "stacks": 3})
    assert d6([karl(hp=hp, max_hp=100, traits=oath), wolf()], "")["Karl"].totals.strength == strength


def test_one_can_be_saved_from_death_once_and_a_comrade_raised():
    stubborn = wolf(hp=5, traits=when({"on": "dying", "revive": 1, "per_fight": 1}))
    fighters = [karl(), stubborn, rolf((4, 1), abilities=ability(target="self", radius=3, revive=3))]
    fight = d100(fighters, "Karl: attack Wolf [9]", "Karl: attack Wolf [9]", "Rolf: trick")
    assert (fight.each_round("Wolf"), fight.each_round("Wolf", "present")) == ([1, 0, 3], [True, False, True])


def test_no_more_are_touched_than_it_says():
    fighters = [karl(abilities=ability(radius=1, most=1, only="enemies", damage=9)), wolf(), rolf()]
    fight = d100(fighters, "Karl: trick Rolf")
    assert (fight["Wolf"].hp, fight["Rolf"].hp) == (100, 91)


def test_a_kill_that_revives_and_kills_again_comes_to_an_end():
    fighters = [karl(traits=when({"on": "kill", "target": "other", "radius": 0, "damage": 9, "revive": 1})), wolf(hp=1)]
    assert d100(fighters, "Karl: attack, attack [5 5]").outcome == "win"


def test_a_trigger_that_changes_nothing_says_nothing():
    fighters = [karl(hp=95, max_hp=100, traits=when({"on": "turn_end", "heal": 5})), wolf()]
    assert [event.quiet for event in d100(fighters, "", "").all(e.Triggered)] == [False, True]


def test_a_triggers_element_and_its_harm_are_answered_but_only_once_a_step():
    spark = when({"on": "turn_end", "radius": 1, "element": "spark"})
    echo = when(
        {"on": "touched", "if": ["using.spark"], "damage": 5, "element": "spark"}, {"on": "harmed", "damage": 1}
    )
    assert d100([karl(traits=spark), wolf(traits=echo)], "")["Wolf"].hp == 94


def test_each_dose_has_its_own_turns_and_the_sequel_follows_the_last_unless_it_is_cured():
    effects = {"dose": {"stacks": 2, "turns": 2, "then": ["after"]}, "after": {}}
    tricks = [
        {"name": "sip", "target": "self", "inflict": ["dose"]},
        {"name": "purge", "target": "self", "cure": ["dose"]},
    ]
    fighters = [karl(abilities=tricks), wolf()]
    fight = d100(fighters, "Karl: sip", "Karl: sip", "", effect=effects)
    assert fight.each_round("Karl", "doses") == [("dose",), ("dose",), ("after",)]
    assert d100(fighters, "Karl: sip, purge", "", effect=effects)["Karl"].effects == ()


def test_an_effect_that_is_caught_again_counts_afresh():
    effects = {"ague": {"turns": 3, "when": [{"on": "turn_end", "every": 2, "damage": 1}]}}
    fighters = [karl(abilities=ability(target="self", inflict=["ague"])), wolf()]
    fight = d100(fighters, "Karl: trick", "", "", "Karl: trick", "", effect=effects)
    assert fight.each_round("Karl") == [100, 99, 99, 99, 98]


def test_the_better_of_two_attacks_counts_on_either_scale():
    lucky = [{"name": "lucky", "bonus": {"attack_twice": 1}}]
    assert d100([karl(weapons=[SWORD], traits=lucky), wolf()], "Karl: attack [1 40]")["Wolf"].hp == 60
    (attack,) = d6([karl(melee=2, strength=1, traits=lucky), wolf()], "Karl: attack [1 1 2 3]").all(e.Attacked)
    assert attack.roll.total == 5


@pytest.mark.parametrize("order", ["attack", "cast bolt"])
def test_an_order_that_turns_on_somebody_else_says_so(order):
    fighters = [karl(melee=2, sorcery=2, psi=9, spells=[BOLT]), wolf(), rolf((12, 1))]
    fight = d6(fighters, f"Karl: {order} Rolf [3 3]")
    assert fight.all(e.Redirected) == [e.Redirected(*(fight[name].id for name in ("Karl", "Wolf", "Rolf")))]
    assert d6(fighters, f"Karl: {order} Wolf [3 3]").all(e.Redirected) == []


@pytest.mark.parametrize(
    ("kit", "order", "why", "loot"),
    [
        ({"supplies": ["healing_draught"]}, "use healing_draught", "no-supply", 0),
        ({"bandages": 1}, "heal", "no-bandage", 1),
    ],
)
def test_an_order_for_what_has_been_stolen_lapses(kit, order, why, loot):
    thief = karl(weapons=[SWORD], traits=when({"on": "hit", "target": "other", "steal": True}))
    fight = combined([thief, wolf(**kit)], f"Karl: attack [30] / Wolf: wait, {order}")
    assert (fight.lapses, fight["Wolf"].hp, fight["Karl"].bandages) == ([why], 70, loot)


@pytest.mark.parametrize(("weapon", "dice", "hp"), [(BOW, "[40]", 80), (SWORD, "", 100)])
def test_a_triggered_shot_needs_a_missile_weapon(weapon, dice, hp):
    archer = karl(weapons=[weapon], traits=when({"on": "struck", "target": "other", "shoot": 50}))
    assert d100([archer, wolf((5, 1), weapons=[BOW])], f"Karl: wait {dice} / Wolf: attack [10]")["Wolf"].hp == hp
