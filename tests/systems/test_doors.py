import pytest

from tests.fights import BOW, d100, karl, play, wolf


def behind(door, rules, orders, **keys):
    ground = f"""
    #######
    #.{door}...#
    #######"""
    return play(rules, [karl(**keys), wolf((5, 1))], orders, map=ground)


def test_a_shut_door_stops_a_move():
    assert behind("+", "d100", "Karl: move 3 1 [99]")["Karl"].at == (1, 1)


def test_opening_a_door_is_an_action_with_no_roll():
    assert behind("+", "d100", "Karl: open 2 1, move 3 1 [1]")["Karl"].at == (3, 1)


def test_a_door_blocks_sight_until_it_is_opened():
    assert behind("+", "d100", "Karl: attack Wolf", weapons=[BOW]).lapses == ["no-reach"]
    assert behind("+", "d100", "Karl: open 2 1, attack Wolf [40]", weapons=[BOW])["Wolf"].hp == 60


@pytest.mark.parametrize(
    ("rules", "dice", "tile"), [("d100", "60", "'"), ("d100", "59", "="), ("d6", "4 5", "'"), ("combined", "4 4", "=")]
)
def test_a_barred_door_must_be_forced(rules, dice, tile):
    keys = {} if rules == "d100" else {"athletics": 2}
    assert behind("=", rules, f"Karl: open 2 1 [{dice}]", **keys).view.field.tiles[2, 1] == tile


def test_psi_helps_to_force_a_door():
    assert behind("=", "d6", "Karl: open 2 1 psi 4 [5]", athletics=1, psi=4).view.field.tiles[2, 1] == "'"


def test_a_far_door_stays_shut():
    assert d100([karl(), wolf((5, 1))], "Karl: open 3 1", map="......\n...+..").lapses == ["no-door"]
