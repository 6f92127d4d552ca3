"""Which abilities a fighter has, and when they can be ordered."""

from collections.abc import Iterable

from game.components.effects import Cooldown
from game.core.board import Participant
from game.model.house import House
from game.model.magic import Ability


def abilities_of(who: Participant) -> list[Ability]:
    """Those that they have now, and then those that they would have with a carried thing in hand."""
    return [*who.abilities, *(one for item in (*who.spec.weapons, *who.spec.gear) for one in item.abilities)]


def ability_named(who: Participant, name: str) -> Ability | None:
    for ability in who.abilities:
        if ability.name == name:
            return ability
    return next((one for one in abilities_of(who) if one.name == name), None)


def state_of(who: Participant, ability: Ability) -> Cooldown:
    for one in who.cooldowns:
        if one.ability == ability.name:
            return one
    return Cooldown(ability.name, 0, 0)


def why_not(who: Participant, ability: Ability) -> str:
    """Why it can't be ordered just now, if it can't."""
    state = state_of(who, ability)
    if ability.uses and state.used >= ability.uses:
        return "used-up"
    if state.turns:
        return "cooling"
    return "winding-up" if ability.windup and who.marked else ""


def ready_abilities(who: Participant) -> list[Ability]:
    if not (who.cooldowns or who.marked):
        return list(who.abilities)
    return [ability for ability in who.abilities if not why_not(who, ability)]


def room_to_summon(house: House, everybody: Iterable[Participant], side: str) -> int:
    """The fallen count too."""
    return max(0, house.most_summons - sum(one.side == side and one.spec.summoner != 0 for one in everybody))
