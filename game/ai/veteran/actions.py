"""Spending actions on the spot: each goes to whatever gains most, given those before it."""

from game.ai.veteran.averages import Harm, Spread, excess, guard, rolled, share
from game.ai.veteran.incoming import IncomingBlows
from game.ai.veteran.situation import NOTHING, Situation
from game.ai.veteran.spells import SpellChoices, ailment_cost, squandered
from game.ai.weights import WEIGHTS
from game.core.field import distance
from game.core.sheet import Sheet
from game.model.gear import Weapon
from game.model.magic import Spell
from game.model.orders import Attack, Defend, Heal, Order, Reload
from game.model.values import Cell

Marks = list[tuple[Sheet, float]]  # enemies, each with the chance that an attack on them finds them in reach
CALM = IncomingBlows()


class ActionPlan:
    """A plan in the making, for one who stands on `at` with `weapon` in hand."""

    def __init__(
        self,
        situation: Situation,
        sorcery: SpellChoices | None,
        at: Cell,
        weapon: Weapon | None,
        coming: IncomingBlows = CALM,
    ) -> None:
        self.situation, self.sorcery, self.at, self.weapon, self.coming = situation, sorcery, at, weapon, coming
        me = situation.me
        self.orders: list[Order] = []
        self.gain = 0.0
        self.loading = me.loading if weapon is me.weapon else min(i.left for i in me.items if i.spec is weapon)
        self.charge = 0
        self.both = me.winding and weapon is me.weapon  # weapons of a twin grip; free once the next turn is owed
        self.psi, self.bandages, self.spent, self.casts = me.psi, me.bandages, list(me.cast), len(me.cast)
        self.dealt = dict(situation.dealt)
        self.guards: list[Spread] = []
        self.wounds = NOTHING  # the share of a life lost whatever the guard; healing takes from it
        self.closed = False  # by a channelled spell

    @property
    def worth(self) -> float:
        return self.gain - self._loss(self.guards, self.wounds[0]) - self.coming.elsewhere

    def suffer(self, harm: Harm) -> None:
        mean, variance = share(harm, self.situation.me)
        self.wounds = self.wounds[0] + mean, self.wounds[1] + variance

    def _loss(self, guards: list[Spread], wounds: float) -> float:
        situation, coming = self.situation, self.coming
        toll, me, wounds = situation.stakes.toll, situation.me.id, wounds + coming.magic
        loss = (1 - coming.chance) * toll(me, wounds, self.wounds[1]) if wounds else 0.0
        if coming.chance:
            through, variance = coming.mean, coming.variance
            if guards:
                through, variance = self._past(guards)
            variance = self.wounds[1] + variance * coming.share**2
            loss += coming.chance * toll(me, wounds + through * coming.share, variance)
        return loss * situation.fear

    def _past(self, guards: list[Spread]) -> Spread:
        coming, manner = self.coming, self.situation.house.defence
        held, doubt = sum([one[0] for one in guards]), sum([one[1] for one in guards])
        blows = 1.0 if manner == "pool" else max(1.0, coming.blows)
        met = blows
        if manner == "first":
            met, held, doubt = min(blows, len(guards)), held / len(guards), doubt / len(guards)
        size = coming.mean / blows
        stopped = max(0.0, size - excess(size - held, coming.variance / blows + doubt))
        unforeseen = WEIGHTS.guard if len(self.situation.enemies) > 1 else 1.0
        through = max(0.0, coming.mean - met * stopped * unforeseen)
        return through, (coming.variance + doubt) * through / coming.mean

    def marks(self) -> Marks:
        situation, reach = self.situation, self.situation.reach(self.weapon, self.at)
        return [(enemy, 1.0) for enemy in situation.enemies if situation.field.reaches(self.at, enemy.at, reach)]

    def spend(self, marks: Marks, left: int, roll: int = 0) -> bool:
        """Adds the best order, with `left` actions to go; false if none is any use. `roll` must be assigned."""
        if self.closed:
            return False
        situation = self.situation
        best, order, mark, dealt = 0.0, None, None, NOTHING
        shoots = situation.reach(self.weapon, self.at) > 1 or not (self.weapon and self.weapon.range)
        if roll:
            best = -1.0
        elif self.loading and shoots and self.weapon:
            # The shot that it makes possible will be worth more than an action, so it gets more than an even share.
            shot = self._attack(marks, 1)[0] * WEIGHTS.reload / (self.weapon.reload + 1)
            best, order = max(shot, situation.round / situation.actions * (1.0 if marks else 0.6)), Reload()
        else:
            best, mark, dealt = self._attack(marks, left)
        healing = raised = 0.0, NOTHING
        patient = None
        if self.bandages:
            worth, patient, healed = self._bandage(roll)
            healing = worth, (healed, 0.0)
        if roll or self.coming.chance:
            one = guard(situation.house, situation.me, not self.guards, roll)
            raised = self._loss(self.guards, self.wounds[0]) - self._loss([*self.guards, one], self.wounds[0]), one
        magic, aim = 0.0, None
        if self.sorcery and not roll:
            magic, aim = self.sorcery.best(self.at, self.psi, self.spent, self.casts)
            channelled = aim and type(aim.working) is Spell and aim.working.upkeep
            if channelled and situation.sealed and left > 1 and max(best, healing[0], raised[0]) > 0:
                magic = 0.0  # nothing can follow it, so it waits for the last action
        if aim and magic > max(best, healing[0], raised[0]):
            self.gain += magic
            self.orders.append(aim.order)
            self.spent.append(aim.working.name)
            if type(aim.working) is Spell:
                self.psi, self.casts = max(0, self.psi - aim.working.cost), self.casts + 1
                self.closed = situation.sealed and aim.working.upkeep > 0
        elif patient and healing[0] > max(best, raised[0]):
            self._heal(patient, healing[0], healing[1][0])
        elif raised[0] > best and (roll or self.coming.chance):
            self.guards.append(raised[1])
            self.orders.append(Defend())
        elif mark:
            self._strike(mark, best, dealt)
        elif order:
            self.gain += best
            self.loading -= 1
            self.orders.append(order)
        else:
            return False
        return True

    def _attack(self, marks: Marks, left: int) -> tuple[float, Sheet | None, Spread]:
        situation, toll = self.situation, self.situation.stakes.toll
        most = 0.0
        found: tuple[float, Sheet | None, Spread] = (0.0, None, NOTHING)
        for enemy, chance in marks:
            more, wider = situation.blow(self.weapon, enemy, self.at, self.charge, self.both)
            mean, variance = self.dealt.get(enemy.id, NOTHING)
            before, weight = toll(enemy.id, mean, variance) if mean else 0.0, chance * situation.grudge(enemy)
            gain = promise = (toll(enemy.id, mean + more, variance + wider) - before) * weight
            if left > 1 and len(marks) > 1:
                # A first blow is also judged by the kill that the rest could make of it.
                promise = max(
                    gain, (toll(enemy.id, mean + more * left, variance + wider * left) - before) * weight / left
                )
            if promise > most:
                most, found = promise, (gain, enemy, (mean + more * chance, variance + wider * chance))
        return found

    def _strike(self, mark: Sheet, gain: float, dealt: Spread) -> None:
        psi = 0
        if self.psi and self.situation.house.psi_attack:
            # Psi goes into a blow when it does more there than it would as spells.
            situation, reserve = self.situation, self.sorcery.reserve if self.sorcery else lambda _: 0.0
            plain = situation.blow(self.weapon, mark, self.at, self.charge)[0]
            for points in {min(self.psi, 2), self.psi}:
                strong = situation.blow(self.weapon, mark, self.at, self.charge + points * situation.house.psi_attack)[
                    0
                ]
                if gain * (strong / plain - 1) > reserve(self.psi) - reserve(self.psi - points) + gain / 10:
                    psi = max(psi, points)
        self.psi -= psi
        self.gain += gain
        self.dealt[mark.id], self.charge = dealt, 0
        if self.weapon and self.situation.reach(self.weapon, self.at) == (self.weapon.range or self.weapon.reach):
            self.loading = self.weapon.reload
        self.orders.append(Attack(mark.id, psi, single=self.situation.me.twin and not self.both))

    def _bandage(self, roll: int) -> tuple[float, Sheet | None, float]:
        """What the best use of one gains, on whom, and the share of their life that it restores."""
        situation, me, stakes = self.situation, self.situation.me, self.situation.stakes
        best: tuple[float, Sheet | None, float] = (0.0, None, 0.0)
        for one in (me, *situation.allies):
            bleeds, missing = "bleeding" in one.effects, one.max_hp - one.hp
            if not (missing or bleeds) or (one is not me and distance(self.at, one.at) > 1) or one.name in self.spent:
                continue
            sides = 0 if roll else situation.house.heal_die
            healed = rolled(sides, roll + me.totals.healing, missing)[0] * stakes.point[one.id]
            if one is me:
                worth = self._loss(self.guards, self.wounds[0]) - self._loss(self.guards, self.wounds[0] - healed)
            else:
                worth = healed * stakes.life[one.id]
            if bleeds:
                worth += ailment_cost(situation, one, "bleeding")
            else:
                point, usual = stakes.point[one.id], rolled(situation.house.heal_die, me.totals.healing)[0]
                worth -= squandered(healed / point, usual, one) * point * stakes.life[one.id]
            worth -= WEIGHTS.thrift * situation.round
            if worth > best[0]:
                best = worth, one, healed
        return best

    def _heal(self, patient: Sheet, worth: float, healed: float) -> None:
        before = self.worth
        if patient is self.situation.me:
            self.wounds = self.wounds[0] - healed, self.wounds[1]
        self.gain += worth - (self.worth - before)
        self.bandages -= 1
        self.spent.append(patient.name)
        self.orders.append(Heal(0 if patient is self.situation.me else patient.id))
