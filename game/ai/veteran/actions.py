"""Spending actions on the spot: each goes to whatever gains most, given those before it."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from game.ai.guesses import meets
from game.ai.veteran.abilities import Feat
from game.ai.veteran.averages import NOTHING, Spread, excess, guard, rolled, rolled_up_to
from game.ai.veteran.blows import Harm, recoil, riposte, share
from game.ai.veteran.incoming import IncomingBlows
from game.ai.veteran.profiles import Profile
from game.ai.veteran.situation import Situation
from game.ai.veteran.spell_effects import wasted_healing
from game.ai.veteran.spells import Aim, SpellChoices
from game.ai.weights import WEIGHTS
from game.core.sheet import Sheet
from game.model.magic import Spell
from game.model.orders import Attack, Defend, Heal, Order, Reload, Use
from game.model.values import Cell
from game.questions.past_orders import WORDS, Way

Targets = list[tuple[Sheet, float]]  # enemies, each with the chance that an attack on them finds them in reach
Option = tuple[float, Callable[[Any], None], Any]  # what an action gains, the method that takes it, and its argument
Guards = tuple[int, float, float]  # how many defence rolls, and the mean and variance of their sum
CALM = IncomingBlows()
DEFEND = Defend()


class ActionPlan:
    """A plan in the making, for one who stands on `at` with the weapon of that profile in hand."""

    def __init__(
        self, situation: Situation, spells: SpellChoices | None, at: Cell, held: Profile,
        incoming: IncomingBlows = CALM, loading: int | None = None,
    ) -> None:  # fmt: skip
        """`loading` is given for a weapon that has just been drawn."""
        self.situation, self.spells, self.at, self.held, self.incoming = situation, spells, at, held, incoming
        me = situation.me
        self.orders: list[Order] = []
        self.reach = situation.reach(held, at)
        self.loading = me.loading if loading is None else loading
        self.both = me.winding and loading is None  # weapons of a twin grip; free once the next turn is owed
        self.psi, self.bandages, self.used, self.casts = me.psi, me.bandages, me.cast, len(me.cast)
        self.dealt = situation.dealt
        self.gain, self.charge, self.strikes = 0.0, 0, False
        self.owed = 0  # actions that an ability has taken in advance
        self.spent_blows = me.winding and situation.house.twin_attacks == "one"  # both weapons have struck
        self.closed = False  # by a channelled spell
        self.guards: Guards = (0, 0.0, 0.0)
        self.wounds = NOTHING  # the share of a life lost whatever the guard; healing takes from it
        self.loss = self._loss(self.guards, 0.0) if incoming.chance or incoming.magic else 0.0  # what all that costs

    @property
    def worth(self) -> float:
        worth = self.gain - self.loss + self.incoming.drawn
        return worth - self._trapped(self.way) if self.incoming.traps else worth

    @property
    def way(self) -> Way:
        return tuple([WORDS[type(order)] for order in self.orders if type(order) in WORDS])

    def _trapped(self, way: Way) -> float:
        return sum([cost for conditions, cost in self.incoming.traps if meets(way, conditions)])

    def _wary(self, option: Option | None, kind: type, left: int) -> Option | None:
        """Less what the enemy's feints and counters would make of it. The last order settles that."""
        if option is None or not self.incoming.traps or (left > 1 and kind is not Defend):
            return option
        way = self.way
        added = self._trapped((*way, WORDS[kind])) - self._trapped(way if left == 1 else (*way, WORDS[Attack]))
        return option[0] - added, option[1], option[2]

    def targets(self) -> Targets:
        situation = self.situation
        zone, bits = situation.cell_sets.zones(self.reach)[self.at], situation.bits
        return [(enemy, 1.0) for enemy in situation.enemies if zone & bits[enemy.at]]

    def spend(self, targets: Targets, left: int, roll: int = 0) -> bool:
        """Adds the best order, with `left` actions to go; false if none is any use. `roll` must be assigned.

        Every plan and every short cut comes through here. A new kind of action is one more option.
        """
        if self.closed:
            return False
        if self.owed:
            self.owed -= 1
            return True
        best: Option | None = None
        traps = self.incoming.traps
        if not roll:
            best = self._reloading(targets) if self.loading and self.reach == self.held.reach else None
            if not best and targets and not self.spent_blows:
                best = self._attacking(targets, left)
                best = self._wary(best, Attack, left) if traps else best
        if roll or self.incoming.chance:
            guarding = self._guarding(roll)
            best = _better(best, self._wary(guarding, Defend, left) if traps else guarding, bool(roll))
        if self.bandages and self.situation.me.side in self.situation.overview.wounded:
            best = _better(best, self._bandaging(roll))
        if self.spells and not roll:
            if self.spells.workings:
                best = _better(best, self._casting(self.spells, bool(best) and left > 1))
            abilities = self.spells.abilities
            if abilities and (feat := abilities.best(self, targets, left, best[0] if best else 0.0)):
                best = _better(best, self._wary((feat.gain / feat.ability.actions, self._use, feat), Use, left))
        if best:
            best[1](best[2])
        return best is not None

    def suffer(self, harm: Harm) -> None:
        mean, variance = share(harm, self.situation.me)
        self.wounds = self.wounds[0] + mean, self.wounds[1] + variance
        self.loss = self._loss(self.guards, self.wounds[0])

    def _loss(self, guards: Guards, wounds: float) -> float:
        situation, incoming = self.situation, self.incoming
        if (known := incoming.losses.get(key := (guards, wounds, self.wounds[1]))) is not None:
            return known
        wound, me, wounds = situation.values.wound, situation.me.id, wounds + incoming.magic
        loss = (1 - incoming.chance) * wound(me, wounds, self.wounds[1]) if wounds and incoming.chance < 1 else 0.0
        if incoming.chance:
            through, variance = self.past(guards) if guards[0] else (incoming.mean, incoming.variance)
            variance = self.wounds[1] + variance * incoming.share**2
            loss += incoming.chance * wound(me, wounds + through * incoming.share, variance)
        loss *= situation.fear
        if incoming is not CALM:  # which every fighter shares
            incoming.losses[key] = loss
        return loss

    def past(self, guards: Guards) -> Spread:
        """The incoming damage that gets past them."""
        incoming, loadout, (count, held, doubt) = self.incoming, self.situation.loadout, guards
        blows = met = 1.0 if loadout.guard_is_pooled or incoming.blows < 1 else incoming.blows
        if loadout.one_blow_a_guard and not loadout.guard_is_pooled:
            met, held, doubt = min(blows, count), held / count, doubt / count
        size = incoming.mean / blows
        stopped = size - excess(size - held, incoming.variance / blows + doubt)
        if stopped <= 0:
            return incoming.mean, incoming.variance + doubt
        through = incoming.mean - met * stopped * (WEIGHTS.guard if len(self.situation.enemies) > 1 else 1.0)
        return (through, (incoming.variance + doubt) * through / incoming.mean) if through > 0 else NOTHING

    def _attacking(self, targets: Targets, left: int) -> Option | None:
        situation, wound, most, found = self.situation, self.situation.values.wound, 0.0, None
        looks_on = left > 1 and len(targets) > 1
        for enemy, chance in targets:
            more, wider = situation.blow(self.held, enemy, self.at, self.charge, self.both)
            mean, variance = self.dealt.get(id_ := enemy.id, NOTHING)
            before, weight = wound(id_, mean, variance) if mean else 0.0, chance * situation.preferences.get(id_, 1.0)
            if enemy.told and type(enemy.told[0]) is Defend:
                weight *= WEIGHTS.guarded
            gain = promise = (wound(id_, mean + more, variance + wider) - before) * weight
            if looks_on:
                # A first blow is also judged by the kill that the rest could make of it.
                each = (wound(id_, mean + more * left, variance + wider * left) - before) * weight / left
                promise = each if each > gain else gain
            if enemy.features or self.held.reacts:
                cost = chance * self._recoil(enemy)
                gain, promise = gain - cost, promise - cost
            if promise > most:
                most, found = promise, (gain, enemy, (mean + more * chance, variance + wider * chance))
        return (found[0], self._attack, found) if found else None

    def _recoil(self, enemy: Sheet) -> float:
        situation, id_ = self.situation, self.situation.me.id
        hp = recoil(self.held, situation.profiles[enemy.id], self.reach < self.held.reach)
        return hp * situation.values.point[id_] * situation.values.life[id_] * situation.fear

    def _use(self, feat: Feat) -> None:
        self.gain += feat.gain
        self.dealt, self.owed = self.dealt | feat.dealt, feat.ability.actions - 1
        self.strikes |= feat.ability.harmful
        self.used += (feat.ability.name,)
        self.orders.append(feat.order)

    def _attack(self, blow: tuple[float, Sheet, Spread]) -> None:
        gain, target, dealt = blow
        psi = self._psi_for(target) if self.psi and self.situation.house.psi_attack else 0
        self.psi -= psi
        self.gain += gain
        self.dealt, self.charge, self.strikes = {**self.dealt, target.id: dealt}, 0, True
        if self.reach == self.held.reach:
            self.loading = self.held.reload
        self.spent_blows = self.both and self.situation.house.twin_attacks == "one"
        self.orders.append(Attack(target.id, psi, self.situation.me.twin and not self.both))

    def _psi_for(self, target: Sheet) -> int:
        """Psi that no spell will miss goes into a blow, if it adds a tenth."""
        situation, spare = self.situation, self.spells.spare(self.psi) if self.spells else self.psi
        if not spare or not (plain := situation.blow(self.held, target, self.at, self.charge)[0]):
            return 0
        strong = situation.blow(self.held, target, self.at, self.charge + spare * situation.house.psi_attack)[0]
        return spare if strong > 1.1 * plain else 0

    def _reloading(self, targets: Targets) -> Option:
        # The shot that it makes possible will be worth more than an action, so it gets more than an even share.
        situation, shot = self.situation, self._attacking(targets, 1)
        gain = shot[0] * WEIGHTS.reload / (self.held.reload + 1) if shot else 0.0
        gain = max(gain, situation.round / situation.actions * (1.0 if targets else 0.6))
        return gain, self._reload, gain

    def _reload(self, gain: float) -> None:
        self.gain += gain
        self.loading -= 1
        self.orders.append(Reload())

    def _guarding(self, roll: int) -> Option:
        situation, loadout, (count, held, doubt) = self.situation, self.situation.loadout, self.guards
        one = loadout.later_guard if count else loadout.first_guard
        if roll:
            one = guard(situation.house, situation.me.totals, loadout.weapons, not count, roll)
        guards = count + 1, held + one[0], doubt + one[1]
        loss = self._loss(guards, self.wounds[0])
        gain = self._riposte() if self.held.reacts and not count else 0.0
        return self.loss - loss + gain, self._guard, (guards, loss, gain)

    def _riposte(self) -> float:
        situation, foe = self.situation, self.situation.overview.nearest_enemy(self.situation.me)[1]
        hp = riposte(self.held, situation.profiles[foe.id]) * self.incoming.chance
        return situation.values.wound(foe.id, *share((hp, 0.0, 0.0), foe))

    def _guard(self, raised: tuple[Guards, float, float]) -> None:
        self.guards, self.loss, gain = raised
        self.gain += gain
        self.orders.append(DEFEND)

    def _bandaging(self, roll: int) -> Option | None:
        situation, me, values = self.situation, self.situation.me, self.situation.values
        most, found, sides, bonus = 0.0, None, situation.house.heal_die, me.totals.healing
        beside = situation.cell_sets.neighbours[self.at]
        for one in situation.overview.wounded.get(me.side, ()):
            if not (one is me or beside & situation.bits[one.at]) or one.spec.name in self.used:
                continue
            point, life = values.point[one.id], values.life[one.id]
            hp, wasted = _bandaged(sides, bonus, roll, 0 if one.totals.unhealable else one.max_hp - one.hp, one.max_hp)
            if "bleeding" in one.effects:
                gain = values.ailment(situation.profiles[one.id], "bleeding")
            else:
                gain = -wasted * point * life
            gain -= WEIGHTS.thrift * situation.round
            loss = self.loss
            if one is me:
                loss = self._loss(self.guards, self.wounds[0] - hp * point)
            else:
                gain += hp * point * life
            if gain + self.loss - loss > most:
                most, found = gain + self.loss - loss, (one, gain, hp * point, loss)
        return (most, self._bandage, found) if found else None

    def _bandage(self, use: tuple[Sheet, float, float, float]) -> None:
        patient, gain, healed, self.loss = use
        if patient is self.situation.me:
            self.wounds = self.wounds[0] - healed, self.wounds[1]
        self.gain += gain
        self.bandages -= 1
        self.used += (patient.name,)
        self.orders.append(Heal(0 if patient is self.situation.me else patient.id))

    def _casting(self, spells: SpellChoices, more_to_do: bool) -> Option | None:
        gain, aim = spells.best(self.at, self.psi, self.used, self.casts)
        if aim is None or (more_to_do and self.situation.sealed and type(aim.working) is Spell and aim.working.upkeep):
            return None  # nothing can follow a channelled spell, so it waits for the last action
        return gain, self._cast, (gain, aim)

    def _cast(self, use: tuple[float, Aim]) -> None:
        gain, aim = use
        self.gain += gain
        self.orders.append(aim.order())
        self.used += (aim.working.name,)
        if type(aim.working) is Spell:
            self.psi, self.casts = max(0, self.psi - aim.working.cost), self.casts + 1
            self.closed = self.situation.sealed and aim.working.upkeep > 0


@lru_cache(maxsize=1024)
def _bandaged(sides: int, bonus: int, roll: int, missing: int, max_hp: int) -> tuple[float, float]:
    """The HP that a bandage brings back, and those that it is marked down by."""
    hp = min(missing, max(0, roll + bonus)) if roll else rolled_up_to(sides, bonus, missing)
    return hp, wasted_healing(hp, rolled(sides, bonus)[0], max_hp)


def _better(best: Option | None, other: Option | None, even_if_useless: bool = False) -> Option | None:
    return other if other and (other[0] > best[0] if best else other[0] > 0 or even_if_useless) else best
