import icepool
import pytest

from game.ai.seats import fight_out, seat
from game.core.battle import Battle
from game.model.orders import Attack, Defend, Heal, Move
from game.odds.luck import luck_of_sides
from game.odds.round_risk import move_peril, round_peril
from game.rulesets import begin
from tests.fights import DAGGER, SWORD, Fight, karl, reseeded, rolf, scene, trait, wolf
from tests.odds.test_attack import agrees, ids, view_of

TRIALS = 3000
AWAY = (6, 1)


def deaths(played, orders):
    """How often Karl dies, and Wolf with him, when every enemy attacks him with both actions."""
    me, other = ids(view_of(played))
    with begin(played, 0) as first:
        start = first.snapshot()
    mine = both = 0
    for seed in range(TRIALS):
        with Battle(first.ruleset, played.rules, reseeded(start, seed)) as battle:
            battle.next_round()
            for decision in battle.pending:
                battle.submit(decision.fighter, orders if decision.fighter == me else [Attack(me)] * 2)
            sheets = battle.view().fighters
        mine += not sheets[me].alive
        both += not sheets[me].alive and not sheets[other].alive
    return mine, both


def test_two_blows_and_a_fumble_agree_with_icepool():
    view = view_of(scene("d100", [karl(hp=40, body=50), wolf(weapons=[DAGGER])]))

    def blow(state, roll, sides):
        hp, body, armed = state
        if armed and roll == 1:
            return hp, body, False
        if roll > sides:
            return hp - roll, body, armed
        roll = roll // 2 if body and not armed else roll
        return hp - max(0, roll - body), max(0, body - roll), armed

    def attack(state):
        sides = 30 if state[2] else 35
        return icepool.d(sides).explode(depth=6).map(lambda roll: blow(state, roll, sides))

    expected = icepool.Die([(40, 50, True)]).map(attack, star=False).map(attack, star=False).marginals[0]
    peril = round_peril(view, ids(view)[0], [], (1, 1))
    assert peril.exact
    assert peril.death == pytest.approx(float(expected.probability("<=", 0)), abs=1e-8)


def test_mutual_kills_come_as_often_as_the_two_perils_say():
    played = scene("d100", [karl(hp=60, body=40, weapons=[SWORD]), wolf(hp=50, helmet=30, weapons=[SWORD])])
    view = view_of(played)
    me, other = ids(view)
    mine, theirs = (round_peril(view, one, [], view.fighters[one].at) for one in (me, other))
    died, both = deaths(played, [Attack(other)] * 2)
    assert mine.exact and theirs.exact
    assert agrees(died, TRIALS, mine.death)
    assert agrees(both, TRIALS, mine.death * theirs.death)


@pytest.mark.parametrize(
    ("orders", "house", "enemies", "exact"),
    [
        ([Defend()], {}, 1, True),
        ([Defend(), Defend()], {}, 1, True),
        ([Defend()], {"defence": "each"}, 1, False),
        ([Defend()], {"defence": "first"}, 1, True),
        ([Heal(), Defend()], {"wear": "helmet_first"}, 1, False),
        ([Defend(), Move(AWAY)], {}, 1, True),
        ([Move(AWAY), Defend()], {"move_cells": 9}, 1, True),
        ([Defend(), Defend()], {}, 2, False),
    ],
)
def test_a_rounds_peril_agrees_with_the_battle(orders, house, enemies, exact):
    foes = [wolf(weapons=[SWORD]), rolf(weapons=[DAGGER])][:enemies]
    played = scene("d100", [karl(hp=30, max_hp=90, body=25, helmet=10, bandages=1), *foes], house=house)
    view = view_of(played)
    peril = round_peril(view, ids(view)[0], orders, AWAY)
    assert (peril.attackers, peril.exact) == (enemies, exact)
    assert agrees(deaths(played, orders)[0], TRIALS, peril.death)


def test_only_an_earlier_defence_lessens_the_peril_of_a_move():
    view = view_of(scene("d100", [karl(hp=51), wolf(weapons=[SWORD])]))
    me = ids(view)[0]
    assert move_peril(view, me, [], (1, 1)) == pytest.approx((0.5, 0.99, True, 1))
    assert move_peril(view, me, [Defend()], (1, 1), early=[20]).death == pytest.approx(0.3)
    assert move_peril(view, me, [], (5, 5)) == (0, 0, True, 0)


def test_under_d6_the_peril_is_the_enemys_three_attacks():
    view = view_of(scene("d6", [karl(hp=9), wolf(melee=1, strength=3)]))
    # Each attack deals 0, 3 or 6, on a 1, on 2 to 5 and on a 6.
    dealt = 3 @ icepool.Die([0, 3, 3, 3, 3, 6])
    assert round_peril(view, ids(view)[0], [], (1, 1)).death == pytest.approx(float(dealt.probability(">=", 9)))


def test_one_who_owes_a_wind_up_is_no_peril():
    great = [{"name": name, "hands": 2} for name in ("left", "right")]
    twin = wolf(melee=1, strength=1, weapons=great, traits=trait(twin_grip=1))
    with begin(scene("d6", [karl(hp=200), twin]), 1) as battle:
        me, other = ids(battle.view())
        assert round_peril(battle.view(position=True), me, [], (1, 1)).hurt > 0.9
        battle.next_round()
        for fighter, orders in ((me, ()), (other, (Attack(me),))):
            battle.submit(fighter, orders)
        assert round_peril(battle.view(position=True), me, [], (1, 1)).hurt == 0


def test_luck_ranks_high_dice_high_and_low_dice_low():
    played = scene("d100", [karl(hp=999), wolf(hp=999)], "Karl: defend, defend [99 95] / Wolf: defend, defend [50 51]")
    fight = Fight(played)
    luck = luck_of_sides(fight.events, fight.view)
    assert luck["blue"][:3] == (2, 194, 101)
    assert luck["blue"].percentile > 0.98
    assert luck["red"].percentile == pytest.approx(0.5)


def test_luck_is_spread_evenly_over_fair_fights():
    played, ranks = (
        scene("d6", [karl(hp=20, melee=3, strength=2, armour=2), wolf(hp=20, melee=3, strength=2, armour=2)]),
        [],
    )
    for seed in range(300):
        with begin(played, seed) as battle:
            events = fight_out(battle, seat(battle.view(), seed, "berserk"))
            ranks.append(luck_of_sides(events, battle.view())["blue"].percentile)
    assert all(agrees(sum(rank < cut for rank in ranks), 300, cut) for cut in (0.1, 0.5, 0.9))


@pytest.mark.parametrize(("quality", "house"), [("sharpened", {"keen_share": 50}), ("venom", {"poison_period": 1})])
def test_a_wound_that_this_round_opens_counts_at_its_end(quality, house):
    def played(**blade):
        foe = wolf(weapons=[DAGGER | blade])
        return scene("combined", [karl(hp=60), foe], house=house | {"bleeding": 30, "poison": 30})

    plain, wicked = view_of(played()), view_of(played(property=quality))
    peril = round_peril(wicked, ids(wicked)[0], [], (1, 1))
    assert peril.exact
    assert peril.death > round_peril(plain, ids(plain)[0], [], (1, 1)).death + 0.2
    assert agrees(deaths(played(property=quality), [])[0], TRIALS, peril.death)


def test_under_d6_one_who_is_stunned_by_the_first_blow_cannot_dodge_the_rest():
    def armed(**mace):
        return scene("d6", [karl(hp=9, athletics=3), wolf(melee=2, strength=3, weapons=[{"name": "mace"} | mace])])

    played = armed(property="thunder")
    view = view_of(played)
    me, other = ids(view)
    peril, died = round_peril(view, me, [], (1, 1)), 0
    for seed in range(TRIALS):
        with begin(played, seed) as battle:
            battle.next_round()
            while battle.pending and not battle.over:
                asked = battle.pending[0].fighter
                battle.submit(asked, (Attack(me),) if asked == other else ())
            died += not battle.view().fighters[me].alive
    assert peril.exact
    assert agrees(died, TRIALS, peril.death)
    assert not agrees(died, TRIALS, round_peril(view_of(armed()), me, [], (1, 1)).death)


def test_under_d6_a_move_out_of_reach_risks_only_the_free_attack_of_one_hand():
    great = [{"name": name, "hands": 2} for name in ("left", "right")]
    twin = wolf(melee=1, strength=3, weapons=great, traits=trait(twin_grip=1))
    view = view_of(scene("d6", [karl(hp=6), twin], house={"free_attacks": True}))
    assert round_peril(view, ids(view)[0], [Move(AWAY)], AWAY).death == pytest.approx(1 / 6)
