"""What one fighter's attack or spell does to another, on average."""

from functools import lru_cache
from math import prod, sqrt
from statistics import NormalDist

from game.ai.veteran.averages import NOTHING, Spread, edge, excess, guard, spread_of, swung
from game.ai.veteran.profiles import Profile, charmed
from game.ai.veteran.reactions import fired
from game.ai.weights import WEIGHTS
from game.core.sheet import Sheet
from game.core.view import View
from game.model.gear import Weapon, has_property, shoots
from game.model.house import House
from game.model.magic import Working
from game.model.values import Cell, Quantity, mean_of, variance_of
from game.odds.dice import contest
from game.questions.ailments import immune, inflicted, is_keen
from game.questions.conditions import totals_against
from game.questions.contests import Contest, contest_of, multiplier, second_reaches, twin_share
from game.questions.reach import weapon_used
from game.questions.swings import cover_from, swing_of
from game.questions.workings import is_resisted, resistance

Harm = tuple[float, float, float]  # the mean and variance of damage, and the share of it that passes armour by
_OVERKILL = 2.5  # lives; a larger blow is no deadlier, and would only bend the curve


@lru_cache(maxsize=1024)
def _pool_harm(house: House, plain: float, crit: float, damage: float, soak: int = 0) -> Harm:
    light, heavy = (max(0, damage * times - soak) for times in (1, multiplier(house, True, False)))
    return *spread_of([(0, 1 - plain - crit), (light, plain), (heavy, crit)]), 1.0


def _soak(target: Profile) -> int:
    """It is no help while armour takes the blows."""
    return target.totals.soak // (1 + target.sheet.body)


def _contest(attacker: Profile, target: Profile, close: bool, sheltered: bool, flanked: bool) -> Contest:
    sheet = target.sheet
    return contest_of(
        attacker.house, attacker.weapon, attacker.totals, target.totals, close=close, stance=sheet.stance,
        stunned="stun" in sheet.effects, shielded=sheet.shielded, sheltered=sheltered, flanked=flanked,
    )  # fmt: skip


def _hit_chances(house: House, terms: Contest, added: int) -> tuple[float, float]:
    """Of a plain hit and of a critical one."""
    if terms.attack_twice or terms.defence_twice:
        added += edge(terms.attack_twice, 3 * max(0, terms.points))  # a d6's variance is near 3
        added -= edge(terms.defence_twice, 3 * terms.defence_points)
    return contest(house, terms.points, terms.bonus + added, terms.defence_points, terms.defence_bonus, False)


def damage(
    attacker: Profile, target: Profile, close: bool = False, added: int = 0, sheltered: bool = False,
    flanked: bool = False, percent: int = 100,
) -> Harm:  # fmt: skip
    """One attack on a target without a guard. `close`: an enemy is adjacent, so nothing can be shot."""
    house = attacker.house
    if resist := target.totals.resist:
        percent = percent * max(0, 100 - resist) // 100
    if attacker.pools:
        terms = _contest(attacker, target, close, sheltered, flanked)
        return _pool_harm(
            house, *_hit_chances(house, terms, added), terms.strength * percent // 100, target.totals.soak
        )
    weapon = weapon_used(attacker.weapon, close)
    swing = swing_of(house, weapon, attacker.totals, target.sheet.shielded, flanked)
    added += edge(swing.twice, swing.sides**2 / 12)
    mean, variance = swung(swing, added - cover_from(house, weapon, sheltered) - _soak(target), percent)
    if weapon:
        piercing = house.armour_piercing if has_property(weapon, "armour_piercing") else 0
        met = (100 - weapon.pierce) * (100 - piercing) / 10_000
        return mean, variance, 1 - (met * max(0, 100 - swing.pierce) / 100 if swing.pierce > 0 else met)
    if house.fists == "half_to_hp":
        return mean, variance, 0.5
    return (mean / 2, variance / 4, 0.0) if target.sheet.body else (mean, variance, 0.0)


@lru_cache(maxsize=8192)
def blow(
    attacker: Profile, target: Profile, close: bool = False, added: int = 0, sheltered: bool = False,
    flanked: bool = False,
) -> Harm:  # fmt: skip
    """Its `damage`, with the ailments and the triggers that may come of it counted as so much more."""
    mean, variance, past_armour = damage(attacker, target, close, added, sheltered, flanked)
    if mean and (attacker.reacts or target.reacts):
        mean = max(mean / 4, mean + _reactions(attacker, target, close)[0])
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


def guard_of(profile: Profile) -> Spread:
    return guard(profile.house, profile.totals, 1, True)


def past_guard(harm: Harm, target: Profile) -> float:
    """Of one who may or may not be defending."""
    if target.pools:
        return harm[0]
    held, doubt = guard_of(target)
    return harm[0] - WEIGHTS.defends * max(0.0, harm[0] - excess(harm[0] - held, harm[1] + doubt))


def _parry_chance(attacker: Profile, target: Profile, close: bool) -> float:
    """That a guard stops the whole of a blow."""
    (mean, variance, _), (held, doubt) = damage(attacker, target, close), guard_of(target)
    return NormalDist(mean - held, sqrt(variance + doubt) or 1).cdf(0)


@lru_cache(maxsize=1024)
def _reactions(attacker: Profile, target: Profile, close: bool) -> tuple[float, float]:
    """What both parties' triggers make of one attack: more damage to its target, and damage to its maker."""
    house, weapon = attacker.house, weapon_used(attacker.weapon, close)
    mean, _, past_armour = damage(attacker, target, close)
    if attacker.pools:
        plain, crit = _hit_chances(house, _contest(attacker, target, close, False, False), 0)
        hit, fumble = plain + crit, 0.0
    else:
        hit, dice = 1 - WEIGHTS.defends * _parry_chance(attacker, target, close), weapon.damage.each if weapon else ()
        crit, fumble = 1 - prod(1 - 1 / sides for sides in dice), prod(1 / sides for sides in dice) * bool(dice)
    wound, shot = hit * (1.0 if past_armour or not target.sheet.body else WEIGHTS.cuts), shoots(weapon)
    raised = {"hit": hit, "miss": 1 - hit, "wound": wound, "crit": crit, "fumble": fumble}
    suffered = {"struck": hit, "hurt": wound, "parry": 0.0 if shot else 1 - hit, "attacked": 1.0, "harmed": wound}
    raised, suffered = (
        own | {f"enemy.{on}": chance for on, chance in theirs.items()}
        for own, theirs in ((raised, suffered), (suffered, raised))
    )
    took = mean / hit if attacker.pools and hit else mean
    gained, done = fired(attacker, target, raised, attacker.actions, 1 + shot, took)
    eased, returned = fired(target, attacker, suffered, attacker.actions, 1 + shot, took)
    return -done - eased, -gained - returned


def recoil(attacker: Profile, target: Profile, close: bool) -> float:
    """The HP that an attack costs its maker, by a riposte or thorns; below 0 if it does them good."""
    return _reactions(attacker, target, close)[1] if attacker.reacts or target.reacts else 0.0


@lru_cache(maxsize=512)
def riposte(defender: Profile, attacker: Profile) -> float:
    """The damage that raising a guard brings down on one who attacks it."""
    if attacker.shoots:
        return 0.0
    eased, done = fired(defender, attacker, {"parry": _parry_chance(attacker, defender, False)}, 1)
    return eased - done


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


@lru_cache(maxsize=2048)
def landing(maker: Profile, target: Profile) -> tuple[float, float]:
    """The chances that a spell is not resisted: plainly, and critically."""
    return contest(maker.house, maker.totals.sorcery, 0, resistance(maker.house, target.totals), 0, True)


@lru_cache(maxsize=2048)
def resisted_harm(maker: Profile, target: Profile, size: float) -> Harm:
    return _pool_harm(maker.house, *landing(maker, target), size)


@lru_cache(maxsize=4096)
def spell_effect(maker: Profile, working: Working, target: Profile) -> tuple[float, Harm]:
    """The chance that a spell or a supply takes effect, and its damage."""
    if not is_resisted(working):
        return 1.0, (mean_of(working.damage), 0.0, 1.0)
    return sum(landing(maker, target)), resisted_harm(maker, target, mean_of(working.damage))


@lru_cache(maxsize=1024)
def plain_blow(maker: Profile, target: Profile, size: Quantity) -> Harm:
    """One that no weapon strikes."""
    if not maker.pools:
        return max(0.0, mean_of(size) - _soak(target)), variance_of(size), 0.0
    chances = _hit_chances(maker.house, _contest(maker.but(weapon=None), target, True, False, False), 0)
    return _pool_harm(maker.house, *chances, mean_of(size), target.totals.soak)


def twin_times(view: View, who: Sheet, target: Sheet, at: Cell) -> float:
    """How many times as much an attack does with both weapons of a twin grip."""
    strength = max(1, who.totals.strength + (who.weapon.strength if who.weapon else 0))
    return 1 + (twin_share(view.rules, who, strength, second_reaches(view, who, target, at)) or 0) / strength


def facing(view: View, who: Sheet, profile: Profile, other: Sheet) -> Profile:
    """With the bonuses that they have against that other alone."""
    return charmed(profile, totals_against(view, who, other) - who.totals) if profile.sizes_up else profile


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
