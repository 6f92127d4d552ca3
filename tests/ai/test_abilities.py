"""Abilities, wind-ups and triggers that an AI has never seen."""

import pytest

from game.model import events as e
from game.model.orders import MOVES, Attack, Flee, Use
from tests.ai.drawn import Watch, drawn
from tests.fights import SWORD, trait

SMASH = {"name": "smash", "target": "cell", "windup": 1, "blow": 300}


def able(**keys):
    return {"abilities": [{"name": "feat"} | keys]}


@pytest.mark.parametrize("rules", ["d100", "d6"])
@pytest.mark.parametrize("ai", ["recruit", "veteran", "master"])
@pytest.mark.parametrize(
    ("keys", "pays"),
    [({"strike": 250, "cooldown": 1}, True), ({"strike": 20}, False), ({"strike": 250, "if": ["in_water"]}, False)],
)
def test_an_ability_is_used_when_it_pays(rules, ai, keys, pays):
    assert (Use in Watch(drawn(rules, "Ab", A=able(**keys)), ai).kinds("A")) == pays


@pytest.mark.parametrize(("picture", "pays"), [("bc. A.. ...", True), ("bB. AC. ...", False)])
def test_friends_in_the_area_count(picture, pays):
    assert (Use in Watch(drawn("d100", picture, A=able(target="self", radius=1, strike=90))).kinds("A")) == pays


@pytest.mark.parametrize("rules", ["d100", "d6"])
def test_it_walks_up_to_use_one(rules):
    assert Use in Watch(drawn(rules, "A..b", A=able(damage=90, cooldown=3))).kinds("A")


@pytest.mark.parametrize(("rooted", "pays"), [(1, True), (0, False)])
def test_a_wind_up_is_for_those_who_cannot_dodge(rooted, pays):
    watch = Watch(drawn("d100", "... Ab. ...", A={"abilities": [SMASH]}, b={"traits": trait(rooted=rooted)}))
    assert (Use in watch.kinds("A")) == pays


@pytest.mark.parametrize("ai", ["veteran", "master"])
@pytest.mark.parametrize("breaks", [False, True])
def test_it_leaves_a_marked_cell_or_breaks_the_wind_up(ai, breaks):
    keys = able(interrupt=True) | {"traits": trait(rooted=1)} if breaks else {}
    watch = Watch(drawn("d100", ".... .Ab. ....", A=keys, b={"abilities": [SMASH], "hp": 900}), ai)
    watch.battle.submit(watch.ids["A"], ())
    watch.battle.submit(watch.ids["b"], (Use("smash", 0, (1, 1)),))
    watch.rounds(2)
    assert (watch["A"].hp, watch["A"].body, watch["A"].at == (1, 1)) == (100, 150, breaks)


@pytest.mark.parametrize(("thorny", "other"), ["bc", "cb"])
def test_thorns_turn_it_to_another_enemy(thorny, other):
    watch = Watch(drawn("d6", "bAc", **{thorny: {"when": [{"on": "struck", "target": "other", "damage": 3}]}}))
    assert next(order for order in watch.orders("A") if type(order) is Attack).target == watch.ids[other]


@pytest.mark.parametrize("rules", ["d100", "d6"])
@pytest.mark.parametrize("ai", ["recruit", "veteran", "master"])
def test_the_routed_run_and_the_rooted_stay(rules, ai):
    assert Watch(drawn(rules, "..... ..A.b .....", A={"traits": trait(routed=1)}), ai).kinds("A")[0] is Flee
    assert not set(Watch(drawn(rules, "A....b", A={"traits": trait(rooted=1)}), ai).kinds("A")) & set(MOVES)


@pytest.mark.parametrize("ai", ["recruit", "veteran"])
def test_a_fallen_weapon_is_picked_up(ai):
    watch = Watch(drawn("d100", "Ab", A={"hp": 900}, b=able(disarm=True, uses=1) | {"hp": 900}), ai)
    watch.battle.submit(watch.ids["A"], ())
    watch.battle.submit(watch.ids["b"], (Use("feat", watch.ids["A"]),))
    assert watch["A"].weapon is None
    watch.rounds(2)
    assert watch["A"].weapon.name == SWORD["name"]


@pytest.mark.parametrize("ai", ["berserk", "recruit", "veteran", "master"])
def test_no_attack_of_a_twin_grip_lapses(ai):
    great = [{"name": name, "hands": 2, "strength": 2} for name in ("maul", "axe")]
    watch = Watch(drawn("d6", "A....b", A={"traits": trait(twin_grip=1), "weapons": great}), ai)
    assert watch["A"].twin
    assert not [event for event in watch.rounds(3, red="berserk") if type(event) is e.Lapsed]
