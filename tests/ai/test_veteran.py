"""What a veteran does with steel."""

import pytest

from game.model.events import Struck
from game.model.orders import Approach, Attack, Defend, Draw, Heal, Move, Roll, Stance, Stow
from tests.ai.crowds import RULES
from tests.ai.drawn import BLADE, Watch, drawn, ending
from tests.fights import BOW, DAGGER, SWORD, trait

GREAT = {"name": "great", "damage": "1d200"}
NAKED = {"body": 0}


def targets(watch, name):
    fighters = watch.battle.view().fighters
    return {fighters[order.target].name[-1] for order in watch.orders(name) if type(order) is Attack}


@pytest.mark.parametrize("rules", RULES)
def test_it_goes_for_the_most_harm_for_the_least_life(rules):
    deadly = {"strength": 6} if rules == "d6" else {"weapons": [GREAT], "body": 140}
    assert targets(Watch(drawn(rules, "Aa Bb", b=deadly)), "A") == {"b"}


def test_comrades_focus_their_fire():
    watch = Watch(drawn("d100", "Aa Bb", a={"body": 200}))
    assert targets(watch, "A") == targets(watch, "B") == {"b"}


def test_no_blow_is_wasted_on_the_doomed():
    watch = Watch(drawn("d100", "Aa Bb", a={"hp": 5, "body": 0}))
    watch.battle.submit(watch.ids["A"], (Attack(watch.ids["a"]),) * 2)
    assert targets(watch, "B") == {"b"}


def test_the_likely_victim_guards_while_a_comrade_strikes():
    watch = Watch(
        drawn("d100", "Aa. Bb.", A={"hp": 90, "body": 30, "shield": 40, "weapons": [DAGGER]}, B={"body": 500})
    )
    assert Defend in watch.kinds("A")
    assert watch.kinds("B") == [Attack, Attack]


def test_the_doomed_strike_with_everything():
    picture = "### #Aa #bc"
    heavy = {"weapons": [GREAT]}
    assert Watch(drawn("d100", picture, A={"hp": 5} | NAKED, a=heavy, b=heavy, c=heavy)).kinds("A") == [Attack, Attack]


def test_free_attacks_keep_it_from_walking_out_of_a_melee():
    picture, prey = "a.... bA..d c....", {"weapons": [BOW]}
    for free in (True, False):
        kinds = Watch(drawn("d100", picture, {"free_attacks": free}, d=prey)).kinds("A")
        assert {Approach, Move}.isdisjoint(kinds) == free


def test_a_pressed_archer_takes_up_the_sword():
    archer = {"weapons": [BOW, SWORD]}
    assert Watch(drawn("d100", "Aa", A=archer)).orders("A") == [Stow("bow"), Draw("sword")]


def test_in_turns_a_pressed_gunner_drops_the_gun_that_costs_an_action():
    gun = {"name": "gun", "range": 7, "hands": 2, "strength": 6, "bonus": {"actions": -1}}
    assert Draw("blade") in Watch(drawn("d6", "Aa", A={"weapons": [gun, BLADE]})).orders("A")


def test_a_wound_is_bound_on_a_high_roll_and_not_on_a_low():
    def assigned(face):
        watch = Watch(drawn("d100", "A.............a", A={"hp": 20, "max_hp": 100, "bandages": 1}))
        assert watch.choice("A") == (Roll(),)
        watch.battle.enter_dice(watch.ids["A"], (face,))
        watch.battle.submit(watch.ids["A"], (Roll(),))
        return type(watch.choice("A")[0])

    assert assigned(80) is Heal
    assert assigned(2) is not Heal


def test_it_charges_only_if_the_roll_will_carry_it_there():
    def assigned(face):
        watch = Watch(drawn("d100", "A....a", a={"weapons": [BOW]}))
        assert watch.choice("A") == (Roll(),)
        watch.battle.enter_dice(watch.ids["A"], (face,))
        watch.battle.submit(watch.ids["A"], (Roll(),))
        return [type(order) for order in watch.choice("A")]

    assert assigned(90) == [Approach, Attack]
    assert Attack not in assigned(5)


@pytest.mark.parametrize("rules", ["d100", "d6"])
def test_the_outnumbered_hold_a_doorway(rules):
    watch = Watch(drawn(rules, "######### #...#..a# #.A.'..b# #...#..c# #########"))
    watch.rounds(2, red="berserk")
    assert len(watch.battle.view().adjacent_enemies(watch["A"])) <= 1
    assert watch["A"].at[0] <= 4


def test_the_many_storm_a_held_doorway_and_do_not_stand_in_it_on_guard():
    watch = Watch(drawn("d100", "######### #...#..a# #..A'..b# #...#..c# #########", A={"body": 900, "shield": 30}))
    struck = [event for event in watch.rounds(5) if type(event) is Struck and event.target == watch.ids["A"]]
    assert len(struck) >= 3


def test_a_swordsman_gets_between_the_enemy_and_an_archer():
    watch = Watch(drawn("d100", "A............. ..B........a.. ..............", B={"weapons": [BOW | {"range": 12}]}))
    watch.rounds(1, red="cautious")
    assert watch["B"].at[0] < watch["A"].at[0] < watch["a"].at[0]


def test_in_turns_it_does_not_walk_up_to_be_hit_first():
    watch = Watch(drawn("d6", "A........a"))
    watch.orders("A")
    assert watch["a"].at[0] - watch["A"].at[0] > 4


def test_in_turns_it_prefers_whom_it_can_hit():
    assert targets(Watch(drawn("d6", "Aa .b", a={"athletics": 6}, b={"athletics": 1})), "A") == {"b"}


def test_it_will_not_bleed_for_one_more_die():
    assert Watch(drawn("d6", "Aa", A={"toughness": 6, "athletics": 5}, a={"melee": 2})).choice("A") == (
        Stance("athletics"),
    )
    assert Stance not in Watch(drawn("d6", "Aa", A={"toughness": 6, "athletics": 1})).kinds("A")


def test_a_twin_grip_is_not_spent_on_those_whom_one_weapon_will_finish():
    great = [BLADE | {"name": name, "hands": 2} for name in ("left", "right")]
    twin, weak = {"weapons": great, "traits": trait(twin_grip=1)}, {"hp": 2}
    watch = Watch(drawn("d6", "Aab .c.", A=twin, a=weak, c=weak))
    assert all(order.single for order in watch.orders("A") if type(order) is Attack)
    assert not watch["A"].winding


def test_a_twin_grip_is_not_spent_on_one_blow():
    great = [BLADE | {"name": name, "hands": 2} for name in ("left", "right")]
    twin = {"weapons": great, "traits": trait(twin_grip=1), "temperament": "brute"}
    assert [order.single for order in Watch(drawn("d6", "Aa", A=twin)).orders("A")[:2]] == [True, True]
    *moves, attack = Watch(drawn("d6", "A......a", A=twin)).orders("A")
    assert {type(move) for move in moves} == {Move}
    assert attack.single


def test_it_reads_a_house_rule():
    """A guard that meets every blow whole is worth raising against a crowd; one that a single blow ends isn't."""
    picture, small = "#ab #Ac ###", {"weapons": [DAGGER], "body": 0, "hp": 60}
    for defence, guards in (("each", True), ("first", False)):
        watch = Watch(drawn("d100", picture, {"defence": defence}, a=small, b=small, c=small))
        assert (Defend in watch.kinds("A")) == guards


@pytest.mark.parametrize(("damage", "draws"), [("1d400", True), ("1d60", False)])
def test_it_reads_a_new_item(damage, draws):
    owner = {"weapons": [SWORD, {"name": "novelty", "damage": damage}]}
    assert (Draw("novelty") in Watch(drawn("d100", "A.........a", A=owner, a={"body": 900})).orders("A")) == draws


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("ai", ["recruit", "veteran"])
@pytest.mark.parametrize(
    "picture",
    ["A..............a", "A.#.. ..#.a ..#.. .....", "A.#.. ..+.a ..#..", "A.#.. ..=.a ..#..", "A.~~~.. ..~~~.a"],
)
def test_two_of_a_kind_always_come_to_blows(rules, ai, picture):
    strong = {"athletics": 3} if rules != "d100" else {}
    assert ending(drawn(rules, picture, A=strong, a=strong), ai, ai)[0] != "stalemate"


@pytest.mark.parametrize("ai", ["recruit", "veteran"])
def test_a_caged_enemy_is_reached_with_whatever_is_long_enough(ai):
    for spare in (BOW, {"name": "spear", "damage": "1d80", "reach": 2}):
        caged = drawn("d100", ".....%%% A....%a% .....%%%", A={"weapons": [SWORD, spare]})
        assert ending(caged, ai, "berserk") == ("win", "blue")


def test_it_drops_a_heavy_gun_for_a_blade_at_close_quarters():
    gun = {"name": "gun", "strength": 6, "hands": 2, "range": 7, "bonus": {"actions": -1}}
    owner = {"weapons": [gun, BLADE | {"strength": 1}]}
    assert Draw("blade") in Watch(drawn("d6", ".....Aa", A=owner)).orders("A")


@pytest.mark.parametrize("shooting, shoots", [(0, False), (1, False), (4, True)])
def test_in_turns_a_poor_shot_walks_up_and_punches(shooting, shoots):
    watch = Watch(drawn("d6", "A..a", A={"weapons": [{"name": "sling", "range": 5}], "shooting": shooting, "melee": 4}))
    assert type(watch.orders("A")[0]) is (Attack if shoots else Move)
