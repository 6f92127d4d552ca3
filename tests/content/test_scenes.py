import pytest

from game.content.rulebook import load_rules
from game.content.scenes import build_scene
from tests.fights import karl, refused, scene, wolf

ANYWHERE = [{"name": name, "side": name, "hp": 1} for name in "ab"]


@pytest.mark.parametrize(
    ("fighters", "keys", "key"),
    [
        ([karl(), wolf()], {"map": "." * 201}, "error-map-size"),
        ([karl(), wolf()], {"map": ".\n" * 201}, "error-map-size"),
        ([karl(), wolf()], {"map": "...\n.."}, "error-map-ragged"),
        ([karl(), wolf()], {"map": "...\n..x"}, "error-map-tile"),
        ([karl(), wolf()], {"version": 2}, "error-newer"),
        ([karl(), wolf()], {"weapon": {"unused": {"damge": "1d6"}}}, "error-unknown-key"),
        ([karl(), wolf(count=200)], {}, "error-long"),
        ([karl(), wolf((1, 1))], {}, "error-same-cell"),
        ([karl(), wolf((99, 1))], {}, "order-off-map"),
        ([karl(), wolf(side="blue")], {}, "error-sides"),
        ([karl(), wolf(name="KARL")], {}, "error-same-name"),
        ([karl(), wolf(name="W" * 41)], {}, "error-name"),
        ([karl(), wolf(name="\x1b[2J")], {}, "error-control"),
        ([karl(), wolf(side="\u202ered")], {}, "error-control"),
        ([karl(), wolf(melee=3)], {}, "error-foreign-key"),
    ],
)
def test_a_bad_scene_is_refused(fighters, keys, key):
    with refused(key):
        scene("d100", fighters, **keys)


def test_fighters_line_up_outside_ten_thousand_closets():
    rows = ["." * 200, *["#" * 200, ".#" * 100] * 99]
    assert [fighter.at for fighter in scene("d100", ANYWHERE, map="\n".join(rows)).fighters] == [(1, 0), (198, 0)]


def test_a_door_joins_two_rooms_for_lining_up():
    assert [fighter.at for fighter in scene("d100", ANYWHERE, map="...+...#....").fighters] == [(1, 0), (6, 0)]


def test_a_control_character_in_the_name_of_the_file_stays_out_of_the_scene():
    assert build_scene({"fighter": ANYWHERE}, "a\x1bb", load_rules("d100")).name == "a?b"
