"""The rules that the exact arithmetic has been checked against. Any other sends a forecast to the engine."""

from collections.abc import Iterable

from game.core.table import Phase, Table
from game.systems import (
    armour,
    casting,
    checks,
    d6_attacks,
    d100_attacks,
    death,
    doors,
    effects,
    fate,
    guard,
    hands,
    healing,
    movement,
    properties,
    psi,
    rounds,
    turns,
)
from game.systems.blow import BlowRule

_BLOW = (armour.MeetCover, guard.MeetGuard, guard.WearShield, armour.HalveFists, armour.FindGaps)
_COURSES = (
    (),
    (*_BLOW, armour.WearArmour, armour.Wound),
    (*_BLOW, properties.PierceArmour, armour.WearArmour, armour.Wound, properties.FireProperties),
)
_RULES = frozenset({
    rounds.NewRound, rounds.GrantActions, rounds.AskOrders, rounds.Reveal, rounds.NextBeat, rounds.EndOfBeat,
    rounds.ClearPlans, turns.Initiative, turns.NextTurn, turns.WindUp, turns.AskAction, hands.Stowing, hands.Drawing,
    hands.Swapping, hands.Reloading, doors.Doors, healing.Bandaging, checks.Checks, guard.RaiseGuards,
    d100_attacks.FirstStrikes, d100_attacks.Attacks, d100_attacks.FreeAttacks, d6_attacks.PoolAttacks,
    d6_attacks.FreePoolAttacks, d6_attacks.Stances, movement.SetOut, movement.RollStrides, movement.Advance,
    psi.Focusing, casting.Casting, casting.Using, casting.Upkeep, casting.Releasing, casting.ReleaseFirst,
    effects.LoseTurnToStun, effects.Bleed, effects.Fester, effects.WearOff, effects.DropChannels, fate.OfferFate,
    death.Deaths, death.Verdict, death.Stalemate,
})  # fmt: skip


class NotFollowed(Exception):
    """Something is in play that the exact arithmetic doesn't follow, or there are too many falls of the dice."""


def check_followed(table: Table, phases: Iterable[Phase]) -> None:
    course = tuple(type(rule) for rule in table.ruleset.blow if not (isinstance(rule, BlowRule) and rule.idle(table)))
    rules = (rule for phase in phases for rule in phase.rules)
    if course not in _COURSES or not all(type(rule) in _RULES or rule.idle(table) for rule in rules):
        raise NotFollowed
