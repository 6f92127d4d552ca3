import pytest

from game.model.events import Told
from game.model.orders import Attack, Defend, Roll
from game.odds.round_risk import round_risk
from game.odds.scratch import settled
from game.odds.supposed import SupposedRound
from game.rulesets import begin
from tests.fights import karl, rolf, scene, trait, wolf

KARL, ROLF, WOLF = 2, 3, 4


@pytest.fixture
def battle():
    beast = {"traits": trait(tell=1)}
    with begin(scene("d100", [karl(), rolf(**beast), wolf(**beast)]), 1) as battle:
        battle.next_round()
        yield battle


def test_all_who_have_a_tell_give_their_orders_first_and_together(battle):
    assert [decision.fighter for decision in battle.pending] == [ROLF, WOLF]
    assert battle.submit(ROLF, (Defend(), Attack(KARL))) == []
    assert battle.view("blue").fighters[ROLF].told == ()
    battle.submit(WOLF, (Roll(),))
    assert battle.submit(WOLF, (Defend(), Defend())) == [Told(ROLF, Defend()), Told(WOLF, Defend())]
    assert [decision.fighter for decision in battle.pending] == [KARL]
    assert [sheet.told for sheet in battle.view("blue").fighters.values()] == [(), (Defend(),), (Defend(),)]
    battle.submit(KARL, ())
    assert not any(sheet.told for sheet in battle.view().fighters.values())


def test_only_the_first_order_is_shown(battle):
    def seen(second):
        with battle.fork() as twin:
            twin.submit(ROLF, ())
            twin.submit(WOLF, (Defend(), second))
            return twin.view("blue", position=True)

    assert seen(Defend()) == seen(Attack(KARL))


def test_the_forecast_counts_what_has_been_shown(battle):
    def hurt(first):
        with battle.fork() as twin:
            for beast in (ROLF, WOLF):
                twin.submit(beast, (first, Attack(KARL)))
            return settled(round_risk(SupposedRound(twin.view("blue", position=True), KARL, {}))).death

    assert hurt(Defend()) < hurt(Attack(KARL)) / 5
