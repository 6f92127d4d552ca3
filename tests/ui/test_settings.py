import numpy as np

from game.records.settings import load_settings
from game.ui.palettes import palette
from tests.screens import Player


def settings():
    return Player().title().press("g")


def test_every_setting_is_kept():
    player = settings()
    for label in ("Computer's skill", "Animation", "Colours", "ASCII only", "Window scale", "Tips", "Language"):
        player.select(label).press("right")
    kept = load_settings()
    assert (kept.opponent, kept.animation, kept.palette) == ("veteran", "slow", "colour_blind")
    assert (kept.ascii, kept.scale, kept.hints, kept.language) == (True, 2, True, "ru")
    assert "Язык" in player.text


def test_a_key_can_be_changed_and_then_works_on_either_layout():
    settings().choose("Keys", "attack").press("z enter")
    player = Player(keys=load_settings().keys).play("duel")
    assert "z attack" in player.text
    assert "2 of 2 orders" in player.press("a z я").text


def test_a_key_in_use_is_refused_with_its_holder_named():
    for key, holder in (("d", "defend"), ("в", "defend"), ("4", "west")):
        player = settings().choose("Keys", "attack").press(f"{key} enter")
        assert f"already the key for “{holder}”" in player.text
    assert load_settings().keys == {}


def test_ascii_only_leaves_nothing_else_on_the_fight_screen():
    assert not Player().play("duel").press("a a enter").text.isascii()
    assert Player(ascii=True).play("duel").press("a a enter").text.isascii()


def test_the_monochrome_palette_has_no_colour():
    assert all(len(set(colour)) == 1 for colour in palette("monochrome").values())
    inks = Player(palette="monochrome").play("duel").press("m").console.fg.reshape(-1, 3)
    assert (np.ptp(inks, axis=1) == 0).all()
