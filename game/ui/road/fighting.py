"""A fight on the road."""

from collections.abc import Callable
from functools import partial

from game.campaign.fights import hero_in
from game.campaign.morgue import news_lines
from game.campaign.party import SIDE
from game.model.events import Moved
from game.records.match import Match
from game.text.language import Language
from game.text.prose import Line
from game.ui.fight.help import reference_items
from game.ui.fight.screen import FightScreen
from game.ui.road.pages import show_deeds
from game.ui.road.site import CHEST
from game.ui.road.state import RoadState
from game.ui.road.wording import PartyLanguage, task
from game.ui.widgets.menu import MenuItem, choose

_DEPUTY = "veteran"


class RoadFight(FightScreen):
    def __init__(
        self, road: RoadState, match: Match, then: Callable[[], object], ways_out: Callable[[], list[MenuItem]]
    ) -> None:
        self.road, self._ways_out, self._say = road, ways_out, PartyLanguage(road.say.code)
        super().__init__(road.app, match, then, lambda _: self._menu())
        self._rout_seen = False
        journey = road.journey
        self.picture.landmarks = {at: CHEST for at in journey.site.chests if at in journey.site.seen}
        for line in [*news_lines(self.say, journey.run.news[-1:] * (not match.rounds)), *task(self.say, journey)]:
            self.state.playback.note(line)
        if not match.rounds and journey.run.fights == 1:
            self.state.playback.note(Line(self.say("road-enemy-seen", typed=int(self.app.spoken)), tone="grave"))
        match.on_decision = self._decided

    @property
    def say(self) -> Language:
        return self._say

    @property
    def _hero_lives(self) -> bool:
        view = self.match.battle.view()
        return view.fighters[hero_in(self.road.journey, view)].alive

    def _decided(self) -> None:
        if not self._hero_lives:
            self.match.lead({SIDE: _DEPUTY})  # nothing is left for the player to decide
        self.road.keep()

    def _lead(self, leader: str, hurried: bool = False) -> None:
        self.match.lead({SIDE: leader})
        self.hurried = hurried
        self.change_of_command()
        self.road.keep()

    def advance(self, think: bool) -> None:
        asked = self.state.ordering
        super().advance(think)
        if self.state.ordering and self.state.ordering is not asked and not self._rout_seen and self._routed():
            self._rout_seen = True
            items = [
                MenuItem(self.say("road-hand-over"), partial(self._lead, _DEPUTY, hurried=True)),
                MenuItem(self.say("road-give-chase"), list),
            ]
            choose(self.app, self.say("road-rout"), items, [Line(self.say("road-about-rout"))])

    def _routed(self) -> bool:
        """Every enemy that is left has just run, and none is within arm's reach."""
        view, lately = self.match.battle.view(), self.match.rounds[-2:]  # the last of them has only begun
        ran = {e.who for round_ in lately for e in round_.events if isinstance(e, Moved) and e.manner == "flee"}
        return all(s.id in ran and not view.adjacent_enemies(s) for s in view.standing() if s.side != SIDE)

    def _menu(self) -> None:
        say, handed = self.say, bool(self.match.leaders.get(SIDE))
        items = [MenuItem(say("end-resume"), list)]
        if self._hero_lives and not self.match.over:
            label = say("road-take-back" if handed else "road-hand-over")
            items.append(MenuItem(label, partial(self._lead, "" if handed else _DEPUTY), say("road-about-hand-over")))
        items.append(MenuItem(say("road-deeds"), partial(show_deeds, self.app, self.road.journey)))
        items += [*reference_items(self.app, self.state.playback.view), *self._ways_out()]
        choose(self.app, say("fight-menu"), items)
