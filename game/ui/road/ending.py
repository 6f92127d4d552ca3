"""A run's last screen."""

from functools import partial

from game.campaign import chronicle
from game.campaign.journey import Journey
from game.campaign.morgue import epitaph, last_rounds, morgue
from game.records.saves import Slot
from game.text.prose import Line
from game.ui.app import App
from game.ui.road.wording import PartyLanguage
from game.ui.widgets.menu import Menu, MenuItem
from game.ui.widgets.page import Page


def show_ending(app: App, journey: Journey, slot: Slot) -> None:
    say = PartyLanguage(app.say.code)
    lines = epitaph(say, journey)
    if journey.run.ending == "victory" and journey.run.rank < len(journey.lore.ranks):
        rank = journey.lore.ranks[journey.run.rank]
        lines.append(Line(say("road-rank-open", n=journey.run.rank + 1, name=rank), tone="magic"))
    with app.forgiving():
        lines.append(Line(say("road-morgue-at", path=chronicle.lay_to_rest(say, journey, slot)), tone="quiet"))
    pages = {"road-last-rounds": last_rounds, "road-whole-story": morgue}
    items = [
        MenuItem(say(key), partial(app.push, Page(app, say(key), tell(say, journey)))) for key, tell in pages.items()
    ]
    ending: Menu = Menu(app, say("title-road"), lambda: [*items, MenuItem(say("end-done"), ending.close)], lines)
    app.push(ending)
