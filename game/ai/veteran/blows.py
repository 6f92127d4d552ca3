"""What one fighter's attack or spell does to another, on average."""

from functools import lru_cache

from game.ai.veteran.averages import NOTHING, Spread, rolled, spread_of
from game.ai.veteran.profiles import Profile
from game.ai.weights import WEIGHTS
from game.core.sheet import Sheet
from game.model.gear import Weapon, has_property
from game.model.house import House
from game.model.magic import Working
from game.model.values import mean_of
from game.odds.dice import contest
from game.questions.ailments import immune, inflicted, is_keen
from game.questions.contests import Contest, contest_of, multiplier
from game.questions.reach import weapon_used
from game.questions.swings import cover_from, swing_of
from game.questions.workings import is_resisted, resistance

Harm = tuple[float, float, float]  # the mean and variance of damage, and the share of it that passes armour by
_OVERKILL = 2.5  # lives; a larger blow is no deadlier, and would only bend the curve


@lru_cache(maxsize=1024)
def _pool_harm(house: House, plain: float, crit: float, damage: int) -> Harm:
    return *spread_of([(0, 1 - plain - crit), (damage, plain), (damage * multiplier(house, True, False), crit)]), 1.0


def _contest(attacker: Profile, target: Profile, close: bool, sheltered: bool, flanked: bool) -> Contest:
    sheet = target.sheet
    return contest_of(
        attacker.house, attacker.weapon, attacker.totals, target.totals, close=close, stance=sheet.stance,
        stunned="stun" in sheet.effects, shielded=sheet.shielded, sheltered=sheltered, flanked=flanked,
    )  # fmt: skip


def _hit_chances(house: House, terms: Contest, added: int) -> tuple[float, float]:
    """Of a plain hit and of a critical one."""
    return contest(house, terms.points, terms.bonus + added, terms.defence_points, terms.defence_bonus, False)


def damage(
    attacker: Profile, target: Profile, close: bool = False, added: int = 0, sheltered: bool = False,
    flanked: bool = False,
) -> Harm:  # fmt: skip
    """One attack on a target without a guard. `close`: an enemy is adjacent, so nothing can be shot."""
    house = attacker.house
    if attacker.pools:
        terms = _contest(attacker, target, close, sheltered, flanked)
        return _pool_harm(house, *_hit_chances(house, terms, added), terms.strength)
    weapon = weapon_used(attacker.weapon, close)
    swing = swing_of(house, weapon, attacker.totals, target.sheet.shielded, flanked)
    mean, variance = rolled(swing.sides, swing.flat + swing.bonus + added - cover_from(house, weapon, sheltered))
    if weapon:
        piercing = house.armour_piercing if has_property(weapon, "armour_piercing") else 0
        return mean, variance, 1 - (100 - weapon.pierce) * (100 - piercing) / 10_000
    if house.fists == "half_to_hp":
        return mean, variance, 0.5
    return (mean / 2, variance / 4, 0.0) if target.sheet.body else (mean, variance, 0.0)


@lru_cache(maxsize=8192)
def blow(
    attacker: Profile, target: Profile, close: bool = False, added: int = 0, sheltered: bool = False,
    flanked: bool = False,
) -> Harm:  # fmt: skip
    """Its `damage`, with the ailments that it may inflict counted as so much more."""
    mean, variance, past_armour = damage(attacker, target, close, added, sheltered, flanked)
    house, weapon = attacker.house, weapon_used(attacker.weapon, close)
    if weapon is None or not mean or not any(inflicted(weapon, True, True)):
        return mean, variance, past_armour
    if attacker.pools:
        plain, keen = _hit_chances(house, _contest(attacker, target, close, sheltered, flanked), added)
    else:
        keen = _keen_chance(house, weapon.damage.sides)
        plain = 1 - keen
    cut = 1.0 if past_armour or not target.sheet.body else WEIGHTS.cuts
    for ailment, chance in _ailment_chances(weapon, plain, keen, cut).items():
        if ailment not in target.sheet.effects and not immune(target.totals, ailment):
            once_a_round = (1 - (1 - chance) ** attacker.actions) / attacker.actions  # a second dose adds nothing
            mean += WEIGHTS.ails * once_a_round * _as_damage(ailment, target, attacker)
    return mean, variance, past_armour


@lru_cache(maxsize=64)
def _keen_chance(house: House, sides: int) -> float:
    return sum(is_keen(house, sides, face) for face in range(1, sides + 1)) / (sides or 1)


def _ailment_chances(weapon: Weapon, plain: float, keen: float, cut: float) -> dict[str, float]:
    chances: dict[str, float] = {}
    for is_crit, hit in ((False, plain), (True, keen)):
        for is_cut, depth in ((False, 1 - cut), (True, cut)):
            for ailment in inflicted(weapon, is_crit, is_cut):
                chances[ailment] = chances.get(ailment, 0.0) + hit * depth
    return chances


def ailment_terms(house: House, ailment: str) -> tuple[float, float]:
    """What it takes from its victim while it counts: HP, and rounds of their attacks."""
    if ailment in ("stun", "injury"):
        return 0.0, 1.0 if ailment == "stun" else 0.1
    return (house.bleeding if ailment == "bleeding" else house.poison / house.poison_period) * WEIGHTS.horizon, 0.0


def _as_damage(ailment: str, victim: Profile, attacker: Profile) -> float:
    """A round that the victim loses is as good as the damage that they would have done in it."""
    hp, rounds = ailment_terms(victim.house, ailment)
    return hp + rounds * damage(victim, attacker)[0] * victim.actions / (victim.reload + 1)


@lru_cache(maxsize=4096)
def spell_effect(maker: Profile, working: Working, target: Profile) -> tuple[float, Harm]:
    """The chance that a spell or a supply takes effect, and its damage."""
    if not is_resisted(working):
        return 1.0, (mean_of(working.damage), 0.0, 1.0)
    plain, crit = contest(maker.house, maker.totals.sorcery, 0, resistance(maker.house, target.totals), 0, True)
    return plain + crit, _pool_harm(maker.house, plain, crit, mean_of(working.damage))


def life_against(hp: int, armour: int, past_armour: float) -> float:
    """The damage that it takes to kill."""
    return (hp / past_armour if past_armour * (hp + armour) > hp else hp + armour) or 1


def share(harm: Harm, target: Sheet) -> Spread:
    """Damage as a share of what is left of a life."""
    mean, variance, past_armour = harm
    if mean <= 0:
        return NOTHING
    life = life_against(target.hp, target.body + target.helmet, past_armour)
    if (usual := (mean + variance / mean) / _OVERKILL) > life:
        life = usual
    return mean / life, variance / (life * life)
