"""A run as it is played: the menu of wherever the party is."""

import re
from collections.abc import Sequence
from functools import partial

from game.campaign import campaign, chronicle, walking, watch
from game.campaign.armour import coat_of
from game.campaign.journey import Choice, Journey
from game.campaign.lore import Encounter
from game.campaign.morgue import member_sheet, news_lines
from game.campaign.rehearsal import known_toll, likely_toll, rehearse_once
from game.campaign.road import road_choices
from game.records.games import record_replay
from game.records.saves import Slot
from game.text.bearings import bearing, ground_in_words
from game.text.prose import Line
from game.ui.app import App
from game.ui.fight.hints import key_names
from game.ui.program import Click, Hover
from game.ui.road import overview
from game.ui.road.choice_lists import COUNTERS, LIST_ROWS, items_of, open_counter, open_kit
from game.ui.road.ending import show_ending
from game.ui.road.fighting import RoadFight
from game.ui.road.pages import nearest_deeds, show_deeds, show_foes
from game.ui.road.site import SiteView
from game.ui.road.state import RoadState
from game.ui.road.wording import choice_lines, item_for, rumour, stop_lines, task
from game.ui.screens.rulebook import RulebookMenu
from game.ui.screens.settings import SettingsMenu
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.leaving import leave_game, quit_game
from game.ui.widgets.menu import Menu, MenuItem, choose
from game.ui.widgets.page import Page


class RoadScreen(Menu):
    def __init__(self, app: App, journey: Journey, slot: Slot) -> None:
        super().__init__(app)
        self.journey, self.state = journey, RoadState(app, journey, slot, self._changed)
        self._site: SiteView | None = None
        self._stops: list[Choice] = []

    def keep(self) -> bool:
        chronicle.keep(self.journey, self.state.slot)
        return True

    def _changed(self, moved_on: bool) -> None:
        self.refresh()
        if moved_on or self.journey.run.asked:
            self.index = 0
        if moved_on:
            del self.app.screens[self.app.screens.index(self) + 1 :]

    @property
    def site(self) -> SiteView | None:
        run = self.journey.run
        if run.stage != "site" or run.asked or run.site is None or self.app.spoken:
            return None
        if self._site is None or self._site.site is not run.site:
            self._site = SiteView(self.state, run.site, self._show_actions)
        return self._site

    def _show_actions(self) -> None:
        choose(self.app, self.title(), self.build(), task(self.say, self.journey))

    @property
    def patience(self) -> float | None:
        return 0 if self._unweighed() else self.state.saving.patience

    def _unweighed(self) -> list[Encounter]:
        """The contracts on offer whose likely cost is still to be worked out."""
        journey = self.journey
        if journey.run.stage != "road" or journey.run.asked:
            return []
        stops = (choice.stop for choice in road_choices(journey) if choice.stop)
        offered = (journey.lore.encounters[stop.subject] for stop in stops if stop.place in ("site", "hard", "boss"))
        return [one for one in offered if known_toll(journey, one) is None]

    def tick_covered(self, seconds: float) -> None:
        super().tick_covered(seconds)
        if self.state.saving.awaited:
            self.state.keep()

    def tick(self, seconds: float) -> None:
        journey = self.journey
        if journey.run.stage == "fight" and journey.match:
            fight = RoadFight(self.state, journey.match, self._after_fight, self.ways_out)
            self.app.push(fight)
            omen = self.say.pick(journey.match.scene.about)
            # Under the map it would scroll away unread.
            if omen and not (journey.match.rounds or self.app.spoken):
                self.app.push(Page(self.app, self.title(), [Line(omen, tone="harm")], then=list))
            else:
                fight.tick(0)
        elif journey.run.stage == "over":
            self.close()
            show_ending(self.app, journey, self.state.slot)
        elif waiting := self._unweighed():
            rehearse_once(journey, waiting[0])
        elif self.state.saving.has_come(seconds):
            self.state.keep()

    def _after_fight(self) -> None:
        assert self.journey.match is not None
        with self.app.forgiving():
            record_replay(self.journey.match)
        self.state.take(campaign.close_fight(self.journey))
        run = self.journey.run
        if self.site and len(run.news) > 1:
            self.app.push(Page(self.app, self.title(), news_lines(self.say, run.news), then=list))

    def ways_out(self) -> list[MenuItem]:
        about = self.say("save-about-leave")
        return [
            MenuItem(self.say("road-leave"), partial(leave_game, self.app, self.close), about),
            MenuItem(self.say("title-quit"), partial(quit_game, self.app), about),
        ]

    def title(self) -> str:
        return self.state.place_name()

    def preface(self) -> Sequence[Line]:
        run, say = self.journey.run, self.say
        lines = news_lines(say, run.news)
        if run.asked and run.picks:
            return [*lines, Line(say("road-pick", name=self.journey.lore.deeds[run.picks[0]]), tone="heading")]
        if run.asked and run.prizes:
            return [*lines, Line(say("road-pick-prize"), tone="heading")]
        if run.stage == "fork":
            return [*lines, Line(say("road-pick-land"), tone="heading")]
        if run.stage == "site" and not run.asked:
            return lines + task(say, self.journey)
        if run.asked:
            return [Line(say("road-found", item=run.found[0].ware), tone="heading"), *lines]
        if run.stage == "event":
            return [Line(say.pick(self.journey.lore.events[run.stop.subject].about)), *lines]
        if run.stage == "camp" and not run.rested:
            return [*stop_lines(say, self.journey, run.stop), *lines]
        # Where armour doesn't wear, going without it is a way to fight.
        if run.stage in ("road", "town") and self.journey.book.has("fighter.body") and not coat_of(run.hero):
            return [Line(say(f"road-unarmoured-{run.stage}", who=run.hero.spec), tone="grave"), *lines]
        return lines + ([Line(say("road-dying"), tone="grave")] if run.stage == "dying" else [])

    def build(self) -> list[MenuItem]:
        say, journey, run = self.say, self.journey, self.journey.run
        choices, items = campaign.choices(journey), []
        for name, kinds in COUNTERS.items():
            if any(choice.kind in kinds for choice in choices):
                title = say(f"road-counter-{name}")
                items.append(
                    MenuItem(title, partial(open_counter, self.state, title, kinds), say(f"road-about-{name}"))
                )
        self._stops = [choice for choice in choices if all(choice.kind not in kinds for kinds in COUNTERS.values())]
        if run.stage == "site":
            self._stops.sort(key=lambda choice: choice.kind != "leave")
        sizing_up = run.stage == "site" and not run.asked and (journey.site.sighted or journey.site.facing)
        stops = [item_for(say, journey, choice, self._take) for choice in self._stops]
        items += sorted(stops, key=lambda item: item.costly)
        if sizing_up:
            items.append(MenuItem(say("road-size-up"), partial(show_foes, self.app, journey)))
        if run.asked and items[0].costly:
            items.insert(0, MenuItem(say("road-compare"), self._compare, self._found_lines))
        if run.stage in ("event", "site") and not run.asked:
            items += items_of(self.state, ["focus"])
        if run.stage == "road" and not run.asked:
            boss = journey.boss
            items.append(MenuItem(say("road-rumour", name=boss), None, partial(rumour, say, journey, boss)))
            deeds = partial(show_deeds, self.app, journey)
            items.append(MenuItem(say("road-deeds"), deeds, partial(nearest_deeds, say, journey)))
        return [
            *items,
            MenuItem(say("road-kit"), partial(open_kit, self.state), say("road-about-kit"), key=self.app.key("gear")),
        ]

    def _take(self, choice: Choice) -> None:
        site = self.site if choice.kind in ("to_chest", "to_door") else None
        self.state.take(choice, site.offer_forcing if site else list)

    def _found_lines(self) -> list[Line]:
        return choice_lines(self.say, self.journey, self._stops[0], in_general=True)

    def _compare(self) -> None:
        say, journey = self.say, self.journey
        sheets = [line for member in journey.run.party for line in (Line(""), *member_sheet(say, journey, member))]
        self.app.push(Page(self.app, say("road-compare"), [*self._found_lines(), *sheets]))

    def show_help(self) -> None:
        say = self.say
        keys = say("text-site-help") if self.app.spoken else say("road-help-keys", **key_names(self.app))
        self.app.push(Page(self.app, say("title-road"), [Line(say("road-help")), Line(""), Line(keys)]))

    def leave(self) -> None:
        say, app = self.say, self.app
        items = [
            MenuItem(say("road-resume"), list),
            MenuItem(say("help-title"), self.show_help),
            MenuItem(say("title-rulebook"), lambda: app.push(RulebookMenu(app, self.journey.book))),
            MenuItem(say("title-settings"), lambda: app.push(SettingsMenu(app, in_game=True))),
        ]
        choose(app, say("fight-menu"), [*items, *self.ways_out()])

    def way_out(self) -> list[tuple[str, str]]:
        return [("help", "help"), ("back", "menu")]

    def key(self, name: str) -> None:
        if self.site:
            self.command(self.app.command_of(name))
        else:
            super().key(name)

    def command(self, command: str) -> None:
        if command == "help":
            self.show_help()
        elif not (site := self.site):
            super().command(command)
        elif not site.command(command):
            if command == "confirm":
                self._show_actions()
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
            self.key_bar(canvas, site.keys())
        elif self.journey.run.stage not in ("fight", "over"):
            super().draw(canvas)

    def draw_head(self, canvas: Canvas, box: Box) -> int:
        top, run = overview.draw_top(canvas, box.x, self.say, self.journey, self.title()), self.journey.run
        if run.stage == "road" and not run.asked:
            pointed = self._stops[self.index].stop if self.items and self.index < len(self._stops) else None
            overview.draw_road(canvas, Box(box.x, top, box.width, overview.ROWS), self.say, self.journey, pointed)
            top += overview.ROWS + 1
        return self.draw_preface(canvas, Box(box.x, top, box.width, max(2, box.height - top - LIST_ROWS - 3)))

    def speak(self) -> list[str]:
        say, journey = self.say, self.journey
        for encounter in self._unweighed():
            likely_toll(journey, encounter)
        title, *rest = super().speak()
        party = [f"{say.name(member.spec)}: {overview.vitals(say, member)}" for member in journey.run.party]
        ahead = [overview.road_in_words(say, journey)] if journey.run.stage == "road" else []
        ahead += [*self._foes_in_words(), say("text-site-help")] if journey.run.stage == "site" else []
        party += overview.baggage(say, journey)
        return [f"{title} · {overview.standing(say, journey)}", *party, *ahead, *rest]

    def _foes_in_words(self) -> list[str]:
        site, say = self.journey.site, self.say
        if not (site.sighted or site.facing):
            return []
        told = [f"{say.name(foe)}: {bearing(say, site.at, foe.at)}" for foe in site.foes if foe.at]
        return told + [say("road-watching", n=watch.reach(self.journey))] * site.sighted

    def hear(self, line: str) -> None:
        site, say = self.journey.run.site, self.say
        if self.app.means(line, "help"):
            self.show_help()
        elif site and any(self.app.means(line, word) for word in ("where", "look", "map")):
            hero = f"{say.name(self.journey.run.hero.spec)}: {bearing(say, None, site.at)}"
            ground = ground_in_words(say, walking.ground(self.journey), site.seen)
            chests = [f"{say('road-chest')}: {bearing(say, site.at, at)}" for at in site.chests if at in site.seen]
            self.app.tell("\n".join([hero, *ground, *chests, *self._foes_in_words()]))
        elif site and not self.journey.run.asked and (cell := re.fullmatch(r"\S+ ([0-9]{1,3})[ ,]+([0-9]{1,3})", line)):
            self.state.take(campaign.walk(self.journey, (int(cell[1]), int(cell[2]))))
        else:
            super().hear(line)
