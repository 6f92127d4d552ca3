import pytest

from tests.fights import BOLT, anna, combined, d6, karl, play, refused, wolf

AEGIS = {"name": "aegis", "target": "self", "cost": 2, "upkeep": 2, "bonus": {"ward": 2}}
BOTH = pytest.mark.parametrize("rules", ["d6", "combined"])


def mage(*spells, **keys):
    return karl(**{"sorcery": 2, "psi": 9, "spells": list(spells or [BOLT])} | keys)


@BOTH
@pytest.mark.parametrize(("dice", "hp", "psi"), [("3 4", 97, 7), ("5 5", 94, 7), ("1 1", 100, 5)])
def test_a_spell_is_paid_for_doubles_on_a_crit_and_fizzles_on_all_ones(rules, dice, hp, psi):
    fight = play(rules, [mage(), wolf(armour=6, athletics=6, toughness=2)], f"Karl: cast bolt Wolf [{dice}]")
    assert (fight["Wolf"].hp, fight["Karl"].psi) == (hp, psi)


@BOTH
@pytest.mark.parametrize("keys", [{"toughness": 4}, {"toughness": 3, "ward": 1}, {"toughness": 0, "ward": 2}])
def test_resistance_is_toughness_less_two_plus_ward_and_needs_more(rules, keys):
    for against, hp in (("4 4", 100), ("6 1", 97)):
        sheet = play(rules, [mage(), wolf(**keys)], f"Karl: cast bolt Wolf [3 4] / Wolf: [{against}]")["Wolf"]
        assert (sheet.hp, sheet.effects) == (hp, ())


def test_the_other_two_actions_of_the_turn_are_ordinary():
    assert (
        d6([mage(melee=1, strength=1), wolf()], "Karl: attack Wolf, cast bolt Wolf, attack Wolf [2 3 4 2]")["Wolf"].hp
        == 95
    )


def test_a_house_may_allow_three_casts_of_different_spells():
    fighters, house = [mage(BOLT, BOLT | {"name": "dart"}), wolf()], {"casts": "three_distinct"}
    assert d6(fighters, "Karl: cast bolt Wolf, cast dart Wolf [3 4 3 4]", house=house)["Wolf"].hp == 94
    with refused("order-same-spell"):
        d6(fighters, "Karl: cast bolt Wolf, cast bolt Wolf [3 4]", house=house)


def test_a_spell_with_nobody_in_range_lapses_unpaid():
    fight = d6([mage(), wolf((12, 1))], "Karl: cast bolt Wolf")
    assert (fight.lapses, fight["Karl"].psi) == (["no-reach"], 9)


def test_in_combined_spells_ignore_guard_and_armour_and_go_off_with_the_attacks():
    fight = combined(
        [mage(hp=5), wolf(body=50, helmet=50)],
        "Karl: cast bolt Wolf [3 4] / Wolf: attack Karl, defend [99 20]",
        house={"deaths": "beat"},
    )
    assert (fight["Wolf"].hp, fight["Wolf"].body, fight["Karl"].alive) == (97, 50, False)


def test_one_mages_backlash_does_not_turn_a_spell_of_the_same_beat():
    fighters = [mage(psi=2), anna(hp=95), wolf(sorcery=1, psi=2, spells=[BOLT]), anna((13, 1), name="Otto")]
    fight = combined(fighters, "Karl: cast bolt Wolf [1 4] / Wolf: cast bolt Otto [3]")
    assert (fight["Karl"].hp, fight["Anna"].hp) == (88, 92)


@BOTH
def test_a_channelled_spell_works_each_turn_until_its_upkeep_cannot_be_paid(rules):
    fight = play(
        rules, [mage(BOLT | {"upkeep": 3}), wolf()], "Karl: cast bolt Wolf [3 4]", "Karl: [3 4]", "Karl: [3 4]", ""
    )
    assert (fight.each_round("Wolf"), fight["Karl"].psi, fight["Karl"].channel) == ([97, 94, 91, 91], 1, "")


@BOTH
def test_a_channelling_mage_does_nothing_else(rules):
    with refused("order-channelling"):
        play(rules, [mage(AEGIS), wolf()], "Karl: cast aegis", "Karl: attack Wolf")


@pytest.mark.parametrize(("rules", "orders"), [("d6", "wait, wait, wait"), ("combined", "wait, wait")])
def test_letting_go_takes_no_action_and_lifts_the_spell(rules, orders):
    fight = play(rules, [mage(AEGIS), wolf()], "Karl: cast aegis", f"Karl: release, {orders}")
    assert (fight.each_round("Karl", "effects"), fight["Karl"].psi) == ([("aegis",), ()], 7)


@BOTH
def test_a_stun_breaks_a_channel_even_as_it_is_cast(rules):
    rival = wolf(name="Adolf", sorcery=1, psi=2, spells=[BOLT | {"inflict": ["stun"]}])
    sheet = play(rules, [mage(AEGIS | {"bonus": {"speed": 1}}), rival], "Karl: cast aegis / Adolf: cast bolt Karl [3]")[
        "Karl"
    ]
    assert (sheet.channel, sheet.effects) == ("", ("stun",))


def test_a_kept_charm_dies_with_its_mage():
    fighters = [mage(AEGIS | {"target": "ally"}, hp=1), anna(), wolf(melee=1, strength=1)]
    assert d6(fighters, "Karl: cast aegis Anna", "Wolf: attack Karl [3]").each_round("Anna", "effects") == [
        ("aegis",),
        (),
    ]


@BOTH
@pytest.mark.parametrize("aimed", [{}, {"target": "self"}])
def test_a_schools_danger_befalls_the_caster_on_a_critical_failure(rules, aimed):
    fighters = [mage(BOLT | {"school": {"name": "ash", "danger": {"name": "soot", "damage": 7} | aimed}}), wolf()]
    fight = play(rules, fighters, "Karl: cast bolt Wolf [1 2]", "Karl: cast bolt Wolf [1 1]")
    assert (fight.each_round("Karl"), fight["Wolf"].hp) == ([100, 93], 97)
