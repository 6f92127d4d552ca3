"""Keyboards that an X server can't stand in for."""

import pytest
from tcod.event import KeyDown, KeySym, Modifier, Scancode, TextInput

from game.ui.drivers import window_keys
from tests.ui.drivers.demo import name_of


def decoded(*events):
    return [name_of(event) for event in window_keys.decode(events, lambda x, y: None)]


def test_a_numpad_that_types_without_numlock_gives_only_the_digit():
    press = KeyDown(scancode=Scancode.KP_8, sym=KeySym.KP_8, mod=Modifier.NONE)
    assert decoded(press, TextInput(text="8")) == ["8"]


@pytest.mark.parametrize(
    ("scancode", "sym", "mod", "pastes"),
    [
        (Scancode.V, KeySym.V, Modifier.LCTRL, True),
        (Scancode.V, KeySym.V, Modifier.LGUI, True),
        (Scancode.V, KeySym(ord("м")), Modifier.LCTRL, True),
        (Scancode.INSERT, KeySym.INSERT, Modifier.LSHIFT, True),
        (Scancode.V, KeySym.V, Modifier.LCTRL | Modifier.RALT, False),
        (Scancode.V, KeySym.V, Modifier.NONE, False),
    ],
)
def test_paste_shortcuts(monkeypatch, scancode, sym, mod, pastes):
    monkeypatch.setattr(window_keys, "_clipboard", lambda: "я b")
    assert decoded(KeyDown(scancode=scancode, sym=sym, mod=mod)) == (["paste:я_b"] if pastes else [])


@pytest.mark.parametrize(("typed", "places"), [("α", ["a"]), ("ש", ["a"]), ("لا", ["a", ""])])
def test_a_letter_comes_with_its_place_on_the_keyboard(typed, places):
    events = [KeyDown(scancode=Scancode.A, sym=KeySym.UNKNOWN, mod=Modifier.NONE), TextInput(text=typed)]
    assert [key.place for key in window_keys.decode(events, lambda x, y: None)] == places


def test_alt_with_an_arrow_moves_by_a_word():
    assert decoded(KeyDown(scancode=Scancode.LEFT, sym=KeySym.LEFT, mod=Modifier.LALT)) == ["word_left"]
