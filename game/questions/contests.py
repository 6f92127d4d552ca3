"""An attack with dice pools, before any die falls."""

from functools import lru_cache
from typing import NamedTuple

from game.core.board import Board, P, Participant
from game.model.events import Pool
from game.model.gear import Weapon, has_property, reach_of, shoots
from game.model.house import House, Rules
from game.model.values import Bonus, Cell
from game.questions.conditions import totals_against
from game.questions.reach import engaged, flanked, weapon_used
from game.questions.swings import cover_from


class Contest(NamedTuple):
    """All that is known of an attack before any die falls."""

    weapon: Weapon | None  # whose property counts
    points: int
    bonus: int
    strength: int
    defence: str
    defence_points: int
    defence_bonus: int
    attack_twice: int = 0
    defence_twice: int = 0


def defences(totals: Bonus) -> dict[str, int]:
    """In the order that settles ties."""
    armour = totals.armour + totals.hide + totals.shield + (totals.toughness if totals.ironborn else 0)
    return {"armour": armour, "athletics": totals.athletics, "toughness": totals.toughness}


@lru_cache(maxsize=256)
def chosen_defence(totals: Bonus, standing: str, stunned: bool) -> tuple[str, int]:
    points = defences(totals)
    if stunned:
        del points["athletics"]
    name = standing if standing in points else max(points, key=points.__getitem__)
    return name, max(0, points[name])


@lru_cache(maxsize=1024)
def contest_of(
    house: House, held: Weapon | None, mine: Bonus, theirs: Bonus, *, close: bool = False, stance: str = "best",
    stunned: bool = False, shielded: bool = False, sheltered: bool = False, flanked: bool = False,
) -> Contest:  # fmt: skip
    """`close`: an enemy is beside the attacker. The rest of the circumstances are the target's."""
    weapon, points, bonus, strength = weapon_used(held, close), mine.melee, 0, mine.strength
    if weapon is not held:
        bonus = house.archer_in_melee
    elif weapon:
        strength += weapon.strength
        points = mine.shooting if weapon.range else points
        bonus += weapon.flank * flanked
    if theirs.armour > 0 and has_property(weapon, "armour_piercing"):
        bonus += house.armour_piercing
    if shielded and has_property(weapon, "shield_breaker"):
        strength += house.shield_breaker
    defence, dice = chosen_defence(theirs, stance, stunned)
    added = cover_from(house, weapon, sheltered) + theirs.defence + theirs.on_total(defence)
    return Contest(
        weapon, points, bonus + mine.attack, max(0, strength), defence, dice, added, mine.attack_twice,
        theirs.defence_twice,
    )  # fmt: skip


def contest_at(board: Board[P], attacker: P, target: P, close: bool, fist: bool = False) -> Contest:
    weapon = None if fist else attacker.weapon
    return contest_of(
        board.house, weapon, totals_against(board, attacker, target), totals_against(board, target, attacker),
        close=close, stance=target.stance, stunned="stun" in target.effects, shielded=target.shielded,
        sheltered=shoots(weapon) and board.field.shelters(target.at, attacker.at),
        flanked=weapon is not None and weapon.flank > 0 and flanked(board, attacker, target),
    )  # fmt: skip


def may_attack(house: House, winding: bool) -> bool:
    """`winding`: they have struck with both weapons of a twin grip in this turn."""
    return not (winding and house.twin_attacks == "one")


def twin_share(rules: Rules, who: Participant, strength: int, reaches: bool) -> int | None:
    """What a twin grip's other weapon adds to a hit of that strength; None if it takes no part.

    `reaches`: it could be used on the target by itself.
    """
    if who.second is None:
        return None
    if rules.edition == 1:
        return strength
    return max(0, who.totals.strength + who.second.strength) if reaches and not who.attacked else None


def second_reaches(board: Board[P], who: P, target: P, at: Cell | None = None) -> bool:
    second = who.second
    usable = second is not None and weapon_used(second, engaged(board, who, at)) is second
    return usable and board.field.reaches(at or who.at, target.at, reach_of(second))


def holds(defence: Pool, attack: int) -> bool:
    return not defence.failed and defence.total > attack


def hits(house: House, roll: Pool, against: Pool) -> bool:
    return not roll.failed and ((roll.crit and house.crits_always_hit) or not holds(against, roll.total))


def multiplier(house: House, crit: bool, twin: bool) -> int:
    return (house.crit_multiplier if crit else 1) * (2 if twin else 1)
