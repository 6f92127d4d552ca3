"""The exact odds of one attack or spell, found by passing every roll through the battle's own systems."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple, TypeVar

import esper
import numpy as np
from numpy.typing import NDArray

from game.components.gear import Durability
from game.core.battle import Battle
from game.core.figure import Figure
from game.core.table import Table
from game.core.view import View
from game.model.events import Pool
from game.model.gear import Weapon
from game.model.magic import Spell, Working
from game.odds.dice import contest, exploding, pools, within_the_possible
from game.questions.ailments import is_keen
from game.questions.contests import contest_at, multiplier
from game.questions.protection import guard_total, load_penalty
from game.questions.reach import engaged
from game.questions.swings import fumbles, swing_at
from game.questions.workings import damage_of, resistance
from game.systems.armour import Wound
from game.systems.blow import Blow, BlowRule
from game.systems.hands import spec_of

T = TypeVar("T")
Chances = NDArray[np.float64]  # the chance of each amount, from 0


@dataclass
class Odds:
    hit: float = 0.0  # the target loses HP or armour; for a spell, it takes hold
    hurt: float = 0.0
    kill: float = 0.0
    crit: float = 0.0
    armour_breaks: float = 0.0
    weapon_breaks: float = 0.0
    damage: dict[int, float] = field(default_factory=lambda: defaultdict(float))
    hp_loss: dict[int, float] = field(default_factory=lambda: defaultdict(float))

    @property
    def mean_hp_loss(self) -> float:
        return sum(loss * chance for loss, chance in self.hp_loss.items())

    def add(self, chance: float, damage: int, hp: int, hit: bool) -> None:
        if chance > 0:
            self.damage[damage] += chance
            self.hp_loss[min(damage, hp)] += chance
            self.hit += chance * hit
            self.hurt += chance * (damage > 0)
            self.kill += chance * (damage >= hp)


@dataclass(frozen=True)
class Circumstances:
    defences: int = 0  # how many defence rolls the target has
    charge: bool = False
    psi: int = 0
    single: bool = False
    close: bool | None = None  # whether an enemy is beside the attacker; by default, as things stand


def on_scratch_table(view: View, work: Callable[[Table], T]) -> T:
    results: list[T] = []
    with Battle.imagine(view, 0) as battle:
        battle.apply(lambda table: results.append(work(table)))
    return results[0]


def attack_odds(view: View, attacker: int, target: int, how: Circumstances = Circumstances()) -> Odds:
    """The target is taken to be in reach. The view needs its `position`."""
    reckon = _blow_odds if view.ruleset.blow else _pool_odds
    return on_scratch_table(view, lambda table: reckon(table, table.figures[attacker], table.figures[target], how))


def weapon_used(table: Table, attacker: Figure, close: bool | None) -> Weapon | None:
    weapon = attacker.weapon
    return None if weapon and weapon.range and (engaged(table, attacker) if close is None else close) else weapon


def guard_rolls(table: Table, target: Figure, defences: int) -> list[Chances]:
    house, totals = table.house, target.totals
    load = load_penalty(house, sum(isinstance(spec_of(item), Weapon) for item in target.kit.items))
    falls = exploding(house.die)
    return [
        np.bincount(
            [guard_total(sum(faces), totals.guard, 0 if roll else totals.shield, load) for faces, _ in falls],
            [chance for _, chance in falls],
        ).astype(np.float64)
        for roll in range(defences)
    ]


class Fall(NamedTuple):
    """One way in which an attack's dice can fall."""

    size: int
    crit: bool
    keen: bool  # a hit with it counts as critical for the weapon's property
    chance: float


def blow_rolls(
    table: Table, attacker: Figure, target: Figure, weapon: Weapon | None, how: Circumstances
) -> tuple[list[Fall], float]:
    """Every blow that can be struck, and the chance of a fumble."""
    swing, house = swing_at(table, attacker, target, weapon), table.house
    charges = how.charge and not (weapon and weapon.range)
    added = swing.flat + swing.bonus + how.psi * house.psi_attack
    added += max(0, house.charge + attacker.totals.charge) if charges else 0
    falls, fumble = [], 0.0
    for faces, chance in exploding(swing.sides):
        if fumbles(swing, faces):
            fumble = chance
        else:
            keen = bool(faces) and is_keen(house, swing.sides, faces[0])
            falls.append(Fall(max(0, sum(faces) + added), len(faces) > 1, keen, chance))
    return falls, fumble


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


def trial_blows(table: Table, attacker: Figure, target: Figure, weapon: Weapon | None) -> Callable[[int, bool], Blow]:
    """Sends a blow of any size as far as the flesh, and puts the armour back as it was."""
    course = takewhile(lambda rule: not isinstance(rule, Wound), table.ruleset.blow)
    rules = [rule for rule in course if isinstance(rule, BlowRule) and rule.concerns(weapon, guarded=False)]
    pieces = [esper.component_for_entity(item, Durability) for item in (target.kit.body, target.kit.helmet) if item]
    whole = [(piece, piece.left) for piece in pieces]
    target.guard.rolls = ()

    def trial(size: int, crit: bool) -> Blow:
        blow = Blow(attacker, target, weapon, "attack", 0, (), 0, 0, 0, size, crit)
        for rule in rules:
            rule.process(table, blow)
        for piece, left in whole:
            piece.left = left
        return blow

    return trial


def _blow_odds(table: Table, attacker: Figure, target: Figure, how: Circumstances) -> Odds:
    weapon, hp = weapon_used(table, attacker, how.close), target.health.hp
    rolls, fumble = blow_rolls(table, attacker, target, weapon, how)
    sizes: dict[bool, dict[int, float]] = {False: defaultdict(float), True: defaultdict(float)}
    for roll in rolls:
        sizes[roll.crit][roll.size] += roll.chance
    guards = guard_rolls(table, target, min(how.defences, 1) if table.house.defence == "first" else how.defences)
    odds, trial = (
        Odds(weapon_breaks=fumble, crit=sum(sizes[True].values())),
        trial_blows(table, attacker, target, weapon),
    )
    odds.add(fumble, 0, hp, hit=False)
    for crit in (False, True):
        falls = sorted(_past_guard(sizes[crit], guards).items())
        breaks = bool(falls and trial(falls[-1][0], crit).broke)
        for index, (size, chance) in enumerate(falls):
            blow = trial(size, crit)
            last = blow.left >= hp and bool(blow.broke) == breaks  # a larger blow can do no more
            chance = sum(chance for _, chance in falls[index:]) if last else chance
            odds.add(chance, blow.left, hp, hit=blow.left + blow.body + blow.helmet > 0)
            odds.armour_breaks += chance * bool(blow.broke)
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
    house = table.house
    clubbing = attacker.weapon is not None and weapon_used(table, attacker, how.close) is None
    terms = contest_at(table, attacker, target, clubbing)
    bonus, twin = terms.bonus + how.psi * house.psi_attack, bool(attacker.kit.twin) and not how.single and not clubbing
    landed = contest(house, terms.points, bonus, terms.defence_points, terms.defence_bonus)
    hits = [Fall(terms.strength * multiplier(house, crit, twin), crit, crit, landed[crit]) for crit in (False, True)]
    return hits, sum(chance for roll, chance in pools(house, terms.points, bonus) if roll.crit)


def _pool_odds(table: Table, attacker: Figure, target: Figure, how: Circumstances) -> Odds:
    hits, crit = pool_hits(table, attacker, target, how)
    odds = Odds(crit=crit)
    odds.add(1 - sum(hit.chance for hit in hits), 0, target.health.hp, hit=False)
    for hit in hits:
        odds.add(hit.chance, hit.size, target.health.hp, hit=hit.size > 0)
    return odds


def working_odds(view: View, maker: int, working: Working, target: int) -> Odds:
    """Guard and armour are no help, so it is the same whether the target defends or not."""
    house, mine, theirs, odds = view.house, view.fighters[maker], view.fighters[target], Odds()
    if not (isinstance(working, Spell) and working.hostile):
        odds.add(1.0, working.damage, theirs.hp, hit=True)
        return odds
    landed = contest(house, mine.totals.sorcery, 0, resistance(house, theirs.totals), 0, spell=True)
    odds.add(1 - sum(landed), 0, theirs.hp, hit=False)
    for crit, chance in enumerate(landed):
        odds.add(chance, damage_of(house, working, Pool(crit=bool(crit))), theirs.hp, hit=True)
    odds.crit = sum(chance for roll, chance in pools(house, mine.totals.sorcery) if roll.crit)
    return odds
