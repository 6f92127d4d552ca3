"""After a run: its last screen, and the hall of the fallen."""

from functools import partial
from pathlib import Path

from game.campaign import chronicle
from game.campaign.journey import Journey
from game.campaign.morgue import epitaph, last_rounds, morgue
from game.records.saves import Slot
from game.text.prose import Line
from game.ui.app import App
from game.ui.road.wording import Partisan
from game.ui.screens.saves import save_item
from game.ui.widgets.menu import Menu, MenuItem
from game.ui.widgets.page import Page

_REMEMBERED = 100


def show_ending(app: App, journey: Journey, slot: Slot) -> None:
    say = Partisan(app.say.code)
    lines = epitaph(say, journey)
    with app.forgiving():
        lines.append(Line(say("road-morgue-at", path=chronicle.lay_to_rest(say, journey, slot)), tone="quiet"))
    pages = {"road-last-rounds": last_rounds, "road-whole-story": morgue}
    items = [
        MenuItem(say(key), partial(app.push, Page(app, say(key), tell(say, journey)))) for key, tell in pages.items()
    ]
    ending: Menu = Menu(app, say("title-road"), lambda: [*items, MenuItem(say("end-done"), ending.close)], lines)
    app.push(ending)


def show_hall(app: App) -> None:
    say = Partisan(app.say.code)

    def read(path: Path) -> None:
        slot = Slot(path)
        app.push(Page(app, say("road-hall"), morgue(say, chronicle.reopen(slot, slot.read()))))

    files = sorted(chronicle.hall().glob("*.json"), reverse=True)[:_REMEMBERED]
    items = [save_item(app, path, partial(read, path)) for path in files]
    app.push(Menu(app, say("road-hall"), lambda: items))
