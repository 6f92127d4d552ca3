"""A run as it is played."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from game.campaign import campaign, chronicle, exploring
from game.campaign.fights import hero_in
from game.campaign.journey import Choice, Journey
from game.campaign.morgue import epitaph, last_rounds, member_sheet, morgue, news_lines
from game.campaign.party import SIDE
from game.records.games import record_replay
from game.records.saves import Slot
from game.text.bearings import bearing, ground_in_words
from game.text.prose import Line
from game.ui.app import App
from game.ui.canvas import Box, Canvas, rows_of
from game.ui.fight.help import reference_items
from game.ui.fight.layout import draw_header
from game.ui.fight.screen import FightScreen
from game.ui.menu import Item, Menu, choose
from game.ui.page import Page
from game.ui.program import Click, Hover
from game.ui.road import chart
from game.ui.road.site import SiteView
from game.ui.road.wording import contract, item_for, stop_name
from game.ui.rulebook import RulebookMenu

_COUNTERS = {
    "smith": ("mend", "reforge", "reforge_for"),
    "market": ("buy", "trade", "buy_bandage"),
    "upgrades": ("upgrade",),
    "teacher": ("learn",),
    "tavern": ("hire",),
    "selling": ("sell",),
}
_KIT = ("focus", "bandage", "use", "wield", "drop", "prepare")


class RoadScreen(Menu):
    def __init__(self, app: App, journey: Journey, slot: Slot) -> None:
        super().__init__(app)
        self.journey, self.slot = journey, slot
        self._site: SiteView | None = None
        self._stops: list[Choice] = []

    def _keep(self) -> None:
        with self.app.forgiving():  # the run goes on, and the next choice tries again
            chronicle.keep(self.journey, self.slot)

    def take(self, choice: Choice) -> None:
        run = self.journey.run
        place = (run.stage, len(run.lanes), bool(run.found))
        campaign.choose(self.journey, choice)
        self._keep()
        self.refresh()
        if place != (run.stage, len(run.lanes), bool(run.found)):
            self.index = 0
            del self.app.screens[self.app.screens.index(self) + 1 :]

    @property
    def site(self) -> SiteView | None:
        run = self.journey.run
        if run.stage != "site" or run.found or run.site is None or self.app.spoken:
            return None
        if self._site is None or self._site.site is not run.site:
            self._site = SiteView(self, run.site)
        return self._site

    def tick(self, seconds: float) -> None:
        if self.journey.run.stage == "fight":
            self._fight()
        elif self.journey.run.stage == "over":
            self._end()

    def _fight(self) -> None:
        match = self.journey.match
        assert match is not None
        screen = FightScreen(self.app, match, self._after_fight, self._pause_fight)
        if not match.rounds:
            screen.playback.note(Line(self.say("road-enemy-seen"), tone="grave"))

        def decided() -> None:
            view = match.battle.view()
            if not view.fighters[hero_in(self.journey, view)].alive:
                match.lead({SIDE: "veteran"})  # nothing is left for the player to decide
            self._keep()

        match.on_decision = decided
        self.app.push(screen)
        screen.tick(0)

    def _after_fight(self) -> None:
        assert self.journey.match is not None
        with self.app.forgiving():
            record_replay(self.journey.match)
        self.take(campaign.close_fight(self.journey))
        run = self.journey.run
        if self.site and len(run.news) > 1:
            self.app.push(Page(self.app, self.title(), news_lines(self.say, run.news), then=list))

    def _pause_fight(self, screen: FightScreen) -> None:
        say, match = self.say, screen.match

        def hand_over(leader: str) -> None:
            match.lead({SIDE: leader})
            screen.change_of_command()
            self._keep()

        handed = bool(match.leaders.get(SIDE))
        items = [
            Item(say("end-resume"), list),
            Item(
                say("road-take-back" if handed else "road-hand-over"),
                partial(hand_over, "" if handed else "veteran"),
                say("road-about-hand-over"),
            ),
            *reference_items(self.app, screen.playback.view),
        ]
        choose(self.app, say("fight-menu"), [*items, *self._ways_out()])

    def _ways_out(self) -> list[Item]:
        about = self.say("save-about-leave")
        return [
            Item(self.say("road-leave"), self.close, about),
            Item(self.say("title-quit"), self.app.screens.clear, about),
        ]

    def _end(self) -> None:
        say, journey = self.say, self.journey
        self.close()
        lines = epitaph(say, journey)
        with self.app.forgiving():
            lines.append(Line(say("road-morgue-at", path=chronicle.lay_to_rest(say, journey, self.slot)), tone="quiet"))
        pages = {"road-last-rounds": last_rounds, "road-whole-story": morgue}
        items = [
            Item(say(key), partial(self.app.push, Page(self.app, say(key), tell(say, journey))))
            for key, tell in pages.items()
        ]
        ending = Menu(self.app, say("title-road"), lambda: [*items, Item(say("end-done"), ending.close)], lines)
        self.app.push(ending)

    def title(self) -> str:
        run, say = self.journey.run, self.say
        if run.site:
            return say.name(self.journey.lore.encounters[run.site.encounter])
        return say.name(self.journey.region) if run.stage == "road" else stop_name(say, self.journey, run.stop)

    def preface(self) -> Sequence[Line]:
        run, say = self.journey.run, self.say
        lines = news_lines(say, run.news)
        if run.found:
            return [*lines, Line(say("road-found", item=run.found[0].ware), tone="heading")]
        if run.stage == "event":
            return [Line(say.pick(self.journey.lore.events[run.stop.subject].about)), *lines]
        return lines + ([Line(say("road-dying"), tone="grave")] if run.stage == "dying" else [])

    def _item(self, choice: Choice) -> Item:
        return item_for(self.say, self.journey, choice, self.take)

    def _items_of(self, kinds: Sequence[str]) -> list[Item]:
        choices = [*campaign.choices(self.journey), *campaign.kit_choices(self.journey)]
        upgrades: dict[object, list[Choice]] = {}
        items = []
        for choice in (choice for choice in choices if choice.kind in kinds):
            pairs = upgrades.setdefault((choice.who, id(choice.subject)), []) if choice.details.get("picks") else None
            if not pairs:
                items.append(self._item(choice))
            if pairs is not None:  # an epic upgrade is one line here, and its pairs of characteristics a list behind it
                pairs.append(choice)
                items[-1].choose = partial(self._pick_upgrades, pairs)
        return items

    def _pick_upgrades(self, pairs: list[Choice]) -> None:
        items = [self._item(choice) for choice in pairs]
        for item, choice in zip(items, pairs, strict=True):
            item.label = " + ".join(map(self.say.word, choice.details["picks"]))  # type: ignore[call-overload]
        choose(self.app, self.say("road-counter-upgrades"), items)

    def offer(self, title: str, kinds: Sequence[str]) -> None:
        """A menu of the choices of those kinds; with none, of all that can be done here."""
        if kinds in (_KIT, *_COUNTERS.values()):
            self.app.push(Counter(self, title, partial(self._items_of, kinds)))
        else:
            choose(self.app, title, self._items_of(kinds) if kinds else self.build())

    def build(self) -> list[Item]:
        say, journey, run = self.say, self.journey, self.journey.run
        choices = campaign.choices(journey)
        counters = {name: kinds for name, kinds in _COUNTERS.items() if any(c.kind in kinds for c in choices)}
        self._stops = [choice for choice in choices if all(choice.kind not in kinds for kinds in counters.values())]
        items = [
            Item(
                say(f"road-counter-{name}"),
                partial(self.offer, say(f"road-counter-{name}"), kinds),
                say(f"road-about-{name}"),
            )
            for name, kinds in counters.items()
        ]
        items += map(self._item, self._stops)
        if run.stage == "event" and not run.found:
            items += self._items_of(["focus"])
        if run.stage == "road" and not run.found:
            boss = journey.lore.encounters[journey.region.boss]
            items.append(Item(say("road-rumour", name=boss), None, partial(contract, say, journey, boss)))
        return [*items, Item(say("road-kit"), self._kit, say("road-about-kit"), key=self.app.key("gear"))]

    def _kit(self) -> None:
        say, journey = self.say, self.journey

        def items() -> list[Item]:
            sheets = [member_sheet(say, journey, member) for member in journey.run.party]
            read = [Item(own[0].text, partial(self._page, own[0].text, own[1:]), own[1:].copy) for own in sheets]
            diary = Item(
                say("road-journal"), lambda: self._page(say("road-journal"), news_lines(say, journey.run.journal))
            )
            return [*self._items_of(_KIT), *read, diary]

        self.app.push(Counter(self, say("road-kit"), items))

    def _page(self, title: str, lines: list[Line]) -> None:
        self.app.push(Page(self.app, title, lines))

    def leave(self) -> None:
        say = self.say
        rules = Item(say("title-rulebook"), lambda: self.app.push(RulebookMenu(self.app, self.journey.book)))
        help_ = Item(say("help-title"), lambda: self._page(say("title-road"), [Line(say("road-help"))]))
        choose(self.app, say("fight-menu"), [Item(say("road-resume"), list), help_, rules, *self._ways_out()])

    def way_out(self) -> list[tuple[str, str]]:
        return [("back", "menu")]

    def key(self, name: str) -> None:
        if self.site:
            self.command(self.app.command_of(name))
        else:
            super().key(name)

    def command(self, command: str) -> None:
        if not (site := self.site):
            super().command(command)
        elif site.command(command):
            return
        elif command == "gear":
            self._kit()
        elif command == "help":
            self._page(self.say("title-road"), [Line(self.say("road-help"))])
        elif command == "back":
            self.leave()

    def wheel(self, down: bool) -> None:
        if not self.site:
            super().wheel(down)

    def point(self, event: Click | Hover) -> None:
        if not (site := self.site):
            super().point(event)
        elif isinstance(event, Click) and not event.right and (cell := site.board.cell_at(event.x, event.y)):
            site.go(cell)

    def draw(self, canvas: Canvas) -> None:
        if site := self.site:
            site.draw(canvas)
        elif self.journey.run.stage not in ("fight", "over"):
            super().draw(canvas)

    def draw_head(self, canvas: Canvas, box: Box) -> int:
        top, run = draw_top(canvas, box, self, self.title()), self.journey.run
        if run.stage == "road" and not run.found:
            pointed = self._stops[self.index].stop if self.items and self.index < len(self._stops) else None
            chart.draw_road(canvas, Box(box.x, top, box.width, chart.ROWS), self.say, self.journey, pointed)
            top += chart.ROWS + 1
        return draw_news(canvas, box, top, self.preface())

    def speak(self) -> list[str]:
        say, journey = self.say, self.journey
        title, *rest = super().speak()
        party = [f"{say.name(member.spec)}: {chart.vitals(say, member)}" for member in journey.run.party]
        ahead = [chart.road_in_words(say, journey)] if journey.run.stage == "road" else []
        ahead += [say("text-site-help")] if journey.run.stage == "site" else []
        return [f"{title} · {chart.standing(say, journey)}", *party, *ahead, *rest]

    def keep(self) -> bool:
        self._keep()
        return True

    def hear(self, line: str) -> None:
        site, say = self.journey.run.site, self.say
        if site and any(self.app.means(line, word) for word in ("where", "look", "map")):
            chests = [
                f"{say('road-chest')}: {bearing(say, site.at, chest)}" for chest in site.chests if chest in site.seen
            ]
            ground = ground_in_words(say, exploring.ground(self.journey), site.seen)
            self.app.tell(
                "\n".join([f"{say.name(self.journey.run.hero.spec)}: {bearing(say, None, site.at)}", *ground, *chests])
            )
        elif site and not self.journey.run.found and (cell := re.fullmatch(r"\S+ ([0-9]{1,3})[ ,]+([0-9]{1,3})", line)):
            self.take(campaign.walk(self.journey, (int(cell[1]), int(cell[2]))))
        else:
            super().hear(line)


def draw_top(canvas: Canvas, box: Box, road: RoadScreen, title: str) -> int:
    draw_header(canvas, title, chart.standing(road.say, road.journey))
    top = chart.draw_party(canvas, box.x, 1, road.say, road.journey)
    canvas.rule(0, top, canvas.width)
    return top + 1


def draw_news(canvas: Canvas, box: Box, top: int, lines: Sequence[Line]) -> int:
    rows = rows_of(lines, box.width)[-max(1, box.height - top - 9) :]
    canvas.rows(Box(box.x, top, box.width, len(rows)), rows)
    return top + len(rows) + bool(rows)


class Counter(Menu):
    """A list that stays open while things are bought or done, under the party's strip."""

    def __init__(self, road: RoadScreen, title: str, items: Callable[[], list[Item]]) -> None:
        super().__init__(road.app, title, items)
        self.road, self._stale = road, road.journey.run.news

    def preface(self) -> Sequence[Line]:
        news = self.road.journey.run.news
        return [] if news is self._stale else news_lines(self.say, news)

    def draw_head(self, canvas: Canvas, box: Box) -> int:
        return draw_news(canvas, box, draw_top(canvas, box, self.road, self.title()), self.preface())

    def title(self) -> str:
        purse = f" · {self.say('road-purse', n=self.road.journey.run.gold)}" if self.app.spoken else ""
        return super().title() + purse
