import icepool
import pytest

from game.ai.seats import fight_out, seat
from game.core.battle import Battle
from game.core.dice import face
from game.core.table import Rule
from game.model.orders import Attack, Cast, Defend, Heal, Move
from game.odds.attack import attack_odds
from game.odds.luck import luck_of_sides
from game.odds.round_risk import round_risk
from game.odds.scratch import PLAYS, settled
from game.odds.supposed import Drafted, SupposedRound
from game.rulesets import begin
from game.rulesets.d100 import D100
from game.systems.health import hurt
from game.systems.muster import muster
from tests.fights import BOLT, DAGGER, SWORD, Fight, karl, reseeded, rolf, scene, trait, wolf
from tests.odds.test_attack import agrees, ids

TRIALS = 2000
AWAY = (6, 1)


def view_of(played):
    with begin(played, 0) as battle:
        battle.next_round()
        return battle.view(position=True)


def risk_of(view, fighter, *orders, seen=(), opposed=True):
    return settled(round_risk(SupposedRound(view, fighter, {fighter: Drafted(orders, seen)}, opposed)))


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
    risk = risk_of(view, ids(view)[0])
    assert risk.exact
    assert risk.death == pytest.approx(float(expected.probability("<=", 0)), abs=1e-8)


def test_mutual_kills_come_as_often_as_the_two_risks_say():
    played = scene("d100", [karl(hp=60, body=40, weapons=[SWORD]), wolf(hp=50, helmet=30, weapons=[SWORD])])
    view = view_of(played)
    me, other = ids(view)
    mine, theirs = (risk_of(view, one) for one in (me, other))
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
        ([Move(AWAY), Defend()], {"move_cells": 9}, 1, False),
        ([Defend(), Defend()], {}, 2, False),
    ],
)
def test_a_rounds_risk_agrees_with_the_battle(orders, house, enemies, exact):
    foes = [wolf(weapons=[SWORD]), rolf(weapons=[DAGGER])][:enemies]
    played = scene("d100", [karl(hp=30, max_hp=90, body=25, helmet=10, bandages=1), *foes], house=house)
    view = view_of(played)
    risk = risk_of(view, ids(view)[0], *orders)
    assert (risk.attackers, risk.exact) == (enemies, exact)
    assert agrees(deaths(played, orders)[0], TRIALS, risk.death, plays=0 if exact else PLAYS)


def test_only_an_earlier_defence_lessens_the_risk_of_a_move():
    view = view_of(scene("d100", [karl(hp=51), wolf(weapons=[SWORD])]))
    me = ids(view)[0]
    assert risk_of(view, me, Move(AWAY), Defend(), opposed=False) == pytest.approx((0.5, 0.99, 0, 0, 1, True))
    assert risk_of(view, me, Defend(), Move(AWAY), seen=((20,),), opposed=False).death == pytest.approx(0.3)
    assert risk_of(view, me, Defend(), opposed=False) == (0, 0, 0, 0, 0, True)


def test_under_d6_the_risk_is_the_enemys_three_attacks():
    view = view_of(scene("d6", [karl(hp=9), wolf(melee=1, strength=3)]))
    # Each attack deals 0, 3 or 6, on a 1, on 2 to 5 and on a 6.
    dealt = 3 @ icepool.Die([0, 3, 3, 3, 3, 6])
    assert risk_of(view, ids(view)[0]).death == pytest.approx(float(dealt.probability(">=", 9)))


def test_one_who_owes_a_wind_up_is_no_risk():
    great = [{"name": name, "hands": 2} for name in ("left", "right")]
    twin = wolf(melee=1, strength=1, weapons=great, traits=trait(twin_grip=1))
    with begin(scene("d6", [karl(hp=200), twin]), 1) as battle:
        me, other = ids(battle.view())
        battle.next_round()
        assert risk_of(battle.view(position=True), me).hurt == pytest.approx(5 / 6)
        for fighter, orders in ((me, ()), (other, (Attack(me),))):
            battle.submit(fighter, orders)
        battle.submit(other, ())
        battle.next_round()
        assert risk_of(battle.view(position=True), me).hurt == 0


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
    risk = risk_of(wicked, ids(wicked)[0])
    assert risk.exact
    assert risk.death > risk_of(plain, ids(plain)[0]).death + 0.2
    assert agrees(deaths(played(property=quality), [])[0], TRIALS, risk.death)


def test_under_d6_one_who_is_stunned_by_the_first_blow_cannot_dodge_the_rest():
    def armed(**mace):
        return scene("d6", [karl(hp=9, athletics=3), wolf(melee=2, strength=3, weapons=[{"name": "mace"} | mace])])

    played = armed(property="thunder")
    view = view_of(played)
    me, other = ids(view)
    risk, died = risk_of(view, me), 0
    for seed in range(TRIALS):
        with begin(played, seed) as battle:
            battle.next_round()
            while battle.pending and not battle.over:
                asked = battle.pending[0].fighter
                battle.submit(asked, (Attack(me),) if asked == other else ())
            died += not battle.view().fighters[me].alive
    assert risk.exact
    assert agrees(died, TRIALS, risk.death)
    assert not agrees(died, TRIALS, risk_of(view_of(armed()), me).death)


def test_under_d6_a_move_out_of_reach_risks_only_the_free_attack_of_one_hand():
    great = [{"name": name, "hands": 2} for name in ("left", "right")]
    twin = wolf(melee=1, strength=3, weapons=great, traits=trait(twin_grip=1))
    view = view_of(scene("d6", [karl(hp=6), twin], house={"free_attacks": True}))
    assert risk_of(view, ids(view)[0], Move(AWAY)).death == pytest.approx(1 / 6, abs=0.02)


def test_a_mage_who_burns_her_own_cell_is_told_so():
    blast = BOLT | {"target": "cell", "radius": 1, "damage": 60}
    view = view_of(scene("combined", [karl(hp=1, sorcery=3, psi=9, spells=[blast]), wolf(at=(7, 1))]))
    risk = risk_of(view, ids(view)[0], Cast("bolt", 0, (1, 1)))
    assert (risk.death, risk.exact) == (pytest.approx(215 / 216, abs=0.005), False)


def test_a_second_heal_with_no_bandage_for_it_does_nothing():
    view = view_of(scene("d100", [karl(hp=30, max_hp=200, bandages=1), wolf(weapons=[DAGGER])]))
    me = ids(view)[0]
    assert risk_of(view, me, Heal(), Heal()) == risk_of(view, me, Heal())


def test_a_bandage_without_a_die_still_heals_by_its_bonus():
    def death(**keys):
        fighters = [karl(hp=5, max_hp=200, bandages=1, **keys), wolf(weapons=[{"name": "pin", "damage": "10"}])]
        view = view_of(scene("d100", fighters, house={"heal_die": 0}))
        return risk_of(view, ids(view)[0], Heal()).death

    assert (death(), death(traits=trait(healing=16))) == (1, 0)


def test_the_armour_at_stake_is_given():
    view = view_of(scene("d100", [karl(hp=900, body=45, helmet=50), wolf(weapons=[{"name": "pin", "damage": "30"}])]))
    assert risk_of(view, ids(view)[0]) == (0, 0, 60, 1, 1, True)


class Hail(Rule):
    def __init__(self, falls=True):
        self.falls = falls

    def idle(self, table):
        return not self.falls

    def process(self, table):
        for figure in table.standing if self.falls else ():
            hurt(table, figure, 100 * (face(figure.dice, 4) == 4), 0, "hail")


@pytest.mark.parametrize("phase", ["acts", "close"])
@pytest.mark.parametrize("falls", [True, False])
def test_a_rule_that_the_forecast_has_never_met_is_played_and_not_left_out(phase, falls):
    old = D100.phases[phase]
    ruleset = D100.with_phase(phase, (Hail(falls), *old.rules), old.then)
    with muster(ruleset, scene("d100", [karl(), wolf(at=(7, 1))]), 0) as battle:
        battle.next_round()
        view = battle.view(position=True)
    risk, odds = risk_of(view, ids(view)[0]), attack_odds(view, *ids(view))
    assert (risk.death, risk.exact) == (pytest.approx(0.25 * falls, abs=0.03), not falls)
    in_the_attack = falls and phase == "acts"
    assert (odds.kill, odds.exact) == (pytest.approx(0.25 * in_the_attack, abs=0.03), not in_the_attack)
