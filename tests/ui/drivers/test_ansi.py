import random

import pyte
import pytest
from tcod.console import Console

from game.ui.drivers.ansi import Painter
from game.ui.drivers.colours import Depth, depth_of
from game.ui.drivers.lookalikes import writable
from game.ui.program import BACKGROUND
from tests.ui.drivers.demo import BLUE, RED, WHITE


def blank():
    console = Console(12, 4)
    console.clear(bg=BACKGROUND)
    return console


def shown(fg, bg, depth):
    console, screen = blank(), pyte.Screen(12, 4)
    console.print(0, 0, "x", fg=fg, bg=bg)
    pyte.Stream(screen).feed(Painter(depth, "utf-8").paint(console))
    return screen.buffer[0][0]


def test_the_terminal_matches_the_console_after_every_change():
    dice, console, screen = random.Random(1), blank(), pyte.Screen(12, 4)
    painter, stream = Painter(Depth.TRUE, "utf-8"), pyte.Stream(screen)
    for _ in range(100):
        fg, bg = dice.choices([RED, BLUE, BACKGROUND], k=2)
        console.print(dice.randrange(12), dice.randrange(4), dice.choice(["a", "ф█", "   "]), fg=fg, bg=bg)
        stream.feed(painter.paint(console))
        for y, row in enumerate(console.rgb):
            for x, (code, ink, paper) in enumerate(row):
                assert screen.buffer[y][x][:3] == (chr(code), bytes(ink).hex(), bytes(paper).hex())


def test_only_changes_are_written():
    console, painter = blank(), Painter(Depth.NONE, "utf-8")
    painter.paint(console)
    assert painter.paint(console) == ""
    console.print(3, 1, "ab")
    assert painter.paint(console) == "\x1b[2;4H\x1b[0mab"


@pytest.mark.parametrize(
    ("depth", "fg", "bg", "expected"),
    [
        (Depth.INDEXED, (220, 90, 90), BACKGROUND, ("d75f5f", "121212", False)),
        (Depth.SIXTEEN, (150, 90, 85), BACKGROUND, ("red", "black", False)),
        (Depth.SIXTEEN, (40, 40, 40), BACKGROUND, ("brightblack", "black", False)),
        (Depth.SIXTEEN, BLUE, (40, 38, 36), ("brightwhite", "blue", False)),
        (Depth.SIXTEEN, BACKGROUND, WHITE, ("black", "white", False)),
        (Depth.NONE, RED, BACKGROUND, ("default", "default", False)),
        (Depth.NONE, RED, BLUE, ("default", "default", True)),
    ],
)
def test_fewer_colours_keep_text_and_highlights_visible(depth, fg, bg, expected):
    cell = shown(fg, bg, depth)
    assert (cell.fg, cell.bg, cell.reverse) == expected


@pytest.mark.parametrize(
    ("environment", "depth"),
    [
        ({"TERM": "xterm-256color", "COLORTERM": "truecolor"}, Depth.TRUE),
        ({"TERM": "tmux-256color", "NO_COLOR": ""}, Depth.INDEXED),
        ({"TERM": "xterm-kitty"}, Depth.INDEXED),
        ({"TERM": "linux"}, Depth.SIXTEEN),
        ({"TERM": "vt100"}, Depth.NONE),
        ({"COLORTERM": "truecolor", "NO_COLOR": "1"}, Depth.NONE),
    ],
)
def test_depth(environment, depth):
    assert depth_of(environment) is depth


@pytest.mark.parametrize(
    ("text", "encoding", "expected"),
    [
        ("\x1b\n\x9b漢\u0301\ud800\0", "utf-8", "������ "),
        ("╔═╗█░→öф", "ascii", "+-+#.>o?"),
        ("─ö", "latin-1", "-ö"),
        ("ф─▁", "koi8-r", "ф─_"),
    ],
    ids=["unsafe", "ascii", "latin-1", "koi8-r"],
)
def test_each_cell_is_one_character_that_the_terminal_has(text, encoding, expected):
    assert "".join(writable(ord(character), encoding) for character in text) == expected
