"""Advice that is given once, the first time that it would help."""

from collections.abc import Callable

from game.model import orders as o
from game.records.settings import shipped_keys
from game.text.prose import Line
from game.ui.app import App
from game.ui.fight.draft import Draft

_WHEN: dict[str, Callable[[Draft], object]] = {
    "marked": lambda d: any(one.marked and d.me.at in one.marked.cells for one in d.view.enemies(d.me)),
    "tell": lambda d: any(one.told for one in d.view.enemies(d.me)),
    "bleeding": lambda d: "bleeding" in d.me.effects and d.me.bandages,
    "bandage": lambda d: d.me.hp * 2 < d.me.max_hp and d.me.bandages and d.view.house.heal_die,
    "flee": lambda d: d.me.hp * 4 < d.me.max_hp,
    "guard": lambda d: d.sealed and d.view.adjacent_enemies(d.me),
    "stance": lambda d: o.Stance in d.view.ruleset.orders and d.view.adjacent_enemies(d.me),
    "charge": lambda d: d.sealed and d.me.reach <= 2 and not d.view.adjacent_enemies(d.me),
    "ability": lambda d: d.me.abilities and d.view.adjacent_enemies(d.me),
    "look": lambda d: d.view.round > 1,
    "again": lambda d: d.sealed and d.view.round > 2,
    "rule": lambda d: d.view.round > 2,
    "roll": lambda d: d.sealed and d.view.round > 3,
}


def key_names(app: App) -> dict[str, object]:
    """Every rebindable key, for messages that name some."""
    return {command: app.key(command) for command in shipped_keys()["letters"]}


class Hints:
    """One a round at most."""

    def __init__(self, app: App) -> None:
        self.app = app
        self._round, self._line = 0, Line("")

    def for_draft(self, draft: Draft) -> Line | None:
        app, settings = self.app, self.app.settings
        if not settings.hints or app.spoken:
            return None
        if draft.view.round != self._round:
            name = next((name for name, due in _WHEN.items() if name not in settings.hints_seen and due(draft)), "")
            self._round, self._line = (
                draft.view.round,
                Line(name and app.say(f"lesson-hint-{name}", **key_names(app)), tone="good"),
            )
            if name:
                settings.hints_seen += (name,)
                app.keep_settings()
        return self._line if self._line.text else None
