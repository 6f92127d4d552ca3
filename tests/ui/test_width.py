"""Wide letters, emoji and many sides."""

import pyte
import pytest
from wcwidth import width

from game.content import schema
from game.lab.report import Report, ReportTable, as_text
from game.model.errors import BadInput
from game.referee.bulletin import aligned
from game.text.cells import fitted, wrap
from game.text.diagram import tokens
from game.text.language import Language
from game.ui.drivers.ansi import Painter
from game.ui.drivers.colours import Depth
from game.ui.widgets.prompt import Prompt
from tests.fights import SWORD, karl, scene, wolf
from tests.screens import Player

FLAG = "🏴\u200d☠\ufe0f"
NAMES = ["武士道の達人", "🐉 Dragon", f"Pirate {FLAG}", "Ка\u0301рл", "Karl"]


def duel(name):
    return Player().play(scene("d100", [karl(name=name, weapons=[SWORD]), wolf(name="龍", ai="berserk")]))


@pytest.mark.parametrize("name", NAMES)
def test_a_name_is_shown_whole_and_the_bars_line_up(name):
    player = duel(name)
    assert name in player.text
    assert max(map(width, player.rows)) <= 80
    rows = [row for row in player.rows[:7] if "▆" in row]
    assert len(rows) == 2
    assert len({width(row.partition("▆")[0]) for row in rows}) == 1


def test_a_terminal_shows_what_the_console_holds_frame_after_frame():
    player, painter, screen = duel(NAMES[0]), Painter(Depth.NONE, "utf-8"), pyte.Screen(80, 24)
    for key in ("a", "a", "enter", "?", "escape", "x", "enter", "escape"):
        pyte.Stream(screen).feed(painter.paint(player.press(key).console))
        shown = ["".join(screen.buffer[y][x].data for x in range(80)).rstrip() for y in range(24)]
        assert shown == player.rows


@pytest.mark.parametrize("name", NAMES)
def test_cutting_and_wrapping_count_cells(name):
    assert all(width(fitted(name * 3, room)) in (room - 1, room) for room in range(1, 12))
    rows = wrap(f"{name} " * 9, 13)
    assert max(map(width, rows)) <= 13
    assert "".join(rows).replace(" ", "") == name.replace(" ", "") * 9


def test_tables_line_up():
    rows = [[name, "|"] for name in NAMES]
    for lines in (aligned(rows), as_text(Report("", [ReportTable("", rows)])).strip("\n").splitlines()):
        assert len(lines) == len(NAMES)
        assert len(set(map(width, lines))) == 1


def test_a_joined_emoji_is_one_character_and_a_refused_one_is_named():
    assert schema.text(f"Pirates {FLAG}") == f"Pirates {FLAG}"
    player, taken = Player(), []
    player.open(Prompt(player.app, "Name", taken.append, f"a{FLAG}b")).press("left backspace enter")
    assert taken == ["ab"]
    with pytest.raises(BadInput) as refusal:
        schema.text("red\u202e")
    assert "U+202E RIGHT-TO-LEFT OVERRIDE" in Language().error(refusal.value)


def test_every_side_and_fighter_has_its_own_token():
    sides = ("a", "b", "c", "d")
    wolves = [wolf(name=f"Wolf {n}", side=sides[n % 4], at=[n % 10, n // 10]) for n in range(1, 60)]
    view = Player().play(scene("d100", wolves, map="\n".join(["." * 10] * 6))).match.battle.view()
    named = tokens(Language(), view)
    assert len(set(named.values())) == len(wolves)
    looks = {(view.fighters[id_].side, t[1] if t[1] in "$?" else t[0].isupper()) for id_, t in named.items()}
    assert looks == {("a", True), ("b", False), ("c", "$"), ("d", "?")}
