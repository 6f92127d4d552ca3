"""What a choice gives up besides gold, so that the screens can say so and ask."""

from game.campaign.journey import Choice, Journey
from game.model.gear import Weapon
from game.model.magic import Spell
from game.questions.protection import load_penalty

_FOR_GOOD = ("drop", "sell", "pass", "swap", "trade", "reforge_for", "die", "slip_away")
_ADDING = ("take", "buy", "reforge")


def is_for_good(journey: Journey, choice: Choice) -> bool:
    """Something is thrown away, sold or left behind."""
    return choice.kind in _FOR_GOOD or (choice.kind == "leave" and chests_left(journey) > 0)


def chests_left(journey: Journey) -> int:
    site = journey.run.site
    return sum(chest in site.seen for chest in site.chests) if site else 0


def load_after(journey: Journey, choice: Choice) -> int:
    """What one more weapon would take off every defence."""
    if choice.kind not in _ADDING or not isinstance(choice.subject, Weapon):
        return 0
    return load_penalty(journey.book.rules.house, len(journey.run.party[choice.who].spec.weapons) + 1)


def stays_unprepared(journey: Journey, choice: Choice) -> bool:
    """A spell to be learnt has no room among the prepared ones."""
    full = len(journey.run.party[choice.who].spec.spells) >= journey.book.rules.house.prepared_spells
    return choice.kind == "learn" and isinstance(choice.subject, Spell) and full
