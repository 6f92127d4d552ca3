"""The rules that the exact arithmetic has been checked against. Any other sends a forecast to the engine."""

from collections.abc import Collection, Iterable

from game.core.figure import Figure
from game.core.table import Phase, Rule, RuleSet, Table
from game.model.magic import ECHOES, OF_A_TARGET, OF_A_WEAPON, Trigger
from game.model.orders import Attack
from game.questions.conditions import triggers_on
from game.systems import (
    abilities,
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
from game.systems.triggers import React

_BLOW = (armour.MeetCover, guard.MeetGuard, guard.WearShield, armour.HalveFists, armour.FindGaps)
_COURSES = (
    (),
    (*_BLOW, armour.WearArmour, armour.Wound),
    (*_BLOW, properties.PierceArmour, armour.WearArmour, armour.Wound, properties.FireProperties),
)
_RULES = frozenset({
    rounds.NewRound, rounds.GrantActions, rounds.AskTells, rounds.AskOrders, rounds.Reveal, rounds.NextBeat,
    rounds.EndOfBeat,
    rounds.ClearPlans, turns.Initiative, turns.NextTurn, turns.WindUp, turns.AskAction, hands.Stowing, hands.Drawing,
    hands.Swapping, hands.Reloading, doors.Doors, healing.Bandaging, checks.Checks, guard.RaiseGuards,
    d100_attacks.FirstStrikes, d100_attacks.Attacks, d100_attacks.FreeAttacks, d6_attacks.PoolAttacks,
    d6_attacks.FreePoolAttacks, d6_attacks.Stances, movement.SetOut, movement.RollStrides, movement.Advance,
    psi.Focusing, casting.Casting, casting.Using, casting.Upkeep, casting.Releasing, casting.ReleaseFirst,
    effects.LoseTurnToStun, effects.Bleed, effects.Fester, effects.WearOff, effects.DropChannels, fate.OfferFate,
    death.Deaths, death.Verdict, death.Stalemate, abilities.FirstAbilities, abilities.SpreadOrders,
    abilities.LoseTurnToWindUp, abilities.LandWindUps, abilities.CoolDown,
})  # fmt: skip


class NotFollowed(Exception):
    """Something is in play that the exact arithmetic doesn't follow, or there are too many falls of the dice."""


def check_followed(table: Table, phases: Iterable[Phase], besides: Collection[type[Rule]] = ()) -> None:
    course = tuple(type(rule) for rule in table.ruleset.blow if not (isinstance(rule, BlowRule) and rule.idle(table)))
    rules = (rule for phase in phases for rule in phase.rules if type(rule) not in besides)
    if course not in _COURSES or not all(type(rule) in _RULES or rule.idle(table) for rule in rules):
        raise NotFollowed


def check_one_act(table: Table, maker: Figure, target: Figure, blows: bool) -> None:
    """For the odds of a single act on its target, only the triggers that could touch them count."""
    check_followed(table, [acting_phase(table.ruleset)], besides=[React])
    own = triggers_on(maker, OF_A_WEAPON if blows else ("use",))
    theirs = triggers_on(target, (*OF_A_TARGET, *ECHOES) if blows else ECHOES)
    occasions = (*(OF_A_WEAPON + OF_A_TARGET if blows else ("use",)), *ECHOES)
    if any(one.whose != "own" for figure in table.standing for one in triggers_on(figure, occasions)):
        raise NotFollowed
    if any(_reaches(one, "other") for one in own) or any(_reaches(one, "self") for one in theirs):
        raise NotFollowed


def _reaches(trigger: Trigger, party: str) -> bool:
    """Whether it could change that party's HP or armour."""
    touches = trigger.target == party or trigger.radius > 0
    return (touches and bool(trigger.harms or trigger.heal or trigger.parts)) or (party == "self" and trigger.drain > 0)


def acting_phase(ruleset: RuleSet) -> Phase:
    return next(phase for phase in ruleset.phases.values() if any(Attack in rule.heeds for rule in phase.rules))
