"""The settings menu."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from game.model.errors import BadInput
from game.records.settings import check_keys, latin
from game.text.language import LANGUAGES, Language
from game.text.prose import Line
from game.ui.app import App
from game.ui.keys import DIRECTIONS, letters
from game.ui.widgets.menu import Menu, MenuItem, ask_first, dial
from game.ui.widgets.prompt import Prompt

_CHOICES: dict[str, Sequence[Any]] = {
    "opponent": ("recruit", "veteran", "master"),
    "animation": ("slow", "normal", "fast", "off"),
    "palette": ("standard", "colour_blind", "monochrome"),
    "ascii": (False, True),
    "scale": (1, 2, 3, 4),
    "hints": (False, True),
}


def set_language(app: App, code: str) -> None:
    app.say = Language(code)
    change(app, "language", code)


def change(app: App, name: str, value: object) -> None:
    setattr(app.settings, name, value)
    app.keep_settings()


class SettingsMenu(Menu):
    """In the middle of a game the language stays, since what has been told so far would stay in the old one."""

    def __init__(self, app: App, in_game: bool = False) -> None:
        super().__init__(app)
        self.in_game = in_game

    def title(self) -> str:
        return self.say("title-settings")

    def _shown(self, name: str, value: object) -> str:
        if isinstance(value, bool):
            return self.say("ui-on" if value else "ui-off")
        if isinstance(value, int):
            return f"×{value}"
        return self.say(f"setup-ai-{value}" if name == "opponent" else f"settings-{name}-{value}")

    def build(self) -> list[MenuItem]:
        say, app = self.say, self.app
        own_name: Callable[[str], str] = lambda code: Language(code)("settings-own-name")  # noqa: E731
        items = (
            []
            if self.in_game
            else [dial(say("settings-language"), LANGUAGES, say.code, partial(set_language, app), own_name)]
        )
        for name, among in _CHOICES.items():
            now, put, about = getattr(app.settings, name), partial(change, app, name), say(f"settings-about-{name}")
            items.append(dial(say(f"settings-{name}"), among, now, put, partial(self._shown, name), about))
        keys = Menu(app, say("settings-keys"), self._keys)
        items.append(MenuItem(say("settings-keys"), partial(app.push, keys), say("settings-about-keys")))
        return [*items, MenuItem(say("settings-forget-hints"), self._forget_hints)]

    def _forget_hints(self) -> None:
        self.app.tell(self.say("settings-hints-forgotten"))
        change(self.app, "hints_seen", ())

    def _command_name(self, command: str) -> str:
        if command in DIRECTIONS:
            return self.say.word(command)
        return self.say(f"key-{command}") if self.say.has(f"key-{command}") else self.say(f"settings-key-{command}")

    def _keys(self) -> list[MenuItem]:
        say, items = self.say, []
        for command, key in letters(self.app.settings).items():
            name = self._command_name(command)
            ask = Prompt(self.app, name, partial(self._bind, command), about=[Line(say("settings-type-key"))])
            items.append(MenuItem(name, partial(self.app.push, ask), value=key))
        label, reset = say("settings-reset-keys"), partial(change, self.app, "keys", {})
        return [*items, MenuItem(label, partial(ask_first, self.app, label, reset))]

    def _bind(self, command: str, key: str) -> None:
        keys = {
            **{name: own for name, own in self.app.settings.keys.items() if name != command},
            command: latin(key.lower()),
        }
        try:
            check_keys(keys)
        except BadInput as error:
            error.where = ()
            if holder := error.details.get("command"):
                error.details["command"] = self._command_name(str(holder))
            raise
        change(self.app, "keys", keys)
