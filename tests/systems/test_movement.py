import pytest

from game.model.events import Moved
from tests.fights import BOW, SWORD, anna, d6, d100, karl, wolf

LANE = """
###########
#.........#
###########"""
FAR = wolf((13, 7))


@pytest.mark.parametrize(("dice", "cells"), [("1", 2), ("33", 2), ("34", 3), ("68", 4), ("100 2", 5)])
def test_a_move_goes_two_cells_and_one_more_for_each_34_rolled(dice, cells):
    assert d100([karl(), FAR], f"Karl: move 12 1 [{dice}]")["Karl"].at == (1 + cells, 1)


@pytest.mark.parametrize(("goal", "path"), [("4 4", ((2, 2), (3, 3), (4, 4))), ("4 2", ((2, 1), (3, 2), (4, 2)))])
def test_the_straightest_of_the_shortest_paths_is_taken(goal, path):
    assert d100([karl(), FAR], f"Karl: move {goal} [99]").all(Moved)[0].path == path


@pytest.mark.parametrize("tile", "#%+")
def test_a_path_leads_round_what_blocks_it(tile):
    ground = f"""
    #####
    #.{tile}.#
    #.{tile}.#
    #...#
    ###.#
    ###.#"""
    fight = d100([karl(), wolf((3, 5))], "Karl: move 3 1 [99]", map=ground)
    assert fight.all(Moved)[0].path == ((1, 2), (2, 3), (3, 2), (3, 1))


@pytest.mark.parametrize(("roll", "x"), [(1, 2), (34, 2), (68, 3)])
def test_water_takes_two_steps_a_cell(roll, x):
    assert d100([karl(), wolf((9, 1))], f"Karl: move 6 1 [{roll}]", map=LANE.replace("...", ".~~", 1))["Karl"].at == (
        x,
        1,
    )


def test_a_dry_way_is_taken_when_it_is_quicker():
    fight = d100([karl(), wolf((5, 0))], "Karl: move 4 1 [34]", map="#####.\n#.~~.#\n#....#")
    assert fight.all(Moved)[0].path == ((2, 2), (3, 2), (4, 1))


def test_a_fighter_blocks_a_lane():
    assert d100([karl(), anna((3, 1)), wolf((9, 1))], "Karl: move 6 1 [99]", map=LANE)["Karl"].at == (2, 1)


def test_a_file_of_movers_advances_together():
    fight = d100([karl(), anna((2, 1)), wolf((9, 1))], "Karl: move 7 1 [1] / Anna: move 7 1 [1]", map=LANE)
    assert (fight["Karl"].at, fight["Anna"].at) == ((3, 1), (4, 1))


@pytest.mark.parametrize(("roll", "places"), [(11, ((2, 1), (3, 1))), (9, ((1, 1), (2, 1)))])
def test_a_contested_cell_goes_to_the_higher_roll(roll, places):
    fight = d100([karl(), wolf((3, 1))], f"Karl: move 2 1 [{roll}] / Wolf: move 2 1 [10]")
    assert (fight["Karl"].at, fight["Wolf"].at) == places


def test_a_tie_for_a_cell_is_settled_by_the_seed():
    orders = "Karl: move 2 1 [10] / Wolf: move 2 1 [10]"
    assert {d100([karl(), wolf((3, 1))], orders, seed=n).view.occupant((2, 1)).name for n in range(12)} == {
        "Karl",
        "Wolf",
    }


def test_enemies_cannot_swap_cells():
    fight = d100([karl(), wolf()], "Karl: move 5 1 [50 2] / Wolf: move 1 1 [60 2]", map=LANE)
    assert (fight["Karl"].at, fight["Wolf"].at) == ((1, 1), (2, 1))


def test_allies_can_swap_cells():
    fight = d100([karl(), anna(), FAR], "Karl: move 1 2 [5] / Anna: move 1 1 [5]")
    assert (fight["Karl"].at, fight["Anna"].at) == ((1, 2), (1, 1))


@pytest.mark.parametrize(("weapon", "x"), [(SWORD, 4), (SWORD | {"reach": 2}, 3), (BOW | {"range": 3}, 2)])
def test_an_approach_stops_in_reach_and_provokes_nothing(weapon, x):
    fight = d100([karl(weapons=[weapon]), wolf((5, 1))], "Karl: approach Wolf [99]")
    assert (fight["Karl"].at, fight["Karl"].hp) == ((x, 1), 100)


def test_an_approach_follows_a_target_who_moves():
    fight = d100([karl(), wolf((3, 1))], "Karl: approach Wolf [99] / Wolf: move 5 1 [1]")
    assert (fight["Karl"].at, fight["Wolf"].at) == ((4, 1), (5, 1))


def test_an_approach_lapses_in_reach():
    assert d100([karl(), wolf()], "Karl: approach Wolf").lapses == ["in-reach"]


def test_whoever_flees_over_an_open_edge_has_left_alive():
    fight = d100([karl(), wolf((4, 1))], "Karl: flee [1]")
    assert (fight["Karl"].fled, fight["Karl"].alive, fight.view.winner) == (True, True, "red")


def test_a_plain_move_to_the_edge_stays_on_the_field():
    assert d100([karl(), FAR], "Karl: move 0 1 [99]")["Karl"].present


@pytest.mark.parametrize(("tile", "fled"), [(">", True), (".", False)])
def test_a_walled_field_is_left_only_through_an_exit(tile, fled):
    fight = d100([karl((3, 1)), wolf((6, 1))], "Karl: flee [34]", map=LANE.replace(".", tile, 1))
    assert (fight["Karl"].at, fight["Karl"].fled) == ((1, 1), fled)


def test_flight_never_leads_to_an_exit_behind_the_enemy():
    assert d100([karl((5, 1)), wolf((3, 1))], "Karl: flee [1]", map=LANE.replace(".", ">", 1))["Karl"].at == (7, 1)


def test_a_d6_move_is_three_cells_with_no_roll():
    assert d6([karl(), FAR], "Karl: move 13 1, move 13 1")["Karl"].at == (7, 1)


@pytest.mark.parametrize(("reach", "dice", "x", "lapses"), [(2, 99, 4, []), (1, "", 1, ["no-way"])])
def test_an_enemy_who_is_fenced_off_is_approached_if_the_weapon_reaches_over(reach, dice, x, lapses):
    fighters = [karl(weapons=[SWORD | {"reach": reach}]), wolf((6, 1))]
    fight = d100(fighters, f"Karl: approach Wolf [{dice}]", map=".....%..\n" * 3)
    assert (fight["Karl"].at, fight.lapses) == ((x, 1), lapses)
