"""What a blow, a spell, a guard or a move comes to on average, under the rules in force."""

from functools import lru_cache
from math import comb, exp, log1p, sqrt

from game.core.sheet import Sheet
from game.core.view import View
from game.model.gear import Weapon
from game.model.house import House
from game.model.magic import Spell, Working
from game.model.values import Bonus
from game.odds.dice import contest, exploding, pools
from game.questions.contests import chosen_defence, multiplier
from game.questions.moves import steps_for
from game.questions.protection import guard_total, load_penalty
from game.questions.workings import resistance

Spread = tuple[float, float]  # a mean and a variance
Harm = tuple[float, float, float]  # the same of damage, and the share of it that passes armour by
LOGISTIC = 1.7  # brings the logistic curve within 1% of the normal one
_OVERKILL = 2.5  # lives; a larger blow is no deadlier, and would only bend the curve


def excess(mean: float, variance: float) -> float:
    """The mean of whatever part of a roughly normal amount lies above 0."""
    scale = sqrt(variance) / LOGISTIC + 1e-9
    return mean if mean > 30 * scale else scale * log1p(exp(mean / scale))


def _spread(falls: list[tuple[int, float]]) -> Spread:
    mean = sum(amount * chance for amount, chance in falls)
    return mean, sum((amount - mean) ** 2 * chance for amount, chance in falls)


@lru_cache(maxsize=4096)
def rolled(sides: int, added: int, most: int = 10**9) -> Spread:
    return _spread([(min(most, max(0, sum(faces) + added)), chance) for faces, chance in exploding(sides)])


@lru_cache(maxsize=8192)
def _pool_harm(house: House, points: int, bonus: int, defence: int, cover: int, damage: int, spell: bool) -> Harm:
    plain, crit = contest(house, points, bonus, defence, cover, spell)
    return *_spread([(0, 1 - plain - crit), (damage, plain), (damage * multiplier(house, True, False), crit)]), 1.0


def blow(
    view: View, mine: Bonus, weapon: Weapon | None, target: Sheet, close: bool = False, added: int = 0,
    cover: bool = False, theirs: Bonus | None = None, stance: str = "",
) -> Harm:  # fmt: skip
    """One attack on a target without a guard. `close`: an enemy is adjacent, so nothing can be shot."""
    house, theirs = view.rules.house, theirs or target.totals
    clubbing = close and weapon is not None and weapon.range > 0
    if clubbing:
        weapon = None
    properties = (weapon.property, weapon.pair) if weapon else ()
    breaker = house.shield_breaker if theirs.shield and "shield_breaker" in properties else 0
    piercing = house.armour_piercing if "armour_piercing" in properties else 0
    shelter = house.cover if cover and weapon and weapon.range else 0
    if not view.ruleset.blow:
        points = mine.shooting if weapon and weapon.range else mine.melee
        added += house.archer_in_melee if clubbing else piercing if theirs.armour > 0 else 0
        strength = max(0, mine.strength + breaker + (weapon.strength if weapon else 0))
        defence = _defence(theirs, stance or target.stance, "stun" in target.effects)
        return _pool_harm(house, points, added, defence, shelter, strength, False)
    if weapon:
        added += weapon.damage.flat + breaker - shelter + (mine.aim if weapon.range else mine.damage)
        mean, variance = rolled(weapon.damage.sides, added)
        return mean, variance, 1 - (100 - weapon.pierce) * (100 - piercing) / 10_000
    mean, variance = rolled(house.fist_die, added + mine.damage + mine.fists)
    if house.fists == "half_to_hp":
        return mean, variance, 0.5
    return (mean / 2, variance / 4, 0.0) if target.body or target.helmet else (mean, variance, 0.0)


@lru_cache(maxsize=1024)
def _defence(totals: Bonus, stance: str, stunned: bool) -> int:
    return chosen_defence(totals, stance, stunned)[1]


def lands(house: House, mine: Bonus, working: Working, theirs: Bonus) -> float:
    if type(working) is Spell and working.hostile:
        return sum(contest(house, mine.sorcery, 0, resistance(house, theirs), 0, True))
    return 1.0


def burn(house: House, mine: Bonus, working: Working, theirs: Bonus) -> Harm:
    """The damage of a spell or a supply."""
    if type(working) is Spell and working.hostile:
        return _pool_harm(house, mine.sorcery, 0, resistance(house, theirs), 0, working.damage, True)
    return working.damage, 0.0, 1.0


def life_against(target: Sheet, past_armour: float) -> float:
    """The damage that it takes to kill them."""
    whole = target.hp + target.body + target.helmet
    return (target.hp / past_armour if past_armour * whole > target.hp else whole) or 1


def share(harm: Harm, target: Sheet) -> Spread:
    """Damage as a share of what is left of a life."""
    mean, variance, past_armour = harm
    if mean <= 0:
        return 0.0, 0.0
    life = life_against(target, past_armour)
    if (usual := (mean + variance / mean) / _OVERKILL) > life:
        life = usual
    return mean / life, variance / (life * life)


def guard(house: House, sheet: Sheet, first: bool, known: int = 0, totals: Bonus | None = None) -> Spread:
    totals = totals or sheet.totals
    shield, load = totals.shield if first else 0, load_penalty(house, len(sheet.weapons))
    if known:
        return guard_total(known, totals.guard, shield, load), 0.0
    return rolled(house.die, totals.guard + shield - load)


@lru_cache(maxsize=256)
def strides(house: House, speed: int, diced: bool) -> tuple[float, ...]:
    """For each number of steps from 0, the chance that one move goes so far. Freak rolls are left out."""
    falls = exploding(house.die if diced else 0)
    lengths = [(steps_for(house, Bonus(speed=speed), sum(faces)), chance) for faces, chance in falls]
    chances: list[float] = []
    while (chance := sum(chance for steps, chance in lengths if steps >= len(chances))) > 0.05:
        chances.append(chance)
    return tuple(chances)


def usual(chances: tuple[float, ...]) -> int:
    return max(1, round(sum(chances)) - 1)


@lru_cache(maxsize=256)
def gathered(house: House, sorcery: int, focus: int) -> float:
    """The psi that a focus brings."""
    ones = min(sorcery, house.max_dice) / 6 if house.backlash == "ones" else 0
    return max(0.0, sum(roll.total * chance for roll, chance in pools(house, sorcery, focus)) - 2 * ones)


@lru_cache(maxsize=1024)
def backlash(house: House, sorcery: int, left: int) -> float:
    """The HP that a hostile spell costs its caster, with so much psi left once it is paid for."""
    dice = max(0, min(sorcery, house.max_dice)) if house.backlash == "ones" else 0
    short = (max(0, ones - left) * comb(dice, ones) * 5 ** (dice - ones) for ones in range(dice + 1))
    return float(house.backlash_damage * sum(short) / 6**dice)
