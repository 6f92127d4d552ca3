"""The lists behind a stop's menu: a town's counters, and the party's own gear."""

from collections.abc import Callable, Sequence
from functools import partial

from game.campaign import campaign
from game.campaign.journey import Choice
from game.campaign.morgue import member_sheet, news_lines
from game.campaign.town import price_of
from game.text.features import signed
from game.text.language import Language, capital
from game.text.prose import Line
from game.ui.road.overview import draw_top
from game.ui.road.pages import nearest_deeds, show_bestiary, show_deeds
from game.ui.road.state import RoadState
from game.ui.road.wording import choice_lines, item_for, variant_label
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.menu import Menu, MenuItem
from game.ui.widgets.page import Page

COUNTERS = {
    "smith": ("mend", "reforge", "reforge_for"),
    "market": ("buy", "trade", "buy_spare", "buy_kit", "buy_bandage"),
    "upgrades": ("upgrade",),
    "teacher": ("learn",),
    "tavern": ("hire",),
    "selling": ("sell",),
}
_FOR_ANYBODY = ("buy", "trade", "buy_spare", "buy_bandage", "learn")
_KIT = ("patch", "change_coats", "focus", "bandage", "use", "wield", "prepare")
LIST_ROWS = 6  # kept free of news


class ChoiceList(Menu):
    """A list under the party's strip, which stays open while things are bought or done."""

    def __init__(self, road: RoadState, title: str, items: Callable[[], list[MenuItem]]) -> None:
        super().__init__(road.app, title, items)
        self.road, self._stale = road, road.journey.run.news

    def build(self) -> list[MenuItem]:
        items = super().build()
        return [MenuItem(self.say("road-nothing-now"), self.close), *items] if items and items[0].costly else items

    def preface(self) -> Sequence[Line]:
        news = self.road.journey.run.news
        return [] if news is self._stale else news_lines(self.say, news)

    def draw_head(self, canvas: Canvas, box: Box) -> int:
        top = draw_top(canvas, box.x, self.say, self.road.journey, self.title())
        return self.draw_preface(canvas, Box(box.x, top, box.width, box.height - top - LIST_ROWS - 3))

    def title(self) -> str:
        purse = f" · {self.say('road-purse', n=self.road.journey.run.gold)}" if self.app.spoken else ""
        return super().title() + purse


def choices_of(road: RoadState, kinds: Sequence[str]) -> list[Choice]:
    return [c for c in (*campaign.choices(road.journey), *campaign.kit_choices(road.journey)) if c.kind in kinds]


def _matter(choice: Choice) -> object:
    """Choices that are ways to do one thing share a line: who takes a ware, or which upgrades an item gets."""
    if choice.kind in _FOR_ANYBODY:
        return choice.subject and choice.subject.name
    return (choice.who, id(choice.subject)) if choice.kind == "upgrade" else id(choice)


def items_of(road: RoadState, kinds: Sequence[str]) -> list[MenuItem]:
    groups: dict[object, list[Choice]] = {}
    for choice in choices_of(road, kinds):
        groups.setdefault(_matter(choice), []).append(choice)
    return [_group_item(road, group) for group in groups.values()]


def _name(say: Language, choice: Choice) -> str:
    return capital(say.name(choice.subject) if choice.subject else say("road-bandage"))


def _group_item(road: RoadState, group: list[Choice]) -> MenuItem:
    say, first = road.say, group[0]
    item, for_anybody = item_for(say, road.journey, first, road.take), first.kind in _FOR_ANYBODY
    if len(group) > 1 or (for_anybody and len(road.journey.run.party) > 1):
        item.choose, item.costly = partial(_offer_ways, road, group), False
        item.detail = partial(choice_lines, say, road.journey, first, in_general=True)
        traded = first.subject if first.kind == "trade" else None
        item.value = signed(-(price_of(road.journey, traded.price) if traded else first.price))
        item.label = _name(say, first) if for_anybody else item.label
    elif for_anybody and first.subject:
        item.label = _name(say, first)
    return item


def _offer_ways(road: RoadState, group: list[Choice]) -> None:
    say = road.say

    def take(choice: Choice) -> None:
        road.take(choice, ways.close)

    items = [item_for(say, road.journey, choice, take) for choice in group]
    for item, choice in zip(items, group, strict=True):
        item.label = variant_label(say, road.journey, choice)
    items.sort(key=lambda item: item.costly)
    ways = ChoiceList(road, _name(say, group[0]), lambda: items)
    road.app.push(ways)


def open_counter(road: RoadState, title: str, kinds: Sequence[str]) -> None:
    road.app.push(ChoiceList(road, title, partial(items_of, road, kinds)))


def open_kit(road: RoadState) -> None:
    app, say, journey = road.app, road.say, road.journey

    def page(title: str, lines: list[Line]) -> MenuItem:
        return MenuItem(title, partial(app.push, Page(app, title, lines)), lines.copy)

    def items() -> list[MenuItem]:
        sheets = [member_sheet(say, journey, member) for member in journey.run.party]
        diary = page(say("road-journal"), news_lines(say, journey.run.journal))
        return [
            *items_of(road, _KIT),
            *(page(own[0].text, own[1:]) for own in sheets),
            MenuItem(say("road-deeds"), partial(show_deeds, app, journey), partial(nearest_deeds, say, journey)),
            diary,
            MenuItem(say("road-bestiary"), partial(show_bestiary, app, journey.book), say("road-about-bestiary")),
            *items_of(road, ["drop"]),
        ]

    app.push(ChoiceList(road, say("road-kit"), items))
