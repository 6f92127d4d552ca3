"""The odds of one attack, found by passing every roll through the battle's own systems."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

import esper
import numpy as np
from numpy.typing import NDArray

from game.components.gear import Durability
from game.core.battle import Battle
from game.core.figure import Figure
from game.core.table import RuleSet, Table
from game.core.view import View
from game.model.events import Faces
from game.model.gear import Weapon, reach_of
from game.model.house import House
from game.model.orders import Attack
from game.odds.dice import contest, exploding, pools, within_the_possible
from game.odds.figures import AS_THINGS_STAND, Circumstances, Odds
from game.odds.followed import NotFollowed, check_one_act
from game.odds.played import played_odds, suppose
from game.odds.scratch import Forecast, settled
from game.questions.ailments import is_keen
from game.questions.conditions import standing_bonuses
from game.questions.contests import contest_at, multiplier, second_reaches, twin_share
from game.questions.protection import guard_terms, guard_total, one_blow_a_guard, soaked
from game.questions.reach import can_strike, weapon_now, weapon_used
from game.questions.swings import Swing, charge_of, fumbles, percent_of, swing_at
from game.systems.armour import Wound
from game.systems.blow import Blow, BlowRule

Chances = NDArray[np.float64]  # the chance of each amount, from 0
_THICK = 10**9
_MOST_FALLS = 5000  # of an attack's and its guards' dice together


def attack_odds(view: View, attacker: int, target: int, how: Circumstances = AS_THINGS_STAND) -> Odds:
    """The target is taken to be in reach. The view needs its `position`."""
    return settled(attack_forecast(view, attacker, target, how))


def attack_forecast(view: View, attacker: int, target: int, how: Circumstances) -> Forecast[Odds]:
    def work_out(table: Table) -> Odds:
        maker, victim = table.figures[attacker], table.figures[target]
        check_one_act(table, maker, victim, blows=True)
        suppose(table, maker, Attack(target), victim, how)
        if soaked(table, victim, maker, _THICK) or (
            _hangs_on_place(maker, victim) and not can_strike(table, maker, victim.at)
        ):
            raise NotFollowed
        reckon = _blow_odds if view.ruleset.blow else _pool_odds
        return reckon(table, table.figures[attacker], table.figures[target], how)

    try:
        with Battle.imagine(view, 0) as battle:
            odds = battle.ask(work_out)
        yield odds
    except NotFollowed:
        order = Attack(target, how.psi, how.single)
        yield from played_odds(view, attacker, order, target, how)


def _hangs_on_place(*both: Figure) -> bool:
    """Where they stand may decide a bonus, so one who is out of reach must really be brought into it."""
    return any(standing_bonuses(figure) for figure in both)


def _weapon(table: Table, attacker: Figure, how: Circumstances) -> Weapon | None:
    return weapon_now(table, attacker) if how.close is None else weapon_used(attacker.weapon, how.close)


def guard_amounts(falls: Sequence[tuple[Faces, float]], bonus: int, shield: int, load: int) -> Chances:
    totals = [guard_total(sum(faces), bonus, shield, load) for faces, _ in falls]
    return np.bincount(totals, [chance for _, chance in falls]).astype(np.float64)


class Fall(NamedTuple):
    """One way in which an attack's dice can fall."""

    size: int
    crit: bool
    keen: bool  # a hit with it counts as critical for the weapon's property
    chance: float


def blow_falls(house: House, swing: Swing, added: int) -> tuple[list[Fall], float]:
    """Every blow that can be struck, and the chance of a fumble."""
    if swing.sides > _MOST_FALLS // 3 or swing.more or swing.twice:
        raise NotFollowed
    falls, fumble, added = [], 0.0, added + swing.flat + swing.bonus
    percents = percent_of(swing, False), percent_of(swing, True)
    keen: dict[Faces, bool] = {(first,): is_keen(house, swing.sides, first) for first in range(1, swing.sides + 1)}
    for faces, chance in exploding(swing.sides):
        if fumbles(swing, faces):
            fumble += chance
        else:
            crit = len(faces) > 1
            falls.append(
                Fall(max(0, sum(faces) + added) * percents[crit] // 100, crit, keen.get(faces[:1], False), chance)
            )
    return falls, fumble


@lru_cache(maxsize=32)  # a fighter swings alike at every enemy, guarded or not, and round after round
def _blow_sizes(house: House, swing: Swing, added: int) -> tuple[dict[bool, dict[int, float]], float]:
    """The chance of each size, for plain blows and for critical ones; and of a fumble."""
    falls, fumble = blow_falls(house, swing, added)
    sizes: dict[bool, dict[int, float]] = {False: defaultdict(float), True: defaultdict(float)}
    for fall in falls:
        sizes[fall.crit][fall.size] += fall.chance
    return sizes, fumble


@lru_cache(maxsize=32)
def _guard(die: int, bonus: int, shield: int, load: int) -> Chances:
    return guard_amounts(exploding(die), bonus, shield, load)


def _guards(table: Table, target: Figure, defences: int) -> list[Chances]:
    weapons = sum(type(spec) is Weapon for spec, _ in target.gear.values())
    terms = [guard_terms(table.house, target.totals, weapons, first=not roll) for roll in range(defences)]
    guards = [_guard(table.house.die, *one) for one in terms]
    if sum(map(len, guards)) > _MOST_FALLS or (guards and target.totals.defence_twice):
        raise NotFollowed
    return guards


def _past_guard(sizes: dict[int, float], guards: list[Chances]) -> dict[int, float]:
    if not sizes or not guards:
        return sizes
    least = min(sizes)
    left = np.bincount([size - least for size in sizes], list(sizes.values())).astype(np.float64)
    for guard in guards:
        left, least = np.convolve(left, guard[::-1]), least - len(guard) + 1
    stopped = max(0, 1 - least)
    past = dict(enumerate(left[stopped:].tolist(), least + stopped))
    return past | ({0: float(left[:stopped].sum())} if stopped else {})


def trial_blows(
    table: Table, ruleset: RuleSet, attacker: Figure, target: Figure, weapon: Weapon | None, thick: bool = False
) -> Callable[[int, bool], Blow]:
    """Sends a blow of any size as far as the flesh, and puts the armour back as it was. `thick`: it never breaks."""
    course = takewhile(lambda rule: not isinstance(rule, Wound), ruleset.blow)
    rules = [rule for rule in course if isinstance(rule, BlowRule) and rule.concerns(weapon, guarded=False)]
    pieces = [esper.component_for_entity(item, Durability) for item in (target.kit.body, target.kit.helmet) if item]
    whole = [(piece, piece.left) for piece in pieces]

    pierce = swing_at(table, attacker, target, weapon).pierce

    def trial(size: int, crit: bool) -> Blow:
        blow = Blow(attacker, target, weapon, "attack", 0, (), 0, 0, 0, size, crit, pierce=pierce)
        for piece in pieces if thick else ():
            piece.left = _THICK
        for rule in rules:
            rule.process(table, blow)
        for piece, left in whole:
            piece.left = left
        return blow

    return trial


def _blow_odds(table: Table, attacker: Figure, target: Figure, how: Circumstances) -> Odds:
    house, weapon, hp = table.house, _weapon(table, attacker, how), target.hp
    added = how.psi * house.psi_attack + charge_of(house, attacker.totals, weapon) * how.charge
    sizes, fumble = _blow_sizes(house, swing_at(table, attacker, target, weapon), added)
    guards = _guards(table, target, min(how.defences, 1) if one_blow_a_guard(house) else how.defences)
    odds = Odds(
        weapon_breaks=fumble * (house.fumbled == "broken" and not attacker.totals.lanyard),
        crit=sum(sizes[True].values()),
    )
    trial = trial_blows(table, table.ruleset, attacker, target, weapon)
    odds.add(fumble, 0, hp, hit=False)
    for crit in (False, True):
        falls = sorted(_past_guard(sizes[crit], guards).items())
        breaks = bool(falls and trial(falls[-1][0], crit).broke)
        for index, (size, chance) in enumerate(falls):
            blow = trial(size, crit)
            last = blow.left >= hp and bool(blow.broke) == breaks  # a larger blow can do no more
            chance = sum(chance for _, chance in falls[index:]) if last else chance
            odds.add(chance, blow.left, hp, hit=blow.left + blow.body + blow.helmet > 0)
            if blow.broke:
                odds.armour_breaks += chance
            odds.armour_worn += chance * (blow.body + blow.helmet)
            if last:
                break
    explodes, guarded = bool(sizes[True]), bool(guards)
    odds.hit, odds.hurt, odds.kill = (
        within_the_possible(n, explodes, guarded) for n in (odds.hit, odds.hurt, odds.kill)
    )
    odds.armour_breaks = within_the_possible(odds.armour_breaks, explodes and target.kit.helmet != 0, guarded)
    return odds


def pool_hits(table: Table, attacker: Figure, target: Figure, how: Circumstances) -> tuple[list[Fall], float]:
    """The plain hit and the critical one, and the chance that the roll is critical."""
    house, clubbing = table.house, _weapon(table, attacker, how) is not attacker.weapon
    terms = contest_at(table, attacker, target, clubbing)
    if terms.attack_twice or terms.defence_twice:
        raise NotFollowed
    # One who is out of reach is taken to be met where the weapon in hand just reaches.
    near, other = can_strike(table, attacker, target.at), attacker.second
    reaches = second_reaches(table, attacker, target) if near else reach_of(other) >= reach_of(attacker.weapon)
    second = None if how.single or clubbing else twin_share(table.rules, attacker, terms.strength, reaches)
    bonus, strength = terms.bonus + how.psi * house.psi_attack, terms.strength + (second or 0)
    landed = contest(house, terms.points, bonus, terms.defence_points, terms.defence_bonus)
    hits = [Fall(strength * multiplier(house, crit, False), crit, crit, landed[crit]) for crit in (False, True)]
    return hits, sum(chance for roll, chance in pools(house, terms.points, bonus) if roll.crit)


def _pool_odds(table: Table, attacker: Figure, target: Figure, how: Circumstances) -> Odds:
    hits, crit = pool_hits(table, attacker, target, how)
    odds = Odds(crit=crit)
    odds.add(1 - sum(hit.chance for hit in hits), 0, target.health.hp, hit=False)
    for hit in hits:
        odds.add(hit.chance, hit.size, target.health.hp, hit=hit.size > 0)
    return odds
