"""A program that shows what it is given: python -m tests.ui.drivers.demo terminal|window [scale]

q quits, ! crashes, and t runs three frames of animation. DEMO_LOG names a file that gets a line for each call.
"""

import os
import sys
from pathlib import Path

from game.model.errors import BadInput
from game.ui.program import BACKGROUND, Click, Hover, Key, Paste, Wheel

ROOT = Path(__file__).parents[3]
COMMAND = [sys.executable, "-W", "error", "-m", "tests.ui.drivers.demo"]
RED, BLUE, WHITE = (220, 60, 50), (40, 70, 160), (230, 230, 230)


def name_of(event):
    match event:
        case Key(name):
            return "space" if name == " " else name
        case Paste(text):
            return "paste:" + text.replace(" ", "_").replace("\n", "/")
        case Click(x, y, right):
            return f"{'rightclick' if right else 'click'}:{x},{y}"
        case Hover(x, y):
            return f"hover:{x},{y}"
        case Wheel(down):
            return f"wheel:{'down' if down else 'up'}"


class Demo:
    clipboard = ""
    cursor = None

    def __init__(self):
        self.done = False
        self.inputs = []
        self.frames_left = None

    @property
    def patience(self):
        return 0.01 if self.frames_left else None

    def handle(self, event):
        self.inputs.append(name_of(event))
        self.log(f"input {name_of(event)}")
        if event == Key("!"):
            raise RuntimeError("the demo crashed")
        if event == Key("t"):
            self.frames_left = 3
        self.done = event == Key("q")

    def tick(self, seconds):
        self.log(f"tick {seconds}")
        if self.frames_left:
            self.frames_left -= 1

    def draw(self, console):
        size = f"{console.width}x{console.height}"
        console.clear(fg=WHITE, bg=BACKGROUND)
        console.print(0, 0, f"size {size}" + " finished" * (self.frames_left == 0))
        console.print(0, 1, "red", fg=RED)
        console.print(4, 1, "chosen", bg=BLUE)
        console.print(0, 2, "┌─┐│ ██░░ Söldner Ландскнехт 漢")
        console.print(0, 3, f"got {len(self.inputs)}: {' '.join(self.inputs[-40:])};", width=console.width)
        console.ch[-1, -1] = ord("$")
        self.log(f"draw {size}")
        if self.frames_left == 0:
            self.log("finished")

    def log(self, line):
        if path := os.environ.get("DEMO_LOG"):
            with Path(path).open("a", encoding="utf-8") as file:
                file.write(line + "\n")


def main(driver, scale="1"):
    try:
        if driver == "window":
            from game.ui.drivers import window

            window.run(Demo(), "Demo", int(scale))
        else:
            from game.ui.drivers import terminal

            terminal.run(Demo())
    except BadInput as error:
        sys.exit(error.key)
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main(*sys.argv[1:])
