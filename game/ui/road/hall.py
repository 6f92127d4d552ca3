"""The hall of the fallen: the runs that have ended."""

from functools import partial
from pathlib import Path

from game.campaign import chronicle
from game.campaign.morgue import morgue
from game.records.saves import Slot
from game.ui.app import App
from game.ui.road.wording import PartyLanguage
from game.ui.screens.saves import save_item
from game.ui.widgets.menu import Menu
from game.ui.widgets.page import Page

_REMEMBERED = 100


def show_hall(app: App) -> None:
    say = PartyLanguage(app.say.code)

    def read(path: Path) -> None:
        slot = Slot(path)
        app.push(Page(app, say("road-hall"), morgue(say, chronicle.reopen(slot, slot.read()))))

    files = sorted(chronicle.hall().glob("*.json"), reverse=True)[:_REMEMBERED]
    items = [save_item(app, path, partial(read, path)) for path in files]
    app.push(Menu(app, say("road-hall"), lambda: items))
