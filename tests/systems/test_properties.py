import pytest

from tests.fights import BOW, SWORD, combined, d6, karl, rolf, trait, wolf


def pool(name, dice, against="", *others, pair="", **defender):
    hero = karl(melee=1, strength=3, weapons=[{"name": "arm", "property": name, "pair": pair, "hands": 1 + bool(pair)}])
    return d6([wolf(**defender), hero, *others], f"Karl: attack Wolf [{dice}] / Wolf: [{against}]")["Wolf"]


def blow(name, dice, answer="wait", **defender):
    return combined(
        [karl(weapons=[SWORD | {"property": name}]), wolf(hp=500, **defender)],
        f"Karl: attack Wolf [{dice}] / Wolf: {answer}",
    )["Wolf"]


@pytest.mark.parametrize(("keys", "hp"), [({"armour": 1}, 97), ({"shield": 1}, 100), ({"traits": trait(hide=1)}, 100)])
def test_armour_piercing_adds_one_against_worn_armour_only(keys, hp):
    assert pool("armour_piercing", 3, 4, **keys).hp == hp


@pytest.mark.parametrize(
    ("keys", "dice", "hp"), [({"shield": 1}, 3, 96), ({"shield": 1}, 6, 92), ({"armour": 1}, 3, 97)]
)
def test_a_shield_breaker_adds_strength_against_a_shield_before_doubling(keys, dice, hp):
    assert pool("shield_breaker", dice, 2, **keys).hp == hp


@pytest.mark.parametrize(
    ("name", "plain", "critical"),
    [("thunder", (), ("stun",)), ("sharpened", (), ("bleeding",)), ("venom", ("poison",), ("poison",))],
)
def test_what_a_hit_and_a_critical_hit_inflict(name, plain, critical):
    assert (pool(name, 5).effects, pool(name, 6).effects) == (plain, critical)
    assert pool(name, 6, "4 4", armour=2).effects == ()


def test_a_pair_attacks_once_with_both_properties():
    sheet = pool("thunder", 6, pair="venom")
    assert (sheet.hp, sheet.effects) == (94, ("poison", "stun"))


@pytest.mark.parametrize(
    ("dice", "behind", "against", "hp"),
    [
        (6, rolf((5, 1), armour=2), "3 3", 97),
        (6, rolf((5, 1), armour=2), "3 4", 100),
        (5, rolf((5, 1)), "", 100),
        (6, rolf((6, 1)), "", 100),
        (6, rolf((5, 1), side="blue"), "", 100),
    ],
)
def test_a_critical_piercing_shot_goes_on_to_the_enemy_right_behind(dice, behind, against, hp):
    archer = karl(shooting=1, strength=3, weapons=[{"name": "bow", "range": 8, "property": "piercing_shot"}])
    assert d6([archer, wolf((4, 1)), behind], f"Karl: attack Wolf [{dice}] / Rolf: [{against}]")["Rolf"].hp == hp


def test_in_combined_armour_piercing_sends_a_share_past_armour():
    sheet = blow("armour_piercing", 60, "defend [10]", body=100)
    assert (sheet.body, sheet.hp) == (60, 490)


def test_in_combined_a_shield_breaker_hits_a_shield_bearer_harder():
    assert (blow("shield_breaker", 50, shield=10).hp, blow("shield_breaker", 50).hp) == (430, 450)


@pytest.mark.parametrize(
    ("dice", "answer", "effects"),
    [
        (91, "wait", ("stun",)),
        (90, "wait", ()),
        ("100 2", "wait", ("stun",)),
        (95, "defend [95]", ()),
        (95, "defend [94]", ("stun",)),
    ],
)
def test_in_combined_a_hit_from_the_top_tenth_of_faces_counts_as_critical(dice, answer, effects):
    assert blow("thunder", dice, answer, body=300).effects == effects


@pytest.mark.parametrize(("name", "effect"), [("sharpened", "bleeding"), ("venom", "poison")])
def test_in_combined_bleeding_and_venom_must_reach_hp(name, effect):
    assert (blow(name, 95, body=95).effects, blow(name, 95, body=94).effects) == ((), (effect,))


def test_in_combined_a_piercing_shot_strikes_the_next_enemy_whole_and_stops():
    fighters = [
        karl(weapons=[BOW | {"property": "piercing_shot"}]),
        wolf((4, 1)),
        rolf((5, 1), body=20),
        rolf((6, 1), name="Bert"),
    ]
    fight = combined(fighters, "Karl: attack Wolf [95] / Wolf: defend [50]")
    assert [fight[name].hp for name in ("Wolf", "Rolf", "Bert")] == [55, 25, 100]
