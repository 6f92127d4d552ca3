import shlex
import shutil
import signal
import time

import pytest

from tests.terminal import Terminal
from tests.ui.drivers.demo import COMMAND, ROOT

DEMO = [*COMMAND, "terminal"]


def demo(**env):
    return Terminal(DEMO, env=env, cwd=ROOT)


def ready(terminal, x=79, y=23):
    terminal.wait_until(lambda: terminal.cell(x, y).data == "$", what="the last cell")


def test_keys_mouse_and_paste_arrive_in_order():
    with demo() as terminal:
        ready(terminal)
        terminal.send("aф7\x1b[A\x1b[E\r\x1b[<0;5;3M\x1b[<0;5;3m\x1b[<35;6;3M\x1b[<65;1;1M\x1b[200~x y\x1b[201~")
        terminal.wait_for("got 10: a ф 7 up centre enter click:4,2 hover:5,2 wheel:down paste:x_y;")
        terminal.send("\x1b")
        terminal.wait_for("y escape;")


def test_a_burst_is_ticked_through_and_drawn_once_and_idleness_not_at_all(tmp_path):
    log = tmp_path / "log"
    with demo(DEMO_LOG=log) as terminal:
        ready(terminal)
        terminal.send("abc")
        terminal.wait_for("a b c;")
        time.sleep(0.3)
        terminal.send("qz")
        assert terminal.wait_exit() == 0
        assert terminal.restored
    calls = [line.split()[0] for line in log.read_text().splitlines()]
    assert calls == ["tick", "draw", *["tick", "input"] * 3, "tick", "draw", "tick", "input"]


def test_an_animation_runs_without_input_and_a_spoilt_screen_is_repainted():
    with demo() as terminal:
        ready(terminal)
        terminal.send("t")
        terminal.wait_for("finished")
        terminal.screen.erase_in_display(2)
        terminal.send("\x0c")
        ready(terminal)
        assert "Söldner Ландскнехт �" in terminal.text
        terminal.screen.erase_in_display(2)
        terminal.signal(signal.SIGCONT)
        ready(terminal)


def test_any_size_is_drawn_at_once():
    with demo() as terminal:
        ready(terminal)
        terminal.resize(120, 40)
        ready(terminal, 119, 39)
        assert terminal.text.startswith("size 120x40")
        terminal.resize(1, 1)
        ready(terminal, 0, 0)
        terminal.screen.resize(24, 80)
        terminal.resize(0, 0)
        terminal.wait_for("size 80x24")


@pytest.mark.parametrize(
    ("ending", "status"), [("\x03", 130), ("!", 1), (signal.SIGINT, 130), (signal.SIGTERM, 143), (signal.SIGHUP, 129)]
)
def test_every_ending_restores_the_terminal(ending, status):
    with demo() as terminal:
        ready(terminal)
        assert {"line modes", "cursor", "alternate screen", "mouse"} <= terminal.unrestored
        (terminal.send if isinstance(ending, str) else terminal.signal)(ending)
        assert terminal.wait_exit() == status
        assert terminal.unrestored == set()
        afterwards = terminal.output.partition(b"\x1b[?1049l")[2]
        assert (b"Traceback" in afterwards) == (ending == "!")


def test_closing_the_terminal_ends_the_game_quietly(tmp_path):
    errors = tmp_path / "errors"
    with Terminal(["sh", "-c", f"exec {shlex.join(DEMO)} 2>{shlex.quote(str(errors))}"], cwd=ROOT) as terminal:
        ready(terminal)
        terminal.hang_up()
        assert terminal.wait_exit() == 129
    assert errors.read_text() == ""


@pytest.mark.skipif(not shutil.which("bash"), reason="needs a shell with job control")
def test_ctrl_z_gives_the_shell_back_and_stops_the_clock(tmp_path):
    log = tmp_path / "log"
    shell = ["bash", "--norc", "--noprofile", "--noediting", "-i"]
    with Terminal(shell, env={"DEMO_LOG": log, "PS1": "> ", "HISTFILE": "", "LC_ALL": "C"}, cwd=ROOT) as terminal:
        terminal.send(shlex.join(DEMO) + "\n")
        ready(terminal)
        terminal.send("\x1a")
        terminal.wait_for("Stopped")
        assert terminal.unrestored == set()
        log.write_text("")
        terminal.screen.erase_in_display(2)
        time.sleep(0.3)
        resumed = time.monotonic()
        terminal.send("fg\n")
        ready(terminal)
        assert float(log.read_text().split()[1]) <= time.monotonic() - resumed
        terminal.send("a")
        terminal.wait_for("got 1: a;")
        terminal.send("q")
        terminal.wait_until(lambda: terminal.restored)


def test_the_environment_chooses_the_colours_and_the_encoding():
    with demo(NO_COLOR="1", COLORTERM="truecolor", PYTHONIOENCODING="ascii") as terminal:
        ready(terminal)
        assert "+-+| ##.. Soldner" in terminal.text
        assert terminal.cell(4, 1).reverse
        assert terminal.cell(0, 1).fg == "default"
        terminal.send("фa")
        terminal.wait_for("got 1: a;")


@pytest.mark.parametrize("line", ["{} </dev/null", "{} >/dev/null", "TERM=dumb {}"])
def test_without_a_terminal_it_refuses(line):
    with Terminal(["sh", "-c", line.format(shlex.join(DEMO))], cwd=ROOT) as terminal:
        assert terminal.wait_exit() == 1
        assert terminal.output.strip() == b"driver-no-terminal"
