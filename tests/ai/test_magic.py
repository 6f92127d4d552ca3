"""Spells, psi and supplies in an AI's hands."""

import pytest

from game.core.field import distance
from game.model.orders import Attack, Cast, Focus, Release, Use
from tests.ai.drawn import Watch, drawn

pytestmark = pytest.mark.parametrize("rules", ["d6", "combined"])


def mage(rules, psi=12, **spell):
    scale = 1 if rules == "d6" else 8
    spell = {key: value * scale if key in ("damage", "heal") else value for key, value in spell.items()}
    spells = [{"name": "spell", "cost": 3, "range": 8} | spell]
    return {"melee": 1, "sorcery": 4, "psi": psi, "weapons": [], "spells": spells}


def casts(watch, name="A"):
    return [order for order in watch.orders(name) if type(order) is Cast]


@pytest.mark.parametrize("ai", ["recruit", "veteran", "master"])
def test_a_mage_gathers_psi_and_spends_it(rules, ai):
    assert Watch(drawn(rules, "A...........a", A=mage(rules, 0, damage=6)), ai).orders("A") == [Focus()]
    assert casts(Watch(drawn(rules, "A......a", A=mage(rules, damage=6)), ai))


def test_a_burst_takes_in_two_enemies_and_no_comrade(rules):
    watch = Watch(drawn(rules, "....a... A..B.... ....b...", A=mage(rules, damage=6, target="cell", radius=1)))
    before = {name: watch[name].at for name in "abB"}
    (cast,) = casts(watch)
    assert {name for name, at in before.items() if distance(at, cast.at) <= 1} == {"a", "b"}


def test_a_comrade_in_the_thick_of_it_is_strengthened_or_healed(rules):
    bonus = {"strength": 3} if rules == "d6" else {"damage": 40}
    watch = Watch(drawn(rules, "A....Ba", A=mage(rules, target="ally", bonus=bonus, turns=5)))
    assert casts(watch) == [Cast("spell", watch.ids["B"])]
    watch = Watch(drawn(rules, "A....Ba", A=mage(rules, target="ally", heal=6), B={"hp": 8, "max_hp": 100}))
    assert casts(watch) == [Cast("spell", watch.ids["B"])]


def test_a_channel_is_kept_up_while_it_pays(rules):
    watch = Watch(drawn(rules, "A...%%%. ....%a%. ....%%%.", A=mage(rules, 14, damage=3, upkeep=1), a={"hp": 500}))
    watch.rounds(1, red="berserk")
    watch.battle.next_round()
    assert watch["A"].channel
    assert Release() not in watch.orders("A")


def test_ground_is_mired_before_one_who_is_coming(rules):
    caster = mage(rules, target="cell", radius=1, ground="water")
    watch = Watch(drawn(rules, "......... A.......a .........", A=caster))
    assert distance(casts(watch)[0].at, (8, 1)) <= 1


def test_psi_that_no_spell_needs_goes_into_a_blow(rules):
    orders = Watch(drawn(rules, "Aa", A={"psi": 3, "sorcery": 1})).orders("A")
    assert sum(order.psi for order in orders if type(order) is Attack) > 0


@pytest.mark.parametrize("ai", ["recruit", "veteran"])
def test_a_grenade_is_thrown_at_a_crowd(rules, ai):
    orders = Watch(drawn(rules, "....a A...b ....c", A={"supplies": ["grenade"]}), ai).orders("A")
    assert Use in map(type, orders)


@pytest.mark.parametrize("ai", ["recruit", "veteran"])
def test_a_burst_round_its_maker_is_cast_among_comrades_only_if_it_spares_them(rules, ai):
    def cast(spares):
        caster = mage(rules, target="self", damage=6, radius=1, spares_allies=spares)
        return casts(Watch(drawn(rules, "#### #Aa# #BC# ####", A=caster, B={"athletics": 0}, C={"athletics": 0}), ai))

    assert cast(True)
    assert not cast(False)
