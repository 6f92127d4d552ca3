"""Tests away from a fight, with their odds and the psi that can be put into them."""

from collections.abc import Callable, Iterator
from functools import partial

from game.campaign.journey import Choice, Journey
from game.campaign.party import off_field, totals
from game.model.orders import Check
from game.odds.dice import exploding, pool_passes
from game.rulesets import RULE_SETS
from game.systems.checks import attempt


def _by_pools(journey: Journey) -> bool:
    return Check in RULE_SETS[journey.book.rules.base].orders


def scaled(journey: Journey, difficulty: int) -> int:
    """A difficulty from 1 to 36, for the dice that these rules test with."""
    return difficulty if _by_pools(journey) else difficulty * journey.ways.plain_test_percent // 100


def _chance(journey: Journey, who: int, characteristic: str, difficulty: int, psi: int) -> float:
    house = journey.book.rules.house
    if not _by_pools(journey):
        return sum(chance for faces, chance in exploding(house.die) if sum(faces) >= difficulty)
    return pool_passes(house, getattr(totals(journey, journey.run.party[who]), characteristic), psi, difficulty)


def ways_to_try(
    journey: Journey, kind: str, characteristic: str, difficulty: int, then: Callable[[int, bool], object]
) -> Iterator[Choice]:
    """The party's best at it, and any mage with psi to add. `then` is told who tried and whether they passed."""
    party = journey.run.party
    if not _by_pools(journey):
        characteristic = "luck"
    elif characteristic not in journey.book.armoury.characteristics:
        characteristic = journey.ways.stand_ins.get(characteristic, characteristic)

    def chance(who: int, psi: int) -> float:
        return _chance(journey, who, characteristic, difficulty, psi)

    def act(who: int, psi: int) -> None:
        door = kind == "force_door"
        then(who, off_field(journey, lambda table, us: attempt(table, us[who], characteristic, difficulty, psi, door)))

    tries = [(max(range(len(party)), key=lambda who: chance(who, 0)), 0)]
    for who, member in enumerate(party):
        # No more psi than can still help.
        enough = next((psi for psi in range(member.psi) if chance(who, psi) >= chance(who, member.psi)), member.psi)
        tries += [(who, psi) for psi in sorted({enough // 2, enough}) if psi]
    for who, psi in tries:
        details: dict[str, object] = {"what": characteristic, "difficulty": difficulty}
        yield Choice(kind, partial(act, who, psi), who, chance=chance(who, psi), psi=psi, details=details)
