"""What each fighter is worth to their side.

By Lanchester's square law a side is as strong as the harm it does before it falls. So a fighter's life is worth the
harm of all who would outlast them, and the enemy does best to start with the most harm for the least life.
"""

from functools import lru_cache
from math import exp, log1p, sqrt

from game.ai.veteran.averages import LOGISTIC, focused
from game.ai.veteran.blows import ailment_terms, blow, spell_effect
from game.ai.veteran.profiles import Profile
from game.ai.veteran.reactions import each_turn
from game.ai.weights import WEIGHTS
from game.core.sheet import Sheet

_LEAST = 1e-6  # even the harmless must be worth killing
_ROUTED = 0.1  # of their harm, since they may yet rally
Condition = tuple[int, int, int]  # HP, armour and psi
Matchup = tuple[float, float, float]  # a round's damage by weapon, the share that passes armour by; a spell's damage


@lru_cache(maxsize=16384)
def matchup(attacker: Profile, target: Profile) -> Matchup:
    mean, _, past_armour = blow(attacker, target)
    by_spell = spell_effect(attacker, attacker.spell, target)[1][0] if attacker.spell else 0.0
    a_round = mean * attacker.actions / (attacker.reload + 1)
    if attacker.reacts or target.reacts:
        # Ripostes and thorns are left out: killing their bearer sooner spares none of them.
        a_round = max(a_round / 4, a_round - each_turn(target, attacker)[0] - each_turn(attacker, target)[1])
    return a_round * (_ROUTED if attacker.totals.routed else 1), past_armour, by_spell


@lru_cache(maxsize=64)
def _matchups(profiles: tuple[Profile, ...]) -> list[list[tuple[int, float, float, float]]]:
    """For each attacker, each enemy's place in the list and how they match."""
    return [
        [(place, *matchup(one, other)) for place, other in enumerate(profiles) if other.side != one.side]
        for one in profiles
    ]


@lru_cache(maxsize=512)
def _casting(mage: Profile, psi: int) -> float:
    """The share of their rounds in which they cast. The rest go on focusing."""
    if not mage.spell:
        return 0.0
    casts = max(psi, focused(mage.house, mage.totals.sorcery, mage.totals.focus)) / (mage.spell.cost + 1)
    return casts / (casts + (0.5 if psi >= mage.spell.cost else 1.5))


def _kill_rates(
    attacker: Profile, psi: int, enemies: list[tuple[int, float, float, float]], conditions: tuple[Condition, ...]
) -> list[tuple[int, float, bool]]:
    """For each enemy: the share of their life that a round takes, and whether their armour is no help against it."""
    casting, rates = _casting(attacker, psi) if attacker.spell else 0.0, []
    for place, by_weapon, past_armour, by_spell in enemies:
        hp, armour, _ = conditions[place]
        direct = armour > 0 and past_armour * (hp + armour) > hp
        rate = by_weapon / ((hp / past_armour if direct else hp + armour) or 1)
        if casting and (by_magic := (by_spell / (hp or 1) + rate / attacker.actions / 2) * casting) > rate:
            rate, direct = by_magic, armour > 0
        # Without the cap, a last HP would count as many times the armour around it.
        rates.append((place, 1.0 if direct and rate > 1 else rate, direct))
    return rates


def kill_rate(attacker: Profile, psi: int, target: Profile, sheet: Sheet) -> float:
    return _kill_rate(attacker, psi, target, (sheet.hp, sheet.body + sheet.helmet, 0))


@lru_cache(maxsize=2048)
def _kill_rate(attacker: Profile, psi: int, target: Profile, condition: Condition) -> float:
    return _kill_rates(attacker, psi, [(0, *matchup(attacker, target))], (condition,))[0][1]


class FighterValues:
    """All by fighters' ids, in one coin."""

    def __init__(self, profiles: tuple[Profile, ...], conditions: tuple[Condition, ...]) -> None:
        self.harm: dict[int, float] = {}  # damage in a round
        self.life: dict[int, float] = {}  # the worth of all that is left of a life
        self.death: dict[int, float] = {}  # and of its end
        self.point: dict[int, float] = {}  # one HP, as a share of that life
        self.round: dict[int, float] = {}  # what a round of their attacks is worth
        self.strength: dict[str, float] = {}
        bulks, count = [hp + armour for hp, armour, _ in conditions], len(profiles)
        # For each victim: the attackers' harm, their rate, and the part of it that passes armour by.
        faced, suffered, bypassing = [_LEAST] * count, [_LEAST] * count, [0.0] * count
        rows, harms = [], []
        for one, condition, enemies in zip(profiles, conditions, _matchups(profiles), strict=True):
            row, harm = _kill_rates(one, condition[2], enemies, conditions), _LEAST
            for place, rate, direct in row:
                harm += rate * bulks[place]
                suffered[place] += rate
                if direct:
                    bypassing[place] += rate
            harm /= len(row) or 1
            for place, _, _ in row:
                faced[place] += harm
            rows.append(row)
            harms.append(harm)
        sides: dict[str, list[tuple[int, float, float]]] = {}
        for place, one in enumerate(profiles):
            urgency = (harms[place] * suffered[place] / faced[place]) ** WEIGHTS.focus
            sides.setdefault(one.side, []).append((place, harms[place], urgency))
        lives = [0.0] * count
        for side, company in sides.items():
            strength = 0.0
            for place, harm, urgency in company:
                id_, outlasting = profiles[place].id, harm / 2  # the loop counts their own harm at a half
                for _, others_harm, others_urgency in company:
                    outlasting += others_harm * urgency / (urgency + others_urgency)
                # The floor keeps a side that can do no harm worth finishing.
                life = faced[place] / suffered[place] * (outlasting + faced[place] / 20)
                death, bare = WEIGHTS.kill * harm * faced[place], bypassing[place] / suffered[place]
                self.harm[id_], self.life[id_], self.death[id_], lives[place] = harm, life, death, life
                self.point[id_] = bare / (conditions[place][0] or 1) + (1 - bare) / (bulks[place] or 1)
                strength += life + death
            self.strength[side] = strength
        for one, row in zip(profiles, rows, strict=True):
            most = 0.0
            for place, rate, _ in row:
                if (worth := lives[place] * rate if rate < 1 else lives[place]) > most:
                    most = worth
            self.round[one.id] = most + _LEAST

    def wound(self, victim: int, mean: float, variance: float) -> float:
        """What it is worth to take so great a share of a life. Nothing past its end counts."""
        scale = sqrt(variance) / LOGISTIC + 0.02
        over = (mean - 1) / scale
        if over < -9 or mean <= 0:
            return self.life[victim] * mean
        if over > 30:
            return self.life[victim] + self.death[victim]
        odds = exp(over)
        taken = mean - scale * log1p(odds)
        return (self.life[victim] * taken if taken > 0 else 0.0) + self.death[victim] * odds / (1 + odds)

    def ailment(self, victim: Profile, name: str) -> float:
        hp, rounds = ailment_terms(victim.house, name)
        return self.wound(victim.id, hp * self.point[victim.id], 0.0) + rounds * self.round[victim.id]


fighter_values = lru_cache(maxsize=64)(FighterValues)
