"""The words that `using.WORD` can ask about what raised a trigger, besides an id or an element."""

from game.model.gear import Weapon, shoots
from game.model.magic import OF_A_TARGET, OF_A_WEAPON
from game.model.values import Numbers

KINDS_OF_ATTACK = ("melee", "shot", "fist")
KINDS_OF_USE = ("spell", "supply", "ability")
KINDS_OF_HARM = ("blow", "bleeding", "poison", *KINDS_OF_USE)
KINDS = (*KINDS_OF_ATTACK, *KINDS_OF_HARM)
_BY_A_BLOW = ("blow", "crit", "free_attack", "fist")


def using(*words: str) -> dict[str, int]:
    return {f"using.{word}": 1 for word in words}


def attack_with(weapon: Weapon | None) -> dict[str, int]:
    return using("melee", "fist") if weapon is None else using("shot" if shoots(weapon) else "melee")


def harm_by(cause: str) -> Numbers:
    return using("blow" if cause in _BY_A_BLOW else cause)


def kinds_on(occasion: str) -> tuple[str, ...]:
    if occasion in (*OF_A_WEAPON, *OF_A_TARGET):
        return KINDS_OF_ATTACK
    return KINDS_OF_HARM if occasion in ("harmed", "kill", "dying", "death") else KINDS_OF_USE * (occasion == "use")
