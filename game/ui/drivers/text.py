"""Plays the screens as appended lines and typed answers, for screen readers and pipes."""

import sys
from collections.abc import Iterable

from game.content.piped import piped_text
from game.content.reader import MAX_BYTES
from game.model.errors import BadInput
from game.text.language import printable
from game.ui.app import App
from game.ui.drivers.lookalikes import plain_signs
from game.ui.widgets.leaving import quit_game

_ERASE_SCROLLBACK = "\x1b[3J"
_BLANK_LINES = 60


def _write(app: App, lines: Iterable[str]) -> None:
    for line in lines:
        text = printable(line).replace("\u00a0", " ")
        sys.stdout.write(("".join(map(plain_signs, text)) if app.settings.ascii else text) + "\n")
    sys.stdout.flush()


def _wipe() -> None:
    """The mode's only escape codes. Where they can't be used, old lines are pushed out of sight."""
    from prompt_toolkit.output import create_output  # slow to load, and only two players need it

    from game.ui.drivers.terminal_modes import usable

    if usable():
        screen = create_output()
        screen.erase_screen()
        screen.cursor_goto(0, 0)
        screen.write_raw(_ERASE_SCROLLBACK)
        screen.flush()
    else:
        sys.stdout.write("\n" * _BLANK_LINES)


def _read() -> str | None:
    """None at the end of input."""
    if sys.stdin is None:
        return None
    if not sys.stdin.isatty():
        data = sys.stdin.buffer.readline(MAX_BYTES)
        return piped_text(data).strip() if data else None
    try:
        return input("> ").strip()
    except EOFError:
        return None


def _tell_notice(app: App) -> bool:
    notice, app.notice = app.notice, None
    _write(app, [notice.text] if notice else [])
    return notice is not None


def _settle(app: App) -> None:
    """Lets time pass until somebody is needed."""
    while not app.done:
        screen = app.screens[-1]
        app.tick(0)
        _write(app, screen.news())
        _tell_notice(app)
        if not app.done and app.screens[-1] is screen and not screen.busy:
            return


def run(app: App) -> None:
    """Returns at the end of input too, with the screens still open."""
    heard = None
    while True:
        answered = _tell_notice(app)
        _settle(app)
        if app.done:
            return
        # A question that has just had an answer, or an error, isn't asked all over again.
        if not (answered and app.screens[-1] is heard):
            if app.screens[-1].hides_the_past:
                _wipe()
            _write(app, app.screens[-1].speak())
        heard = app.screens[-1]
        try:
            line = _read()
        except BadInput as error:
            app.tell(app.say.error(error))
            continue
        if line is None:
            return
        with app.forgiving():
            if app.means(line, "quit"):
                quit_game(app)
            else:
                app.saved = False
                heard.hear(line)


def say_goodbye(app: App) -> None:
    _write(app, [app.say("text-saved")] * app.saved)
