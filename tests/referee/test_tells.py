import pytest

from game.content.rulebook import load_rules
from game.model.events import Told
from game.model.orders import Defend
from game.referee.table import RefereeTable, table_file
from game.text.language import Language
from tests.fights import karl, rolf, scene, trait, wolf

EN = Language("en")
TELL = {"traits": trait(tell=1), "hp": 900}


def set_up(*fighters, **scene_keys):
    written = scene("combined", list(fighters), **scene_keys)
    return RefereeTable.set_up(table_file("t"), written, load_rules("combined"), 2, {})


def shown(text):
    return [line for line in text.splitlines() if "shows what is coming" in line]


@pytest.mark.parametrize("ai", ["recruit", "veteran"])
def test_an_ais_tell_is_printed_with_the_round_before_and_comes_true(ai):
    table = set_up(karl(hp=900), wolf(ai=ai, **TELL))
    for _ in range(4):
        (promised,) = shown(table.bulletin(EN, "text").partition("Next round")[2])
        table.resolve("Karl: attack Wolf (20), defend")
        assert shown(table.bulletin(EN, "text").partition("Next round")[0]) == [promised]


def test_a_player_with_a_tell_is_asked_to_post_first_and_the_preview_has_what_to_show():
    table = set_up(karl(**TELL), rolf(), wolf())
    assert "Orders come first from: Karl." in table.bulletin(EN, "text")
    assert [line.text for line in table.preview("Karl: defend, attack Wolf").tells(EN)] == [
        "Karl shows what is coming: defend."
    ]


def test_orders_that_go_against_a_printed_tell_are_warned_of():
    table = set_up(karl(), wolf(ai="berserk", **TELL))
    warned = [[one.key for _, one in table.preview(f"Wolf: {post}").reading.warnings] for post in ("defend", "attack")]
    assert warned == [["post-against-tell"], []]


def test_a_ruling_that_changes_a_tell_prints_the_new_one():
    table = set_up(karl(), wolf(ai="berserk", **TELL))
    assert not shown("\n".join(line.text for line in table.overrule(EN, "Karl: gold +5")))
    assert "approach" in table.overrule(EN, "Karl: at 5 5")[-1].text


def test_a_scenes_written_round_shows_the_first_order():
    table = set_up(karl(**TELL), wolf(), round=[{"orders": "Wolf: wait\nKarl: defend, attack Wolf"}])
    assert [event.order for event in table.match.events if isinstance(event, Told)] == [Defend()]
