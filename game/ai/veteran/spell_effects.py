"""What the parts of a spell, a supply or an ability are worth to a veteran."""

from functools import lru_cache

from game.ai.guesses import chance_of
from game.ai.rough_prices import good_to, good_to_maker, ground_loosed, ticks_of
from game.ai.veteran.averages import NOTHING, Spread, excess
from game.ai.veteran.blows import (
    Harm,
    blow,
    damage,
    guard_of,
    landing,
    past_guard,
    plain_blow,
    recoil,
    resisted_harm,
    share,
)
from game.ai.veteran.fighter_value import kill_rate, matchup
from game.ai.veteran.incoming import IncomingBlows
from game.ai.veteran.profiles import Profile, affected, charmed
from game.ai.veteran.situation import Situation
from game.ai.weights import WEIGHTS
from game.components.effects import AILMENTS
from game.core.sheet import Sheet
from game.model.fighter import Fighter
from game.model.gear import Worn
from game.model.magic import Ability, Spell, Supply, Working
from game.model.values import Bonus, Cell, Quantity
from game.questions.abilities import ability_named
from game.questions.totals import totals_of
from game.questions.workings import is_resisted, touched_in, touches

_DEEPEST = 2  # effects that inflict effects, and wind-ups that break wind-ups


def wasted_healing(healed: float, usual: float, max_hp: int) -> float:
    """The HP that a bandage or a draught is marked down by, for being spent on a scratch."""
    return WEIGHTS.waste * max(0.0, min(usual, max_hp / 2) - healed)


class Prices:
    """An `Appraiser` for one use of a working, in the coin of `FighterValues`. It keeps count of the harm."""

    dealt = 0.0
    later = 0  # the maker's actions after this one
    aimed = 0  # one who will be in reach by then, wherever they are now
    again = False  # it has been used on them in this plan, so only harm and healing count
    incoming: IncomingBlows | None = None  # on the maker
    depth = 0
    _unguarded = False  # it has beaten down the guard that its blow would meet
    _lands = 1.0  # the chance that the one being priced doesn't resist

    def __init__(self, situation: Situation, working: Working, maker: Sheet | None = None) -> None:
        self.situation, self.working, self.view, self.values = situation, working, situation.view, situation.values
        self.maker = maker = maker or situation.me
        self.held, self.at = situation.profiles[maker.id], maker.at
        self.shares = situation.dealt  # of each life, that will have been taken
        self._resisted = is_resisted(working)

    def of_touching(self, other: Sheet) -> float:
        """To our side."""
        situation, working = self.situation, self.working
        if self._resisted:
            self._lands = sum(landing(self.held, situation.profiles[other.id]))
        good = self._lands * good_to(self, working, other) if self._lands else 0.0
        self._lands = 1.0
        return good if other.side == situation.me.side else -good * situation.preferences.get(other.id, 1.0)

    def of_ground(self, centre: Cell) -> float:
        """To our side, of what it sets off in the ground."""
        situation, worth = self.situation, 0.0
        for reaction, cells in ground_loosed(self.view, self.maker, self.working, centre):
            for one in situation.overview.standing:
                place = self.at if one.id == self.maker.id else situation.places.get(one.id, one.at)
                if place in cells and touches(reaction, one.side == self.maker.side):
                    prices = self._within(reaction, self.maker)
                    worth += prices.of_touching(one)
                    self.shares = prices.shares
        return worth

    def _within(self, working: Working, maker: Sheet) -> "Prices":
        prices = Prices(self.situation, working, maker)
        prices.depth, prices.shares = self.depth + 1, self.shares
        return prices

    def _wound(self, other: Sheet, spread: Spread) -> float:
        id_, wound = other.id, self.values.wound
        mean, variance = self.shares.get(id_, NOTHING)
        after = mean + spread[0], variance + spread[1]
        self.shares = {**self.shares, id_: after}
        return (wound(id_, mean, variance) if mean else 0.0) - wound(id_, *after)

    def _harm(self, other: Sheet, harm: Harm) -> float:
        self.dealt += harm[0]
        return self._wound(other, share(harm, other))

    def hp(self, other: Sheet, change: float, variance: float = 0.0) -> float:
        working = self.working
        if change < 0:
            if not self._resisted:
                return self._harm(other, (-change, variance, 1.0))
            return self._harm(other, resisted_harm(self.held, self.situation.profiles[other.id], -change)) / self._lands
        healed = min(change, other.max_hp - other.hp)
        if not self.dealt and (type(working) is Supply or (type(working) is Ability and working.uses)):
            healed = max(0.0, healed - wasted_healing(healed, change, other.max_hp))
        return healed * self.values.point[other.id] * self.values.life[other.id]

    def blow(self, other: Sheet, damage: Quantity) -> float:
        return self._harm(other, plain_blow(self.held, self.situation.profiles[other.id], damage))

    def strike(self, other: Sheet, percent: int, shot: bool) -> float:
        situation, held, maker = self.situation, self.held, self.maker
        close = bool(situation.overview.beside_enemies(maker.side) & situation.bits[self.at]) if held.shoots else False
        if other.id == maker.id or (shot and (close or maker.loading or not held.shoots)):
            return 0.0
        reach = held.reach if shot else held.reach_if_close
        if other.id != self.aimed and not situation.field.reaches(self.at, other.at, reach):
            return 0.0
        target, close = situation.profiles[other.id], held.shoots and not shot
        harm = blow(held, target, close)
        part = percent / 100 if self._unguarded else _part_of_blow(held, target, close, percent)
        own = maker.id == situation.me.id and close == (
            held.shoots and bool(situation.beside_enemy & situation.bits[self.at])
        )
        mean, variance = situation.blow(held, other, self.at) if own else share(harm, other)
        self.dealt += harm[0] * part
        return self._wound(other, (mean * part, variance * part * part))

    def _left(self, other: Sheet) -> float:
        """How much of them will be there to feel it."""
        return 0.0 if self.again else max(0.0, 1 - self.shares.get(other.id, NOTHING)[0])

    def effect(self, other: Sheet, name: str) -> float:
        situation, profile = self.situation, self.situation.profiles[other.id]
        if name in AILMENTS:
            cost = self.values.ailment(profile, name)
            if name in other.effects:
                return -cost
            if name == "stun" and other.marked:
                return -self.wind_up(other)
            return -cost * readiness(situation, other) ** 2 * self._left(other)
        effect = self.view.rules.effects.get(name)
        if effect is None or self.depth >= _DEEPEST:
            return 0.0
        good = 0.0
        for tick, times in ticks_of(self.view, effect, other):
            good += times * good_to(self._within(tick, other), tick, other)
        for sequel in effect.then:
            good += self._within(self.working, other).effect(other, sequel) / 2  # the fight may be over by then
        if name in other.effects:
            a_round = -_charm(situation, other, affected(profile, effect, False))
        else:
            a_round = _charm(situation, other, affected(profile, effect, True))
        return (good + a_round * self._turns(other, effect.turns)) * self._left(other)

    def bonus(self, other: Sheet, bonus: Bonus, turns: int) -> float:
        better = charmed(self.situation.profiles[other.id], bonus)
        return 0.0 if self.again else _charm(self.situation, other, better) * self._turns(other, turns)

    def _turns(self, bearer: Sheet, turns: int) -> float:
        """The rounds of fighting that something of so many turns will count in."""
        situation = self.situation
        rounds = min(turns or WEIGHTS.horizon, WEIGHTS.horizon)
        if type(self.working) is not Spell and type(self.working) is not Supply:
            # It competes with a blow in every round, so the turn that is under way and the fight's end both matter.
            if turns and (situation.sealed or bearer.id == self.maker.id):
                rounds = min(rounds, turns - 1 + self.later / self.held.actions)
            if len(situation.overview.standing) == 2:
                lasts = min(self.values.life[one.id] / self.values.round[foe.id] for one, foe in _pairs(situation))
                rounds = min(rounds, max(0.0, lasts - 0.5))
        return rounds * readiness(situation, bearer)

    def actions(self, other: Sheet, change: float) -> float:
        return change * self.values.round[other.id] / self.situation.profiles[other.id].actions * self._left(other)

    def wind_up(self, other: Sheet) -> float:
        marked = other.marked
        if not marked or self.again or self.depth >= _DEEPEST or not (ability := ability_named(other, marked.ability)):
            return 0.0
        prices, total = self._within(ability, other), 0.0
        touched = touched_in(self.view, other, ability, marked.centre, marked.cells)
        for one in touched:
            total += good_to(prices, ability, one) * (1 if one.side == other.side else -1)
        return total + good_to_maker(prices, ability, touched)

    def psi(self, other: Sheet, change: int) -> float:
        if not other.spec.spells:
            return 0.0
        cheapest = min(spell.cost for spell in other.spec.spells) + 1
        casts = max(change, -other.psi) / cheapest if change < 0 or other.psi < cheapest else 0
        return min(casts, WEIGHTS.horizon) * self.values.round[other.id] / 3

    def guard(self, other: Sheet, change: int) -> float:
        situation, values, incoming = self.situation, self.values, self.incoming
        if self.again or not situation.sealed:
            return 0.0
        if change < 0:
            # It is worth what the blows that follow gain by it, which count at their full size elsewhere.
            # So does the attack that it stands in for, unless an earlier one has met the guard already.
            blows = self.later + (other.id not in self.shares) + len(situation.allies) * (other.id in situation.dealt)
            through = _opened(self.held, situation.profiles[other.id], blows, -change)
            self._unguarded, chance = True, 1.0
            if "other.defending" not in getattr(self.working, "if_", ()):
                chance = chance_of(situation.guess(other), (("defending", True),))
            return chance * self._wound(other, share((through, 0.0, 0.0), other))
        if incoming is None or other.id != self.maker.id:
            return change * values.point[other.id] * values.life[other.id] * readiness(situation, other) / 2
        stopped = incoming.mean - excess(incoming.mean - change, incoming.variance)
        return incoming.chance * max(0.0, stopped) * incoming.share * values.life[other.id] * situation.fear

    def armour(self, other: Sheet, change: int) -> float:
        return self._wound(other, (-change / (other.hp + other.body + other.helmet or 1), 0.0))

    def comrade(self, spec: Fighter) -> float:
        """By the square law, a side's strength is its harm times what it can bear."""
        situation, maker, values = self.situation, self.maker, self.values
        foe = situation.profiles[situation.overview.nearest_enemy(maker)[1].id]
        ours = [one for one in situation.overview.standing if one.side == maker.side]
        harm = matchup(_newcomer(self.held, spec), foe)[0] / sum(values.harm[one.id] for one in ours)
        armour = (spec.body or 0) + (spec.helmet or 0) or sum(piece.durability for piece in spec.gear)
        bulk = (spec.hp + armour) / (sum(one.hp + one.body + one.helmet for one in ours) or 1)
        return values.strength[maker.side] * min(3.0, harm + bulk + harm * bulk) / 2


def _pairs(situation: Situation) -> list[tuple[Sheet, Sheet]]:
    one, other = situation.overview.standing
    return [(one, other), (other, one)]


@lru_cache(maxsize=64)
def _newcomer(like: Profile, spec: Fighter) -> Profile:
    weapon = next(iter(spec.weapons), None)
    worn: list[Worn] = list(spec.gear)
    return like.but(spec=spec, weapon=weapon, totals=totals_of(like.rules, spec, weapon, worn, False), features=())


@lru_cache(maxsize=2048)
def _part_of_blow(held: Profile, target: Profile, close: bool, percent: int) -> float:
    """What a strike of that percentage is worth beside an attack. A guard takes more of a light one."""
    whole, light = (past_guard(damage(held, target, close, percent=one), target) for one in (100, percent))
    return light / whole if whole else 0.0


@lru_cache(maxsize=1024)
def _opened(held: Profile, target: Profile, blows: int, by: int) -> float:
    """The more damage that so many blows do, once a guard has been beaten down by so much."""
    (mean, variance, _), (guard, doubt) = damage(held, target), guard_of(target)
    if not blows:
        return 0.0
    mean, variance, left = mean * blows, variance * blows, excess(guard - by, doubt)
    return max(
        0.0, excess(mean - left, variance + doubt * left / (guard or 1)) - excess(mean - guard, variance + doubt)
    )


def readiness(situation: Situation, sheet: Sheet) -> float:
    """Less than 1 for a fighter who is still too far off to fight."""
    if sheet.psi:
        return 1.0
    gap = situation.overview.nearest_enemy(sheet)[0] - situation.profiles[sheet.id].reach
    return 1.0 if gap <= 1 else 0.5 if gap <= 6 else 0.1


def _charm(situation: Situation, bearer: Sheet, better: Profile) -> float:
    """What a round with that profile is worth to them, against their nearest enemy."""
    values, (gap, foe) = situation.values, situation.overview.nearest_enemy(bearer)
    plain, theirs = situation.profiles[bearer.id], situation.profiles[foe.id]
    dealt = kill_rate(better, bearer.psi, theirs, foe) - kill_rate(plain, bearer.psi, theirs, foe)
    spared = kill_rate(theirs, foe.psi, plain, bearer) - kill_rate(theirs, foe.psi, better, bearer)
    spared += (better.totals.guard - plain.totals.guard) * values.point[bearer.id] / 4
    worth = max(-1.0, min(1.0, dealt)) * values.life[foe.id] + spared * values.life[bearer.id]
    if better.reacts or plain.reacts:
        returned = (recoil(theirs, better, False) - recoil(theirs, plain, False)) * theirs.actions
        worth += returned * values.point[foe.id] * values.life[foe.id]
    if gap > plain.reach and not plain.spell:
        worth -= (bool(better.totals.rooted) - bool(plain.totals.rooted)) * values.round[bearer.id]
    return worth
