"""What parts are worth by rule of thumb, in HP."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from game.ai.guesses import chance_to_hold
from game.ai.weights import WEIGHTS
from game.components.effects import AILMENTS
from game.core.sheet import Sheet
from game.core.view import View
from game.model.fighter import Fighter
from game.model.gear import reach_of, shoots
from game.model.magic import Effect, Reaction, Trigger, Working
from game.model.orders import Check
from game.model.values import NO_BONUS, Bonus, Cell, Dice, Quantity, mean_of
from game.odds.dice import contest, pools
from game.questions.actions import actions_of
from game.questions.contests import contest_at
from game.questions.ground import set_off
from game.questions.reach import weapon_used
from game.questions.swings import swing_at
from game.questions.workings import is_resisted, resistance, touched_by, touched_in
from game.systems.checks import passes
from game.systems.part import Appraiser, Part
from game.systems.parts import parts_of

Priced = list[tuple[Part, Any]]
TICKS = ("turn_start", "turn_end")


@lru_cache(maxsize=512)
def _priced(working: Working) -> tuple[Priced, Priced]:
    """The parts that do something for those who are touched, and those that do something for its maker."""
    parts = parts_of(working)
    return (
        [(part, value) for part, value in parts if type(part).worth is not Part.worth],
        [(part, value) for part, value in parts if type(part).worth_to_maker is not Part.worth_to_maker],
    )


def serves_maker(working: Working) -> bool:
    return bool(_priced(working)[1])


def good_to(prices: Appraiser, working: Working, other: Sheet) -> float:
    good = 0.0
    for part, value in _priced(working)[0]:
        good += part.worth(prices, working, other, value)
    return good * _fails_save(prices.view, working, other) if working.save else good


def _fails_save(view: View, working: Working, other: Sheet) -> float:
    if not view.has_order(Check):
        return min(1.0, (working.save - 1) / view.house.die)
    rolls = pools(view.house, getattr(other.totals, working.save_with), other.totals.on_total(working.save_with))
    return 1 - sum(chance for roll, chance in rolls if passes(roll, working.save))


def good_to_maker(prices: Appraiser, working: Working, touched: Sequence[Sheet]) -> float:
    """Ask once all who are touched have been priced."""
    return sum([part.worth_to_maker(prices, working, touched, value) for part, value in _priced(working)[1]])


@lru_cache(maxsize=512)
def stirring(working: Working) -> Priced:
    """The parts that the ground may answer."""
    return [(part, value) for part, value in parts_of(working) if type(part).stirs is not Part.stirs]


@lru_cache(maxsize=512)
def is_directed(working: Working) -> bool:
    return any(part.directed for part, _ in parts_of(working))


def is_for_enemies(working: Working) -> bool:
    """Whether one that is aimed at a cell belongs near them."""
    return bool(working.hostile or working.ground or stirring(working))


def ground_loosed(view: View, maker: Sheet, working: Working, centre: Cell) -> list[tuple[Reaction, tuple[Cell, ...]]]:
    stirs = [stir for part, value in stirring(working) for stir in part.stirs(view, maker, working, centre, value)]
    return set_off(view.rules, view.field, stirs) if stirs else []


def ticks_of(view: View, effect: Effect, bearer: Sheet) -> list[tuple[Trigger, float]]:
    """What it does to its bearer turn after turn, each with how often it will fire while it counts."""
    turns = min(effect.turns or WEIGHTS.horizon, 2 * WEIGHTS.horizon)
    return [
        (
            one,
            min(turns / one.every, one.per_fight or turns) * one.chance / 100 * chance_to_hold(view, one, bearer, None),
        )
        for one in effect.when
        if one.on in TICKS and one.whose == "own" and not one.spares_target
    ]


class RoughPrices:
    """An `Appraiser`. `within`: it is pricing an effect's own triggers, which may inflict that effect again."""

    def __init__(self, view: View, maker: Sheet, within: bool = False) -> None:
        self.view, self.maker, self.within = view, maker, within
        self.dealt, self.later = 0.0, actions_of(view.house, maker.totals) - 1

    def hp(self, other: Sheet, change: float, variance: float = 0.0) -> float:
        if change < 0:
            self.dealt -= change
            return change if -change < other.hp else -1.5 * other.hp
        return min(change, other.max_hp - other.hp) / (3 if other.hp * 2 > other.max_hp else 1)

    def blow(self, other: Sheet, damage: Quantity) -> float:
        return self._deal(mean_of(damage) * (1 if self.view.ruleset.blow else self._pool(other, True, True)[0]))

    def _deal(self, damage: float) -> float:
        self.dealt += damage
        return -damage

    def strike(self, other: Sheet, percent: int, shot: bool) -> float:
        view, maker = self.view, self.maker
        weapon = weapon_used(maker.weapon, close=not shot)
        if other.id == maker.id or shoots(weapon) != shot or (shot and maker.loading):
            return 0.0
        if not view.field.reaches(maker.at, other.at, reach_of(weapon)):
            return 0.0
        if not view.ruleset.blow:
            chance, strength = self._pool(other, not shot, False)
            return self._deal(chance * (strength * percent // 100))
        swing = swing_at(view, maker, other, weapon)
        return self._deal(mean_of(Dice(swing.sides, swing.flat + swing.bonus, swing.more)) * percent / 100)

    def _pool(self, other: Sheet, close: bool, fist: bool) -> tuple[float, int]:
        """The chance of a hit, and its strength."""
        terms = contest_at(self.view, self.maker, other, close, fist)
        chances = contest(self.view.house, terms.points, terms.bonus, terms.defence_points, terms.defence_bonus, False)
        return sum(chances), terms.strength

    def effect(self, other: Sheet, name: str) -> float:
        house = self.view.house
        if name in AILMENTS:
            return -{"bleeding": house.bleeding * 3, "poison": house.poison, "stun": other.max_hp / 4}.get(name, 1)
        if (effect := self.view.rules.effects.get(name)) is None or self.within:
            return 0.0
        theirs = RoughPrices(self.view, other, within=True)
        ticks = sum(times * good_to(theirs, tick, other) for tick, times in ticks_of(self.view, effect, other))
        return ticks + (self.bonus(other, effect.bonus, effect.turns) if effect.bonus != NO_BONUS else 0.0)

    def bonus(self, other: Sheet, bonus: Bonus, turns: int) -> float:
        parts = bonus.parts()
        if set(parts) == {"ward"} and not any(enemy.spec.spells for enemy in self.view.enemies(other)):
            return 0.0
        hinders = bonus.rooted or bonus.routed or bonus.unhealable
        return other.max_hp / 8 * (1 if sum(parts.values()) > 0 and not hinders else -1)

    def actions(self, other: Sheet, change: float) -> float:
        return change * self.maker.max_hp / 5

    def wind_up(self, other: Sheet) -> float:
        return self.actions(other, actions_of(self.view.house, other.totals)) if other.marked else 0.0

    def psi(self, other: Sheet, change: int) -> float:
        return max(change, -other.psi) * self.view.house.backlash_damage if other.spec.spells else 0.0

    def guard(self, other: Sheet, change: int) -> float:
        return change / 2 if change > 0 else 0.8 * max(change, -self.view.house.die // 2)

    def armour(self, other: Sheet, change: int) -> float:
        return change

    def comrade(self, spec: Fighter) -> float:
        return spec.hp + self.actions(self.maker, 2)

    def worth(self, working: Working, centre: Cell) -> float:
        """To its maker's side, of having it land there."""
        view, maker = self.view, self.maker
        touched = touched_by(view, maker, working, centre)
        total = self.dealt = 0.0
        for other in touched:
            good = good_to(self, working, other) * (1 if other.side == maker.side else -1)
            if good and is_resisted(working):
                good *= sum(contest(view.house, maker.totals.sorcery, 0, resistance(view.house, other.totals), 0, True))
            total += good
        total += good_to_maker(self, working, touched)
        for reaction, cells in ground_loosed(view, maker, working, centre):
            for other in touched_in(view, maker, reaction, centre, cells):
                total += good_to(self, reaction, other) * (1 if other.side == maker.side else -1)
        return total
