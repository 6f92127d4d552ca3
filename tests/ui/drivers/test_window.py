import signal
import subprocess
import sys

import pytest

from tests.ui.drivers.demo import COMMAND, ROOT
from tests.ui.drivers.desktop import Window, headless, virtual_display

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="SDL uses X11 only on Linux")

# X key codes, since xdotool would work the modifiers itself to reach a named key.
A, NUMLOCK, NUMPAD = 38, 77, "87 88 89 83 84 85 79 80 81"


@pytest.fixture(scope="module")
def display():
    with virtual_display() as name:
        yield name


@pytest.fixture
def window(display, tmp_path):
    with Window(display, tmp_path / "log") as window:
        yield window


def test_each_key_arrives_once(window):
    window.do("key a question space Up Return KP_Enter Escape BackSpace Delete Tab shift+Tab ctrl+b")
    assert window.inputs() == "a ? space up enter enter escape backspace delete tab backtab"
    window.do(f"key {NUMPAD}")
    assert window.inputs() == "end down pagedown left centre right home up pageup"
    window.do(f"key {NUMLOCK} {NUMPAD} {NUMLOCK}")
    assert window.inputs() == "1 2 3 4 5 6 7 8 9"


def test_a_russian_layout_types_cyrillic(window):
    # The server takes its layout from the last keyboard used, so xdotool's must be that one first.
    window.inputs()
    window.run("setxkbmap", "ru")
    try:
        window.do(f"key {A}")
        assert window.inputs() == "ф"
    finally:
        window.run("setxkbmap", "us")


def test_held_keys_repeat_and_an_animation_runs_without_input(window):
    for key, name in (("a", "a"), ("Left", "left")):
        window.do(f"keydown {key}")
        try:
            window.wait_until(lambda name=name: window.logged("input").count(name) >= 3)
        finally:
            window.do(f"keyup {key}")
    window.do("key t")
    window.wait_until(lambda: window.logged("finished"))
    window.do("key q")
    assert window.wait_exit() == (0, "")


@pytest.mark.parametrize("scale", [1, 2])
def test_the_mouse_finds_its_cell_at_any_size(display, tmp_path, scale):
    with Window(display, tmp_path / "log", scale) as window:
        assert window.logged("draw")[0] == "120x34"
        assert window.run("xdotool", "getwindowname", window.id) == b"Demo\n"
        window.do(f"windowsize {window.id} 1 1")
        window.wait_until(lambda: "1x1" in window.logged("draw"))
        window.do(f"windowsize {window.id} {807 * scale} {495 * scale}")
        window.wait_until(lambda: "80x24" in window.logged("draw"))
        window.do(f"mousemove {791 * scale} {461 * scale} mousemove {798 * scale} {478 * scale}")
        window.do("click 1 click 3 click 4 click 5")
        window.do(f"mousemove {804 * scale} 10 click 1")
        assert window.inputs() == "hover:79,23 click:79,23 rightclick:79,23 wheel:up wheel:down"


def test_closing_the_window_quits(window):
    window.close()
    assert window.wait_exit() == (0, "")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_it(window, number):
    window.process.send_signal(number)
    assert window.wait_exit() == (128 + number, "")


@pytest.mark.parametrize("driver", [{}, {"SDL_VIDEO_DRIVER": "offscreen"}], ids=["none", "offscreen"])
def test_without_a_display_it_refuses_quietly(driver):
    ended = subprocess.run(
        [*COMMAND, "window"], cwd=ROOT, env=headless() | driver, capture_output=True, text=True, timeout=30
    )
    assert (ended.returncode, ended.stdout, ended.stderr) == (1, "", "driver-no-display\n")


def test_the_scale_drops_on_a_small_display(tmp_path):
    with virtual_display("1440x900") as small, Window(small, tmp_path / "log", 2) as window:
        assert window.logged("draw")[0] == "144x43"
