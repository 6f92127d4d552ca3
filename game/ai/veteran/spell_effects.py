"""The good that it does our side to have a spell or a supply touch one fighter."""

from game.ai.veteran.averages import NOTHING
from game.ai.veteran.blows import share, spell_effect
from game.ai.veteran.fighter_value import kill_rate
from game.ai.veteran.profiles import charmed
from game.ai.veteran.situation import Situation
from game.ai.weights import WEIGHTS
from game.core.sheet import Sheet
from game.model.magic import Spell, Working
from game.model.values import NO_BONUS, Bonus, mean_of
from game.questions.ailments import immune


def wasted_healing(healed: float, usual: float, patient: Sheet) -> float:
    """The HP that a bandage or a draught is marked down by, for being spent on a scratch."""
    return WEIGHTS.waste * max(0.0, min(usual, patient.max_hp / 2) - healed)


def effect_on(situation: Situation, working: Working, other: Sheet) -> float:
    me, values, profile = situation.me, situation.values, situation.profiles[other.id]
    ally, good, drained = other.side == me.side, 0.0, 0.0
    mean, variance = situation.dealt.get(other.id, NOTHING)
    if working.heal and other.hp < other.max_hp:
        healed: float = min(mean_of(working.heal), other.max_hp - other.hp)
        if type(working) is not Spell:
            healed = max(0.0, healed - wasted_healing(healed, mean_of(working.heal), other))
        good += healed * values.point[other.id] * values.life[other.id]
    for ailment in working.cure:
        good += values.ailment(profile, ailment) if ailment in other.effects else 0
    for ailment in working.inflict:
        if ailment not in other.effects and not immune(other.totals, ailment):
            good -= values.ailment(profile, ailment) * _readiness(situation, other) ** 2 * max(0.0, 1 - mean)
    if working.bonus != NO_BONUS and working.name not in other.effects:
        kept = type(working) is Spell and working.upkeep
        turns = 1 if kept else min(working.turns or WEIGHTS.horizon, WEIGHTS.horizon)
        good += _charm(situation, other, working.bonus) * turns * _readiness(situation, other)
    if working.psi and other.spec.spells:
        cheapest = min(spell.cost for spell in other.spec.spells) + 1
        casts = max(working.psi, -other.psi) / cheapest if working.psi < 0 or other.psi < cheapest else 0
        good += min(casts, WEIGHTS.horizon) * values.round[other.id] / 3
    if working.push and not profile.keeps_back and _readiness(situation, other) == 1:
        good -= values.round[other.id] / situation.actions / 2
    if good or working.damage:
        chance, harm = spell_effect(situation.profiles[me.id], working, profile)
        good *= chance
        if working.damage:
            more, wider = share(harm, other)
            good -= values.wound(other.id, mean + more, variance + wider)
            good += values.wound(other.id, mean, variance) if mean else 0.0
        if working.drain:
            drained = min(harm[0] * working.drain / 100, me.max_hp - me.hp) * values.point[me.id] * values.life[me.id]
    if not ally and working.ground in ("water", "cover"):
        good -= _delay(situation, other)
    return drained + (good if ally else -good * situation.preferences.get(other.id, 1.0))


def _readiness(situation: Situation, sheet: Sheet) -> float:
    """Less than 1 for a fighter who is still too far off to fight."""
    if sheet.psi:
        return 1.0
    gap = situation.overview.nearest_enemy(sheet)[0] - situation.profiles[sheet.id].reach
    return 1.0 if gap <= 1 else 0.5 if gap <= 6 else 0.1


def _delay(situation: Situation, foe: Sheet) -> float:
    """Bad ground keeps one who must close in under fire for longer."""
    wading = situation.cell_sets.wet & situation.bits[foe.at]
    if wading or situation.profiles[foe.id].keeps_back or _readiness(situation, foe) == 1:
        return 0.0
    return situation.values.round[foe.id] / situation.actions / 3


def _charm(situation: Situation, bearer: Sheet, bonus: Bonus) -> float:
    """What a round of it is worth to them, against their nearest enemy."""
    values, foe = situation.values, situation.overview.nearest_enemy(bearer)[1]
    plain, theirs = situation.profiles[bearer.id], situation.profiles[foe.id]
    better = charmed(plain, bonus)
    dealt = kill_rate(better, bearer.psi, theirs, foe) - kill_rate(plain, bearer.psi, theirs, foe)
    spared = kill_rate(theirs, foe.psi, plain, bearer) - kill_rate(theirs, foe.psi, better, bearer)
    spared += bonus.guard * values.point[bearer.id] / 4
    return max(-1.0, min(1.0, dealt)) * values.life[foe.id] + spared * values.life[bearer.id]
