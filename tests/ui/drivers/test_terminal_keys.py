import pytest
from prompt_toolkit.input.vt100_parser import Vt100Parser

from game.ui.drivers.terminal_keys import decode
from tests.ui.drivers.demo import name_of

CASES = {
    "arrows in both modes": ("\x1b[A\x1b[B\x1bOC\x1bOD", "up down right left"),
    "numpad without NumLock": ("\x1b[H\x1b[4~\x1b[5~\x1b[6~", "home end pageup pagedown"),
    "numpad 5": ("\x1b[E\x1b[G\x1bOE", "centre centre centre"),
    "application keypad": ("\x1bOq\x1bOy\x1bOk\x1bOM", "1 9 + enter"),
    "editing": ("\x7f\x08\x1b[3~\t\x1b[Z\x1bOP", "backspace backspace delete tab backtab f1"),
    "escapes in a hurry": ("\x1b\x1b\x1b\x1b[A", "escape escape escape up"),
    "Alt is not Escape": ("\x1b[1;3A", "up"),
    "unknown sequences type nothing": ("\x1b[97;5ua\x1b[Ib\x1b[?1;2cc", "a b c"),
    "unused keys": ("\x01\x1b[15~\udcff", ""),
    "clicks": ("\x1b[<0;300;2M\x1b[<0;300;2m\x1b[<2;1;1M\x1b[<1;1;1M", "click:299,1 rightclick:0,0"),
    "a click with Ctrl": ("\x1b[<16;2;2M", "click:1,1"),
    "a drag is a hover": ("\x1b[<32;2;2M", "hover:1,1"),
    "the wheel, but not sideways": ("\x1b[<64;1;1M\x1b[<65;1;1M\x1b[<66;1;1M", "wheel:up wheel:down"),
    "older mouse reports": ("\x1b[32;5;3M\x1b[35;5;3M\x1b[M \udc85#", "click:4,2 click:100,2"),
    "broken mouse reports": ("\x1b[<0;5M\x1b[<;;M\x1b[<0;0;0M", ""),
    "paste": ("\x1b[200~и\u0306\tb\r\n\x03c\x1b[201~", "paste:й_b/c"),
    "a paste that the terminal doesn't mark": ("ok\rsee you\r\x1b[A", "paste:ok/see_you/ up"),
    "typing ahead, and a held key": ("ad\r\x1b[Ajjjjjjj", "a d enter up j j j j j j j"),
    "Option or Alt with an arrow": ("\x1bb\x1b[1;3D\x1b\x1b[D\x1bf\x1b[1;5C", "word_left " * 3 + "word_right " * 2),
    "Alt with any other letter": ("\x1bd\x1bж\x1b\x7f", "word_backspace"),
}


@pytest.mark.parametrize(("sent", "expected"), CASES.values(), ids=CASES)
def test_decoding(sent, expected):
    presses = []
    Vt100Parser(presses.append).feed_and_flush(sent)
    assert [name_of(event) for event in decode(presses)] == expected.split()


def test_the_short_last_piece_of_an_unmarked_paste_is_no_key():
    presses = []
    Vt100Parser(presses.append).feed_and_flush("a\r")
    assert [name_of(event) for event in decode(presses, pasting=True)] == ["paste:a/"]
