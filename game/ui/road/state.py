"""The run that the Road's screens share: each of them makes its choices here, and they are saved."""

from collections.abc import Callable

from game.campaign import campaign, chronicle
from game.campaign.journey import Choice, Journey
from game.records.saves import Slot
from game.text.language import Language, capital
from game.ui.app import App
from game.ui.road.wording import stop_name
from game.ui.widgets.idle import IdleTimer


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
        return capital(say.name(self.journey.region) if run.stage == "road" else stop_name(say, self.journey, run.stop))

    def keep(self) -> None:
        self.saving.cancel()
        with self.app.forgiving():  # the run goes on, and the next choice tries again
            chronicle.keep(self.journey, self.slot)

    def take(self, choice: Choice) -> None:
        run = self.journey.run
        place = (run.stage, len(run.lanes), bool(run.found))
        campaign.choose(self.journey, choice)
        moved_on = place != (run.stage, len(run.lanes), bool(run.found))
        self._changed(moved_on)
        if choice.kind == "walk" and not moved_on:
            # A step rolls no dice, so nothing can be rerolled by losing it, and it needn't wait for the disk.
            self.saving.wait()
        else:
            self.keep()
