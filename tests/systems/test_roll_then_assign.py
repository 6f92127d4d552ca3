import pytest

from game.model.events import Guarded, Healed, Moved
from game.model.orders import Attack, Defend, Heal, Move, Roll, Rolled, Wait
from game.rulesets import begin
from tests.fights import SWORD, d100, karl, refused, scene, wolf

FIGHTERS = [karl(hp=50, max_hp=500, bandages=1, weapons=[SWORD]), wolf()]
KARL, WOLF = 2, 4


@pytest.fixture
def battle():
    with begin(scene("d100", FIGHTERS), 7) as battle:
        battle.next_round()
        battle.submit(WOLF, [])
        yield battle


@pytest.mark.parametrize(
    ("order", "words", "kind"),
    [(Defend(), "defend", Guarded), (Heal(), "heal", Healed), (Move((0, 0)), "move 0 0", Moved)],
)
def test_the_roll_seen_is_the_roll_used_whether_asked_for_or_written(battle, order, words, kind):
    assert battle.submit(KARL, [Attack(WOLF), Roll()]) == []
    (decision,) = battle.pending
    events = battle.submit(KARL, [order])
    assert [event.faces for event in events if isinstance(event, kind)] == [decision.held]
    written = d100(FIGHTERS, f"Karl: attack Wolf, roll then {words} [seed] / Wolf: [seed]", seed=7)
    assert written.events[1:] == events


@pytest.mark.parametrize("orders", [[], [Wait()], [Roll()], [Attack(WOLF)], [Rolled(Attack(WOLF))]])
def test_a_roll_cannot_be_dropped_rolled_again_or_put_into_an_attack(battle, orders):
    battle.submit(KARL, [Roll()])
    with refused("order-assign-roll"):
        battle.submit(KARL, orders)


@pytest.mark.parametrize("orders", [[Roll(), Roll()], [Rolled(Attack(WOLF))]])
def test_rolls_come_one_at_a_time_and_never_before_an_attack(battle, orders):
    with refused("order-assign-roll"):
        battle.submit(KARL, orders)


def test_a_roll_spends_an_action(battle):
    battle.submit(KARL, [Roll()])
    battle.submit(KARL, [Defend(), Roll()])
    with refused("order-too-many"):
        battle.submit(KARL, [Defend(), Defend()])


def test_entered_dice_keep_their_usual_order():
    fight = d100(FIGHTERS, "Karl: attack Wolf, roll then heal [10 30]")
    assert (fight["Wolf"].hp, fight["Karl"].hp) == (90, 80)
