"""The run that the Road's screens share: each of them makes its choices here, and they are saved."""

from collections.abc import Callable
from functools import partial

from game.campaign import campaign, chronicle
from game.campaign.journey import Choice, Journey
from game.campaign.losses import is_for_good, stays_unprepared
from game.records.saves import Slot
from game.text.language import Language, capital
from game.text.prose import Line
from game.ui.app import App
from game.ui.road.wording import choice_lines, item_for, question, stop_name
from game.ui.widgets.idle import IdleTimer
from game.ui.widgets.menu import MenuItem, ask_first, choose


class RoadState:
    """`changed` is called after every choice, with whether the party is somewhere new."""

    def __init__(self, app: App, journey: Journey, slot: Slot, changed: Callable[[bool], object]) -> None:
        self.app, self.journey, self.slot, self._changed = app, journey, slot, changed
        self.saving = IdleTimer()

    @property
    def say(self) -> Language:
        return self.app.say

    def place_name(self) -> str:
        run, say = self.journey.run, self.say
        if run.site:
            return say.name(self.journey.lore.encounters[run.site.encounter])
        if run.town and run.town.trader:
            return say(f"road-{run.town.trader}")
        if run.stage in ("road", "fork"):
            return capital(say.name(self.journey.region))
        return capital(stop_name(say, self.journey, run.stop))

    def keep(self) -> None:
        self.saving.cancel()
        with self.app.forgiving():  # the run goes on, and the next choice tries again
            chronicle.keep(self.journey, self.slot)

    def take(self, choice: Choice, then: Callable[[], object] = list) -> None:
        """`then` is called once it is done: it may be too dear, or be thought better of."""
        say, journey = self.say, self.journey
        if is_for_good(journey, choice) and choice.price <= journey.run.gold:
            do = partial(self._take, choice, then)
            ask_first(self.app, question(say, journey, choice), do, choice_lines(say, journey, choice))
        else:
            self._take(choice, then)

    def _take(self, choice: Choice, then: Callable[[], object]) -> None:
        run, unprepared = self.journey.run, stays_unprepared(self.journey, choice)
        place = (run.stage, len(run.lanes), run.asked)
        campaign.choose(self.journey, choice)
        moved_on = place != (run.stage, len(run.lanes), run.asked)
        self._changed(moved_on)
        if choice.kind == "walk" and not moved_on:
            # A step rolls no dice, so nothing can be rerolled by losing it, and it needn't wait for the disk.
            self.saving.wait()
        else:
            self.keep()
        then()
        if unprepared:
            self._offer_to_prepare(choice)

    def _offer_to_prepare(self, learnt: Choice) -> None:
        say, wanted = self.say, ("prepare", learnt.who, learnt.subject)
        swaps = [c for c in campaign.kit_choices(self.journey) if (c.kind, c.who, c.subject) == wanted]
        items = [
            *(item_for(say, self.journey, c, self.take) for c in swaps),
            MenuItem(say("road-leave-unprepared"), list),
        ]
        choose(self.app, say("road-prepare-now", item=learnt.subject), items, [Line(say("road-about-prepare-now"))])
