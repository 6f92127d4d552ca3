"""A shopper's rough idea of what triggers and abilities add, as a share of what their bearer does in a round."""

from collections.abc import Callable
from dataclasses import dataclass

from game.model.magic import Ability, Feature, Trigger, Working
from game.model.values import NO_BONUS, Bonus, mean_of

_ROUNDS = 4  # in a fight
_A_ROUND = {
    "fight_start": 1 / _ROUNDS, "turn_start": 1, "turn_end": 1, "moved": 0.4, "hit": 0.8, "wound": 0.5, "miss": 0.5,
    "crit": 0.08, "fumble": 0.02, "parry": 0.25, "struck": 0.6, "hurt": 0.35, "kill": 0.3, "ally_falls": 0.03,
    "dying": 0.05, "use": 0.2, "pushed": 0.05,
}  # fmt: skip
_HOLDS = {"armoured": 0.9, "engaged": 0.8, "adjacent": 0.8, "in_reach": 0.9, "near_death": 0.1, "in_water": 0.05}
_USUALLY_HOLDS = 0.4
_IN_ROUNDS = {
    "push": 0.08,
    "pull": 0.05,
    "interrupt": 0.3,
    "disarm": 0.3,
    "blink": 0.1,
    "summon": 1.0,
    "inflict": 0.25,
    "revive": 2.0,
    "shatter": 0.5,
}
_PSI = 0.08  # rounds, for a mage


@dataclass(frozen=True)
class Bearer:
    dealt: float  # in a round
    actions: int
    shoots: bool
    casts: bool
    lift: Callable[[Bonus], float]  # what a bonus would add, as a share


def _likelihood(entry: Trigger | Ability, bearer: Bearer) -> float:
    known, chance = _HOLDS | {"shooting": float(bearer.shoots)}, 1.0
    for name in entry.if_:
        chance *= known.get(name, _USUALLY_HOLDS)
    for name in entry.unless:
        chance *= 1 - known.get(name, _USUALLY_HOLDS)
    return chance


def _once(working: Working, bearer: Bearer) -> float:
    """In rounds of the bearer's own blows."""

    def amount(key: str) -> float:
        return mean_of(working.setting(key) or 0)

    on_self = working.target in ("self", "ally") and not working.radius
    blows = amount("strike") * (0.2 if bearer.shoots else 1) + amount("shoot") * bearer.shoots
    harm = (amount("damage") + 0.7 * amount("blow") + 0.5 * amount("corrode") + 0.3 * amount("slam")) / bearer.dealt
    harm += blows / 100 / bearer.actions
    tricks = sum(worth for key, worth in _IN_ROUNDS.items() if working.setting(key))
    good = (amount("heal") + 0.4 * abs(working.setting("guard") or 0)) / bearer.dealt + working.drain / 200
    good += _PSI * working.psi * bearer.casts * on_self
    if working.bonus != NO_BONUS:
        lift = bearer.lift(working.bonus) if on_self else abs(bearer.lift(working.bonus))
        good += lift * min(working.turns or _ROUNDS / 2, _ROUNDS / 2)
    return (-harm if on_self else harm * (1.3 if working.radius or working.line else 1)) + tricks + good


def _of_trigger(trigger: Trigger, bearer: Bearer) -> float:
    likely = _likelihood(trigger, bearer) * trigger.chance / 100
    if not trigger.on:
        lift = bearer.lift(trigger.bonus)
        return likely * (abs(lift) if trigger.target == "enemy" else lift) * (1.5 if trigger.per else 1)
    often = 0.8 if trigger.on == "use" and bearer.casts else _A_ROUND.get(trigger.on, 0)
    return min(likely * often, (trigger.per_fight or 100) / _ROUNDS) * _once(trigger, bearer)


def _of_ability(ability: Ability, bearer: Bearer) -> float:
    """What it does beyond the blows that it takes the place of; a choice is never worth less than none."""
    often = min(1 / (1 + (ability.cooldown or 0)), (ability.uses or 100) / _ROUNDS) * _likelihood(ability, bearer)
    return often * max(0.05, _once(ability, bearer) - 0.7 * ability.actions / bearer.actions - ability.windup)


def added_by(feature: Feature, bearer: Bearer) -> float:
    triggers = sum(_of_trigger(trigger, bearer) for trigger in feature.when)
    return triggers + sum(_of_ability(ability, bearer) for ability in feature.abilities) + 0.01 * len(feature.immune)
